"""The training loop that all the learnt compressors share."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import torch

from fairbrief.compression.learnt.weights import Arrays
from fairbrief.runtime.progress import Progress, tracked

T = TypeVar("T")

_SORTED_TOGETHER = 20
# Howard and Ruder's values for ULMFiT.
_RISING_SHARE = 0.1
_PEAK_OVER_LEAST = 32
LAYER_DECAY = 2.6


@dataclass(frozen=True)
class Schedule:
    """With `slanted`, the rate rises briefly and then falls. `ulmfit` also treats layers apart."""

    epochs: int
    learning_rate: float
    batch_size: int
    slanted: bool = True
    ulmfit: bool = False
    seed: int = 0

    def rate(self, step: int, steps: int, depth: int) -> float:
        """For the layer `depth` below the top."""
        rate = self.learning_rate / (LAYER_DECAY**depth if self.ulmfit else 1)
        if not (self.slanted or self.ulmfit):
            return rate
        peak = max(1, int(steps * _RISING_SHARE))
        height = step / peak if step < peak else 1 - (step - peak) / max(1, steps - peak)
        return rate * (1 + height * (_PEAK_OVER_LEAST - 1)) / _PEAK_OVER_LEAST

    def thawed(self, epoch: int, depth: int) -> bool:
        return not self.ulmfit or depth <= epoch


def fit(
    layers: Sequence[Sequence[torch.nn.Parameter]],
    loss: Callable[[list[T]], Any],
    items: Sequence[T],
    length: Callable[[T], int],
    schedule: Schedule,
    stage: str,
    progress: Progress,
) -> None:
    """`layers` are the parameters to learn, from the top layer down."""
    shuffler = random.Random(schedule.seed)
    torch.manual_seed(schedule.seed)
    optimizer = torch.optim.Adam([{"params": list(layer)} for layer in layers], fused=True)
    steps = [
        (epoch, batch)
        for epoch in range(schedule.epochs)
        for batch in _batches([length(item) for item in items], schedule.batch_size, shuffler)
    ]
    for step, (epoch, batch) in enumerate(tracked(steps, stage, len(steps), progress)):
        loss([items[index] for index in batch]).backward()
        for depth, group in enumerate(optimizer.param_groups):
            group["lr"] = schedule.rate(step, len(steps), depth)
            if not schedule.thawed(epoch, depth):
                for parameter in group["params"]:
                    parameter.grad = None
        torch.nn.utils.clip_grad_norm_([p for layer in layers for p in layer], 1.0)
        optimizer.step()
        optimizer.zero_grad()


def load_weights(network: torch.nn.Module, arrays: Arrays) -> None:
    network.load_state_dict({name: torch.tensor(arrays[name]) for name in network.state_dict()})


def _batches(lengths: Sequence[int], size: int, shuffler: random.Random) -> list[list[int]]:
    """Random batches of items that are alike in length, so that little is padding."""
    order = shuffler.sample(range(len(lengths)), len(lengths))
    batches = []
    for start in range(0, len(order), size * _SORTED_TOGETHER):
        pool = sorted(order[start : start + size * _SORTED_TOGETHER], key=lengths.__getitem__)
        batches += [pool[at : at + size] for at in range(0, len(pool), size)]
    shuffler.shuffle(batches)
    return batches
