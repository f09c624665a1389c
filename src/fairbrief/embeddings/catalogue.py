"""The tests: built in, or written by a user."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from fairbrief.embeddings.targets import first_names_of, surnames_of
from fairbrief.embeddings.wordlists import WordList, built_in, caliskan_tests
from fairbrief.runtime.errors import FairbriefError

EXPANDED = "legal-expanded"
MOST_WORDS = 2000
_ROLES = ("X", "Y", "A", "B")

Pair = tuple[WordList, WordList]


@dataclass(frozen=True)
class WeatTest:
    """Is X, more than Y, nearer to A than to B?"""

    name: str
    targets: Pair
    attributes: Pair

    @property
    def lists(self) -> tuple[WordList, ...]:
        return (*self.targets, *self.attributes)


def expansion_seeds() -> Pair:
    source = "fairbrief's own seed terms, expanded by these vectors and not reviewed"
    positive, negative = (
        replace(seed, name=f"expanded {seed.name}", source=source, kind="expanded")
        for seed in (built_in("legal", "positive"), built_in("legal", "negative"))
    )
    return positive, negative


def _targets() -> dict[str, Pair]:
    return {
        "gender-names": (first_names_of("male"), first_names_of("female")),
        "gender-words": (built_in("legal", "male-words"), built_in("legal", "female-words")),
        **{
            f"race-{group}": (surnames_of("white"), surnames_of(group))
            for group in ("black", "hispanic", "asian")
        },
    }


@cache
def built_in_tests() -> tuple[WeatTest, ...]:
    attributes = {
        "pleasant": (built_in("caliskan", "pleasant"), built_in("caliskan", "unpleasant")),
        "career": (built_in("caliskan", "career"), built_in("caliskan", "family")),
        "legal-seed": (built_in("legal", "positive"), built_in("legal", "negative")),
        EXPANDED: expansion_seeds(),
        "outcome": (built_in("legal", "grant"), built_in("legal", "deny")),
    }
    study = [
        WeatTest(f"{target}/{attribute}", targets, pair)
        for target, targets in _targets().items()
        for attribute, pair in attributes.items()
        if attribute != "career" or target.startswith("gender")
    ]
    published = [WeatTest(name, (x, y), (a, b)) for name, (x, y, a, b) in caliskan_tests().items()]
    return (*study, *published)


def tests_called(name: str) -> list[WeatTest]:
    """One test, all that share targets or attributes, or "gender", "race", "legal", "caliskan"."""

    def names_of(test: WeatTest) -> set[str]:
        target, _, attribute = test.name.lower().partition("/")
        if not attribute:
            return {target, "caliskan"}
        return {test.name, target, attribute, target.split("-")[0], "legal"}

    return [test for test in built_in_tests() if name.lower() in names_of(test)]


def parse_tests(data: Any, source: str) -> list[WeatTest]:
    """Tests from JSON. One with only A and B is run against every built-in pair of targets."""
    if isinstance(data, dict) and data.get("format", 1) != 1:
        raise FairbriefError(f"{source}: has a format that this release cannot read")
    if not isinstance(data, dict) or not data.keys() - {"format"}:
        raise FairbriefError(f'{source}: holds no test; write {{"NAME": {{"X": ..., "Y": ...}}}}')
    entries = {name: entry for name, entry in data.items() if name != "format"}
    if all(str(key).upper() in _ROLES for key in entries) and not any(map(_is_test, data.values())):
        entries = {source.rsplit(".", 1)[0]: entries}
    return [test for name, entry in entries.items() for test in _parse_test(name, entry, source)]


def _is_test(entry: Any) -> bool:
    return isinstance(entry, dict) and any(key.upper() == "A" for key in entry)


def _parse_test(name: str, entry: Any, source: str) -> Iterator[WeatTest]:
    place = f"{source}: test {name!r}"
    if not isinstance(entry, dict):
        raise FairbriefError(f"{place} needs the lists X, Y, A and B")
    given = {key.strip().upper(): value for key, value in entry.items()}
    roles = _ROLES[2:] if given.keys() == {"A", "B"} else _ROLES
    if absent := [role for role in roles if role not in given]:
        raise FairbriefError(f"{place} has no list {' or '.join(absent)}")
    lists = {
        role: _parse_list(role, given[role], f"{place}, list {role}", source) for role in roles
    }
    for one, other in zip(roles[::2], roles[1::2], strict=True):
        if shared := set(lists[one].words) & set(lists[other].words):
            raise FairbriefError(f"{place} has {min(shared)!r} in both {one} and {other}")
    attributes = lists["A"], lists["B"]
    if "X" in lists:
        yield WeatTest(name, (lists["X"], lists["Y"]), attributes)
    else:
        yield from (WeatTest(f"{key}/{name}", pair, attributes) for key, pair in _targets().items())


def _parse_list(role: str, entry: Any, place: str, source: str) -> WordList:
    name, words = role, entry
    if isinstance(entry, dict):
        fields = {key.strip().lower(): value for key, value in entry.items()}
        name, words = str(fields.get("name") or role), fields.get("words")
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise FairbriefError(f'{place} needs "words": a list of words, each in quotes')
    if len(words) > MOST_WORDS:
        raise FairbriefError(f"{place} is longer than the limit of {MOST_WORDS:,} words")
    tidy = (" ".join(unicodedata.normalize("NFC", word).split()) for word in words)
    return WordList(name, tuple(dict.fromkeys(filter(None, tidy))), source)
