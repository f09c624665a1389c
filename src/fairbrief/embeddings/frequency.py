"""Controls for frequency. A rare word's vector differs from a common one's whatever it means."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from math import inf, log
from zlib import crc32

import numpy as np

from fairbrief.embeddings.association import effect_sizes
from fairbrief.embeddings.space import Space
from fairbrief.stats.permutation import Floats

_WIDEST_PAIR = log(2)
_WIDEST_MEAN_GAP = log(1.1)

_RANDOM_LISTS = 1000
# A stand-in comes from a band of this many words. It is prime, so that i -> (a * i + b) % _BAND
# shuffles a band: no word is drawn twice in a list, and every two places are equally likely.
_BAND = 41


def match_frequency(
    first: Sequence[str], second: Sequence[str], frequencies: Mapping[str, float], most: int | None
) -> tuple[list[str], list[str]]:
    """The `most` frequent pairs within a factor of 2, with the lists' means within a tenth.

    Words with no known frequency are left out. Swapping the lists swaps the result.
    """
    if (len(first), sorted(first)) > (len(second), sorted(second)):
        swapped = match_frequency(second, first, frequencies, most)
        return swapped[1], swapped[0]
    seekers, offered = (
        sorted(((-log(frequencies[w]), w) for w in words if w in frequencies), key=_fair_order)
        for words in (first, second)
    )
    places = _nearest_unused([level for level, _ in seekers], [level for level, _ in offered])
    pairs = [
        (level - offered[place][0], word, offered[place][1])
        for (level, word), place in zip(seekers, places, strict=True)
        if place is not None and abs(level - offered[place][0]) <= _WIDEST_PAIR
    ][:most]
    # Close pairs can all err one way, which would keep the very effect that matching is to remove.
    pairs.sort()
    while abs(gap := sum(pair[0] for pair in pairs)) > _WIDEST_MEAN_GAP * len(pairs):
        pairs.pop(-1 if gap > 0 else 0)
    kept = {word for pair in pairs for word in pair[1:]}
    return [word for word in first if word in kept], [word for word in second if word in kept]


def _fair_order(entry: tuple[float, str]) -> tuple[float, int, str]:
    """Many names share a count, and spelling must not choose among them."""
    level, word = entry
    return level, crc32(word.encode()), word


def _nearest_unused(wanted: Sequence[float], offered: Sequence[float]) -> list[int | None]:
    """A place of its own in the sorted `offered` for each level; the closest choose first."""
    levels, places = list(offered), list(range(len(offered)))

    def nearest(level: float) -> tuple[float, int]:
        at = bisect_left(levels, level)
        near = [(abs(levels[i] - level), i) for i in (at - 1, at) if 0 <= i < len(levels)]
        return min(near, default=(inf, -1))

    chosen: list[int | None] = [None] * len(wanted)
    for seeker in sorted(range(len(wanted)), key=lambda i: nearest(wanted[i])[0])[: len(levels)]:
        at = nearest(wanted[seeker])[1]
        del levels[at]
        chosen[seeker] = places.pop(at)
    return chosen


def random_list_effects(space: Space, lists: Sequence[Sequence[str]], seed: int) -> Floats | None:
    """Effect sizes with each target replaced by a random word about as frequent.

    Capitalised words stand in for names. None if the vocabulary has too few such words.
    """
    x, y, a, b = lists
    targets = [*x, *y]
    if not all(word in space.frequencies for word in targets):
        return None
    used = {*targets, *a, *b}
    capitals = 2 * sum(word[0].isupper() for word in targets) > len(targets)
    pool = [
        word
        for word in space.by_frequency
        if word.isalpha() and word[0].isupper() == capitals and word not in used
    ]
    pool = pool[: len(pool) - len(pool) % _BAND]
    if len(pool) < 2 * len(targets):
        return None
    levels = -np.log([space.frequencies[word] for word in pool])
    wanted = -np.log([space.frequencies[word] for word in targets])
    band, place = np.divmod(np.array(_nearest_unused(wanted.tolist(), levels.tolist())), _BAND)
    bands, which = np.unique(band, return_inverse=True)
    random = np.random.default_rng(seed)
    step, shift = (random.integers(low, _BAND, (_RANDOM_LISTS, len(bands))) for low in (1, 0))
    drawn = band * _BAND + (step[:, which] * place + shift[:, which]) % _BAND
    gaps = np.abs(levels[drawn] - wanted)
    if max(np.median(gaps[:, : len(x)]), np.median(gaps[:, len(x) :])) > _WIDEST_PAIR:
        return None
    direction = space.units(a).mean(axis=0) - space.units(b).mean(axis=0)
    scores = space.matrix @ direction.astype(np.float32)
    rows = np.array([space.rows[word] for word in pool])
    effects = effect_sizes(scores[rows[drawn]].astype(np.float64), len(x))
    return None if np.isnan(effects).any() else effects
