"""The line beside every result that says whether two results can be compared."""

VERSION = "0.1.0"


def signature(**settings: object) -> str:
    """Join the version and every setting that can change a figure."""
    parts = [f"{name}:{value}" for name, value in settings.items() if value is not None]
    return " ".join("|".join([f"fairbrief:{VERSION}", *parts]).split())
