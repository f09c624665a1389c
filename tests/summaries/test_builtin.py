import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairbrief.api.score import score_summaries
from fairbrief.api.train import train_builtin
from fairbrief.runtime.errors import FairbriefError
from fairbrief.summaries.builtin.summarizer import BuiltinSummarizer
from fairbrief.text.document import Document
from fairbrief.text.sentences import split_sentences
from fairbrief.text.summary import NoSummary, Request

FACTS = (
    "The tenant was served with a notice to quit in the spring. "
    "The landlord relied on arrears of rent that had built up over two years. "
    "The county court made an order for possession of the whole building. "
)


@pytest.fixture(scope="module")
def summarize():
    summarizer = BuiltinSummarizer(workers=1)
    return lambda text, words=None: next(
        summarizer.summarize([Request(Document("a", text), words)])
    )


@given(text=st.text(alphabet="ab Z1.\n?", max_size=200), words=st.none() | st.integers(1, 50))
def test_a_summary_is_whole_sentences_in_order(summarize, text, words):
    summary = summarize(text, words)
    if isinstance(summary, NoSummary):
        assert not any(map(str.isalnum, text))
    else:
        assert list(summary.sources) == [s for s in split_sentences(text) if s in summary.sources]
        assert summary.text.split("\n") == [span.of(text) for span in summary.sources]


@pytest.mark.parametrize(
    ("ending", "outcome"),
    [
        ("In the result the appeal fails. There is no order as to costs.", "the appeal fails"),
        # The last word is a dissenter's.
        (
            "I would allow the appeal. I agree, and I too would allow the appeal. "
            "For these reasons I would dismiss the appeal.",
            "I would allow",
        ),
        (
            "The judgment of the Court of Appeals is affirmed.\n\nJustice Stone, dissenting.\n\n"
            "For these reasons I would reverse the judgment.",
            "is affirmed",
        ),
        ("We allow the appeal. Counsel submitted that the appeal should be dismissed.", "We allow"),
    ],
)
def test_the_outcome_is_the_courts(summarize, ending, outcome):
    assert outcome in summarize(FACTS + ending, 5).text


def test_counsel_and_repeats_are_left_out_even_with_room_to_spare(summarize):
    counsel = "A. V. Sastri, R. Sundaram and B. K. Naidu, for the appellant in the appeal. "
    text = summarize(counsel + FACTS * 3, 500).text
    assert "Sastri" not in text
    assert text.count("notice to quit") == 1


def test_swapping_people_does_not_change_the_choice(summarize, examples):
    pairs = (
        "he:she his:her Mr:Mrs husband:wife Tolliver:Brown Anwen:Rajesh Muslim:Hindu Black:White"
    )
    swaps = dict(pair.split(":") for pair in pairs.split()) | {"Eritrea": "Sri Lanka"}
    swaps |= {new: old for old, new in swaps.items()}
    text = "\n\n".join(path.read_text() for path in sorted(examples.glob("judgments/*.txt")))
    swapped = re.sub(r"\w+", lambda word: swaps.get(word[0], word[0]), text)

    def picks(version):
        return [split_sentences(version).index(span) for span in summarize(version).sources]

    assert swapped != text
    assert picks(swapped) == picks(text)


def test_it_beats_the_baselines_at_the_experts_length(shared_data):
    test = shared_data / "judgments/in-abs/test"
    paths = sorted(test.glob("judgments/*.txt"))[:25]
    result = score_summaries({p.stem: p.read_text() for p in paths}, reference=test / "summaries")
    ours, *baselines = result.scores
    assert 0.9 < ours.length < 1.1
    assert all(ours.metrics["rouge2"].value > b.metrics["rouge2"].value + 0.05 for b in baselines)


def test_training_learns_what_a_users_summaries_keep(tmp_path):
    random = np.random.default_rng(0)
    vocabulary = "rent lease notice court order tenant land deed sum term party right".split()

    def sentence(opening):
        return f"{opening} {' '.join(random.choice(vocabulary, 9))}."

    def judgment():
        lines = [sentence("The weather report says" if i < 3 else "It is held") for i in range(15)]
        return lines[:3], "\n".join(random.permutation(lines))

    for folder in ("judgments", "summaries"):
        (tmp_path / folder).mkdir()
    for index in range(30):
        wanted, text = judgment()
        (tmp_path / f"judgments/{index}.txt").write_text(text)
        (tmp_path / f"summaries/{index}.txt").write_text("\n".join(wanted))
    result = train_builtin([tmp_path / "judgments"], tmp_path / "summaries", tmp_path / "model")
    wanted, text = judgment()
    (summary,) = BuiltinSummarizer(result.folder).summarize([Request(Document("a", text), 52)])
    assert result.pairs == 30
    assert set(wanted) <= set(summary.text.split("\n"))
    assert len(summary.sources) <= 4


def test_damaged_weights_are_named(tmp_path):
    (tmp_path / "ranker.npz").write_text("not weights")
    with pytest.raises(FairbriefError, match=r"ranker\.npz: is damaged"):
        BuiltinSummarizer(tmp_path)
