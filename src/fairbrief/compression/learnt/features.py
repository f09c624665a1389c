"""What the built-in network is told of each word. Stored weights depend on every detail here."""

import zlib
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairbrief.compression.alignment import Floats
from fairbrief.compression.learnt.vocabulary import Vocabulary, key
from fairbrief.compression.words import Words

COMMON_WORDS = 1500
"""So many of the most frequent words also have a vector that training may move."""
ENDINGS = 1024
FLAGS = 15
_COUNTS = np.log1p(np.arange(200, dtype=np.float32)) / 3


class Features(NamedTuple):
    rows: NDArray[np.int64]
    endings: NDArray[np.int64]
    flags: Floats


def features(words: Words, vocabulary: Vocabulary) -> Features:
    forms, count = words.forms, len(words)
    rows = vocabulary.rows(forms)
    keys = list(map(key, forms))
    shapes = np.array(list(map(_shape, forms))).reshape(count, 4)
    marks = np.array(keys)
    opened, closed = np.isin(marks, ["(", "["]), np.isin(marks, [")", "]"])
    quotes = marks == '"'
    vectors = vocabulary.vectors[rows]
    # Alike words on both sides of "or" make a doublet.
    around = np.zeros(count + 2, dtype=np.float32)
    around[2:count] = (vectors[2:] * vectors[:-2]).sum(axis=1)
    places = np.minimum(np.arange(count), len(_COUNTS) - 1)
    stems = [word[:6] if len(word) > 3 else None for word in keys]
    pairs = list(zip(keys, [*keys[1:], ""], strict=True))
    flags = [
        *shapes[:, 1:].T,
        np.cumsum(opened) - np.cumsum(closed) + closed > 0,
        (np.cumsum(quotes) % 2 == 1) | quotes,
        around[:-2],
        around[2:],
        _COUNTS[places],
        _COUNTS[places[::-1]],
        *(seen for items in (stems, keys, pairs) for seen in _repeats(items)),
    ]
    return Features(rows, shapes[:, 0], np.array(flags, dtype=np.float32).T)


@lru_cache(maxsize=100_000)
def _shape(form: str) -> tuple[int, bool, bool, bool]:
    ending = zlib.crc32(key(form)[-3:].encode(errors="replace")) % ENDINGS
    return ending, form[0].isupper(), form.isupper(), "-" in form


def _repeats(items: Sequence[Hashable]) -> list[list[bool]]:
    """Whether each item also comes earlier, and whether later. What is said twice often goes."""
    last = {item: place for place, item in enumerate(items)}
    first = {item: place for place, item in reversed(list(enumerate(items)))}
    return [
        [item is not None and end[item] != place for place, item in enumerate(items)]
        for end in (first, last)
    ]
