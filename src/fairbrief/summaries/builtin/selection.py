"""Choosing the sentences that together are expected to share most with an expert's summary."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice, pairwise

import numpy as np
from numpy.typing import NDArray

from fairbrief.summaries.builtin import cues
from fairbrief.summaries.builtin.features import Floats, Indexes, Layout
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


class _Matches:
    """How many matches with an expert's summary each sentence would add to those chosen."""

    def __init__(self, layout: Layout, chances: Floats) -> None:
        steps = np.eye(len(REPEATS))
        spread = [np.interp(np.arange(_MOST_USES) + 1, REPEATS, step) for step in steps]
        self._worth = chances @ np.array(spread, np.float32)
        self._worth[:, -1] = 0
        self._worth[layout.pair_has_name] *= _NAME_DISCOUNT
        self._uses = np.zeros(len(chances), np.intp)
        # Every place where a pair stands inside a sentence, sorted by pair.
        inside = np.flatnonzero(np.diff(layout.token_sentence) == 0)
        places = np.sort(
            layout.token_pair[inside] * layout.sentences + layout.token_sentence[inside]
        )
        self._pair, self._sentence = np.divmod(places, layout.sentences)
        self._earlier_in_sentence = np.arange(len(places)) - np.searchsorted(places, places)
        self._counts = np.bincount(self._pair, minlength=len(chances))
        self._ends = np.cumsum(self._counts)
        self._now = self._worth_at(np.arange(len(places)))
        self.by_sentence = np.bincount(self._sentence, self._now, layout.sentences).astype(float)

    def use(self, pairs: list[int]) -> None:
        changed = np.array(sorted(set(pairs)), np.intp)
        changed = changed[self._uses[changed] < _MOST_USES]
        np.add.at(self._uses, pairs, 1)
        counts = self._counts[changed]
        places = np.repeat(self._ends[changed] - np.cumsum(counts), counts) + np.arange(
            counts.sum()
        )
        worth = self._worth_at(places)
        np.add.at(self.by_sentence, self._sentence[places], worth - self._now[places])
        self._now[places] = worth

    def _worth_at(self, places: Indexes) -> NDArray[np.float64]:
        pairs = self._pair[places]
        uses = np.minimum(self._uses[pairs] + self._earlier_in_sentence[places], _MOST_USES - 1)
        return self._worth[pairs, uses].astype(np.float64)


class _Draft:
    """The sentences chosen so far, and those still open."""

    def __init__(self, text: NeutralText, layout: Layout, chances: Floats, words: int) -> None:
        self.sentences = [" ".join(text.tokens[a:b]) for a, b in pairwise(text.bounds.tolist())]
        self.chosen: list[int] = []
        self.length = 0.0
        self.open = np.ones(layout.sentences, bool)
        self._text, self._layout, self._longest = text, layout, words * _OVERRUN
        self._matches = _Matches(layout, chances)
        self._holders: dict[int, list[int]] = {}
        self._per_word = 1 / np.maximum(text.lengths, 1)
        leaning = list(map(cues.leans_back, self.sentences))
        self._scale = self._per_word * np.where(leaning, _LEANING_DISCOUNT, 1)

    def gains(self) -> NDArray[np.float64]:
        """Each sentence's expected matches for a word spent; -1 if it cannot be added."""
        fits = self.open & (self._text.lengths <= self._longest - self.length)
        return np.where(fits, self._matches.by_sentence * self._scale, -1)

    def repeats(self, index: int) -> bool:
        pairs = set(self._pairs(index))
        held = list(filter(None, map(self._holders.get, pairs)))
        most = _REPEAT_OVERLAP * len(pairs)
        return len(held) > most and max(Counter(chain.from_iterable(held)).values()) > most

    def add(self, index: int) -> None:
        self.chosen.append(index)
        self.length += self._text.lengths[index]
        self.open[index] = False
        self._scale[index + 1 : index + 2] = self._per_word[index + 1 : index + 2]
        pairs = self._pairs(index)
        self._matches.use(pairs)
        for pair in set(pairs):
            holders = self._holders.setdefault(pair, [])
            if len(holders) < _MOST_USES:
                holders.append(index)

    def _pairs(self, index: int) -> list[int]:
        start, end = self._text.bounds[index : index + 2]
        pairs: list[int] = self._layout.token_pair[start:end][:-1].tolist()
        return pairs


def select(
    text: NeutralText, layout: Layout, chances: Floats, whole: Sequence[bool], words: int
) -> list[int]:
    """Indexes of sentences, in order, about `words` long. There is always at least one."""
    draft = _Draft(text, layout, chances, words)
    draft.open &= np.array(whole) & (text.lengths >= _SHORTEST)
    candidates: list[int] = np.flatnonzero(draft.open).tolist()
    for index in find_outcome(draft.sentences):
        draft.add(index)

    def is_usable(index: int) -> bool:
        sentence = draft.sentences[index]
        return not cues.is_front_matter(sentence) and not cues.leads_on(sentence)

    def consider(index: int) -> None:
        draft.open[index] = False
        if is_usable(index) and not draft.repeats(index):
            draft.add(index)

    # However short the summary, a reader needs to be told what the case is.
    opening = list(islice(filter(is_usable, candidates), _OPENING_SENTENCES))
    if opening and (gains := draft.gains()[opening]).max() > -1:
        consider(opening[gains.argmax()])
    while draft.length < words and (gains := draft.gains()).max() > -1:
        consider(int(gains.argmax()))
    if not draft.chosen:
        choices = list(filter(is_usable, candidates)) or range(layout.sentences)
        return [min(choices, key=lambda index: abs(text.lengths[index] - words))]
    return sorted(draft.chosen)
