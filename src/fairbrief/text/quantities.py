"""Numbers and dates, by their value, whichever way they are written."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation

from fairbrief.text.document import Span
from fairbrief.text.months import SHORT_MONTHS, month_number
from fairbrief.text.scanning import matches_at, number_starts, places_of, starts_of

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()
_CARDINAL = {word: i for i, word in enumerate(_UNITS)} | {
    word: 20 + 10 * i for i, word in enumerate(_TENS)
}
_ORDINAL = {word: i for i, word in enumerate(_ORDINALS, 1)} | {"thirtieth": 30}
_LOOSE = {"both": 2, "twice": 2, "dozen": 12, "decade": 10, "fortnight": 14, "half": 50}
_VALUE = _CARDINAL | _ORDINAL | _LOOSE
_SCALE = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SCALE |= {"lakh": 10**5, "lac": 10**5, "crore": 10**7}
_SHORT_SCALE = {"k": 10**3, "m": 10**6, "mn": 10**6, "bn": 10**9}

_SCALES = rf"(?:{'|'.join(_SCALE)})s?\b"
_SMALL = rf"(?:{'|'.join(_VALUE)})\b"
_NUMBER_WORDS = frozenset({*_VALUE, *_SCALE, *(f"{scale}s" for scale in _SCALE)})
_WORD_FINDER = BytesAhoCorasick(
    [f" {word}".encode() for word in (*_VALUE, *_SCALE)], implementation=Implementation.DFA
)
_LOWER_OR_SPACE = bytes(c | 32 if bytes([c]).isalpha() else 32 for c in range(256))
_MOST_WORDS, _MOST_LETTERS = 9, 135
_IN_FIGURES = re.compile(
    r"(?P<digits>\d(?<!\d\d)(?:\d{0,2}(?:,\d\d){0,6}(?:,\s?\d{3}){1,6}(?!\d)|\d{0,29})(?:\.\d{1,12})?)"
    rf"(?i:(?P<short>k|mn?|bn)\b|\s{{0,3}}(?P<scale>{_SCALES}))?"
)
_IN_WORDS = re.compile(
    rf"\b(?:{_SMALL}|{_SCALES})(?:[\s-]{{1,3}}(?:and\s+)?(?:{_SMALL}|{_SCALES})){{0,12}}",
    re.IGNORECASE | re.ASCII,
)
_LETTERS, _DIGITS = re.compile(r"[a-z]+"), re.compile(r"\d+")

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)"
)
_MONTH_START = re.compile(rf"[JFMASOND](?i:{'|'.join(month[1:] for month in SHORT_MONTHS)})")
_DAY = r"\d{1,2}(?:\s?(?:st|nd|rd|th))?"
_MOST_DAYS = 7
_DAYS = rf"{_DAY}(?:\s{{0,3}}(?:,|and|to|or|&|/|[-–])\s{{0,3}}{_DAY}){{0,{_MOST_DAYS - 1}}}"
_YEAR = r"(?:1[5-9]|20)\d\d"
_DATE = re.compile(
    rf"(?=[\dJFMASOND])\b(?:(?P<before>{_DAYS})\s+(?:(?:day\s+)?of\s+)?)?(?P<month>{_MONTH}|{_MONTH.upper()})\b\.?"
    rf"(?(before)|(?:\s+(?:the\s+)?(?P<after>{_DAYS})\b(?!,\d{{3}}\b))?)"
    rf"(?:\s?[,.]?\s*(?:of\s+)?(?P<year>{_YEAR})\b)?"
)
_NUMERIC_DATE = re.compile(
    rf"(?=\d)(?<![\d.,/])(?:(\d\d?)(?:[./-]\s?(\d\d?)[./-]\s?({_YEAR}|\d\d)|\s(\d\d?)\s({_YEAR}))"
    rf"|({_YEAR})-(\d\d)-(\d\d))(?!\d)"
)


class Number(NamedTuple):
    """`loose` marks words such as "one" and "second", which are often not quantities."""

    span: Span
    value: Decimal
    loose: bool = False


class Day(NamedTuple):
    """A part that the text leaves out is None. The year has two digits if it was written so."""

    year: int | None
    month: int
    day: int | None


class Date(NamedTuple):
    """`readings` has two days for 3/4/2020, and several for "10 and 11 May"."""

    span: Span
    readings: tuple[Day, ...]


def find_numbers(text: str) -> Iterator[Number]:
    yield from figures_at(text, number_starts(text))
    for match in matches_at(_IN_WORDS, text, _number_word_starts(text)):
        yield from _spelt_numbers(match)


def figures_at(text: str, starts: Iterable[int]) -> Iterator[Number]:
    for match in matches_at(_IN_FIGURES, text, starts):
        digits, short, scale = match.groups()
        value = Decimal(digits if digits.isdigit() else "".join(digits.replace(",", "").split()))
        if short or scale:
            value *= _SHORT_SCALE.get((short or "").lower(), 1)
            value *= _SCALE.get((scale or "").lower().removesuffix("s"), 1)
        yield Number(Span(*match.span()), value)


def spelt_values(folded: str) -> set[Decimal]:
    """Every value that words of a folded text can be read as."""
    return {value for at in _number_word_starts(folded) for value in _values_from(at, folded)}


def is_spelt(value: int, folded: str) -> bool:
    """`value in spelt_values(folded)`, from only the words that could spell it."""
    if value >= 100:
        scales = (f" {word}" for word, scale in _SCALE.items() if scale <= value)
        places = (at + 1 for scale in scales for at in places_of(scale, folded))
        starts = (start for at in places for start in _leading_to(at, folded))
    else:
        values = {value, value // 10 * 10} if value > 20 else {value}
        words = [word for word in _NUMBER_WORDS if _VALUE.get(word, 1) in values]
        starts = (at + 1 for word in words for at in places_of(f" {word} ", folded))
    return any(value == found for start in starts for found in _values_from(start, folded))


def _leading_to(start: int, folded: str) -> Iterator[int]:
    """`start`, and where the number words just before it start."""
    yield start
    for word in folded[max(0, start - _MOST_LETTERS) : start].split()[:-_MOST_WORDS:-1]:
        if word not in _NUMBER_WORDS and word != "and":
            return
        start -= len(word) + 1
        yield start


def _values_from(start: int, folded: str) -> Iterator[Decimal]:
    words = folded[start : start + _MOST_LETTERS].split()[:_MOST_WORDS]
    if folded[start - 1] == " " and words[0] in _NUMBER_WORDS:
        yield Decimal(_VALUE.get(words[0], 1))
        if match := _IN_WORDS.match(" ".join(words)):
            yield from (number.value for number in _spelt_numbers(match))


def _number_word_starts(text: str) -> list[int]:
    letters = f" {text}".encode("ascii", "replace").translate(_LOWER_OR_SPACE)
    return [start for _, start, _ in _WORD_FINDER.find_matches_as_indexes(letters)]


def _spelt_numbers(match: re.Match[str]) -> Iterator[Number]:
    """Adds up "two hundred and six", but reads "two and three" as two numbers."""
    total = part = 0
    start = end = match.start()
    previous = ""
    for word in _LETTERS.finditer(match[0].lower()):
        name = word[0] if word[0] in _VALUE else word[0].removesuffix("s")
        if name in _VALUE:
            if previous and not (previous in _SCALE or (previous in _TENS and _VALUE[name] < 10)):
                yield _spelt(Span(start, end), total + part, previous)
                total = part = 0
                start = match.start() + word.start()
            part += _VALUE[name]
        elif name == "hundred":
            part = (part or 1) * 100
        elif name in _SCALE:
            total, part = total + (part or 1) * _SCALE[name], 0
        else:
            continue
        previous, end = name, match.start() + word.end()
    if previous:
        yield _spelt(Span(start, end), total + part, previous)


def _spelt(span: Span, value: int, last_word: str) -> Number:
    is_bare_scale = last_word in _SCALE and span.end - span.start <= len(last_word) + 1
    loose = value <= 1 or last_word in _ORDINAL or last_word in _LOOSE or is_bare_scale
    return Number(span, Decimal(value), loose)


def find_dates(text: str) -> Iterator[Date]:
    numbers = number_starts(text)
    yield from named_dates_at(text, starts_of(_MONTH_START, text), numbers)
    yield from numeric_dates_at(text, numbers)


def named_dates_at(text: str, months: list[int], numbers: list[int]) -> Iterator[Date]:
    """The dates whose months start at `months`. `numbers` is where each run of digits starts."""
    starts = set(months)
    for month in months:
        stop = bisect_left(numbers, month)
        starts.update(numbers[max(0, stop - _MOST_DAYS) : stop])
    for match in matches_at(_DATE, text, sorted(starts)):
        days = [int(day) for day in _DIGITS.findall(match["before"] or match["after"] or "")]
        year = int(match["year"]) if match["year"] else None
        month = month_number(match["month"])
        if days or year:
            readings = [Day(year, month, day) for day in days] or [Day(year, month, None)]
            yield Date(Span(*match.span()), tuple(readings))


def numeric_dates_at(text: str, starts: Iterable[int]) -> Iterator[Date]:
    for match in matches_at(_NUMERIC_DATE, text, starts):
        first, second, third = (int(part) for part in match.groups() if part)
        readings = [Day(third, second, first), Day(third, first, second)]
        if match[6]:
            readings = [Day(first, second, third)]
        valid = [d for d in readings if 1 <= d.month <= 12 and 1 <= (d.day or 0) <= 31]
        if valid:
            yield Date(Span(*match.span()), tuple(valid))
