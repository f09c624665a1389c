"""Which sentences of a text hold a word, worked out in arrays and not word by word."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fairbrief.text.scanning import Places, code_points

_SHORTEST = 3
_LOWERED = bytes(
    ord(c.lower()) if c.isalnum() or c == "_" else 0 for c in map(chr, range(128))
).ljust(256, b"\0")
_FIRST_BYTES = np.array([(1 << 8 * count) - 1 for count in range(9)], np.uint64)
# A key is a word's hash in 40 bits, and then its sentence's number.
_SENTENCE = np.uint64((1 << 24) - 1)


class WordIndex:
    """A word is three or more letters or digits, in either case."""

    def __init__(self, text: str, sentence_starts: Sequence[int]) -> None:
        starts, _, hashes = _words(text)
        firsts = starts.searchsorted([*sentence_starts, len(text)])
        numbers = np.arange(len(sentence_starts), dtype=np.uint64)
        keys = hashes | numbers.repeat(firsts[1:] - firsts[:-1])
        keys.sort()
        is_new = np.ones(len(keys), bool)
        is_new[1:] = keys[1:] != keys[:-1]
        self._keys = keys[is_new]
        self._sentences = self._keys & _SENTENCE

    def holders(self, query: str, most: int) -> list[list[int]]:
        """For each word of `query`, alphabetically, its sentences if they are 1 to `most`."""
        starts, ends, hashes = _words(query)
        firsts, stops = self._keys.searchsorted(hashes), self._keys.searchsorted(hashes | _SENTENCE)
        rows = zip(starts.tolist(), ends.tolist(), firsts.tolist(), stops.tolist(), strict=True)
        found = {query[a:b].lower(): slice(i, j) for a, b, i, j in rows if 0 < j - i <= most}
        return [self._sentences[found[word]].tolist() for word in sorted(found)]


def _words(text: str) -> tuple[Places, Places, NDArray[np.uint64]]:
    """Each word's start and end, and a hash of its length and its first and last 8 letters."""
    padded = f" {text}{' ' * 8}"
    letters = np.frombuffer(padded.encode("ascii", "replace").translate(_LOWERED), np.uint8)
    if not text.isascii():
        # "İ" is the one letter that is two in lower case.
        letters, points = letters.copy(), code_points(padded.replace("İ", "I").lower())
        foreign = (points > 127).nonzero()[0]
        foreign = foreign[np.strings.isalnum(points[foreign].view("U1"))]
        letters[foreign] = points[foreign] % 127 + 128
    in_word = letters != 0
    edges = (in_word[1:] != in_word[:-1]).nonzero()[0]
    long = (edges[1::2] - edges[::2] >= _SHORTEST).nonzero()[0] * 2
    starts, ends = edges.take(long), edges.take(long + 1)
    lengths = ends - starts
    eights = np.ndarray(len(text) + 1, "<u8", letters, 1, (1,))
    mask = _FIRST_BYTES.take(lengths, mode="clip")
    hashes = (eights[starts] & mask) * np.uint64(0x9E3779B97F4A7C15)
    hashes ^= hashes >> np.uint64(29)
    hashes += eights[np.maximum(starts, ends - 8)] & mask
    hashes += lengths.astype(np.uint64)
    hashes *= np.uint64(0xBF58476D1CE4E5B9)
    return starts, ends, hashes & ~_SENTENCE
