"""Lines of print, in points from the top left of the page."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

MARKER = re.compile("\ufdd2([^\ufdd3]*)\ufdd3")
FINISHED = re.compile(r"(?:[.?!:;]|[:,]\s?[-–—]|—|; (?:and|or))[\"”’')\]]*\Z")


def marker(number: str) -> str:
    """Stands in a line's text for a raised number."""
    return f"\ufdd2{number}\ufdd3"


@dataclass(slots=True, eq=False)
class Line:
    text: str
    left: float
    right: float
    baseline: float
    size: float


@dataclass
class Page:
    """`rules` are the heights of short horizontal lines, such as the one above footnotes."""

    number: int
    height: float
    lines: list[Line]
    rules: list[float] = field(default_factory=list)
    has_picture: bool = False

    def remove(self, lines: Iterable[Line]) -> None:
        unwanted = set(lines)
        self.lines = [line for line in self.lines if line not in unwanted]


def body_size(pages: Iterable[Page]) -> float:
    sizes: Counter[float] = Counter()
    for page in pages:
        for line in page.lines:
            sizes[round(line.size * 2) / 2] += len(line.text)
    # Long quotations and footnotes can outweigh the text itself.
    return max((size for size, n in sizes.items() if n >= 0.2 * sizes.total()), default=0) or max(
        sizes, key=sizes.__getitem__, default=10.0
    )


def rows_of(lines: Iterable[Line]) -> list[list[Line]]:
    """Lines that share a baseline, from the top down and from left to right."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if rows and line.baseline - rows[-1][0].baseline < 0.4 * min(line.size, rows[-1][0].size):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]


def is_finished(text: str) -> bool:
    return bool(FINISHED.search(MARKER.sub("", text[-40:]).rstrip()))
