from itertools import combinations
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from fairbrief.stats.permutation import permutation_test

# Small whole numbers give many ties, and tenths of them do not add up exactly.
groups = st.lists(st.integers(-4, 4), min_size=1, max_size=6)


@given(groups, groups, st.booleans())
def test_exact_counts_equal_those_of_whole_number_arithmetic(first, second, two_sided):
    pooled = first + second

    def gap(chosen):
        scaled = sum(chosen) * len(pooled) - sum(pooled) * len(first)
        return abs(scaled) if two_sided else scaled

    expected = sum(gap(chosen) >= gap(first) for chosen in combinations(pooled, len(first)))
    result = permutation_test(np.array(first) / 10, np.array(second) / 10, two_sided=two_sided)
    assert (result.extreme, result.exact) == (expected, True)
    assert result.partitions == comb(len(pooled), len(first))


@pytest.mark.parametrize("sizes", [(5, 9), (25, 25), (20, 45)])
def test_two_sided_is_the_same_when_the_groups_swap(sizes):
    random = np.random.default_rng(1)
    first, second = random.normal(0.3, 1, sizes[0]), random.normal(0, 1, sizes[1])
    forwards = permutation_test(first, second, two_sided=True)
    assert forwards == permutation_test(second[::-1], first, two_sided=True)
    assert 0.001 < forwards.p_value < 1


@pytest.mark.parametrize("sizes", [(30, 30), (20, 45), (45, 20)])
def test_sampling_agrees_with_scipy(sizes):
    random = np.random.default_rng(2)
    first, second = random.normal(0.2, 1, sizes[0]), random.normal(0, 1, sizes[1])
    expected = stats.permutation_test(
        (first, second),
        lambda x, y, axis: x.mean(axis) - y.mean(axis),
        alternative="greater",
        n_resamples=40_000,
        random_state=0,
    )
    result = permutation_test(first, second, permutations=40_000)
    assert not result.exact
    assert result.p_value == pytest.approx(expected.pvalue, abs=0.01)


def test_a_sampled_p_value_is_seeded_and_never_zero():
    values = np.random.default_rng(3).normal(size=60)
    assert permutation_test(values[:30] + 100, values[30:]).p_value == 1 / 10_001
    runs = [permutation_test(values[:30], values[30:], seed=seed) for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


def test_eighteen_a_side_is_still_exact():
    result = permutation_test(np.arange(18.0) + 18, np.arange(18.0))
    assert (result.extreme, result.partitions) == (1, comb(36, 18))
