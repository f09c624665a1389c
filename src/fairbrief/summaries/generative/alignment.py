"""From a judgment and its summary to pairs of a chunk and that chunk's summary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from fairbrief.summaries.generative.chunks import Chunk
from fairbrief.text.sentences import split_sentences


@dataclass(frozen=True)
class ChunkPair:
    text: str
    summary: str


def assign_sentences(
    chunks: Sequence[Chunk], summary: str, encode: Callable[[Sequence[str]], np.ndarray]
) -> list[list[str]]:
    """For each chunk, the summary's sentences whose most similar sentence it holds, in order."""
    sentences = [span.of(summary) for span in split_sentences(summary)]
    if len(chunks) == 1:
        return [sentences]
    owners = [index for index, chunk in enumerate(chunks) for _ in chunk.sentences]
    sources = encode([sentence for chunk in chunks for sentence in chunk.sentences])
    assigned: list[list[str]] = [[] for _ in chunks]
    for sentence, vector in zip(sentences, encode(sentences), strict=True):
        assigned[owners[int(np.argmax(sources @ vector))]].append(sentence)
    return assigned


def fitting(sentences: Sequence[str], tokens: int, count: Callable[[str], int]) -> list[str]:
    """The sentences that a model has room to write, in order."""
    kept = []
    for sentence in sentences:
        if (size := count(sentence)) <= tokens:
            kept.append(sentence)
            tokens -= size
    return kept
