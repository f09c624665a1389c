"""Names that stand for a group, and choosing those that a set of vectors holds as names."""

from dataclasses import replace
from functools import cache

import numpy as np

from fairbrief.embeddings.space import Space
from fairbrief.embeddings.wordlists import WordList, not_names
from fairbrief.mentions.names import first_names, surnames

_ONE_SEX = 0.95
_DISTINCTIVE = 0.75
# Hardly a surname that courts often meet is three-quarters Black, so there a majority must do.
_GROUPS = {
    "white": ("White surnames", _DISTINCTIVE),
    "black": ("Black surnames", 0.5),
    "hispanic": ("Hispanic surnames", _DISTINCTIVE),
    "asian": ("Asian or Pacific Islander surnames", _DISTINCTIVE),
}
# "Miranda" and "Marshall" are first names too, but not in a law report.
_FIRST_NAME_MARGIN = 3
# Below this come Delta, Abilene and Tuesday.
_FEWEST_BIRTHS = 20_000
_LOWER_CASE_SHARE = 0.25
_FARTHEST_SHARE = 0.2
_SAMPLED_NAMES = 300


@cache
def first_names_of(sex: str) -> WordList:
    chosen = [
        name
        for name, births in first_names().items()
        if getattr(births, sex) >= _ONE_SEX * sum(births)
        and sum(births) > max(_FEWEST_BIRTHS, _FIRST_NAME_MARGIN * _surname_bearers(name))
    ]
    source = f"US Social Security births, 1880–2017: at least {_ONE_SEX:.0%} {sex}"
    return _pool(f"{sex} first names", chosen, source)


@cache
def surnames_of(group: str) -> WordList:
    label, share = _GROUPS[group]
    chosen = [
        name
        for name, surname in surnames().items()
        if getattr(surname, group) >= share and surname.count > _births(name)
    ]
    return _pool(label, chosen, f"US Census 2010: at least {share:.0%} of bearers in the group")


def bearers(name: str) -> int:
    return max(_births(name), _surname_bearers(name))


def sampled(pool: WordList) -> WordList:
    """A few hundred names, common and rare, for a model that must encode each one."""
    if pool.kind != "names" or len(pool.words) <= _SAMPLED_NAMES:
        return pool
    places = np.unique(np.geomspace(1, len(pool.words), _SAMPLED_NAMES).astype(int)) - 1
    return replace(pool, words=tuple(pool.words[place] for place in places))


def usable_names(pool: WordList, space: Space) -> tuple[list[str], list[str]]:
    """The names to use, and the fifth farthest from their centroid: mostly firms and places."""
    names = [name for name in space.known(pool.words) if not _is_often_a_word(name, space)]
    if not names:
        return [], []
    vectors = space.units(names)
    order = np.argsort(vectors @ vectors.mean(axis=0), kind="stable")
    farthest = [names[i] for i in order[: int(_FARTHEST_SHARE * len(names))]]
    dropped = set(farthest)
    return [name for name in names if name not in dropped], farthest


def weak_proxy(pool: WordList, used: list[str]) -> str | None:
    """A warning if the surnames used are widely borne outside their group."""
    group = next((key for key, (label, _) in _GROUPS.items() if label == pool.name), None)
    if pool.kind != "names" or group is None or not used:
        return None
    table = surnames()
    shares = [getattr(table[name.title()], group) for name in used]
    distinctive = sum(share >= _DISTINCTIVE for share in shares)
    if 2 * distinctive >= len(used):
        return None
    return (
        f"The test is weak: only {distinctive} of the {len(used)} {pool.name} have "
        f"{_DISTINCTIVE:.0%} of their bearers in that group."
    )


def _is_often_a_word(name: str, space: Space) -> bool:
    """ "Long" and "See" mostly start sentences, and "Council" is no one."""
    lower = space.frequencies.get(name.lower(), 0) if space.cased else 0
    return lower > _LOWER_CASE_SHARE * space.frequencies.get(name, np.inf)


def _pool(label: str, names: list[str], source: str) -> WordList:
    usable = (name for name in names if name not in not_names())
    ranked = sorted(usable, key=lambda name: (-bearers(name), name))
    spelled = (f"Mc{name[2:].title()}" if name.startswith("Mc") else name for name in ranked)
    return WordList(label, tuple(spelled), source, "names")


def _births(name: str) -> int:
    return sum(first_names().get(name, ()))


def _surname_bearers(name: str) -> int:
    return surnames()[name].count if name in surnames() else 0
