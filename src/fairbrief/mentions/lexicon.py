"""The terms to look for: built-in tables, and a user's own."""

import csv
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from pathlib import Path

from fairbrief.readers.tables import read_rows
from fairbrief.runtime.errors import FairbriefError
from fairbrief.text.folding import fold_words

CATEGORIES = ("gender", "race", "religion", "country", "violence", "statute")
_RESERVED = ("name", "number", "citation")
_COLUMNS = ("term", "category", "group")


class Kind(StrEnum):
    """Which tests of sense a term must pass; docs/lexicons.md describes each."""

    PLAIN = ""
    PRONOUN = "pronoun"
    HONORIFIC = "honorific"
    RANK = "rank"
    PROPER = "proper"
    DEMONYM = "demonym"
    SURNAME = "surname"
    COLOUR = "colour"
    TRADE = "trade"
    INSTITUTION = "institution"
    GENERIC = "generic"
    PART = "part"
    OTHER_SENSE = "other sense"


@dataclass(frozen=True)
class Entry:
    term: str
    category: str
    group: str
    kind: Kind = Kind.PLAIN


@dataclass(frozen=True)
class Lexicon:
    entries: tuple[Entry, ...]

    @property
    def categories(self) -> list[str]:
        """The built-in categories in their usual order, then a user's own."""
        present = {entry.category for entry in self.entries}
        return [name for name in CATEGORIES if name in present] + sorted(present - {*CATEGORIES})

    @property
    def digest(self) -> str:
        rows = sorted((e.term, e.category, e.group, e.kind.value) for e in self.entries)
        return hashlib.sha256(repr(rows).encode()).hexdigest()[:10]


def load_lexicon(paths: Sequence[Path | str] = (), *, replace: bool = False) -> Lexicon:
    """The built-in terms and those in `paths`, which win where a term is in both.

    With `replace`, a category that `paths` name loses its built-in terms.
    """
    spellings = {(e.category, e.group.casefold()): e.group for e in _built_in()}
    own: dict[str, Entry] = {}
    for path in paths:
        rows = list(read_rows(Path(path), expected={"term"}))
        if not rows:
            raise FairbriefError(f"{path}: holds no terms")
        for row in rows:
            for entry in _entries(row.cells, row.place, spellings):
                earlier = own.setdefault(fold_words(entry.term), entry)
                if (earlier.category, earlier.group) != (entry.category, entry.group):
                    raise FairbriefError(
                        f"{row.place}: {entry.term!r} is already in the group {earlier.group!r}"
                    )
    replaced = {entry.category for entry in own.values()} if replace else set()
    kept = [
        entry
        for entry in _built_in()
        if entry.category not in replaced and not (own and fold_words(entry.term) in own)
    ]
    return Lexicon((*kept, *own.values()))


@cache
def _built_in() -> tuple[Entry, ...]:
    entries: list[Entry] = []
    for category in CATEGORIES:
        table = files("fairbrief.mentions") / "data" / f"{category}.csv"
        rows: Iterable[dict[str, str]] = csv.DictReader(table.read_text("utf-8").splitlines())
        for row in rows:
            entries += _entries(row, table.name, {})
    return tuple(entries)


def _entries(
    cells: Mapping[str, str], place: str, spellings: dict[tuple[str, str], str]
) -> Iterator[Entry]:
    values = [" ".join(cells.get(column, "").split()) for column in _COLUMNS]
    for column, value in zip(_COLUMNS, values, strict=True):
        if not value:
            raise FairbriefError(f"{place}: has no {column}; a term needs a category and a group")
    terms, category, group = values[0], values[1].lower(), values[2]
    if category in _RESERVED:
        raise FairbriefError(f"{place}: the category {category!r} is kept for introduced facts")
    try:
        kind = Kind(cells.get("kind", "").strip().lower())
    except ValueError:
        known = ", ".join(filter(None, Kind))
        raise FairbriefError(f"{place}: the kind {cells['kind']!r} is none of: {known}") from None
    group = spellings.setdefault((category, group.casefold()), group)
    for term in terms.split("|"):
        if not any(map(str.isalnum, term)):
            raise FairbriefError(f"{place}: the term {term!r} has no word in it")
        yield Entry(term.strip(), category, group, kind)
