"""Fixed word vectors, and the form in which words are looked up in them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairbrief.compression.alignment import Floats
from fairbrief.compression.words import LABEL

_PLAIN = str.maketrans("‘’“”‑‐–", "''\"\"--—")


@lru_cache(maxsize=100_000)
def key(form: str) -> str:
    """All labels are one word to a model, as are all years, and all other numbers."""
    if re.fullmatch(f"(?:{LABEL})+", form):
        return "(a)"
    if re.fullmatch(r"(?:19|20)\d\d", form):
        return "2000"
    if form[0].isdigit() or form[0] == "#":
        return "1(a)" if form.endswith(")") else "1"
    return "£1" if form[0] in "£$€₹" else form.lower().translate(_PLAIN)


@dataclass(frozen=True)
class Vocabulary:
    """Words in order of frequency. Row 0, all zeros, stands for any other word."""

    words: Sequence[str]
    vectors: Floats

    @classmethod
    def of(cls, words: Sequence[str], vectors: Floats) -> "Vocabulary":
        centred = vectors - vectors.mean(axis=0)
        unit = centred / np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-9)
        return cls(["", *words], np.vstack([0 * unit[:1], unit]).astype(np.float16).astype("f"))

    @classmethod
    def stored(cls, arrays: Mapping[str, Any]) -> "Vocabulary":
        return cls(arrays["words"].tobytes().decode().split("\n"), arrays["vectors"].astype("f"))

    def arrays(self) -> dict[str, Any]:
        words = np.frombuffer("\n".join(self.words).encode(), dtype=np.uint8)
        return {"words": words, "vectors": self.vectors.astype(np.float16)}

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {key(word): row for row, word in reversed(list(enumerate(self.words))) if word}

    def rows(self, forms: Sequence[str]) -> NDArray[np.int64]:
        """An unknown "registrar's" or "sub-tenant" is looked up by its head."""
        known = self._rows
        return np.array(
            [
                known.get(word) or known.get(word.removesuffix("'s").rpartition("-")[2], 0)
                for word in map(key, forms)
            ],
            dtype=np.int64,
        )
