"""Telling copies of a document apart from different documents, without keeping their text."""

import hashlib
from dataclasses import dataclass

import numpy as np

_BUCKETS = 64
_BAND = 8
_SHINGLE_WORDS = 5
# Short documents made from one template differ in few words, and those words are the case.
_FEWEST_SHINGLES = 1000
_SAME_SHARE = 0.95


@dataclass(frozen=True)
class Fingerprint:
    """`digest` is of all the words; `sketch` is a MinHash, which only long documents have."""

    digest: bytes
    sketch: bytes = b""


def fingerprint(folded: str) -> Fingerprint:
    encoded = folded.encode()
    digest = hashlib.sha256(encoded).digest()[:16]
    letters = np.frombuffer(encoded, np.uint8)
    spaces = np.flatnonzero(letters == ord(" "))
    if len(spaces) <= _FEWEST_SHINGLES:
        return Fingerprint(digest)
    # Each word is its length and its first, middle and last letters, which is enough in fives.
    starts, ends = spaces[:-1] + 1, spaces[1:]
    words = (ends - starts).astype(np.uint64)
    for positions in (starts, (starts + ends) // 2, ends - 1):
        words = words << np.uint64(8) | letters[positions]
    shingles = np.zeros(len(words) - _SHINGLE_WORDS + 1, np.uint64)
    for step in range(_SHINGLE_WORDS):
        shingles = (shingles + words[step:][: len(shingles)]) * np.uint64(0x9E3779B97F4A7C15)
        shingles ^= shingles >> np.uint64(29)
    shingles.sort()
    if np.count_nonzero(np.diff(shingles)) < _FEWEST_SHINGLES:
        return Fingerprint(digest)
    floors = np.arange(_BUCKETS, dtype=np.uint64) << np.uint64(58)
    lowest = shingles[np.searchsorted(shingles, floors).clip(max=len(shingles) - 1)]
    return Fingerprint(digest, lowest.astype(np.uint16).tobytes())


class Originals:
    """Remembers documents, and names the first that a later one copies."""

    def __init__(self) -> None:
        self._by_digest: dict[bytes, str] = {}
        self._by_band: dict[int, tuple[str, bytes]] = {}

    def original_of(self, document_id: str, mark: Fingerprint) -> str:
        """The id of the earlier document with the same words or nearly, else `document_id`."""
        if mark.digest not in self._by_digest:
            self._by_digest[mark.digest] = self._nearest(document_id, mark.sketch)
        return self._by_digest[mark.digest]

    def _nearest(self, document_id: str, sketch: bytes) -> str:
        size = 2 * _BAND
        bands = [int.from_bytes(sketch[at : at + size]) for at in range(0, len(sketch), size)]
        for other_id, other in filter(None, map(self._by_band.get, bands)):
            alike = np.frombuffer(sketch, np.uint16) == np.frombuffer(other, np.uint16)
            if alike.mean() >= _SAME_SHARE:
                return other_id
        self._by_band.update(dict.fromkeys(bands, (document_id, sketch)))
        return document_id
