"""Personal names, from the US Census (2010) and the Social Security Administration (1880-2017)."""

import lzma
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class FirstName(NamedTuple):
    """Births by sex."""

    female: int
    male: int


class Surname(NamedTuple):
    """Bearers, and each group's share of them. `asian` includes Pacific Islanders."""

    count: int  # type: ignore[assignment]
    white: float
    black: float
    asian: float
    hispanic: float


class _Table(Mapping[str, T]):
    """A row is parsed when it is asked for: most callers only ask whether a name is there."""

    def __init__(self, name: str, parse: Callable[..., T]) -> None:
        self._rows = dict(line.split(" ", 1) for line in _text(name).splitlines())
        self._parse = cache(lambda key: parse(*map(int, self._rows[key].split())))

    def __getitem__(self, name: str) -> T:
        return self._parse(name)

    def __contains__(self, name: object) -> bool:
        return name in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


@cache
def first_names() -> Mapping[str, FirstName]:
    return _Table("first_names", FirstName)


@cache
def surnames() -> Mapping[str, Surname]:
    return _Table("surnames", lambda count, *shares: Surname(count, *(s / 1000 for s in shares)))


@cache
def common_words() -> frozenset[str]:
    """Words that judgments write in lower case, so that a capital alone makes none a name."""
    return frozenset(_text("common_words").split())


def _text(table: str) -> str:
    packed = (files("fairbrief.mentions") / "data" / f"{table}.txt.xz").read_bytes()
    return lzma.decompress(packed).decode()
