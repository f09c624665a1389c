"""Pairs of a text and its compression, for training and scoring."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from fairbrief.compression.alignment import LONGEST_PAIR
from fairbrief.compression.words import tokens
from fairbrief.readers.pairs import PairColumns, Passage, read_passages
from fairbrief.runtime.errors import FairbriefError, Problem

Pairs = Path | str | Sequence[tuple[str, str]]
"""A table's path, or texts each with its compression."""


def load_pairs(pairs: Pairs, columns: PairColumns, problems: list[Problem]) -> Iterator[Passage]:
    """A row that cannot be used is added to `problems`."""
    is_path = isinstance(pairs, str | Path)
    rows = (
        read_passages(Path(pairs), columns, paired=True)
        if isinstance(pairs, str | Path)
        else (Passage(f"pair {n}", str(n), *pair) for n, pair in enumerate(pairs, 1))
    )
    known, found = len(problems), False
    for row in rows:
        if isinstance(row, Problem):
            problems.append(row)
        elif not (row.text.strip() and row.compression.strip()):
            problems.append(Problem(row.place, "lacks its text or its compression"))
        elif max(len(tokens(row.text)), len(tokens(row.compression))) > LONGEST_PAIR:
            problems.append(Problem(row.place, f"is over the limit of {LONGEST_PAIR:,} tokens"))
        else:
            found = True
            yield row
    if not found:
        start = f"{pairs if is_path else 'pairs'}: no pair is chosen, or none can be used"
        raise FairbriefError("; ".join([start, *map(str, problems[known : known + 1])]))
