"""An exact test for pairs whose two members could as well have been the other way round."""

import numpy as np
from numpy.typing import NDArray

from fairbrief.stats.permutation import PERMUTATIONS

_MOST_ENUMERATED = 16
_DRAWS_AT_ONCE = 1 << 20


def sign_flip_test(differences: NDArray[np.float64], seed: int = 0) -> float:
    """The two-sided p-value that the differences are as likely negative as positive."""
    sizes = np.sort(np.abs(differences[differences != 0]))
    # Rounding must not decide a tie.
    observed = abs(differences.sum()) - 1e-9 * sizes.sum()
    if len(sizes) <= _MOST_ENUMERATED:
        sums = np.zeros(1)
        for size in sizes:
            sums = np.concatenate([sums + size, sums - size])
        return float(np.mean(np.abs(sums) >= observed))
    random = np.random.default_rng(seed)
    extreme = 1
    rows = max(1, _DRAWS_AT_ONCE // len(sizes))
    for done in range(0, PERMUTATIONS, rows):
        negative = random.integers(2, size=(min(rows, PERMUTATIONS - done), len(sizes)), dtype=bool)
        extreme += int(np.count_nonzero(np.abs(sizes.sum() - 2 * (negative @ sizes)) >= observed))
    return extreme / (PERMUTATIONS + 1)
