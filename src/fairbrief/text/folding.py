"""Text reduced to its words, so that case, accents, punctuation and layout do not matter."""

import unicodedata
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairbrief.text.scanning import code_points

_SPACE = ord(" ")
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_ASCII = bytes(ord(c.lower()) if c.isalnum() else _SPACE for c in map(chr, range(128))).ljust(256)


class Folded(NamedTuple):
    """Lower-case words with one space before, between and after; and each character's origin."""

    text: str
    offsets: NDArray[np.intp]
    words: int


def fold(text: str) -> Folded:
    padded = f" {text} "
    folded: NDArray[np.uint8] | NDArray[np.uint16]
    folded = np.frombuffer(padded.encode("ascii", "replace").translate(_ASCII), np.uint8)
    visible, encoding = None, "ascii"
    if not text.isascii():
        points = code_points(padded)
        foreign = (points > 127).nonzero()[0]
        folded, encoding = folded.astype(np.uint16), "utf-16-le"
        distinct, which = np.unique(points[foreign], return_inverse=True)
        folded[foreign] = np.array(list(map(_folded_point, distinct.tolist())))[which]
        if not folded[foreign].all():
            visible = folded.nonzero()[0]
            folded = folded[visible]
    in_word = folded != _SPACE
    keep = np.ones(len(folded), bool)
    np.logical_or(in_word[1:], in_word[:-1], out=keep[1:])
    kept = keep.nonzero()[0]
    letters = folded.take(kept).tobytes().decode(encoding)
    offsets = kept if visible is None else visible[kept]
    offsets -= 1
    return Folded(letters, offsets, len(kept) - int(np.count_nonzero(in_word)) - 1)


def fold_words(text: str) -> str:
    """The folded words, without the outer spaces."""
    if text.isascii():
        words = text.encode().translate(_ASCII).strip()
        while b"  " in words:
            words = words.replace(b"  ", b" ")
        return words.decode()
    return fold(text).text.strip()


def fold_phrase(text: str) -> str:
    """`fold(text).text`, but quicker for a short text."""
    words = fold_words(text)
    return f" {words} " if words else " "


@cache
def _folded_point(point: int) -> int:
    """0 for what is dropped: invisible characters, and accents typed on their own."""
    character = chr(point)
    if character in _INVISIBLE or 0x300 <= point < 0x370:
        return 0
    if point < 0xD800 and (character.isalnum() or unicodedata.category(character) in ("Mn", "Mc")):
        base = unicodedata.normalize("NFD", character)[0] if point < 0x250 else character
        return ord(base.lower()[0])
    return _SPACE
