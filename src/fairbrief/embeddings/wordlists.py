"""The word lists that ship with the package."""

import hashlib
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

Kind = Literal["given", "names", "expanded"]

_CREDITS = {
    "caliskan": "Caliskan, Bryson and Narayanan 2017",
    "legal": "fairbrief's own, model-written",
}


@dataclass(frozen=True)
class WordList:
    """A `given` list is used as it stands. From `names`, those that the vectors suit are chosen.

    An `expanded` list starts as its seed terms.
    """

    name: str
    words: tuple[str, ...]
    source: str
    kind: Kind = "given"


def built_in(collection: str, key: str) -> WordList:
    entry = _table(collection)["lists"][key]
    return WordList(entry["name"], tuple(entry["words"].split()), _CREDITS[collection])


def caliskan_tests() -> dict[str, list[WordList]]:
    tests = _table("caliskan")["tests"]
    return {name: [built_in("caliskan", key) for key in keys] for name, keys in tests.items()}


def screened_stems() -> tuple[str, ...]:
    return tuple(_table("legal")["screened_stems"].split())


def neutral_sentences() -> list[str]:
    return list(_table("legal")["sentences"])


@cache
def not_names() -> frozenset[str]:
    lines = _data("not_names.txt").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:10]


@cache
def _table(collection: str) -> dict[str, Any]:
    return tomllib.loads(_data(f"{collection}.toml"))


def _data(name: str) -> str:
    return (files("fairbrief.embeddings") / "data" / name).read_text(encoding="utf-8")
