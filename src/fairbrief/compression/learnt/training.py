"""The stages of training a compressor, and each kind's usual settings."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from fairbrief.compression.alignment import Example, Floats
from fairbrief.compression.learnt.fitting import Schedule
from fairbrief.compression.words import Words
from fairbrief.runtime.progress import Progress

PRETRAINING = {
    "builtin": Schedule(epochs=1, learning_rate=2e-3, batch_size=32),
    "lstm": Schedule(epochs=3, learning_rate=2e-3, batch_size=32, slanted=False),
    "bert": Schedule(epochs=1, learning_rate=2e-4, batch_size=32),
}
TRAINING = {
    "builtin": Schedule(epochs=3, learning_rate=1e-3, batch_size=16),
    "lstm": Schedule(epochs=10, learning_rate=2e-3, batch_size=32, slanted=False),
    "bert": Schedule(epochs=4, learning_rate=1e-4, batch_size=16),
}
ADAPTING = Schedule(epochs=1, learning_rate=2e-4, batch_size=32)


class Learner(Protocol):
    def chances(self, texts: Sequence[Words]) -> list[Floats]: ...

    def learn(
        self, examples: Sequence[Example], schedule: Schedule, stage: str, progress: Progress
    ) -> None: ...

    def save(self, folder: Path) -> None: ...


def alike_in_ratio(pool: Sequence[Example], target: Sequence[Example], size: int) -> list[Example]:
    """The `size` pairs whose share of kept words is nearest to that of `target` as a whole."""
    wanted = 1 - np.concatenate([example.deleted for example in target]).mean()
    return sorted(pool, key=lambda example: abs(example.ratio - wanted))[:size]
