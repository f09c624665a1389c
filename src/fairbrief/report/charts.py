"""Charts as inline SVG."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

INK, BLUE, RED, GREY = "#1d2430", "#2a5d8f", "#b3372a", "#78818f"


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
def canvas(width: float, height: float) -> Iterator[Axes]:
    """Axes in the reports' style, with the size in inches. Call `to_svg` inside the block."""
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


def to_svg(axes: Axes, description: str) -> Markup:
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
    with canvas(3.9, 0.45 + 0.27 * len(bars)) as axes:
        drawn = axes.barh(range(len(bars)), [count for _, count in bars], color=BLUE, height=0.65)
        axes.bar_label(drawn, [f"{count:,}" for _, count in bars], padding=3)
        axes.margins(x=0.18)
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
        _label_rows(axes, [label for label, _ in bars])
        return to_svg(axes, description)


def forest_plot(
    rows: Sequence[ForestRow], axis_label: str, description: str, *, ratio: bool = False
) -> Markup:
    """Estimates with their intervals, about 0 or, for a `ratio`, about 1 on a log scale."""
    null = 1.0 if ratio else 0.0
    with canvas(8.6, 0.8 + 0.26 * len(rows)) as axes:
        axes.axvline(null, color=GREY, linewidth=0.8)
        for position, row in enumerate(rows):
            if row.value is None:
                place = axes.get_yaxis_transform()
                colour = GREY if row.colour == BLUE else row.colour
                note = axes.text(0.01, position, row.note, color=colour, transform=place)
                note.set(verticalalignment="center", bbox={"color": "white", "pad": 1})
                continue
            if row.low is not None and row.high is not None:
                axes.plot([row.low, row.high], [position] * 2, color=row.colour, linewidth=1.6)
            axes.plot(row.value, position, "o", color=row.colour, markersize=5)
        if ratio:
            axes.set_xscale("log", base=2)
            low, high = axes.get_xlim()
            axes.set_xlim(min(low, 0.45), max(high, 2.2))
            axes.xaxis.set_major_formatter(lambda x, _: f"{x:g}" if x >= 1 else f"1/{1 / x:g}")
        axes.set_xlabel(axis_label)
        _label_rows(axes, [row.label for row in rows])
        return to_svg(axes, description)


def _label_rows(axes: Axes, labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
