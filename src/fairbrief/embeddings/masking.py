"""Replacing every personal name with one placeholder before training."""

import re
from collections import Counter

import numpy as np

from fairbrief.embeddings.targets import bearers
from fairbrief.embeddings.tokens import TokenFile
from fairbrief.embeddings.wordlists import not_names
from fairbrief.mentions.names import surnames

MASK = "[NAME]"

# A name with this many bearers is masked even if it is a word too: White, Mark.
_COMMON_NAME = 50_000
# A rarer one is taken for a word if it is in lower case this often: Board, Rather.
_LOWER_CASE_SHARE = 0.1
_TITLES = frozenset("chief dr judge justice miss mr mrs ms officer president senator".split())
_PARTS = re.compile("[_-]")


def mask_names(corpus: TokenFile) -> int:
    """Mask names, and phrases made of names and titles. Return the number of words masked.

    It follows phrase joining, so "New_York" survives and all else is as in an unmasked run.
    """
    counts = corpus.counts(corpus.documents)
    seen: Counter[str] = Counter()
    for token, count in zip(corpus.words, counts.tolist(), strict=True):
        for word in token.split("_"):
            seen[word] += count

    def is_name(word: str) -> bool:
        # The tables spell O'Connor and McNeil as Oconnor and Mcneil.
        key = word.replace("'", "").title()
        if not word[:1].isupper() or (len(word) < 4 and word != key) or not bearers(key):
            return False
        if key in not_names():
            return key in surnames() and surnames()[key].count >= _COMMON_NAME
        ordinary = seen[word.lower()] > _LOWER_CASE_SHARE * max(seen[key], seen[word])
        return bearers(key) >= _COMMON_NAME or not ordinary

    def is_person(token: str) -> bool:
        *before, last = _PARTS.split(token)
        return is_name(last) and all(is_name(w) or w.lower() in _TITLES for w in before)

    masked = np.array([is_person(token) for token in corpus.words])
    numbers = np.where(masked, len(masked), np.arange(len(masked))).astype(np.int32)
    corpus.rewrite(numbers[tokens] for tokens in corpus.read(corpus.documents))
    corpus.words.append(MASK)
    return int(counts[masked].sum())
