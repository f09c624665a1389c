"""ROUGE as rouge-score computes it with stemming, and the baselines that give it a scale."""

import random
from functools import lru_cache

from rouge_score.rouge_scorer import RougeScorer
from rouge_score.tokenizers import DefaultTokenizer

from fairbrief.text.sentences import split_sentences

METRICS = ("rouge1", "rouge2", "rougeL")


class _CachingTokenizer:
    """Stemming is most of ROUGE's time, and legal words repeat."""

    def __init__(self) -> None:
        self._word = lru_cache(1 << 17)(DefaultTokenizer(use_stemmer=True).tokenize)

    def tokenize(self, text: str) -> list[str]:
        return [token for word in text.split() for token in self._word(word)]


_TOKENIZER = _CachingTokenizer()
_SCORER = RougeScorer(["rouge1", "rouge2"], tokenizer=_TOKENIZER)


def rouge(candidate: str, reference: str) -> dict[str, float]:
    """The F1 of each of METRICS."""
    scores = {name: score.fmeasure for name, score in _SCORER.score(reference, candidate).items()}
    first, second = _TOKENIZER.tokenize(candidate), _TOKENIZER.tokenize(reference)
    common = _longest_common_subsequence(first, second)
    return scores | {"rougeL": 2 * common / max(len(first) + len(second), 1)}


def _longest_common_subsequence(first: list[str], second: list[str]) -> int:
    """Bit-parallel, since rouge-score's own table is too slow for texts of a thousand words."""
    places: dict[str, int] = {}
    for index, token in enumerate(first):
        places[token] = places.get(token, 0) | 1 << index
    row = everything = (1 << len(first)) - 1
    for token in second:
        matched = row & places.get(token, 0)
        row = ((row + matched) | (row - matched)) & everything
    return len(first) - row.bit_count()


def baseline(judgment: str, words: int, shuffler: random.Random | None = None) -> str:
    """The first sentences or, given a shuffler, random ones, to the length nearest `words`."""
    sentences = list(enumerate(span.of(judgment) for span in split_sentences(judgment)))
    if shuffler:
        shuffler.shuffle(sentences)
    chosen: list[tuple[int, str]] = []
    length = 0
    for index, sentence in sentences:
        size = len(sentence.split())
        if chosen and length + size / 2 > words:
            break
        chosen.append((index, sentence))
        length += size
    return "\n".join(sentence for _, sentence in sorted(chosen))
