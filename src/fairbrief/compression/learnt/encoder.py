"""A BERT-family model that labels each word."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from fairbrief.compression.alignment import Example, Floats
from fairbrief.compression.learnt.fitting import Schedule, fit
from fairbrief.compression.words import Words
from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.models import best_device, load_pretrained, padded, token_limit
from fairbrief.runtime.progress import Progress

_WINDOW = 256
_TOKENS_A_BATCH = 1024
_MASKED_SHARE = 0.15


class _Window(NamedTuple):
    """`owners` gives the word of each token, or -1."""

    text: int
    ids: list[int]
    owners: np.ndarray


class EncoderLabeller:
    def __init__(self, name: str, seed: int = 0) -> None:
        """`name` is a hub encoder, or the folder of one that was trained here."""
        config = load_pretrained("AutoConfig", name, num_labels=1)
        if config.is_encoder_decoder:
            raise FairbriefError(f"{name}: is an encoder-decoder, but a text encoder is needed")
        # Dropout within attention takes a quarter of the time on a CPU.
        config.attention_probs_dropout_prob = config.attention_dropout = 0.0
        torch.manual_seed(seed)
        self._tokenizer = load_pretrained("AutoTokenizer", name)
        self._model = load_pretrained(
            "AutoModelForTokenClassification", name, config=config, ignore_mismatched_sizes=True
        )
        self._model.float().to(best_device()).eval()
        self._window = min(token_limit(config, self._tokenizer) or _WINDOW, _WINDOW)

    def chances(self, texts: Sequence[Words]) -> list[Floats]:
        """A long text is read in overlapping windows, whose answers are averaged."""
        sums = [np.zeros(len(words), dtype=np.float32) for words in texts]
        counts = [np.zeros_like(total) for total in sums]
        waiting = sorted(self._windows(texts), key=lambda window: len(window.ids))
        while waiting:
            size = min(len(waiting), _TOKENS_A_BATCH // len(waiting[-1].ids))
            batch = [waiting.pop() for _ in range(size)]
            with torch.inference_mode():
                chances = self._logits(batch).sigmoid().cpu().numpy()
            for (text, ids, owners), row in zip(batch, chances, strict=True):
                np.add.at(sums[text], owners[owners >= 0], row[: len(ids)][owners >= 0])
                np.add.at(counts[text], owners[owners >= 0], 1)
        return [
            np.divide(*pair, where=pair[1] > 0, out=pair[0])
            for pair in zip(sums, counts, strict=True)
        ]

    def learn(
        self, examples: Sequence[Example], schedule: Schedule, stage: str, progress: Progress
    ) -> None:
        def loss(batch: list[_Window]) -> Any:
            rows = [np.append(examples[w.text].deleted, np.float32(-1))[w.owners] for w in batch]
            logits = self._logits(batch)
            targets = pad_sequence(list(map(torch.from_numpy, rows)), True, -1).to(logits.device)
            real = targets >= 0
            return torch.nn.functional.binary_cross_entropy_with_logits(logits[real], targets[real])

        self._fit(loss, [example.words for example in examples], schedule, stage, progress)

    def adapt(self, texts: Sequence[Words], schedule: Schedule, progress: Progress) -> None:
        """Learn to fill in masked words of unlabelled text.

        The head is our own, as sentence encoders have none, and chooses among the text's tokens.
        """
        if self._tokenizer.mask_token_id is None:
            raise FairbriefError("--adapt needs an encoder that has a mask token")
        table = self._model.get_input_embeddings().weight.detach()
        seen = sorted({id_ for window in self._windows(texts) for id_ in window.ids})
        vocabulary = torch.tensor(seen, device=table.device)
        head = torch.nn.Sequential(
            torch.nn.Linear(self._model.config.hidden_size, table.shape[1]),
            torch.nn.GELU(),
            torch.nn.LayerNorm(table.shape[1]),
            words := torch.nn.Linear(table.shape[1], len(seen)),
        ).to(table.device)
        words.weight.data.copy_(table[vocabulary])

        def loss(batch: list[_Window]) -> Any:
            ids, mask = self._inputs(batch)
            chosen = (torch.rand(ids.shape, device=ids.device) < _MASKED_SHARE) & (mask == 1)
            chosen[0, 1] = True
            hidden = ids.masked_fill(chosen, self._tokenizer.mask_token_id)
            states = self._model.base_model(input_ids=hidden, attention_mask=mask)[0]
            answers = torch.searchsorted(vocabulary, ids[chosen])
            return torch.nn.functional.cross_entropy(head(states[chosen]), answers)

        self._fit(loss, texts, schedule, "Adapting", progress, list(head.parameters()))

    def save(self, folder: Path) -> None:
        self._model.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)

    def _fit(
        self,
        loss: Any,
        texts: Sequence[Words],
        schedule: Schedule,
        stage: str,
        progress: Progress,
        more: Sequence[torch.nn.Parameter] = (),
    ) -> None:
        # A small corpus would move only the few words that it holds away from the rest.
        self._model.get_input_embeddings().requires_grad_(False)
        learnt = [*more, *(p for p in self._model.parameters() if p.requires_grad)]
        windows = [window for window in self._windows(texts) if window.owners.max() >= 0]
        self._model.train()
        fit([learnt], loss, windows, lambda window: len(window.ids), schedule, stage, progress)
        self._model.eval()

    def _inputs(self, batch: Sequence[_Window]) -> tuple[Any, Any]:
        ids, mask = padded([window.ids for window in batch], self._tokenizer.pad_token_id or 0)
        return ids.to(self._model.device), mask.to(self._model.device)

    def _logits(self, batch: Sequence[_Window]) -> Any:
        ids, mask = self._inputs(batch)
        return self._model(input_ids=ids, attention_mask=mask).logits[..., 0].float()

    def _windows(self, texts: Sequence[Words]) -> list[_Window]:
        if not texts:
            return []
        encoded = self._tokenizer(
            [words.text for words in texts],
            truncation=True,
            max_length=self._window,
            stride=self._window // 4,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
            split_special_tokens=True,
        )
        starts = [np.array([span.start for span in words.spans]) for words in texts]
        windows = []
        for row, text in enumerate(encoded["overflow_to_sample_mapping"]):
            begin, end = np.array(encoded["offset_mapping"][row]).T
            owners = np.where(end > begin, np.searchsorted(starts[text], end) - 1, -1)
            windows.append(_Window(text, encoded["input_ids"][row], owners))
        return windows
