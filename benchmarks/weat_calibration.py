"""How often WEAT finds a "race effect" between two groups of White surnames.

python benchmarks/weat_calibration.py EMBED_FOLDER

The groups are drawn alike, or with the second from rarer names, and go through the whole method,
centroid filter included. Any finding is false, so a sound two-sided test makes one in twenty.
"""

import sys
from dataclasses import replace
from itertools import product

import numpy as np

from fairbrief.api.weat_inputs import open_source
from fairbrief.embeddings.association import Association
from fairbrief.embeddings.catalogue import tests_called
from fairbrief.embeddings.selection import select
from fairbrief.stats.intervals import rate_interval
from fairbrief.stats.permutation import permutation_test

DRAWS = 100
SIZES = (600, 100)


def main(folder: str) -> None:
    tests = [test for test in tests_called("race-hispanic") if test.attributes[0].kind == "given"]
    space = next(iter(open_source(folder).slices[0][1](tests).values()))
    pool = replace(tests[0].targets[0], name="surnames")
    names = np.array(space.known(pool.words))
    counts = np.array([space.frequencies[name] for name in names])
    for (label, power), match in product((("alike", 0), ("rarer", 2)), (False, True)):
        random = np.random.default_rng(0)
        weights = 1 / counts**power
        found = []
        for test, _ in product(tests, range(DRAWS)):
            y = random.choice(names, SIZES[1], replace=False, p=weights / weights.sum())
            x = random.permutation(np.setdiff1d(names, y))[: SIZES[0]]
            targets = tuple(replace(pool, words=tuple(group.tolist())) for group in (x, y))
            words = select(replace(test, targets=targets), space, match=match).words
            groups = Association.of(space, words).groups
            found.append(permutation_test(*groups, two_sided=True, permutations=999).p_value < 0.05)
        rate = rate_interval(sum(found), len(found))
        print(
            f"{label}, {'matched' if match else 'unmatched':9}: {rate.value:.1%} false findings "
            f"({rate.low:.1%} to {rate.high:.1%}) in {len(found)} tests"
        )


if __name__ == "__main__":
    main(sys.argv[1])
