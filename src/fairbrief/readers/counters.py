"""A count as a list prints it: 4, d, iv."""

_ROMAN = [
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"),
    (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
]  # fmt: skip


def roman(count: int) -> str:
    digits = ""
    for value, letters in _ROMAN:
        times, count = divmod(count, value)
        digits += letters * times
    return digits


def spell(count: int, kind: str) -> str:
    """`kind` is the list's first label: "1", "a", "A", "i" or "I"."""
    if kind not in {"a", "A", "i", "I"} or not 0 < count < 4000:
        return str(count)
    laps, letter = divmod(count - 1, 26)
    label = roman(count) if kind in "iI" else chr(ord("a") + letter) * (laps + 1)
    return label.upper() if kind.isupper() else label


def whole_number(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default
