import numpy as np
import pytest

from fairbrief.summaries.builtin.features import SLOTS, lay_out, pair_features, sentence_features
from fairbrief.summaries.builtin.neutral import neutralise
from fairbrief.text.sentences import split_sentences

TEXT = "Mrs Rao's son left India on 3 May 1990. He appealed under s. 3(1). The appeal is allowed."


def test_weights_that_users_trained_in_format_1_still_get_the_features_they_learnt_from():
    """If this must change, raise the format and keep the old features for old files."""
    layout = lay_out(neutralise(TEXT, split_sentences(TEXT)))
    table = (np.arange(2 * SLOTS).reshape(SLOTS, 2) % 97 / 97).astype(np.float32)
    sentences = sentence_features(layout, table, table)
    pairs = pair_features(layout, np.array([0.1, 0.2, 0.7], np.float32), table)
    checks = [(abs(part) @ np.arange(1, part.shape[1] + 1)).sum() for part in (sentences, pairs)]
    assert checks == pytest.approx([7453.674, 5437.310], rel=1e-5)
