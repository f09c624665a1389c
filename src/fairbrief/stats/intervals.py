"""Intervals for means and rates."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

RESAMPLES = 2000


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% interval; the bounds are None where there is too little data."""

    value: float
    low: float | None
    high: float | None


def mean_interval(values: Sequence[float], seed: int = 0) -> Estimate:
    """The mean, with a percentile interval from resampling the values."""
    data = np.asarray(values, dtype=np.float64)
    if len(data) < 5:
        return Estimate(float(data.mean()), None, None)
    random = np.random.default_rng(seed)
    means = [data[random.integers(len(data), size=len(data))].mean() for _ in range(RESAMPLES)]
    low, high = np.quantile(means, [0.025, 0.975])
    return Estimate(float(data.mean()), float(low), float(high))


def rate_interval(hits: int, trials: int) -> Estimate:
    """A proportion with Wilson's interval, which stays honest at 0 and 1."""
    z = NormalDist().inv_cdf(0.975)
    centre = (hits + z * z / 2) / (trials + z * z)
    half = z * (hits * (trials - hits) / trials + z * z / 4) ** 0.5 / (trials + z * z)
    return Estimate(hits / trials, max(0.0, centre - half), min(1.0, centre + half))
