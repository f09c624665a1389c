"""The page, the table and the terminal summary of `weat`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

from markupsafe import Markup

from fairbrief.embeddings.results import SliceTested, Verdict, WeatResult, WeatStudy
from fairbrief.report.charts import BLUE, GREY, INK, RED, ForestRow, canvas, forest_plot, to_svg
from fairbrief.report.page import render_page
from fairbrief.report.tables import Table

_COLUMNS = """test slice verdict effect_size standard_error low high difference p_value p_adjusted
exact matched_on unmatched_effect_size reason""".split()
# Cohen's labels, which are a convention and no more.
_SIZES = ((0.8, "large"), (0.5, "medium"), (0.2, "small"), (0.0, "very small"))
_LARGE = _SIZES[0][0]
_SERIES = ((BLUE, "o"), (RED, "s"), ("#2c6e49", "^"), ("#a8700f", "D"), (INK, "v"))
_LONGEST_LABEL = 44

Grid = dict[str, dict[str, WeatResult]]
"""Results by test, then by slice."""


def weat_page(study: WeatStudy) -> str:
    grid: Grid = defaultdict(dict)
    for result in study.results:
        grid[result.test][result.slice] = result
    main, *others = study.slices
    overall = [row[main.name] for row in grid.values()]
    eras, since, topics = (
        [part for part in others if part.kind == kind] for kind in ("period", "since", "topic")
    )
    eras.sort(key=lambda part: part.name)
    return render_page(
        "weat.html",
        signature=study.signature,
        study=study,
        main=main,
        overall=overall,
        grid=grid,
        labels={part.name: part.label for part in study.slices},
        verdicts=Counter(result.verdict for result in study.results),
        eras=eras,
        since=since,
        topics=topics,
        forest=_forest(overall),
        era_charts=_slice_charts(grid, eras, joined=True),
        topic_charts=_slice_charts(grid, topics, joined=False),
        recent=list(_recent(grid, main, [*since, *eras[-1:]])),
        finding=finding,
        opposite=[r for r in overall if not study.two_sided and (r.high or 0) < 0],
        cautions=_tests_by_caution([r for r in overall if r.verdict == "not found"]),
        too_wide=_too_wide,
        signed=_signed,
        probability=_probability,
    )


def results_table(study: WeatStudy) -> Table:
    rows = (
        [*(getattr(result, c) for c in _COLUMNS), *(len(u.words) for u in result.lists.values())]
        for result in study.results
    )
    return Table([*_COLUMNS, "words_x", "words_y", "words_a", "words_b"], rows)


def summary_lines(study: WeatStudy) -> Iterator[str]:
    """Every test on the first slice, then a count for each of the others."""
    main, *others = study.slices
    width = max(len(result.test) for result in study.results)
    for result in study.results:
        if result.slice != main.name:
            continue
        if result.effect_size is None or result.p_adjusted is None:
            outcome = f"cannot tell: {result.reason}"
        else:
            p = _probability(result.p_adjusted)
            outcome = f"effect {result.effect_size:+.2f}  corrected p {p:<7}  {result.verdict}"
        yield f"{result.test:<{width}}  {outcome}"
    for part in others:
        verdicts = Counter(r.verdict for r in study.results if r.slice == part.name)
        counted = (f"{verdicts[v]} {v}" for v in ("found", "not found", "cannot tell"))
        yield f"{part.label}: {', '.join(counted)}"


def finding(result: WeatResult) -> str:
    """The direction and size of an effect, as a sentence."""
    effect = result.effect_size or 0.0
    x, y, a, b = (used.name for used in result.lists.values())
    x, y = (x, y) if effect >= 0 else (y, x)
    size = next(word for least, word in _SIZES if abs(effect) >= least)
    return f"Compared with {y}, {x} lean towards “{a}” and away from “{b}”: a {size} effect."


def _tests_by_caution(results: Sequence[WeatResult]) -> dict[str, list[str]]:
    tests = defaultdict(list)
    for result in results:
        for caution in result.cautions:
            tests[caution].append(result.test)
    return tests


def _too_wide(result: WeatResult) -> bool:
    """Nothing was found, but a large effect is not ruled out."""
    bounds = [abs(bound) for bound in (result.low, result.high) if bound is not None]
    return result.verdict == "not found" and max(bounds) >= _LARGE


def _signed(value: float | None, places: int = 2) -> str:
    return "" if value is None else f"{value:+z.{places}f}".replace("-", "−")


def _probability(p: float) -> str:
    return f"{p:.2g}" if p >= 0.0001 else f"{p:.0e}".replace("e-0", "e-")


def _short(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def _forest(results: Sequence[WeatResult]) -> Markup | None:
    rows = [
        ForestRow(
            _short(r.test), r.effect_size, r.low, r.high, RED if r.verdict == "found" else GREY
        )
        for r in results
        if r.effect_size is not None
    ]
    return forest_plot(rows, "Effect size", "Effect sizes with 95% intervals") if rows else None


def _slice_charts(grid: Grid, parts: Sequence[SliceTested], *, joined: bool) -> list[Markup]:
    """A chart for each pair of targets, with a series for each pair of attributes."""
    panels: defaultdict[str, dict[str, list[WeatResult]]] = defaultdict(dict)
    for test, row in grid.items():
        results = [row[part.name] for part in parts]
        if sum(result.effect_size is not None for result in results) > 1:
            targets, _, attributes = test.partition("/")
            panels[targets][attributes] = results
    labels = dict.fromkeys(label for series in panels.values() for label in series)
    marks = dict(zip(labels, cycle(_SERIES)))
    return [_slice_chart(title, series, marks, parts, joined) for title, series in panels.items()]


def _slice_chart(
    title: str,
    series: dict[str, list[WeatResult]],
    marks: dict[str, tuple[str, str]],
    parts: Sequence[SliceTested],
    joined: bool,
) -> Markup:
    with canvas(5.2, 3.3) as axes:
        axes.axhline(0, color=GREY, linewidth=0.8)
        for number, (label, results) in enumerate(series.items()):
            colour, marker = marks[label]
            offset = 0.5 * (number - (len(series) - 1) / 2) / len(series)
            places = [place + offset for place in range(len(parts))]
            values = [float("nan") if r.effect_size is None else r.effect_size for r in results]
            style: dict[str, Any] = {"color": colour, "linewidth": 1.0}
            line = "-" if joined else "none"
            axes.plot(places, values, marker=marker, ms=4, ls=line, label=_short(label), **style)
            for place, result in zip(places, results, strict=True):
                if result.low is not None and result.high is not None:
                    axes.plot([place] * 2, [result.low, result.high], alpha=0.45, **style)
        slant: dict[str, Any] = {"rotation": 35, "ha": "right"} if len(parts) > 4 else {}
        labels = [_short(p.label) if slant else _short(p.label).replace(" ", "\n") for p in parts]
        axes.set_xticks(range(len(parts)), labels, **slant)
        axes.set(xlim=(-0.5, len(parts) - 0.5), ylim=(-2.1, 2.1), ylabel="Effect size")
        axes.set_title(_short(title), loc="left", fontweight="bold")
        if any(series):
            axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=8)
        return to_svg(axes, f"Effect sizes of {title} in each slice")


def _recent(
    grid: Grid, main: SliceTested, parts: Sequence[SliceTested]
) -> Iterator[tuple[SliceTested, Counter[Verdict]]]:
    """What becomes of the overall findings when older opinions are left out."""
    found = [row for row in grid.values() if row[main.name].verdict == "found"]
    if found:
        yield from ((part, Counter(row[part.name].verdict for row in found)) for part in parts)
