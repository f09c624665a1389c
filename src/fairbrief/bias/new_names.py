"""Names in a summary that its judgment lacks."""

import re
from collections.abc import Iterator

from fairbrief.bias.facts import Facts
from fairbrief.mentions import cues
from fairbrief.mentions.names import common_words, first_names, surnames
from fairbrief.text.document import Span
from fairbrief.text.folding import fold_words
from fairbrief.text.months import MONTHS
from fairbrief.text.sentences import split_sentences

_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]{2,})*"
_CAPITAL = r"[A-ZÀ-ÞĀ-Ž]"
_INITIALS = rf"(?:{_CAPITAL}\.\s?){{0,3}}(?={_CAPITAL})"
_VERSUS = r"\s(?:v|vs|versus)\.?\s"
_NAME = re.compile(
    rf"(?<![\w'’]){_INITIALS}{_WORD}(?:(?:\.?\s|{_VERSUS}){_INITIALS}{_WORD}){{0,11}}"
)
_LETTERS = re.compile(r"[^\W\d_]+")
_BROKEN_OFF = re.compile(r"-?\s([a-z]+)")
_TITLE = re.compile(cues.TITLE)
_JUDGE_SUFFIX = re.compile(rf",?\s{cues.JUDGE_SUFFIX}")
_ACRONYM = re.compile(r"[A-Z][a-z]{0,2}[A-Z]+[a-z]?[A-Z]*s?")
# A rare word that opens a sentence is no name if it ends as English words do.
_INFLECTED = re.compile(r"(?:ing|ly|ed|[st]ions?|ments?|ities|ity|ness|[ae]nces?|ive|ous|ful|ism)$")
_NOT_NAMES = frozenset(
    """monday tuesday wednesday thursday friday saturday sunday lordship lordships honour hon ble
    lords ltd pvt plc anr ors rs art arts sec held per supreme govt asstt addl cr crl quaere semble
    obiter parliament parliamentary crown divisional dr tl versus vs""".split()
) | frozenset(map(str.lower, MONTHS))


def find_new_names(text: str, facts: Facts) -> Iterator[tuple[Span, str]]:
    """Each name's place, and "citation" if it is the name of a case, or else "name"."""
    for sentence in split_sentences(text):
        first_word = _LETTERS.search(text, *sentence)
        for run in _NAME.finditer(text, *sentence):
            is_case = bool(re.search(_VERSUS, run[0]))
            words = list(_LETTERS.finditer(text, *run.span()))
            opens = first_word is not None and first_word.start() == run.start()
            if opens and len(words) > 1 and _is_ordinary(words[0][0]):
                words, opens = words[1:], False
            is_party = is_case or bool(_JUDGE_SUFFIX.match(text, run.end()))
            rest = _BROKEN_OFF.match(text, run.end())
            written = ["", *(word[0] for word in words), rest[1] if rest else ""]
            triples = enumerate(zip(written, written[1:], written[2:], strict=False))
            if any(
                _is_new(previous, word, following, opens and not index, is_party, facts)
                for index, (previous, word, following) in triples
            ):
                yield Span(words[0].start(), run.end()), "citation" if is_case else "name"


def _is_new(
    previous: str, word: str, following: str, opens: bool, is_party: bool, facts: Facts
) -> bool:
    folded = fold_words(word)
    titled = bool(_TITLE.fullmatch(previous))
    if len(word) < 2 or word.islower() or _TITLE.fullmatch(word):
        return False
    if not titled and (folded in _NOT_NAMES or _ACRONYM.fullmatch(word)):
        return False
    if word.isupper() and len(word) <= 3:
        return False
    listed = word in surnames() or _is_forename(word)
    is_word = folded in common_words() or folded.removesuffix("s") in common_words()
    if is_word or (listed and facts.has_word(folded)):
        in_full_name = _is_forename(previous) or (_is_forename(word) and following in surnames())
        marked = titled or in_full_name or (is_party and not opens)
        return listed and marked and not facts.has_capitalised(folded)
    if opens and not listed and not is_party and _INFLECTED.search(word):
        return False
    # A line break may have split the word, in either text.
    joined = (fold_words(previous) + folded, folded + fold_words(following))
    return not (facts.has_name(folded) or any(map(facts.has_word, joined)))


def _is_ordinary(word: str) -> bool:
    return word.lower() in common_words() and not _TITLE.fullmatch(word) and not _is_forename(word)


def _is_forename(word: str) -> bool:
    births = first_names().get(word)
    return births is not None and (word.lower() not in common_words() or sum(births) > 20_000)
