"""Text reduced to its words, so that case, accents, punctuation and layout do not matter."""

import unicodedata
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_SPACE = ord(" ")
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"


class Folded(NamedTuple):
    """Lower-case words with one space before, between and after; and each character's origin."""

    text: str
    offsets: NDArray[np.intp]


def fold(text: str) -> Folded:
    points = np.frombuffer(f" {text} ".encode("utf-32-le", "surrogatepass"), np.uint32)
    folded = _table().take(points, mode="clip")
    visible = np.flatnonzero(folded)
    folded = folded[visible]
    keep = folded != _SPACE
    keep[1:] |= folded[:-1] != _SPACE
    keep[0] = True
    return Folded(folded[keep].tobytes().decode("utf-16-le"), visible[keep] - 1)


def fold_words(text: str) -> str:
    return text.lower() if text.isascii() and text.isalnum() else fold(text).text.strip()


@cache
def _table() -> NDArray[np.uint16]:
    table = np.full(0x10000, _SPACE, np.uint16)
    for point in range(0xD800):
        character = chr(point)
        if character.isalnum() or unicodedata.category(character) in ("Mn", "Mc"):
            base = unicodedata.normalize("NFD", character)[0] if point < 0x250 else character
            table[point] = ord(base.lower()[0])
    table[0x300:0x370] = 0  # accents typed as characters of their own
    table[[ord(character) for character in _INVISIBLE]] = 0
    return table
