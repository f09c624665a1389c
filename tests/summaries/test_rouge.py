import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from fairbrief.summaries.rouge import METRICS, baseline, rouge

WORDS = st.lists(st.sampled_from(["The", "appeals", "appeal,", "s.3", "is\n", "allowed", "-"]))


@given(WORDS, WORDS)
def test_scores_equal_rouge_scores_own(first, second):
    candidate, reference = " ".join(first), " ".join(second)
    expected = RougeScorer(METRICS, use_stemmer=True).score(reference, candidate)
    assert rouge(candidate, reference) == pytest.approx({m: expected[m].fmeasure for m in METRICS})


def test_baselines_are_sentences_in_order_near_the_length():
    sentences = [f"This is point {number} here." for number in range(10, 50)]
    assert baseline(" ".join(sentences), 16).split("\n") == sentences[:3]
    drawn = baseline(" ".join(sentences), 16, random.Random(0)).split("\n")
    assert len(drawn) == 3
    assert sorted(drawn) == drawn != sentences[:3]
