import json

import pytest

from fairbrief import FairbriefError, PairColumns, score_compressions
from fairbrief.compression.scoring import count, overlapping, score


def test_figures_match_a_count_made_on_paper():
    # Of eight tokens the reference keeps a b c d, and the compression a b e; it also adds x.
    scores = score([count("A b c d e not g.", "a b c d", "a b x e")], [0], seed=0)

    assert scores.kept_f1.value == pytest.approx(2 * 2 / (4 + 4))
    assert scores.deleted_f1.value == pytest.approx(2 * 3 / (4 + 5))
    assert (scores.ratio.value, scores.exact_match.value) == (0.5, 0)
    assert (scores.guarded_lost, scores.added, scores.kept_f1.low) == (1, 1, None)


def test_nothing_deleted_on_either_side_has_no_deleted_f1():
    assert score([count("a b", "a b", "a b")], [0], seed=0).deleted_f1 is None


def test_a_list_and_its_item_are_resampled_together():
    item = "the owner of the land has failed to pay the rent that is due"

    assert overlapping([f"This applies if (a) {item}.", "Another rule.", item]) == [0, 1, 0]


def test_keeping_every_word_gives_the_published_figure(shared_data):
    result = score_compressions(shared_data / "compression/news/test.jsonl", models=[str])

    assert result.scores["every word"].kept_f1.value == pytest.approx(0.570, abs=0.01)


def test_the_default_beats_keeping_every_word_on_unseen_acts(shared_data):
    unseen = ["Computer Misuse Act 1990", "Mental Capacity Act 2005"]
    unseen += ["Financial Services (Banking Reform) Act 2013"]
    columns = PairColumns(only=[f"act={act}" for act in unseen])

    result = score_compressions(
        shared_data / "compression/legislation/pairs.jsonl", columns=columns
    )

    own, every_word = result.scores["builtin"], result.scores["every word"]
    assert result.pairs == 154
    assert own.kept_f1.low < own.kept_f1.value < own.kept_f1.high
    assert own.kept_f1.value >= every_word.kept_f1.value + 0.03
    assert own.deleted_f1.value >= 0.6
    assert (own.guarded_lost, own.added) == (0, 0)


def write(path, rows):
    path.write_text("\n".join(json.dumps({"text": t, "compression": c}) for t, c in rows))
    return path


def test_the_command_scores_anyones_compressions_beside_every_word(cli, tmp_path):
    rows = [
        (f"Owner {n} must not pay the annual fee.", f"Owner {n} must not pay.") for n in range(6)
    ]
    pairs = write(tmp_path / "pairs.jsonl", [*rows, ("A rule.", "")])
    theirs = write(tmp_path / "theirs.jsonl", [(t, c.replace("not ", "")) for t, c in rows[::-1]])

    run = cli("score", "compressions", pairs, "--compressions", f"peer={theirs}", "--json")

    scores = json.loads(run.stdout)["scores"]
    assert run.returncode == 3 and "line 7: lacks its text or its compression" in run.stderr
    assert list(scores) == ["peer", "every word"]
    assert [own["guarded_lost"] for own in scores.values()] == [6, 0]
    assert "every word  0.800 (0.800-0.800)" in cli("score", "compressions", pairs).stdout


def test_a_system_must_cover_every_pair(tmp_path):
    theirs = write(tmp_path / "theirs.jsonl", [("a b", "a")])

    with pytest.raises(FairbriefError, match="has no row with the text of pair 2"):
        score_compressions([("a b", "a"), ("c d", "c")], compressions={"peer": theirs})
