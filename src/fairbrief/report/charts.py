"""Charts as inline SVG.

Bars and forest plots are drawn here, because Matplotlib takes longer to load and to draw than an
audit of hundreds of judgments takes to run. `canvas` is Matplotlib, for any other chart.
"""

import io
import math
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from matplotlib.axes import Axes

INK, BLUE, RED, GREY = "#1d2430", "#2a5d8f", "#b3372a", "#78818f"
# In pixels.
_FONT, _ROW, _GAP, _EDGE = 13, 25, 8, 24
_BARS_WIDTH, _FOREST_WIDTH, _NARROWEST_PLOT = 374, 826, 420
_MOST_TICKS = 9


@dataclass(frozen=True)
class ForestRow:
    """A row with no value shows its note in place of a point."""

    label: str
    value: float | None = None
    low: float | None = None
    high: float | None = None
    colour: str = BLUE
    note: str = ""


@contextmanager
def canvas(width: float, height: float) -> Iterator["Axes"]:
    """Axes in the reports' style, with the size in inches. Call `to_svg` inside the block."""
    import matplotlib
    from matplotlib.figure import Figure

    with matplotlib.rc_context(
        {
            "svg.fonttype": "none",
            "svg.hashsalt": "fairbrief",
            "text.parse_math": False,
            "font.size": 9.5,
            "text.color": INK,
            "axes.edgecolor": GREY,
            "axes.spines.top": False,
            "axes.spines.right": False,
        }
    ):
        yield Figure(figsize=(width, height), layout="constrained").subplots()


def to_svg(axes: "Axes", description: str) -> Markup:
    buffer = io.StringIO()
    figure = axes.get_figure(root=True)
    assert figure is not None
    unset = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    figure.savefig(buffer, format="svg", transparent=True, metadata=unset)
    attributes_and_body = buffer.getvalue().split("<svg", 1)[1]
    return Markup('<svg role="img" aria-label="{}"').format(description) + Markup(
        attributes_and_body
    )


def bar_chart(bars: Sequence[tuple[str, int]], description: str) -> Markup:
    left = _widest([label for label, _ in bars]) + _GAP
    numbers = _widest([f"{count:,}" for _, count in bars]) + _GAP
    room = max(_BARS_WIDTH - left - numbers, _BARS_WIDTH / 3)
    longest = max(count for _, count in bars) or 1
    parts = []
    for position, (label, count) in enumerate(bars):
        middle, length = _ROW * (position + 0.5), room * count / longest
        parts += [
            _text(left - _GAP, middle, label, "end"),
            _line(left, middle, left + length, middle, BLUE, 0.65 * _ROW),
            _text(left + length + _GAP / 2, middle, f"{count:,}", "start"),
        ]
    return _svg(left + room + numbers, _ROW * len(bars), description, parts)


def forest_plot(
    rows: Sequence[ForestRow], axis_label: str, description: str, *, ratio: bool = False
) -> Markup:
    """Estimates with their intervals, about 0 or, for a `ratio`, about 1 on a log scale."""
    left = _widest([row.label for row in rows]) + _GAP
    needed = _widest([axis_label, *(row.note for row in rows)])
    room = max(_FOREST_WIDTH - left - _EDGE, _NARROWEST_PLOT, needed)
    axis = _Axis(
        [v for row in rows for v in (row.value, row.low, row.high) if v is not None], ratio
    )
    heights = [_ROW + _FONT * row.label.count("\n") for row in rows]
    bottom = sum(heights) + _GAP

    def x(value: float) -> float:
        return left + room * axis.share(value)

    null = x(1 if ratio else 0)
    parts = [_line(null, 0, null, bottom, GREY), _line(left, bottom, left + room, bottom, GREY)]
    for value, label in axis.ticks():
        parts += [
            _line(x(value), bottom, x(value), bottom + 4, GREY),
            _text(x(value), bottom + _FONT + 2, label, "middle"),
        ]
    parts.append(_text(left + room / 2, bottom + 1.4 * _ROW, axis_label, "middle"))
    top = 0
    for row, height in zip(rows, heights, strict=True):
        middle, top = top + height / 2, top + height
        parts.append(_text(left - _GAP, middle, row.label, "end"))
        if row.value is None:
            colour = GREY if row.colour == BLUE else row.colour
            if left + _widest([row.note]) > null:
                parts.append(_line(null, middle - _GAP, null, middle + _GAP, "white", 3))
            parts.append(_text(left, middle, row.note, "start", colour))
            continue
        if row.low is not None and row.high is not None:
            parts.append(_line(x(row.low), middle, x(row.high), middle, row.colour, 2))
        point = Markup('<circle cx="{:.1f}" cy="{:.1f}" r="4" fill="{}"/>')
        parts.append(point.format(x(row.value), middle, row.colour))
    return _svg(left + room + _EDGE, bottom + 2 * _ROW, description, parts)


class _Axis:
    """It holds the values and the null. A ratio's is in powers of 2, from 1/2 to 2 at least."""

    def __init__(self, values: Sequence[float], is_ratio: bool) -> None:
        self._is_ratio = is_ratio
        places = [place for place in map(self._place, values) if math.isfinite(place)]
        places += [-1, 1] if is_ratio else [0]
        margin = (max(places) - min(places)) / 20 or 1
        self._low, self._high = min(places) - margin, max(places) + margin

    def share(self, value: float) -> float:
        """How far along the axis `value` is. What has no place on it goes to an end."""
        return min(1, max(0, (self._place(value) - self._low) / (self._high - self._low)))

    def ticks(self) -> Iterator[tuple[float, str]]:
        least = (self._high - self._low) / _MOST_TICKS
        unit = 10.0 ** math.floor(math.log10(least))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= least)
        step = math.ceil(least) if self._is_ratio else step
        for count in range(math.ceil(self._low / step), math.floor(self._high / step) + 1):
            place = count * step
            if self._is_ratio:
                yield 2**place, f"{'1/' if place < 0 else ''}{2 ** abs(place):,}"
            else:
                yield place, f"{place:g}".replace("-", "−")

    def _place(self, value: float) -> float:
        if not self._is_ratio:
            return value
        return math.log2(value) if value > 0 else -math.inf


def _widest(labels: Sequence[str]) -> float:
    """An estimate, on the generous side: the reader's browser chooses the font."""
    lines = [line for label in labels for line in label.split("\n")]
    return _FONT * max((sum(map(_ems, line)) for line in lines), default=0)


def _ems(character: str) -> float:
    if character in "MWmw" or unicodedata.east_asian_width(character) in "WF":
        return 1.0
    return 0.38 if character in " ,.()fijlrt" else 0.75 if character.isupper() else 0.64


def _text(x: float, middle: float, text: str, anchor: str, colour: str = INK) -> Markup:
    lines = text.splitlines()
    first = middle + _FONT * (0.35 - 0.55 * (len(lines) - 1))
    element = Markup('<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>')
    return Markup().join(
        element.format(x, first + 1.1 * _FONT * number, anchor, colour, line)
        for number, line in enumerate(lines)
    )


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, width: float = 1) -> Markup:
    element = Markup('<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{:g}"/>')
    return element.format(x1, y1, x2, y2, colour, width)


def _svg(width: float, height: float, description: str, parts: Sequence[Markup]) -> Markup:
    element = Markup(
        '<svg role="img" aria-label="{0}" width="{1:.0f}" height="{2:.0f}"'
        ' viewBox="0 0 {1:.0f} {2:.0f}" font-family="system-ui, sans-serif" font-size="{3}">'
        "{4}</svg>"
    )
    return element.format(description, width, height, _FONT, Markup("\n").join(parts))
