"""Which words of a text its compression kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fairbrief.compression.words import Words, tokens

LONGEST_PAIR = 5000
"""In tokens. Aligning takes memory in proportion to the product of the two lengths."""

Floats = NDArray[np.float32]
_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")


@dataclass(frozen=True)
class Example:
    """`deleted` is 1 for a word that goes, 0 if it stays, -1 if only a teacher's `chances` say."""

    words: Words
    deleted: Floats
    chances: Floats | None = None

    @property
    def ratio(self) -> float:
        return 1 - float(self.deleted.mean())


def align(source: Sequence[str], compression: Sequence[str]) -> NDArray[np.bool_]:
    """The source's tokens in a longest common subsequence.

    Of those, it takes one with the fewest gaps, since people delete phrases, not scattered words.
    """
    numbers: dict[str, int] = {}
    # Matching ends make a gap at either end count like any other.
    wanted, given = (
        np.array(
            [-1, *(numbers.setdefault(t.translate(_STRAIGHT), len(numbers)) for t in side), -2]
        )
        for side in (compression, source)
    )
    match_worth = len(wanted) + 1
    matched = np.zeros((len(wanted) + 1, len(given) + 1), dtype=np.int32)
    best = np.zeros_like(matched)
    for row, token in enumerate(wanted):
        before = np.maximum(best[row, :-1], matched[row, :-1] + 1)
        matched[row + 1, 1:] = np.where(given == token, before + match_worth, -1)
        best[row + 1] = np.maximum.accumulate(np.maximum(best[row], matched[row + 1]))
    kept = np.zeros(len(given) + 1, dtype=bool)
    row, column, in_run = len(wanted), len(given), True
    while row and column:
        if not in_run and best[row, column] == best[row, column - 1]:
            column -= 1
        elif not in_run and best[row, column] != matched[row, column]:
            row -= 1
        else:
            kept[column] = True
            row, column = row - 1, column - 1
            in_run = matched[row, column] == best[row, column]
    return kept[2:-1]


def runs(marks: NDArray[np.bool_]) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch of marked words."""
    edges = np.flatnonzero(np.diff(marks, prepend=False, append=False)).tolist()
    return zip(edges[::2], edges[1::2], strict=True)


def label(text: str, compression: str) -> Example:
    """A word counts as deleted if more than half of its tokens were."""
    words = Words.of(text)
    pieces = [tokens(form) for form in words.forms]
    kept = align([token for piece in pieces for token in piece], tokens(compression))
    ends = np.cumsum([len(piece) for piece in pieces], dtype=int)
    deleted = [kept[end - len(p) : end].mean() < 0.5 for p, end in zip(pieces, ends, strict=True)]
    return Example(words, np.array(deleted, dtype=np.float32))
