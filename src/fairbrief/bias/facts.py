"""The facts that a judgment states, in forms that other spellings can be checked against."""

import re
from decimal import Decimal
from difflib import get_close_matches
from functools import cached_property

from fairbrief.text.citations import Citation, find_citations
from fairbrief.text.document import Document
from fairbrief.text.folding import fold
from fairbrief.text.quantities import Day, Number, find_dates, number_values

_ROUNDED = re.compile(
    r"(?i)\b(?:about|around|approximately|some|nearly|almost|roughly|over|more than|under|less than"
    r"|in excess of)\s+\D{0,5}$"
)
_ROUNDING_TOLERANCE = Decimal("0.1")


class Facts:
    """Each index is built when it is first asked for; most summaries need few of them."""

    def __init__(self, judgment: Document, folded: str) -> None:
        # A file's own heading and paragraph numbers are part of what it says.
        stated = [judgment.metadata.get(key, "") for key in ("citation", "court", "date", "case")]
        extra = " ; ".join([*stated, *(anchor.label for anchor in judgment.anchors)])
        self._text = f"{judgment.text}\n\n{extra}"
        self._folded = folded + fold(extra).text[1:]

    def has_phrase(self, folded: str) -> bool:
        return folded in self._folded

    def has_capitalised(self, word: str) -> bool:
        """For a name that is also an ordinary word: "Brown" is not "brown"."""
        return any(form in self._capitalised for form in _with_and_without_s(word))

    def has_word(self, word: str) -> bool:
        return any(form in self._words for form in _with_and_without_s(word))

    def has_name(self, word: str) -> bool:
        """Whether a folded word is there, perhaps misspelt, or broken in two."""
        if self.has_word(word):
            return True
        if len(word) < 6:
            return False
        if any(f" {word[:cut]} {word[cut:]} " in self._folded for cut in range(2, len(word) - 1)):
            return True
        alike = [other for other in self._capitalised if other[0] == word[0]]
        return bool(get_close_matches(word, alike, 1, 0.86))

    def has_number(self, number: Number, written: str, before: str) -> bool:
        if written.isalnum() and f" {written} " in self._folded:
            return True
        if number.value in self._numbers:
            return True
        digits = number.value.normalize().as_tuple().digits
        if not written[-1].isdigit() and written[0].isdigit():
            # "£1.2 million" is a way to write 1,234,567.
            step = Decimal(10) ** (number.value.adjusted() - len(digits) + 1)
            margin = min(step / 2, number.value * _ROUNDING_TOLERANCE)
        elif _ROUNDED.search(before) and len(digits) <= 2:
            margin = number.value * _ROUNDING_TOLERANCE
        else:
            return False
        return number.value >= 100 and any(abs(n - number.value) <= margin for n in self._numbers)

    def has_day(self, wanted: Day) -> bool:
        for known in self._days:
            if known.month != wanted.month or wanted.day not in (None, known.day):
                continue
            if wanted.year is None:
                return True
            if known.year is None:
                # "In 2004 ... On 3 March"
                if f" {wanted.year} " in self._folded:
                    return True
            elif known.year == wanted.year or (
                min(known.year, wanted.year) < 100 and known.year % 100 == wanted.year % 100
            ):
                return True
        return False

    def has_citation(self, citation: Citation, folded: str) -> bool:
        return (
            folded in self._folded
            or (citation.numbers, citation.series) in self._citations
            or folded.replace(" ", "") in self._unspaced
        )

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(self._folded.split())

    @cached_property
    def _capitalised(self) -> frozenset[str]:
        words = {word for word in re.findall(r"[^\W\d_]+", self._text) if not word.islower()}
        return frozenset(fold(" ".join(words)).text.split())

    @cached_property
    def _unspaced(self) -> str:
        return self._folded.replace(" ", "")

    @cached_property
    def _numbers(self) -> frozenset[Decimal]:
        values = number_values(self._text, self._folded)
        runs = set(re.findall(r"\d{1,30}", self._text))
        # "5 000", and the second year of "1998-99".
        runs |= {
            re.sub(r"\s", "", run) for run in re.findall(r"\b\d{1,3}(?:\s\d{3}){1,4}\b", self._text)
        }
        runs |= {a + b for a, b in re.findall(r"\b(19|20)\d\d[-–/ ](\d\d)\b", self._text)}
        years = {day.year for day in self._days if day.year is not None and day.year < 100}
        full_years = {century + year for year in years for century in (1900, 2000)}
        return frozenset(values | set(map(Decimal, {*runs, *full_years})))

    @cached_property
    def _days(self) -> frozenset[Day]:
        return frozenset(day for date in find_dates(self._text) for day in date.readings)

    @cached_property
    def _citations(self) -> frozenset[tuple[tuple[int, ...], str]]:
        return frozenset((found.numbers, found.series) for found in find_citations(self._text))


def _with_and_without_s(word: str) -> tuple[str, ...]:
    return word, word + "s", word.removesuffix("s")
