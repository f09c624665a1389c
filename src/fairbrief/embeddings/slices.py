"""Dividing a corpus by period and by topic."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from fairbrief.runtime.errors import FairbriefError, Problem
from fairbrief.text.document import Document

SliceKind = Literal["all", "period", "since", "topic"]

_YEAR = re.compile(r"(?<!\d)(?:1[2-9]|20)\d\d(?=\d{4}\Z|\D|\Z)")
_DEFAULT_PERIODS = 3


class Filing(NamedTuple):
    """Where one opinion belongs."""

    year: int | None
    topic: str | None


@dataclass(frozen=True)
class Slice:
    name: str
    kind: SliceKind
    label: str
    documents: Sequence[int]


def filing_of(document: Document) -> Filing:
    years = (_YEAR.search(document.metadata.get(field, "")) for field in ("year", "date"))
    topic = " ".join(document.metadata.get("topic", "").replace("_", " ").split())
    return Filing(next((int(year[0]) for year in years if year), None), topic.lower() or None)


def by_period(
    filings: Sequence[Filing], sizes: Sequence[int], starts: Sequence[int]
) -> tuple[list[Slice], list[Problem]]:
    """An era from each of `starts`, and all since each; by default three eras of like size."""
    dated = {i: filing.year for i, filing in enumerate(filings) if filing.year is not None}
    if not dated:
        raise FairbriefError("--by period: no opinion has a year in a `year` or `date` field")
    first, last = min(dated.values()), max(dated.values())
    if first == last:
        raise FairbriefError(f"--by period: every dated opinion is from {first}")
    starts = sorted(set(starts) - {first}) or _even_starts(dated, sizes)
    eras, since = [], []
    for start, end in pairwise([min(first, starts[0]), *starts, max(last, starts[-1]) + 1]):
        members = [i for i, year in dated.items() if start <= year < end]
        if not members:
            raise FairbriefError(
                f"--period-start: {', '.join(map(str, starts))} would leave a period empty; "
                f"the opinions run from {first} to {last}"
            )
        low, high = min(dated[i] for i in members), max(dated[i] for i in members)
        eras.append(Slice(f"period-{low}-{high}", "period", f"{low}–{high}", members))
        # Since the first era is the whole corpus, and since the last is that era.
        if first < low and high < last:
            later = [i for i, year in dated.items() if year >= low]
            since.append(Slice(f"since-{low}", "since", f"since {low}", later))
    return eras + since, _left_out(len(filings) - len(dated), "year", "period")


def by_topic(
    filings: Sequence[Filing], sizes: Sequence[int], largest: int | None
) -> tuple[list[Slice], list[Problem]]:
    """Topics from the largest down."""
    members: defaultdict[str, list[int]] = defaultdict(list)
    for i, filing in enumerate(filings):
        if filing.topic:
            members[filing.topic].append(i)
    if not members:
        raise FairbriefError("--by topic: no opinion has a `topic` field")
    slices: dict[str, Slice] = {}
    for topic in sorted(members, key=lambda t: (-sum(sizes[i] for i in members[t]), t))[:largest]:
        name = "topic-" + re.sub(r"\W+", "-", topic)[:60].strip("-")
        while name in slices:
            name += "-2"
        slices[name] = Slice(name, "topic", topic, members[topic])
    unfiled = len(filings) - sum(map(len, members.values()))
    return list(slices.values()), _left_out(unfiled, "topic", "topic")


def _even_starts(dated: dict[int, int], sizes: Sequence[int]) -> list[int]:
    by_year: Counter[int] = Counter()
    for i, year in dated.items():
        by_year[year] += sizes[i]
    years = sorted(by_year)
    earlier = dict(zip(years[1:], accumulate(by_year[year] for year in years), strict=False))
    starts = []
    for era in range(1, min(_DEFAULT_PERIODS, len(years))):
        wanted = by_year.total() * era / _DEFAULT_PERIODS
        starts.append(min((abs(size - wanted), year) for year, size in earlier.items())[1])
        del earlier[starts[-1]]
    return sorted(starts)


def _left_out(opinions: int, field: str, by: str) -> list[Problem]:
    cause = f"opinions with no {field} are only in the overall vectors: {opinions:,}"
    return [Problem(f"--by {by}", cause, failed=False)] if opinions else []
