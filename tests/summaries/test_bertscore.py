import pytest

from fairbrief.summaries.bertscore import bertscore, bertscore_signature

MODEL = "distilbert/distilbert-base-uncased"
REFERENCE = "The court dismissed the appeal with costs."
CANDIDATES = ["The appeal failed, and the appellant must pay.", "Rain is expected on Tuesday."]


def test_short_texts_score_as_in_the_authors_package():
    # From bert-score 0.3.13 with this model and its default layer.
    expected = [0.8475, 0.6515]

    assert bertscore(CANDIDATES, [REFERENCE] * 2, MODEL) == pytest.approx(expected, abs=1e-4)
    assert bertscore_signature(MODEL).endswith("layer=5")


def test_words_past_the_models_limit_count():
    start = "The hearing was adjourned. " * 110
    reference = start + REFERENCE * 20

    same, other, empty = bertscore(
        [reference, start + CANDIDATES[1] * 20, ""], [reference] * 3, MODEL
    )

    assert same == pytest.approx(1, abs=1e-5)
    assert other < 0.98
    assert empty == 0
