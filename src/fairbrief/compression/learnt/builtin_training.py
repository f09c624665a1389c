"""The built-in network in torch, for training. builtin.py runs the same sums in NumPy."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence

from fairbrief.compression.alignment import Example, Floats, runs
from fairbrief.compression.learnt.builtin import (
    LAYERS,
    LONGEST_PHRASE,
    WHOLE_OFFSET,
    BuiltinLabeller,
)
from fairbrief.compression.learnt.features import COMMON_WORDS, ENDINGS, FLAGS, Features, features
from fairbrief.compression.learnt.fitting import Schedule, fit, load_weights
from fairbrief.compression.learnt.vocabulary import Vocabulary
from fairbrief.compression.learnt.weights import Arrays, save_arrays
from fairbrief.compression.syntax import RELATIONS, TAGS
from fairbrief.compression.words import Words
from fairbrief.runtime.progress import Progress

_WIDTH, _PAIR_WIDTH = 192, 64
_DROPOUT, _WORD_DROPOUT = 0.3, 0.08
_SYNTAX_WEIGHT, _WHOLE_WEIGHT = 0.2, 0.3


class Parsed(NamedTuple):
    """Indexes into TAGS and RELATIONS, each word's head, and the phrases that grammar lets go."""

    words: Words
    tags: Sequence[int]
    relations: Sequence[int]
    heads: Sequence[int]
    phrases: Sequence[tuple[int, int]]


class _Item(NamedTuple):
    features: Features
    example: Example | None
    parsed: Parsed | None


class _Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        dimensions = vocabulary.vectors.shape[1]
        self._vectors = torch.from_numpy(vocabulary.vectors) * dimensions**0.5
        self.common = nn.Embedding(COMMON_WORDS, 32)
        self.endings = nn.Embedding(ENDINGS, 16)
        inputs = [dimensions + 32 + 16 + FLAGS, *[2 * _WIDTH + FLAGS] * (LAYERS - 1)]
        self.forwards, self.backwards = (
            nn.ModuleList(nn.LSTM(size, _WIDTH, batch_first=True) for size in inputs) for _ in "fb"
        )
        self.tags = nn.Linear(2 * _WIDTH, len(TAGS))
        self.relations = nn.Linear(2 * _WIDTH, len(RELATIONS))
        self.arcs = nn.Linear(2 * _WIDTH, 2 * _PAIR_WIDTH)
        self.deleted = nn.Linear(2 * _WIDTH, 1)
        self.edges = nn.Linear(4 * _WIDTH, 2 * _PAIR_WIDTH)
        self.sides = nn.Linear(4 * _WIDTH, 4 * _PAIR_WIDTH)
        self.bounds = nn.Linear(2 * _PAIR_WIDTH, 2 * _PAIR_WIDTH)
        self.lengths = nn.Parameter(torch.zeros(LONGEST_PHRASE, _PAIR_WIDTH))
        self.inside = nn.Parameter(torch.randn(_PAIR_WIDTH) / 2)
        self.phrase = nn.Linear(_PAIR_WIDTH, 1)
        nn.init.constant_(self.phrase.bias, -5)

    def states(self, batch: Sequence[Features]) -> tuple[list[Any], Any]:
        """What each layer has added up to, and which places hold a word."""
        rows, endings, flags = (_stack(column, 0) for column in zip(*batch, strict=True))
        lengths = torch.tensor([len(item.rows) for item in batch])[:, None]
        places = torch.arange(rows.shape[1])
        real = places < lengths
        # Each text is turned round within its own length, so that padding always comes last.
        turned = torch.arange(len(batch))[:, None], torch.where(real, lengths - 1 - places, places)
        rows = rows * (torch.rand(rows.shape) > _WORD_DROPOUT * self.training)
        common = self.common(rows * (rows < COMMON_WORDS))
        values = torch.cat([self._vectors[rows], common, self.endings(endings)], dim=-1)
        states: list[Any] = []
        for forwards, backwards in zip(self.forwards, self.backwards, strict=True):
            given = torch.cat([self.drop(values), flags], dim=-1)
            found = torch.cat([forwards(given)[0], backwards(given[turned])[0][turned]], dim=-1)
            values = (found + values if states else found) * real[..., None]
            states.append(values)
        return states, real

    def drop(self, values: Any) -> Any:
        """The same units drop at every word of a text."""
        kept = torch.rand(len(values), 1, values.shape[2]) > _DROPOUT
        return values * kept / (1 - _DROPOUT) if self.training else values

    def phrases(self, top: Any, chances: Any) -> Any:
        """For each first word and each length, the logit that just those words are deleted."""
        longest = min(LONGEST_PHRASE, top.shape[1])
        starts, ends = self.edges(_gaps(top)).chunk(2, dim=-1)
        ends = pad(ends[:, 1:], (0, 0, 0, longest - 1)).unfold(1, longest, 1).transpose(2, 3)
        within = pad(chances, (0, longest - 1)).unfold(1, longest, 1).cummin(dim=2).values
        hidden = starts[:, :-1, None] + ends + self.lengths[:longest]
        return self.phrase(hidden.addcmul(within[..., None], self.inside).relu())[..., 0]

    def wholes(self, top: Any) -> Any:
        """For each start and each end, the logit that the words between are a whole phrase."""
        starts, ends = self.sides(_gaps(top)).relu().chunk(2, dim=-1)
        return self.bounds(starts) @ ends.transpose(1, 2) - WHOLE_OFFSET


class BuiltinTrainer:
    """Deletion is learnt beside a parser's labels, which teach what a phrase is."""

    def __init__(self, vocabulary: Vocabulary, seed: int = 0) -> None:
        torch.manual_seed(seed)
        self._vocabulary = vocabulary
        self._network = _Network(vocabulary).eval()

    @classmethod
    def stored(cls, arrays: Arrays) -> "BuiltinTrainer":
        trainer = cls(Vocabulary.stored(arrays))
        load_weights(trainer._network, arrays)
        return trainer

    def arrays(self) -> Arrays:
        weights = {name: value.half().numpy() for name, value in self._network.state_dict().items()}
        return weights | self._vocabulary.arrays()

    def save(self, folder: Path) -> None:
        save_arrays(folder, self.arrays())

    def chances(self, texts: Sequence[Words]) -> list[Floats]:
        return BuiltinLabeller(self.arrays()).chances(texts)

    def learn(
        self, examples: Sequence[Example], schedule: Schedule, stage: str, progress: Progress
    ) -> None:
        """The network's own parses stand in for a parser's, so that it does not forget them."""
        readings = BuiltinLabeller(self.arrays()).read([example.words for example in examples])
        parses = [
            Parsed(
                example.words,
                reading.tag_numbers,
                reading.relation_numbers,
                [-1],
                reading.whole_phrases(),
            )
            for example, reading in zip(examples, readings, strict=True)
        ]
        self.learn_with_syntax(examples, parses, schedule, stage, progress)

    def learn_with_syntax(
        self,
        examples: Sequence[Example],
        parses: Sequence[Parsed],
        schedule: Schedule,
        stage: str,
        progress: Progress,
    ) -> None:
        """With no examples, it learns from the parses alone."""
        parse_of = {parsed.words.text: parsed for parsed in parses}
        labelled: list[tuple[Words, Example | None]] = [(e.words, e) for e in examples]
        items = [
            _Item(features(words, self._vocabulary), example, parse_of.get(words.text))
            for words, example in labelled or [(parsed.words, None) for parsed in parses]
        ]
        layers = [list(self._network.parameters())]
        self._network.train()
        fit(layers, self._loss, items, lambda i: len(i.features.rows), schedule, stage, progress)
        self._network.eval()

    def _loss(self, batch: list[_Item]) -> Any:
        """Summed over words, so that one in a short text counts no more than one in a long."""
        states, real = self._network.states([item.features for item in batch])
        loss = _SYNTAX_WEIGHT * self._syntax_loss(batch, states, real)
        loss += _WHOLE_WEIGHT * self._whole_loss(batch, states[-1], real)
        if examples := [item.example for item in batch if item.example]:
            loss += self._deletion_loss(examples, states, real)
        return loss / (100 * len(batch))

    def _syntax_loss(self, batch: list[_Item], states: list[Any], real: Any) -> Any:
        network, middle = self._network, states[1]
        dependants, heads = network.arcs(middle).chunk(2, dim=-1)
        arcs = (dependants @ heads.transpose(1, 2)).masked_fill(~real[:, None], -1e4)
        loss = torch.zeros(())
        for field, logits in enumerate([network.tags(middle), network.relations(middle), arcs], 1):
            wanted = _stack([item.parsed[field] if item.parsed else [-1] for item in batch], -1)
            wanted = pad(wanted.long(), (0, real.shape[1] - wanted.shape[1]), value=-1)
            loss += cross_entropy(
                logits.flatten(0, 1), wanted.flatten(), ignore_index=-1, reduction="sum"
            )
        return loss

    def _whole_loss(self, batch: list[_Item], top: Any, real: Any) -> Any:
        """What a person deleted is a whole phrase too, whatever the parser says."""
        logits = self._network.wholes(top)
        wanted = np.zeros(logits.shape, dtype=np.float32)
        for row, item in zip(wanted, batch, strict=True):
            deleted = runs(item.example.deleted > 0) if item.example else ()
            for start, end in (*(item.parsed.phrases if item.parsed else ()), *deleted):
                row[start, end] = 1
        parsed = torch.tensor([item.parsed is not None for item in batch])[:, None, None]
        counted = (pad(real, (1, 0))[:, None] & parsed).expand_as(logits).triu(1)
        counted = counted.tril(LONGEST_PHRASE)
        return binary_cross_entropy_with_logits(
            logits[counted], torch.from_numpy(wanted)[counted], reduction="sum"
        )

    def _deletion_loss(self, examples: list[Example], states: list[Any], real: Any) -> Any:
        """Words learn from a teacher, if there is one, and phrases from the labels."""
        network = self._network
        labels = _stack([e.deleted for e in examples], -1)
        gone = labels > 0
        wanted = _stack([e.deleted if e.chances is None else e.chances for e in examples], 0)
        top = network.drop(states[-1])
        logits = network.deleted(top)[..., 0]
        phrases = network.phrases(top, logits.sigmoid().detach())
        longest = phrases.shape[2]

        def ahead(values: Any, first: int) -> Any:
            return pad(values, (0, longest - 1 + first))[:, first:].unfold(1, longest, 1)

        opens = ~pad(gone, (1, 0))[:, :-1, None]
        whole = opens & (ahead(gone, 0).cumprod(dim=2) > 0) & ~ahead(gone, 1)
        words = binary_cross_entropy_with_logits(logits, wanted, real.float(), reduction="sum")
        return words + binary_cross_entropy_with_logits(
            phrases, whole.float(), ahead(labels >= 0, 0).float(), reduction="sum"
        )


def _gaps(top: Any) -> Any:
    """The states on both sides of each place between two words."""
    return torch.cat([pad(top, (0, 0, 1, 0)), pad(top, (0, 0, 0, 1))], dim=-1)


def _stack(rows: Sequence[Any], filler: int) -> Any:
    return pad_sequence([torch.from_numpy(np.asarray(row)) for row in rows], True, filler)
