"""The study's LSTM encoder-decoder, after Filippova et al. (2015)."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from fairbrief.compression.alignment import Example, Floats
from fairbrief.compression.learnt.fitting import Schedule, fit, load_weights
from fairbrief.compression.learnt.vocabulary import Vocabulary
from fairbrief.compression.learnt.weights import Arrays, by_length, save_arrays
from fairbrief.compression.words import Words
from fairbrief.runtime.progress import Progress

LAYERS, WIDTH, DROPOUT = 3, 128, 0.2
_GO, _KEPT, _DELETED = range(3)

State = tuple[Any, Any]


class _Network(nn.Module):
    def __init__(self, dimensions: int) -> None:
        super().__init__()
        self.encoder, self.decoder = (
            nn.ModuleList(
                nn.LSTM(WIDTH if layer else inputs, WIDTH, batch_first=True)
                for layer in range(LAYERS)
            )
            for inputs in (dimensions, dimensions + 3)
        )
        self.dropout = nn.Dropout(DROPOUT)
        self.output = nn.Linear(WIDTH, 1)

    def encode(self, vectors: Any) -> list[State]:
        """Reads backwards, so that the first words are freshest and padding comes first."""
        values, states = vectors.flip(1), []
        for layer in self.encoder:
            values, state = layer(values)
            values = self.dropout(values)
            states.append(state)
        return states

    def decode(self, vectors: Any, previous: Any, states: list[State]) -> Any:
        """Takes each word with the label before it, and moves `states` on."""
        values = torch.cat([vectors, nn.functional.one_hot(previous, 3)], dim=-1)
        for depth, layer in enumerate(self.decoder):
            values, states[depth] = layer(values, states[depth])
            values = self.dropout(values)
        return self.output(values)[..., 0]


class LstmLabeller:
    def __init__(self, vocabulary: Vocabulary, seed: int = 0) -> None:
        torch.manual_seed(seed)
        self._vocabulary = vocabulary
        self._network = _Network(vocabulary.vectors.shape[1]).eval()

    @classmethod
    def stored(cls, arrays: Arrays) -> "LstmLabeller":
        labeller = cls(Vocabulary.stored(arrays))
        load_weights(labeller._network, arrays)
        return labeller

    def save(self, folder: Path) -> None:
        weights = {name: value.numpy() for name, value in self._network.state_dict().items()}
        save_arrays(folder, weights | self._vocabulary.arrays())

    def chances(self, texts: Sequence[Words]) -> list[Floats]:
        """Along the greedy path. A batch has one length, so that no text depends on another."""
        found = [np.zeros(0, dtype=np.float32)] * len(texts)
        for batch in by_length(texts, slack=0):
            vectors = self._vectors([texts[index] for index in batch])
            previous, steps = torch.full((len(batch), 1), _GO), []
            with torch.inference_mode():
                states = self._network.encode(vectors)
                for word in vectors.split(1, dim=1):
                    steps.append(self._network.decode(word, previous, states).sigmoid())
                    previous = torch.where(steps[-1] > 0.5, _DELETED, _KEPT)
            for index, row in zip(batch, torch.cat(steps, dim=1).numpy(), strict=True):
                found[index] = row
        return found

    def learn(
        self, examples: Sequence[Example], schedule: Schedule, stage: str, progress: Progress
    ) -> None:
        network = self._network

        def loss(batch: list[Example]) -> Any:
            vectors = self._vectors([example.words for example in batch])
            targets = pad_sequence([torch.from_numpy(e.deleted) for e in batch], True, -1)
            previous = torch.where(targets > 0.5, _DELETED, _KEPT).roll(1, dims=1)
            previous[:, 0] = _GO
            logits, real = network.decode(vectors, previous, network.encode(vectors)), targets >= 0
            return nn.functional.binary_cross_entropy_with_logits(logits[real], targets[real])

        pairs = zip(network.encoder, network.decoder, strict=True)
        layers = [[*encoder.parameters(), *decoder.parameters()] for encoder, decoder in pairs]
        layers = [list(network.output.parameters()), *reversed(layers)]
        network.train()
        fit(layers, loss, examples, lambda example: len(example.words), schedule, stage, progress)
        network.eval()

    def _vectors(self, texts: Sequence[Words]) -> Any:
        table = self._vocabulary.vectors
        rows = [torch.from_numpy(table[self._vocabulary.rows(words.forms)]) for words in texts]
        return pad_sequence(rows, batch_first=True) * table.shape[1] ** 0.5
