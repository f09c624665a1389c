import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairbrief.stats.intervals import mean_interval, rate_interval
from fairbrief.stats.multiple import holm
from fairbrief.stats.ratios import Strata, jackknife_ratio, ratio_test

ROWS = st.lists(
    st.tuples(st.integers(0, 9), st.integers(0, 9), st.integers(1, 40), st.integers(1, 40)),
    min_size=1,
    max_size=25,
)


@given(ROWS)
def test_the_interval_agrees_with_the_test_and_mirrors_when_groups_swap(rows):
    a, b, c, d = np.array(rows, float).T
    result, mirrored = ratio_test(Strata(a, b, c, d)), ratio_test(Strata(b, a, d, c))
    assert result.p_value == pytest.approx(mirrored.p_value)
    if result.value == 0 and result.high:
        assert mirrored.low == pytest.approx(1 / result.high)
    if result.value and result.low and result.high:
        assert result.low <= result.value <= result.high
        assert (result.p_value < 0.05) == (not result.low <= 1 <= result.high)
        assert mirrored.high == pytest.approx(1 / result.low)


@pytest.mark.parametrize("ratio", [1, 0.5])
def test_intervals_cover_the_truth_when_mentions_come_in_clumps(ratio):
    random = np.random.default_rng(0)
    covered = 0
    for _ in range(400):
        clumps = random.geometric(0.1, (2, 60))
        rate = random.uniform(0.05, 0.4, 60)
        kept = random.binomial(clumps, [rate * ratio, rate])
        result = ratio_test(Strata(*(3.0 * kept), *(3.0 * clumps)))
        covered += result.low <= ratio <= result.high
    assert 368 <= covered <= 394


def test_a_group_that_alone_is_kept_has_a_lower_bound():
    result = ratio_test(Strata(np.full(20, 2.0), np.zeros(20), np.full(20, 5.0), np.full(20, 5.0)))
    assert (result.value, result.high) == (None, None)
    assert result.low > 5


def test_the_jackknife_gives_no_interval_from_too_little():
    few = jackknife_ratio((np.array([1.0, 2, 0, 0, 0, 0]), np.ones(6)))
    assert (few.value, few.low) == (0.5, None)
    assert jackknife_ratio((np.zeros(6), np.ones(6))) is None
    enough = jackknife_ratio((np.arange(1.0, 21), np.ones(20)))
    assert (enough.low, enough.high) == pytest.approx((8.06, 13.67), abs=0.1)


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


def test_wilson_is_not_certain_at_zero():
    assert rate_interval(0, 10).high == pytest.approx(0.2775, abs=1e-4)


def test_a_mean_of_few_values_has_no_interval():
    assert mean_interval([1, 2]).low is None
    assert mean_interval(range(100)).low == pytest.approx(43.8, abs=0.7)
