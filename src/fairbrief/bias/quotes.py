"""The sentences that stand behind a number."""

import re
from collections import Counter
from functools import cached_property
from math import log

from fairbrief.bias.results import Quote
from fairbrief.text.document import Document, Span
from fairbrief.text.sentences import split_sentences

_REACH = 320
_WORD = re.compile(r"\w{3,}")


def quote(document: Document, span: Span) -> Quote:
    """The sentence around `span`, with an ellipsis where it is too long to give whole."""
    text = document.text
    low, high = max(0, span.start - _REACH), min(len(text), span.end + _REACH)
    touching = [
        Span(low + start, low + end)
        for start, end in split_sentences(text[low:high])
        if low + start < span.end and low + end > span.start
    ]
    start, end = touching[0].start, touching[-1].end
    before = re.sub(r"\s+", " ", text[start : span.start])
    after = re.sub(r"\s+", " ", text[span.end : end])
    if low > 0 and not text[low:start].strip():
        before = "… " + before.partition(" ")[2]
    if high < len(text) and not text[end:high].strip():
        after = after.rpartition(" ")[0] + " …"
    return Quote(document.id, *span, document.locate(span.start), before, span.of(text), after)


class Passages:
    """Finds the sentence of a judgment that a summary's sentence is most likely based on."""

    def __init__(self, judgment: Document) -> None:
        self._judgment = judgment

    def closest(self, claim: Quote) -> Quote | None:
        sentences, index = self._index
        scores: Counter[int] = Counter()
        for word in sorted(set(_WORD.findall(f"{claim.before} {claim.after}".lower()))):
            holders = index.get(word, [])
            if 0 < len(holders) <= 50:
                scores.update(dict.fromkeys(holders, round(100 * log(1 + 50 / len(holders)))))
        if not scores:
            return None
        start, end = sentences[scores.most_common(1)[0][0]]
        shown = Span(start, min(end, start + 2 * _REACH))
        words = shown.of(self._judgment.text)
        where = self._judgment.locate(start)
        return Quote(self._judgment.id, *shown, where, "", words, " …" if shown.end < end else "")

    @cached_property
    def _index(self) -> tuple[list[Span], dict[str, list[int]]]:
        text = self._judgment.text
        sentences = split_sentences(text)
        index: dict[str, list[int]] = {}
        for number, (start, end) in enumerate(sentences):
            for word in set(_WORD.findall(text[start:end].lower())):
                index.setdefault(word, []).append(number)
        return sentences, index
