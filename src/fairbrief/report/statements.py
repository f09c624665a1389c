"""What the audit's and the probe's reports say first."""

from typing import NamedTuple


class Statement(NamedTuple):
    """`tone` is found, clear or unknown; `section` is where the page has the detail."""

    tone: str
    headline: str
    detail: str
    section: str


def factor(value: float | None) -> str:
    return "∞" if value is None else f"{value:.2f}" if value < 10 else f"{value:,.0f}"
