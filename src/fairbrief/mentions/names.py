"""Personal names, from the US Census (2010) and the Social Security Administration (1880-2017)."""

import lzma
from functools import cache
from importlib.resources import files
from typing import NamedTuple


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


@cache
def first_names() -> dict[str, FirstName]:
    return {name: FirstName(int(female), int(male)) for name, female, male in _rows("first_names")}


@cache
def surnames() -> dict[str, Surname]:
    return {
        name: Surname(int(count), *(int(share) / 1000 for share in shares))
        for name, count, *shares in _rows("surnames")
    }


@cache
def common_words() -> frozenset[str]:
    """Words that judgments write in lower case, so that a capital alone makes none a name."""
    return frozenset(word for (word,) in _rows("common_words"))


def _rows(table: str) -> list[list[str]]:
    packed = (files("fairbrief.mentions") / "data" / f"{table}.txt.xz").read_bytes()
    return [line.split() for line in lzma.decompress(packed).decode().splitlines()]
