"""The built-in summariser: whole sentences of the judgment, in their order."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path

from threadpoolctl import ThreadpoolController

from fairbrief.runtime.parallel import Workers, choose_workers, parallel_map
from fairbrief.summaries.builtin.cues import is_whole
from fairbrief.summaries.builtin.features import lay_out
from fairbrief.summaries.builtin.neutral import neutralise
from fairbrief.summaries.builtin.ranker import SHIPPED, Ranker
from fairbrief.summaries.builtin.selection import select
from fairbrief.text.sentences import split_sentences
from fairbrief.text.summary import NoSummary, Request, Summary, default_length

_LOOK_AHEAD = 800
_threads = cache(ThreadpoolController)


class BuiltinSummarizer:
    def __init__(self, weights: Path | None = None, workers: Workers = None) -> None:
        self._ranker = Ranker.load(weights or SHIPPED)
        self._workers = workers

    @property
    def signature(self) -> str:
        return f"builtin@{self._ranker.digest}"

    def summarize(self, requests: Iterable[Request]) -> Iterator[Summary | NoSummary]:
        stream = iter(requests)
        head = list(islice(stream, _LOOK_AHEAD)) if self._workers is None else []
        workers = choose_workers(self._workers, len(head))
        yield from parallel_map(self._summarize_one, chain(head, stream), workers)

    def _summarize_one(self, request: Request) -> Summary | NoSummary:
        judgment = request.judgment
        sentences = split_sentences(judgment.text)
        neutral = neutralise(judgment.text, sentences)
        if not neutral.tokens:
            return NoSummary(judgment.id, "the judgment has no words")
        layout = lay_out(neutral)
        words = request.words or default_length(int(neutral.lengths.sum()))
        whole = [is_whole(judgment.text[start:end]) for start, end in sentences]
        if 4 * sum(whole) < len(whole):  # the text has lost its punctuation
            whole = [True] * len(whole)
        # More threads only slow such small products, and may round them differently.
        with _threads().limit(limits=1):
            chosen = select(neutral, layout, self._ranker.pair_chances(layout), whole, words)
        sources = tuple(sentences[index] for index in chosen)
        return Summary(judgment.id, "\n".join(s.of(judgment.text) for s in sources), sources)
