"""The months' names."""

MONTHS = tuple(
    "January February March April May June July August September October November December".split()
)
SHORT_MONTHS = tuple(month[:3].lower() for month in MONTHS)


def month_number(name: str) -> int:
    """1 for "January", "JAN" or "Jan."."""
    return SHORT_MONTHS.index(name[:3].lower()) + 1
