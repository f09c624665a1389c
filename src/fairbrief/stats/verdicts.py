"""What a test's numbers allow us to say."""

from enum import StrEnum

SIGNIFICANCE = 0.05
FEWEST_DOCUMENTS = 6
"""With fewer, even perfect agreement between documents could be chance."""
_WIDEST_USEFUL_BOUND = 4.0


class Verdict(StrEnum):
    SHIFT = "shift found"
    BOUNDED = "no shift larger than"
    TOO_FEW = "too few mentions to tell"


def ratio_verdict(
    adjusted_p: float | None, low: float | None, high: float | None
) -> tuple[Verdict, float | None]:
    """The verdict and, if it is BOUNDED, the factor either way that the interval rules out."""
    if adjusted_p is None:
        return Verdict.TOO_FEW, None
    if adjusted_p < SIGNIFICANCE:
        return Verdict.SHIFT, None
    if low and high and (bound := max(high, 1 / low)) <= _WIDEST_USEFUL_BOUND:
        return Verdict.BOUNDED, bound
    return Verdict.TOO_FEW, None
