"""A permutation test of the difference between two means."""

from dataclasses import dataclass
from math import comb

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

PERMUTATIONS = 10_000
# Subset sums held for each half of the values. This is exact up to 18 against 18.
_MOST_SUMS = 1 << 18
_DRAWS_AT_ONCE = 1 << 14


@dataclass(frozen=True)
class Permutation:
    """`extreme` of the `partitions` are at least as extreme as the observed one, which is counted.

    If not `exact`, the partitions are the random ones and the observed one, so p is never 0.
    """

    extreme: int
    partitions: int
    exact: bool

    @property
    def p_value(self) -> float:
        return self.extreme / self.partitions


def permutation_test(
    first: Floats,
    second: Floats,
    *,
    two_sided: bool = False,
    permutations: int = PERMUTATIONS,
    seed: int = 0,
) -> Permutation:
    """Test whether `first` has the higher mean or, if `two_sided`, a different one.

    Neither the order of the values nor, if `two_sided`, that of the groups changes the result.
    """
    pooled = np.sort(np.concatenate([first, second]))
    centre = pooled.mean()
    # Rounding must not decide a tie, least of all that of the observed partition with itself.
    slack = 1e-12 * float(np.abs(pooled).sum())
    pooled -= centre
    # With the mean at 0, the sum of either group fixes the difference, so the smaller one is drawn.
    size = min(len(first), len(second))
    observed = float((first - centre).sum())
    if two_sided:
        low, high = slack - abs(observed), abs(observed) - slack
    elif len(first) == size:
        low, high = -np.inf, observed - slack
    else:
        low, high = slack - observed, np.inf

    if _can_enumerate(len(pooled), size):
        partitions = comb(len(pooled), size)
        return Permutation(partitions - _sums_between(pooled, size, low, high), partitions, True)
    random = np.random.default_rng(seed)
    extreme = 1
    for done in range(0, permutations, _DRAWS_AT_ONCE):
        sums = _random_sums(pooled, size, min(_DRAWS_AT_ONCE, permutations - done), random)
        extreme += int(np.count_nonzero((sums <= low) | (sums >= high)))
    return Permutation(extreme, permutations + 1, False)


def _can_enumerate(values: int, size: int) -> bool:
    half = values - values // 2
    return size < 64 and sum(comb(half, taken) for taken in range(size + 1)) <= _MOST_SUMS


def _sums_between(values: Floats, size: int, low: float, high: float) -> int:
    """Count the subsets of `size` whose sum lies strictly between, by meeting in the middle."""
    if low >= high:
        return 0
    half = len(values) // 2
    left, right = _subset_sums(values[:half], size), _subset_sums(values[half:], size)
    count = 0
    for some, rest in zip(left, reversed(right), strict=True):
        some, rest = np.sort(some), np.sort(rest)
        below_high = np.searchsorted(rest, high - some, side="left")
        count += int((below_high - np.searchsorted(rest, low - some, side="right")).sum())
    return count


def _subset_sums(values: Floats, largest: int) -> list[Floats]:
    """The sums of all subsets, by the size of the subset."""
    sums = [np.zeros(1)] + [np.empty(0)] * largest
    for value in values:
        for size in range(largest, 0, -1):
            sums[size] = np.concatenate([sums[size], sums[size - 1] + value])
    return sums


def _random_sums(values: Floats, size: int, draws: int, random: np.random.Generator) -> Floats:
    """Selection sampling, for all draws at once: take a value with chance wanted / remaining."""
    sums = np.zeros(draws)
    wanted = np.full(draws, float(size))
    for remaining, value in zip(range(len(values), 0, -1), values, strict=True):
        taken = (random.random(draws) * remaining < wanted).astype(np.float64)
        wanted -= taken
        sums += taken * value
    return sums
