"""A corpus as word numbers in a scratch file, so that memory holds only the vocabulary."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fairbrief.runtime.parallel import parallel_map
from fairbrief.text.sentences import split_sentences

Tokens = NDArray[np.int32]
Counts = NDArray[np.int64]

PAUSE, END = 0, 1
"""Not words: punctuation or a number, which no phrase may span, and the end of a sentence."""
FIRST_WORD = 2

BATCH_TOKENS = 1 << 20
# Starting workers costs more than splitting this many texts.
_TEXTS_BEFORE_WORKERS = 200

_TOKEN = re.compile(
    r"""\s*+(?:
        (   [A-Za-z]++(?=[ ,])                                # most words, quickly
        |   (?:[^\W\d_]\.){2,}                                # U.S.
        |   [^\W\d_]\w*(?:(?:-|'(?![sS]\b))[^\W\d_]\w*)*      # O'Connor, short-term
        )   (?:'[sS]\b)?                                      # Brown's is Brown
        |   \d\w* | \S
    )""",
    re.VERBOSE,
)


def words_of(text: str) -> list[str]:
    """The words with their case. "" stands for punctuation or a number; "\\n" ends a sentence."""
    # PDFs bring ligatures and soft hyphens, and Macs loose accents; each would split a word.
    text = unicodedata.normalize("NFKC", text)
    text = text.replace("\u00ad", "").replace("’", "'").replace("\u2010", "-")
    words: list[str] = []
    for start, end in split_sentences(text):
        words += _TOKEN.findall(text, start, end)
        words.append("\n")
    return words


@dataclass
class TokenFile:
    """Document `i` is the tokens from `bounds[i]` to `bounds[i + 1]`."""

    path: Path
    words: list[str]
    bounds: list[int]

    @property
    def documents(self) -> range:
        return range(len(self.bounds) - 1)

    def read(self, documents: Iterable[int]) -> Iterator[Tokens]:
        with self.path.open("rb") as file:
            for document in documents:
                start, end = self.bounds[document : document + 2]
                file.seek(4 * start)
                yield np.frombuffer(file.read(4 * (end - start)), dtype=np.int32)

    def batches(self, documents: Iterable[int]) -> Iterator[Tokens]:
        """Whole documents end to end, about a million tokens at a time."""
        batch: list[Tokens] = []
        size = 0
        for tokens in self.read(documents):
            batch.append(tokens)
            size += len(tokens)
            if size >= BATCH_TOKENS:
                yield np.concatenate(batch)
                batch, size = [], 0
        if batch:
            yield np.concatenate(batch)

    def counts(self, documents: Iterable[int]) -> Counts:
        totals = np.zeros(len(self.words), dtype=np.int64)
        for batch in self.batches(documents):
            totals += np.bincount(batch, minlength=len(totals))
        totals[:FIRST_WORD] = 0
        return totals

    def rewrite(self, documents: Iterable[Tokens]) -> None:
        """Replace the contents. `documents` may be reading them meanwhile."""
        draft = self.path.with_suffix(".draft")
        bounds = [0]
        with draft.open("wb") as file:
            for tokens in documents:
                file.write(tokens.tobytes())
                bounds.append(bounds[-1] + len(tokens))
        draft.replace(self.path)
        self.bounds = bounds


def tokenise(texts: Iterable[str], path: Path, workers: int) -> TokenFile:
    numbers = _numbering(["", "\n"])
    stream = iter(texts)
    numbered = chain(
        map(_numbered, islice(stream, _TEXTS_BEFORE_WORKERS)),
        parallel_map(_numbered, stream, workers),
    )
    corpus = TokenFile(path, [], [0])
    corpus.rewrite(_look_up(words, numbers)[tokens] for words, tokens in numbered)
    corpus.words = list(numbers)
    return corpus


def _numbered(text: str) -> tuple[list[str], Tokens]:
    """A text in a numbering of its own, which leaves the parent process a look-up a word type."""
    numbers = _numbering([])
    tokens = _look_up(words_of(text), numbers)
    return list(numbers), tokens


def _numbering(first: Sequence[str]) -> defaultdict[str, int]:
    return defaultdict(count(len(first)).__next__, {word: i for i, word in enumerate(first)})


def _look_up(words: Sequence[str], numbers: defaultdict[str, int]) -> Tokens:
    return np.fromiter(map(numbers.__getitem__, words), dtype=np.int32, count=len(words))
