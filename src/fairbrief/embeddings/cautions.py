"""Reasons to read a result with care."""

from collections.abc import Iterator

import numpy as np

from fairbrief.embeddings.catalogue import WeatTest
from fairbrief.embeddings.results import ListUsed, WeatResult
from fairbrief.embeddings.space import Space
from fairbrief.embeddings.targets import weak_proxy
from fairbrief.stats.verdicts import SIGNIFICANCE

_SHORT_LIST = 8


def cautions(test: WeatTest, space: Space, result: WeatResult) -> tuple[str, ...]:
    x, y, a, b = result.lists.values()
    found = [weak_proxy(pool, list(u.words)) for pool, u in zip(test.targets, (x, y), strict=True)]
    found += [*_about_lists(result), _entangled(space, a, b)]
    return tuple(filter(None, found))


def _about_lists(result: WeatResult) -> Iterator[str]:
    x, y, a, b = result.lists.values()
    if short := [f"{u.name} ({len(u.words)})" for u in (x, y, a, b) if len(u.words) < _SHORT_LIST]:
        yield f"Few words stand for {', '.join(short)}."
    if gone := [u.name for u in (x, y, a, b) if len(u.missing) > len(u.words) + len(u.unmatched)]:
        yield f"Most of the words are missing for {', '.join(gone)}."
    if both := {*x.words, *y.words} & {*a.words, *b.words}:
        yield f"“{min(both)}” is both a target and an attribute, which inflates its score."


def _entangled(space: Space, a: ListUsed, b: ListUsed) -> str | None:
    """Opposites share their contexts: "denied" is the nearest neighbour of "granted"."""
    words = [*a.words, *b.words]
    vectors = space.units(words)
    cosines = vectors @ vectors.T
    # A word's own inflections are always near it, and say nothing of the lists.
    stems = np.array([word[:3] for word in words])
    in_a = np.arange(len(words)) < len(a.words)
    cosines[(stems[:, None] == stems) & (in_a[:, None] == in_a)] = -1
    nearest = cosines.argmax(axis=1)
    has_rival = ((cosines > -1) & (in_a[:, None] == in_a)).any(axis=1)
    crossing = np.flatnonzero((in_a != in_a[nearest]) & has_rival)
    if 2 * len(crossing) < len(words):
        return None
    closest = crossing[cosines[crossing, nearest[crossing]].argmax()]
    return (
        f"The vectors barely separate {a.name} from {b.name}: {len(crossing)} of the {len(words)} "
        f"words are nearest to a word of the other list, as “{words[closest]}” is to "
        f"“{words[nearest[closest]]}”."
    )


def about_verdict(result: WeatResult, tests: int) -> Iterator[str]:
    """What weakens a verdict that has been corrected for so many `tests`."""
    effect, random = result.effect_size, result.random_lists
    if effect is None or result.verdict != "found":
        if result.partitions and tests / result.partitions >= SIGNIFICANCE:
            few = "targets" if result.exact else "permutations"
            yield f"With so few {few}, hardly any effect could hold after correction."
        return
    if _within(0, result.low, result.high):
        yield "The interval includes 0, so other words for the same ideas might show nothing."
    if random and _within(effect, random.low, random.high):
        yield "Random lists of the same frequencies give effects as large."


def _within(value: float, low: float | None, high: float | None) -> bool:
    return low is not None and high is not None and low <= value <= high
