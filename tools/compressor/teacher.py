"""A large encoder's view of each word, which softens the labels that the small network learns."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from fairbrief.compression.alignment import Example
from fairbrief.compression.learnt.encoder import EncoderLabeller
from fairbrief.compression.learnt.fitting import Schedule
from fairbrief.compression.words import Words

ENCODER = "FacebookAI/roberta-base"
MODELLED = Schedule(epochs=1, learning_rate=6e-5, batch_size=24)
WRITTEN = Schedule(epochs=3, learning_rate=4e-5, batch_size=12)
SHARE = 0.8


def half_precision() -> torch.autocast:
    # The cache would keep the weights of the first step.
    return torch.autocast("cpu", torch.bfloat16, cache_enabled=False)


def train_teacher(
    modelled: Sequence[Example], written: Sequence[Example], folder: Path, progress
) -> None:
    teacher = EncoderLabeller(ENCODER)
    with half_precision():
        teacher.learn(modelled, MODELLED, "teacher", progress)
        teacher.learn(written, WRITTEN, "teacher's style", progress)
    teacher.save(folder)


def teachers_chances(folder: Path, examples: Sequence[Example]) -> np.ndarray:
    with half_precision():
        return np.concatenate(EncoderLabeller(str(folder)).chances([e.words for e in examples]))


def unlabelled(text: str) -> Example:
    words = Words.of(text)
    return Example(words, np.full(len(words), -1, dtype=np.float32))


def softened(examples: Sequence[Example], chances: np.ndarray) -> list[Example]:
    ends = np.cumsum([len(example.words) for example in examples])
    return [
        replace(e, chances=np.where(e.deleted < 0, own, (1 - SHARE) * e.deleted + SHARE * own))
        for e, own in zip(examples, np.split(chances, ends[:-1]), strict=True)
    ]
