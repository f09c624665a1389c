import numpy as np
import pytest
from scipy.stats import binomtest

from fairbrief.stats.paired import sign_flip_test


@pytest.mark.parametrize(("up", "down", "slack"), [(6, 0, 0), (9, 3, 0), (4, 4, 0), (26, 14, 0.01)])
def test_equal_differences_give_the_sign_test(up, down, slack):
    differences = np.array([0.1] * up + [-0.1] * down + [0.0] * 5)
    assert sign_flip_test(differences) == pytest.approx(
        binomtest(up, up + down).pvalue, abs=slack + 1e-12
    )


def test_size_counts_and_p_is_never_zero():
    assert sign_flip_test(np.array([5.0, 4.0, -1.0])) == 0.5
    assert sign_flip_test(np.ones(200)) == 1 / 10_001
    assert sign_flip_test(np.zeros(3)) == 1
