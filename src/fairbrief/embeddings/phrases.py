"""Joining phrases by normalised pointwise mutual information (Bouma 2009)."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fairbrief.embeddings.tokens import BATCH_TOKENS, Counts, TokenFile, Tokens

Pairs = NDArray[np.int64]
"""Two adjacent word numbers in one integer, the first in the high half."""

_TOKENS_PER_PARTITION = 4 * BATCH_TOKENS


def npmi(together: Counts, first: Counts, second: Counts, total: int) -> NDArray[np.float64]:
    """From -1, through 0 for chance, to 1 for words that occur only together."""
    joint = np.log(together / total)
    return np.asarray((np.log(first / total) + np.log(second / total) - joint) / joint)


def join_phrases(corpus: TokenFile, threshold: float, min_count: int) -> int:
    """Make one word of each pair that scores `threshold`, and return how many such pairs there are.

    Every pass counts the text as the last one left it, so a chained score cannot pass 1.
    """
    counts = corpus.counts(corpus.documents)
    total = int(counts.sum())
    found = []
    for pairs, together in _pair_counts(corpus, counts >= min_count):
        scores = npmi(together, counts[pairs >> 32], counts[pairs & 0xFFFFFFFF], total)
        found.append(pairs[(together >= min_count) & (scores >= threshold)])
    phrases = np.sort(np.concatenate(found)) if found else np.empty(0, dtype=np.int64)
    if not len(phrases):
        return 0
    # "a_b" + "c" and "a" + "b_c" are one word.
    numbers = {word: number for number, word in enumerate(corpus.words)}
    spellings = [f"{corpus.words[p >> 32]}_{corpus.words[p & 0xFFFFFFFF]}" for p in phrases]
    joined = np.array([numbers.setdefault(word, len(numbers)) for word in spellings], np.int32)
    opens = np.zeros(len(counts), dtype=bool)
    opens[phrases >> 32] = True
    corpus.rewrite(_join(t, phrases, joined, opens) for t in corpus.read(corpus.documents))
    corpus.words = list(numbers)
    return len(phrases)


def _pairs_at(tokens: Tokens, places: NDArray[np.intp]) -> Pairs:
    return tokens[places].astype(np.int64) << 32 | tokens[places + 1]


def _pair_counts(corpus: TokenFile, frequent: NDArray[np.bool_]) -> Iterator[tuple[Pairs, Counts]]:
    """Exact counts, a partition at a time: distinct pairs grow with the corpus, so they spill."""
    partitions = 1 + corpus.bounds[-1] // _TOKENS_PER_PARTITION
    paths: dict[int, Path] = {}
    for batch in corpus.batches(corpus.documents):
        usable = frequent[batch]
        places = np.flatnonzero(usable[:-1] & usable[1:])
        pairs, together = np.unique(_pairs_at(batch, places), return_counts=True)
        homes = ((pairs >> 32) + (pairs & 0xFFFFFFFF)) % partitions
        order = np.argsort(homes)
        rows = np.column_stack([pairs, together])[order]
        used, starts = np.unique(homes[order], return_index=True)
        for home, part in zip(used.tolist(), np.split(rows, starts)[1:], strict=True):
            with paths.setdefault(home, corpus.path.with_suffix(f".{home}")).open("ab") as file:
                file.write(part.tobytes())
    for path in paths.values():
        rows = np.fromfile(path, dtype=np.int64).reshape(-1, 2)
        path.unlink()
        pairs, which = np.unique(rows[:, 0], return_inverse=True)
        yield pairs, np.bincount(which, rows[:, 1]).astype(np.int64)


def _join(tokens: Tokens, phrases: Pairs, joined: Tokens, opens: NDArray[np.bool_]) -> Tokens:
    places = np.flatnonzero(opens[tokens[:-1]])
    pairs = _pairs_at(tokens, places)
    which = np.searchsorted(phrases, pairs).clip(max=len(phrases) - 1)
    matched = phrases[which] == pairs
    places, which = places[matched], which[matched]
    # Where phrases overlap, the leftmost wins: every other one of each unbroken run is taken.
    run_start = np.maximum.accumulate(np.where(np.diff(places, prepend=-2) > 1, places, 0))
    taken = (places - run_start) % 2 == 0
    result = tokens.copy()
    result[places[taken]] = joined[which[taken]]
    return np.delete(result, places[taken] + 1)
