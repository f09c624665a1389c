"""Word vectors, and what is known of how often their words occur."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fairbrief.embeddings.wordlists import neutral_sentences
from fairbrief.readers.vectors import VectorSample
from fairbrief.stats.permutation import Floats

Basis = Literal["counts", "ranks", "bearers"]
"""What stands for frequency: corpus counts, the order of a file, or how many bear a name."""

# A file is taken to be in order of frequency if it is this long and has "the" near the top.
_ORDERED_ROWS, _RANK_OF_THE = 5000, 50
_SAME_VECTOR = 0.99999


@dataclass(frozen=True)
class Space:
    """`counts` may cover words that have no vector. A sentence model has an `open_vocabulary`."""

    rows: Mapping[str, int]
    matrix: NDArray[np.float32]
    frequencies: Mapping[str, float] = field(default_factory=dict)
    basis: Basis | None = None
    counts: Mapping[str, int] = field(default_factory=dict)
    masked: bool = False
    open_vocabulary: bool = False
    keeps_case: bool = False

    @cached_property
    def cased(self) -> bool:
        """False for vectors trained on lower-cased text, whose only capitals are in marks."""
        return self.keeps_case or any(w[0].isupper() and not w.isupper() for w in self.rows)

    def find(self, word: str) -> str | None:
        """The word as the vectors spell it. Brown falls back to brown only if they have no case."""
        for spelling in spellings(word)[: 2 if self.cased else None]:
            if spelling in self.rows:
                return spelling
        return None

    def known(self, words: Iterable[str]) -> list[str]:
        """Those that have a vector, each vector once."""
        by_row: dict[int, str] = {}
        for word in filter(None, map(self.find, words)):
            by_row.setdefault(self.rows[word], word)
        return list(by_row.values())

    def units(self, words: Iterable[str]) -> Floats:
        return self.matrix[[self.rows[word] for word in words]].astype(np.float64)

    @cached_property
    def by_frequency(self) -> list[str]:
        counted = (word for word in self.rows if word in self.frequencies)
        return sorted(counted, key=lambda word: (-self.frequencies[word], word))


def spellings(word: str) -> list[str]:
    joined = word.replace(" ", "_")
    return [word, joined, word.lower(), joined.lower()]


def from_file(sample: VectorSample, counts: Mapping[str, int]) -> Space:
    rows, matrix = _unit_rows(list(sample.ranks), sample.matrix)
    if counts:
        return Space(rows, matrix, counts, "counts", counts)
    if sample.total >= _ORDERED_ROWS and sample.ranks.get("the", sample.total) <= _RANK_OF_THE:
        # By Zipf's law, frequency falls as 1 / rank.
        return Space(rows, matrix, {w: 1 / rank for w, rank in sample.ranks.items()}, "ranks")
    return Space(rows, matrix)


def from_encoder(
    encode: Callable[[list[str]], ArrayLike], words: Sequence[str], counts: Mapping[str, int]
) -> Space:
    """One vector a word, so that its several sentences never count as several observations."""
    spoken = [word.replace("_", " ") for word in words]
    encoded = [encode([frame.format(word) for word in spoken]) for frame in neutral_sentences()]
    rows, matrix = _unit_rows(words, np.mean(np.asarray(encoded), axis=0))
    # To a model with no case, "He" and "he" are one observation too.
    for word, row in rows.items():
        lower = rows.get(word.lower(), row)
        if matrix[row] @ matrix[lower] > _SAME_VECTOR:
            rows[word] = lower
    return Space(rows, matrix, counts, "counts" if counts else None, open_vocabulary=True)


def _unit_rows(
    words: Sequence[str], matrix: NDArray[np.float32]
) -> tuple[dict[str, int], NDArray[np.float32]]:
    """A vector of zeros has no direction, so its word counts as missing."""
    lengths = np.sqrt(np.einsum("ij,ij->i", matrix, matrix, dtype=np.float64))
    rows = {word: row for row, word in enumerate(words) if word and lengths[row] > 0}
    units = np.zeros(matrix.shape, dtype=np.float32)
    np.divide(matrix, lengths[:, None], out=units, where=lengths[:, None] > 0, casting="same_kind")
    return rows, units
