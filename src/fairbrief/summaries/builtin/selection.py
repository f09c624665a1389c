"""Choosing the sentences that together are expected to share most with an expert's summary."""

import heapq
from collections import Counter
from collections.abc import Sequence
from itertools import islice

import numpy as np

from fairbrief.summaries.builtin import cues
from fairbrief.summaries.builtin.features import Floats, Layout
from fairbrief.summaries.builtin.neutral import NeutralText
from fairbrief.summaries.builtin.outcome import find_outcome
from fairbrief.summaries.builtin.ranker import REPEATS

_SHORTEST = 6
_OPENING_SENTENCES = 8
_OVERRUN = 1.04
# A pair with a placeholder may match a different name, so it is worth less than it seems.
_NAME_DISCOUNT = 0.7
_LEANING_DISCOUNT = 0.3
_REPEAT_OVERLAP = 0.6
_MOST_USES = 16


class _Draft:
    """The sentences chosen so far, and what another would add to them."""

    def __init__(self, text: NeutralText, layout: Layout, chances: Floats) -> None:
        self.chosen: set[int] = set()
        self.length = 0.0
        self._lengths = text.lengths
        self._pairs = np.split(layout.token_pair, text.bounds[1:-1])
        self._uses = np.zeros(len(chances), np.intp)
        self._holders: dict[int, list[int]] = {}
        steps = np.eye(len(REPEATS))
        spread = [np.interp(np.arange(_MOST_USES) + 1, REPEATS, step) for step in steps]
        self._worth = chances @ np.array(spread, np.float32)
        self._worth[:, -1] = 0
        self._worth[layout.pair_has_name] *= _NAME_DISCOUNT
        at_best = self._worth.max(axis=1)[layout.token_pair]
        totals = np.bincount(layout.token_sentence, at_best, layout.sentences)
        self.highest_gains: list[float] = (totals / np.maximum(text.lengths, 1)).tolist()

    def gain(self, index: int) -> float:
        """The expected matches for each word spent."""
        pairs = np.sort(self._pairs[index][:-1])
        earlier_here = np.arange(len(pairs)) - np.searchsorted(pairs, pairs)
        uses = np.minimum(self._uses[pairs] + earlier_here, _MOST_USES - 1)
        return float(self._worth[pairs, uses].sum() / max(self._lengths[index], 1))

    def repeats(self, index: int) -> bool:
        pairs = set(self._pairs[index][:-1].tolist())
        shared = Counter(holder for pair in pairs for holder in self._holders.get(pair, ()))
        return max(shared.values(), default=0) > _REPEAT_OVERLAP * len(pairs)

    def add(self, index: int) -> None:
        self.chosen.add(index)
        self.length += self._lengths[index]
        np.add.at(self._uses, self._pairs[index][:-1], 1)
        for pair in set(self._pairs[index][:-1].tolist()):
            holders = self._holders.setdefault(pair, [])
            if len(holders) < _MOST_USES:
                holders.append(index)


def select(
    text: NeutralText, layout: Layout, chances: Floats, whole: Sequence[bool], words: int
) -> list[int]:
    """Indexes of sentences, in order, about `words` long. There is always at least one."""
    sentences = [" ".join(text.sentence(index)) for index in range(layout.sentences)]
    draft = _Draft(text, layout, chances)
    for index in find_outcome(sentences):
        draft.add(index)

    def gain(index: int) -> float:
        dangles = cues.leans_back(sentences[index]) and index - 1 not in draft.chosen
        return draft.gain(index) * (_LEANING_DISCOUNT if dangles else 1)

    def is_usable(index: int) -> bool:
        sentence = sentences[index]
        is_long_enough = whole[index] and text.lengths[index] >= _SHORTEST
        return is_long_enough and not cues.is_front_matter(sentence) and not cues.leads_on(sentence)

    def fits(index: int) -> bool:
        return index not in draft.chosen and draft.length + text.lengths[index] <= words * _OVERRUN

    # However short the summary, a reader needs to be told what the case is.
    opening = islice(filter(is_usable, range(len(sentences))), _OPENING_SENTENCES)
    for index in sorted(filter(fits, opening), key=gain)[-1:]:
        if not draft.repeats(index):
            draft.add(index)

    # Gains only fall as the draft grows, so a stale one is an upper bound.
    queue = [(-highest, index) for index, highest in enumerate(draft.highest_gains)]
    heapq.heapify(queue)
    while queue and draft.length < words:
        _, index = heapq.heappop(queue)
        if not fits(index):
            continue
        fresh = (-gain(index), index)
        if queue and fresh > queue[0]:
            heapq.heappush(queue, fresh)
        elif is_usable(index) and not draft.repeats(index):
            draft.add(index)
            if index + 1 < len(sentences):
                heapq.heappush(queue, (-gain(index + 1), index + 1))
    if not draft.chosen:
        indexes = range(len(sentences))
        return [min(indexes, key=lambda i: (not is_usable(i), abs(text.lengths[i] - words)))]
    return sorted(draft.chosen)
