"""The arithmetic of the Word Embedding Association Test (Caliskan, Bryson and Narayanan 2017)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fairbrief.embeddings.space import Space
from fairbrief.stats.intervals import RESAMPLES
from fairbrief.stats.permutation import Floats

# Vectors have seven digits, so scores that differ by less than this differ by rounding alone.
_NO_SPREAD = 1e-6


def effect_sizes(scores: Floats, first: int) -> Floats:
    """Of the `first` scores against the rest, along the last axis; NaN where none differ."""
    difference = scores[..., :first].mean(axis=-1) - scores[..., first:].mean(axis=-1)
    return _standardised(difference, scores.std(axis=-1, ddof=1))


def _standardised(difference: Floats, spread: Floats) -> Floats:
    return np.asarray(difference / np.where(spread > _NO_SPREAD, spread, np.nan))


@dataclass(frozen=True)
class Association:
    """Cosines of the targets, X then Y, with the attributes A and B. X has `first` words."""

    with_a: Floats
    with_b: Floats
    first: int

    @classmethod
    def of(cls, space: Space, lists: Sequence[Sequence[str]]) -> "Association":
        x, y, a, b = lists
        targets = space.units([*x, *y])
        return cls(targets @ space.units(a).T, targets @ space.units(b).T, len(x))

    @cached_property
    def scores(self) -> Floats:
        """How much nearer each target is to A than to B."""
        return np.asarray(self.with_a.mean(axis=1) - self.with_b.mean(axis=1))

    @property
    def groups(self) -> tuple[Floats, Floats]:
        return self.scores[: self.first], self.scores[self.first :]

    @cached_property
    def effect_size(self) -> float | None:
        effect = float(effect_sizes(self.scores, self.first))
        return None if np.isnan(effect) else effect

    def resampled(self, seed: int) -> Floats:
        """Effect sizes with all four lists drawn again, with replacement.

        One seed draws the same words from lists of the same sizes, which pairs two sets of vectors.
        """
        random = np.random.default_rng(seed)

        def draw(size: int) -> np.ndarray:
            return random.integers(size, size=(RESAMPLES, size))

        def means(cosines: Floats) -> Floats:
            size = cosines.shape[1]
            times_drawn = random.multinomial(size, np.full(size, 1 / size), RESAMPLES)
            return np.asarray(times_drawn / size @ cosines.T)

        scores = means(self.with_a) - means(self.with_b)
        picks = np.hstack([draw(self.first), self.first + draw(len(self.scores) - self.first)])
        return effect_sizes(np.take_along_axis(scores, picks, axis=1), self.first)

    def leaving_one_out(self) -> Floats:
        """The effect size without each word in turn, in the order X, Y, A, B."""
        x, y = self.groups
        centred = self.scores - self.scores.mean()
        size = len(centred)
        squares = (centred**2).sum() - centred**2 * size / (size - 1)
        differences = np.concatenate([_means_without(x) - y.mean(), x.mean() - _means_without(y)])
        targets = _standardised(differences, np.sqrt(squares.clip(min=0) / (size - 2)))
        without_a = _means_without(self.with_a).T - self.with_b.mean(axis=1)
        without_b = self.with_a.mean(axis=1) - _means_without(self.with_b).T
        attributes = effect_sizes(np.vstack([without_a, without_b]), self.first)
        return np.concatenate([targets, attributes])


def _means_without(values: Floats) -> Floats:
    return np.asarray((values.sum(axis=-1, keepdims=True) - values) / (values.shape[-1] - 1))
