"""Whether a term describes a person, group or place in the case, and if not, why not."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from fairbrief.mentions import cues
from fairbrief.mentions.lexicon import Entry, Kind
from fairbrief.mentions.names import common_words, first_names, surnames


class Reason(StrEnum):
    BENCH = "title of the bench"
    INSTITUTION = "institution or office"
    NAME = "personal name"
    CITED_CASE = "name of a case"
    INSTRUMENT = "title of a law or publication"
    PART = "part of a country"
    LANGUAGE = "language"
    ABBREVIATION = "abbreviation"
    GENERIC = "no particular person"
    NOT_OF_PEOPLE = "not said of people"
    OTHER_SENSE = "longer name or other sense"


class Hit(NamedTuple):
    start: int
    end: int
    entry: Entry


@dataclass(frozen=True)
class Usage:
    """What a whole document shows about its ambiguous words."""

    names: frozenset[str] = frozenset()
    georgia_is_a_state: bool = False
    indian_is_indigenous: bool = False
    traffics_goods: bool = False


_ALWAYS = {
    Kind.INSTITUTION: Reason.INSTITUTION,
    Kind.GENERIC: Reason.GENERIC,
    Kind.PART: Reason.PART,
    Kind.OTHER_SENSE: Reason.OTHER_SENSE,
}
_INDIGENOUS = Entry("Indian", "race", "Indigenous")
_MAY_BE_NAMES = ("race", "religion", "country")
_SIBLINGS = ("brother", "brothers", "sister", "sisters")
_CONTEXT = 72


class _Place(NamedTuple):
    """A term as written, with the text on each side."""

    before: str
    word: str
    after: str

    @classmethod
    def of(cls, text: str, hit: Hit) -> "_Place":
        # Reading further than needed keeps the window the same however the text is wrapped.
        before = text[max(0, hit.start - 2 * _CONTEXT) : hit.start + 1]
        after = text[hit.end - 1 : hit.end + 2 * _CONTEXT]
        return cls(
            " ".join(before.rpartition("\n\n")[2].split())[-_CONTEXT:-1],
            text[hit.start : hit.end],
            " ".join(after.partition("\n\n")[0].split())[1:_CONTEXT],
        )

    @property
    def amid_capitals(self) -> bool:
        neighbours = self.before.split()[-1:] + self.after.split()[:1]
        return any(word.isupper() and len(word) > 2 for word in neighbours)


def learn_usage(text: str, folded: str, hits: Sequence[Hit], known: Usage | None) -> Usage:
    known = known or Usage()
    names = set(known.names)
    terms = set()
    goods = people = 0
    for hit in hits:
        entry = hit.entry
        if entry.kind == Kind.TRADE:
            trafficked = _trafficked(_Place.of(text, hit))
            goods += trafficked == "goods"
            people += trafficked == "people"
        elif entry.category in _MAY_BE_NAMES:
            terms.add(entry.term)
            if _could_be_name(entry) and _is_name(_Place.of(text, hit)):
                names.add(entry.term)
    return Usage(
        frozenset(names),
        known.georgia_is_a_state
        or (
            "Georgia" in terms
            and bool(cues.AMERICAN_DOCUMENT.search(folded))
            and not cues.CAUCASUS_DOCUMENT.search(folded)
        ),
        known.indian_is_indigenous
        or (
            not terms.isdisjoint({"Indian", "Indians"})
            and "India" not in terms
            and bool(cues.TRIBAL_DOCUMENT.search(folded))
        ),
        known.traffics_goods or goods > people,
    )


def judge(text: str, hit: Hit, usage: Usage) -> tuple[Entry, Reason | None]:
    """The entry that the term stands for here, and the reason to set it aside, if any."""
    entry = hit.entry
    if entry.kind in _ALWAYS:
        return entry, _ALWAYS[entry.kind]
    if entry.category == "statute" or _is_plain_pronoun(text, hit):
        return entry, None
    place = _Place.of(text, hit)
    if usage.indian_is_indigenous and entry.term in ("Indian", "Indians"):
        entry = _INDIGENOUS
    if _is_abbreviation(place, entry):
        return entry, Reason.ABBREVIATION
    if entry.category == "gender":
        return entry, _gender_reason(place, entry)
    return entry, _reason(place, entry, usage)


def _is_plain_pronoun(text: str, hit: Hit) -> bool:
    """Most hits are these, and they need no look at their surroundings."""
    return (
        hit.entry.kind == Kind.PRONOUN
        and text[hit.end - 1].islower()
        and text[hit.end : hit.end + 24].lstrip()[:3].lower() not in ("hon", "lor", "lad", "wor")
    )


def _is_abbreviation(place: _Place, entry: Entry) -> bool:
    if entry.term.isupper():
        surname = cues.NEXT_NAME_WORD.match(place.after[1:]) if "." in entry.term else None
        if surname and surname[1].lower() not in common_words() and not place.before.endswith("e "):
            return True
        if entry.group != "United States":
            return False
        in_citation = cues.REPORT_BEFORE.search(place.before) and not place.after[1:2].islower()
        return bool(in_citation or cues.REPORT_AFTER.match(place.after)) or (
            place.word == "US" and place.amid_capitals and place.before[-12:].isupper()
        )
    if not place.word.isupper() or len(place.word) > 4:
        return False
    if entry.kind == Kind.HONORIFIC:
        following = place.after.lstrip(". ").partition(" ")[0]
        is_title = following.isupper() and following[0].isalpha() and following != "AND"
        return not is_title or bool(cues.NAME_BEFORE.search(place.before))
    return not place.amid_capitals and (len(place.word) < 4 or entry.category == "gender")


def _gender_reason(place: _Place, entry: Entry) -> Reason | None:
    before, word, after = place
    if entry.kind == Kind.PRONOUN:
        return Reason.BENCH if cues.BENCH_AFTER_PRONOUN.match(after) else None
    if entry.kind == Kind.HONORIFIC:
        return _honorific_reason(place, entry)
    if entry.term in _SIBLINGS and _is_fellow_judge(place):
        return Reason.BENCH
    if word.islower():
        return Reason.OTHER_SENSE if entry.kind == Kind.RANK and entry.term.istitle() else None
    if entry.kind == Kind.RANK:
        return _rank_reason(place, entry)
    if cues.FIRM_BEFORE.search(before) and entry.term in ("son", "sons", "brothers"):
        return Reason.INSTITUTION
    if entry.term in ("man", "son", "sons", "brothers", "bride", "male") and (
        cues.PREVIOUS_NAME_WORD.search(before) or (entry.term == "man" and after[1:2].isupper())
    ):
        return Reason.OTHER_SENSE
    return _in_longer_name(place)


def _honorific_reason(place: _Place, entry: Entry) -> Reason | None:
    before, word, after = place
    if word.islower() and entry.term not in ("Mr", "Mrs", "Smt", "Shri", "Sir", "Madam"):
        return Reason.OTHER_SENSE
    if cues.BENCH_AFTER_HONORIFIC.match(after) or before.lower().endswith(("'ble ", "’ble ")):
        return Reason.BENCH
    if entry.term in ("Sir", "Dame") and (
        cues.BENCH_AFTER_KNIGHT.match(after) or cues.BENCH_BEFORE_KNIGHT.search(before)
    ):
        return Reason.BENCH
    if cues.CASE_BEFORE.search(before) or cues.CASE_AFTER.match(after):
        return Reason.CITED_CASE
    if entry.term == "Messrs" or (
        entry.term in ("Shri", "Sri", "Shree") and cues.BODY_AFTER.match(after)
    ):
        return Reason.INSTITUTION
    if entry.term == "Kumari" and cues.PREVIOUS_NAME_WORD.search(before):
        return Reason.NAME
    if entry.term in ("Sh", "Kum", "Ms", "Miss") and not after.lstrip(". (")[:1].isupper():
        return Reason.OTHER_SENSE
    return None


def _is_fellow_judge(place: _Place) -> bool:
    before, word, after = place
    named = bool(cues.NEXT_NAME_WORD.match(after))
    return bool(
        cues.BENCH_BEFORE_SIBLING.search(before)
        or cues.BENCH_AFTER_SIBLING.match(after)
        or (named and word[0].isupper() and cues.OUR.search(before))
    )


def _rank_reason(place: _Place, entry: Entry) -> Reason | None:
    if entry.term.lower().startswith(("lord", "lad", "master", "baroness")):
        if entry.term == "ladies" or (entry.term == "lady" and not place.after[1:2].isupper()):
            return Reason.BENCH if cues.OUR.search(place.before) else _in_longer_name(place)
        if entry.term == "Master" and not cues.NEXT_NAME_WORD.match(place.after):
            return Reason.INSTITUTION
        return Reason.BENCH
    if _is_name(place):
        return Reason.NAME
    if reason := _in_longer_name(place):
        return reason
    is_the_crown = entry.term.startswith(("King", "Queen", "Emp"))
    return Reason.INSTITUTION if is_the_crown and not cues.ROYAL_AFTER.match(place.after) else None


def _reason(place: _Place, entry: Entry, usage: Usage) -> Reason | None:
    before, word, after = place
    if word.islower():
        if entry.kind in (Kind.PROPER, Kind.SURNAME) or entry.term in ("Polish", "Catholic"):
            return Reason.OTHER_SENSE
    elif (_could_be_name(entry) and _is_name(place)) or cues.INITIALS_BEFORE.search(before):
        return Reason.NAME
    elif reason := _in_longer_name(place):
        return reason
    elif after.startswith(")") and cues.ANONYMISED_CASE_BEFORE.search(before):
        return Reason.CITED_CASE
    elif entry.category in _MAY_BE_NAMES and _opens_longer_name(place):
        return Reason.INSTITUTION
    elif entry.kind == Kind.SURNAME or entry.term in usage.names:
        is_place = entry.category == "country" and entry.kind != Kind.DEMONYM
        cue = cues.PLACE_BEFORE if is_place else cues.BELIEVER_BEFORE
        if not cue.search(before) and not cues.PEOPLE_AFTER.match(after):
            return Reason.NAME
    if entry.kind == Kind.COLOUR and not _is_said_of_people(place):
        return Reason.NOT_OF_PEOPLE
    if entry.kind == Kind.TRADE:
        trafficked = _trafficked(place)
        if trafficked == "goods" or (trafficked is None and usage.traffics_goods):
            return Reason.OTHER_SENSE
    if entry.kind == Kind.DEMONYM and _is_language(place):
        return Reason.LANGUAGE
    if entry.group == "Georgia" and usage.georgia_is_a_state:
        return Reason.OTHER_SENSE
    return None


def _in_longer_name(place: _Place) -> Reason | None:
    before, _, after = place
    if cues.CASE_AFTER.match(after) or cues.CASE_BEFORE.search(before):
        return Reason.CITED_CASE
    if cues.INSTRUMENT_AFTER.match(after) or cues.INSTRUMENT_BEFORE.search(before):
        return Reason.INSTRUMENT
    if cues.BODY_AFTER.match(after) or cues.BODY_BEFORE.search(before):
        return Reason.INSTITUTION
    return None


def _opens_longer_name(place: _Place) -> bool:
    """As in "British Steel", which no list of endings could foresee."""
    following = cues.NEXT_NAME_WORD.match(place.after)
    return bool(
        following
        and following[1].istitle()
        and following[1].lower() in common_words()
        and following[1] not in cues.DESCRIBED
        and not cues.PEOPLE_AFTER.match(place.after)
    )


def _could_be_name(entry: Entry) -> bool:
    term = entry.term.title()
    return entry.category in _MAY_BE_NAMES and (
        entry.kind == Kind.SURNAME
        or term in ("Islam", "Hindu", "Roma", "Parsi")
        or (term != "India" and (term in surnames() or term in first_names()))
    )


def _is_name(place: _Place) -> bool:
    before, word, after = place
    if word.islower():
        return False
    if cues.NAME_BEFORE.search(before) or cues.NAME_AFTER.match(after):
        return True
    previous = cues.PREVIOUS_NAME_WORD.search(before)
    if previous and previous[1] in first_names() and _is_personal(previous[1]):
        return True
    following = cues.NEXT_NAME_WORD.match(after)
    return bool(
        following
        and word in first_names()
        and (following[1].lower() not in common_words() or _is_frequent_surname(following[1]))
        and not cues.BELIEVER_BEFORE.search(before)
    )


def _is_frequent_surname(word: str) -> bool:
    return word in surnames() and surnames()[word].count > 100_000


def _is_personal(first_name: str) -> bool:
    """ "Mark Jordan" is a person; "In May Jordan" and "Royal Jordan" are not."""
    births = first_names()[first_name]
    is_month = first_name in ("April", "May", "June", "August")
    return not is_month and (first_name.lower() not in common_words() or sum(births) > 100_000)


def _is_said_of_people(place: _Place) -> bool:
    before, word, after = place
    return bool(
        cues.PEOPLE_AFTER.match(after)
        or cues.RACES_AFTER.match(after)
        or (cues.PEOPLE_BEFORE.search(before) and cues.NO_NOUN_AFTER.match(after))
        or (word.lower() in ("blacks", "whites") and word.islower() and "egg" not in before[-5:])
    )


def _trafficked(place: _Place) -> str | None:
    """Whether "goods" or "people" are trafficked, by the nearest word that tells."""
    for reach in (2, 6):
        near = " ".join(place.before.split()[-reach:] + place.after.split()[: reach + 1])
        if cues.GOODS.search(near):
            return "goods"
        if cues.TRAFFICKED_PEOPLE.search(near):
            return "people"
    return None


def _is_language(place: _Place) -> bool:
    before, word, after = place
    return bool(
        cues.LANGUAGE_AFTER.match(after)
        or (
            (cues.LANGUAGE_BEFORE.search(before) or cues.IN_BEFORE.search(before))
            and cues.NO_NOUN_AFTER.match(after)
            and not word.endswith("s")
        )
    )
