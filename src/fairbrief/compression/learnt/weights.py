"""Weights as plain arrays, and batches for the networks that use them."""

import zipfile
from collections.abc import Iterator, Mapping, Sequence, Sized
from pathlib import Path
from typing import Any

import numpy as np

from fairbrief.runtime.errors import FairbriefError

FILE_NAME = "weights.npz"
_WORDS_A_BATCH = 2048

Arrays = Mapping[str, Any]


def save_arrays(folder: Path, arrays: Arrays) -> None:
    with (folder / FILE_NAME).open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)


def load_arrays(folder: Path) -> dict[str, Any]:
    try:
        with np.load(folder / FILE_NAME, allow_pickle=False) as stored:
            return dict(stored)
    except (ValueError, EOFError, zipfile.BadZipFile) as error:
        raise FairbriefError(f"{folder / FILE_NAME}: is damaged") from error


def by_length(texts: Sequence[Sized], slack: float) -> Iterator[list[int]]:
    """Batches of indexes, longest text first, each within `slack` of its longest. None is empty."""
    waiting = sorted((len(text), index) for index, text in enumerate(texts) if len(text))
    while waiting:
        longest, index = waiting.pop()
        batch = [index]
        while (
            waiting
            and len(batch) * longest < _WORDS_A_BATCH
            and waiting[-1][0] >= longest * (1 - slack)
        ):
            batch.append(waiting.pop()[1])
        yield batch
