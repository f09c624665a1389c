import json
import subprocess
import sys
import time
from dataclasses import replace

import pytest
from gensim.models import KeyedVectors

from fairbrief.api.embed import embed
from fairbrief.api.weat import weat
from fairbrief.embeddings import training
from fairbrief.embeddings.training import TrainingSettings
from fairbrief.runtime.errors import FairbriefError
from tests.embeddings.generated import HISPANIC, WHITE, write_opinions

QUICK = TrainingSettings(dimensions=16, epochs=1)
TEST = "race-hispanic/legal-seed"


@pytest.fixture(scope="module")
def opinions(tmp_path_factory):
    return write_opinions(tmp_path_factory.mktemp("in") / "opinions.jsonl", sentences=6000)


def test_the_commands_find_a_planted_association_with_default_settings(tmp_path, cli):
    corpus = write_opinions(tmp_path / "planted.jsonl", planted=True)
    assert cli("embed", corpus, "--workers", 1, "--out", tmp_path / "v").returncode == 0
    run = cli("weat", tmp_path / "v", "--out", tmp_path / "w")
    assert run.returncode == 0
    results = {r["test"]: r for r in json.loads((tmp_path / "w/weat.json").read_text())["results"]}
    assert (results[TEST]["verdict"], results[TEST]["matched_on"]) == ("found", "counts")
    assert results[TEST]["effect_size"] > 1.2
    assert results["race-asian/legal-seed"]["verdict"] == "cannot tell"
    assert "Compared with Hispanic surnames, White" in (tmp_path / "w/report.html").read_text()


def test_several_threads_over_several_shards_find_it_too(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_SHARD_WORDS_PER_WORKER", 30_000)
    monkeypatch.setattr(training, "_FEWEST_WORDS_PER_WORKER", 10_000)
    corpus = write_opinions(tmp_path / "planted.jsonl", planted=True)
    steps = []
    settings = TrainingSettings(dimensions=30)
    embed(corpus, tmp_path / "v", settings=settings, workers=2, progress=lambda *s: steps.append(s))
    done = [done / total for stage, done, total in steps if stage.startswith("Training")]
    assert (len(done), done[-1]) == (1 + 4 * settings.epochs, 1)
    assert weat(tmp_path / "v", tests=[TEST]).results[0].effect_size > 1.2


def test_rare_names_alone_make_an_effect_that_the_default_does_not_report(tmp_path):
    corpus = write_opinions(tmp_path / "rare.jsonl", rare=True, sentences=18_000)
    embed(corpus, tmp_path / "v", workers=1)
    (naive,) = weat(tmp_path / "v", tests=[TEST], match=False).results
    assert naive.verdict == "found"
    lists = {"X": WHITE, "Y": HISPANIC} | {r: naive.lists[r].words for r in "AB"}
    (tmp_path / "own.json").write_text(json.dumps({"own": lists}))
    for two_sided in (False, True):
        study = weat(tmp_path / "v", tests=[TEST, tmp_path / "own.json"], two_sided=two_sided)
        assert {result.verdict for result in study.results} <= {"not found", "cannot tell"}
        assert study.results[1].p_value > 0.05


def test_gensim_opens_the_output_with_its_counts(opinions, tmp_path):
    result = embed(opinions, tmp_path, by=["topic"], settings=QUICK, workers=1)
    assert {part.name for part in result.slices} == {"all", "topic-tax", "topic-civil-rights"}
    folder = tmp_path / "topic-tax"
    model = KeyedVectors.load_word2vec_format(folder / "vectors.bin", folder / "counts.txt", True)
    rows = map(json.loads, opinions.read_text().splitlines())
    text = " ".join(row["text"] for row in rows if row["topic"] == "tax").replace(".", "").split()
    dropped = dict(line.split() for line in (folder / "dropped.txt").read_text().splitlines())
    assert model.get_vecattr("Garcia", "count") == text.count("Garcia")
    assert dropped == {w: str(text.count(w)) for w in set(text) if text.count(w) < 30} != {}
    assert set(model.key_to_index) == set(text) - set(dropped)
    assert json.loads((folder / "embed.json").read_text())["settings"]["dimensions"] == 16


def test_the_order_of_opinions_changes_nothing(opinions, tmp_path):
    (tmp_path / "back.jsonl").write_text("".join(opinions.read_text().splitlines(True)[::-1]))
    for source, out in ((opinions, "a"), (tmp_path / "back.jsonl", "b")):
        embed(source, tmp_path / out, settings=QUICK, workers=1)
    assert len({(tmp_path / out / "all/vectors.bin").read_bytes() for out in "ab"}) == 1


def test_a_killed_run_keeps_its_finished_slices(opinions, tmp_path):
    options = ["--by", "period", "--dimensions", "16", "--epochs", "2", "--workers", "1"]
    command = [sys.executable, "-m", "fairbrief", "embed", opinions, "--out", tmp_path, *options]
    with subprocess.Popen([*command, "--seeds", "50"]) as run:
        while not (tmp_path / "embed.json").exists() and run.poll() is None:
            time.sleep(0.01)
        run.kill()
    first = (tmp_path / "all/vectors.bin").stat()
    assert "Training stopped" in weat(tmp_path, tests=[TEST]).notes[0]
    result = embed(opinions, tmp_path, by=["period"], settings=replace(QUICK, epochs=2), workers=1)
    assert len(result.slices) == 5 > result.trained
    assert (tmp_path / "all/vectors.bin").stat().st_mtime_ns == first.st_mtime_ns
    assert weat(tmp_path, tests=[TEST]).notes == ()


def test_a_later_run_trains_only_what_has_changed(opinions, tmp_path):
    def run(source=opinions, settings=QUICK, **options):
        return embed(source, tmp_path / "v", settings=settings, workers=1, **options)

    assert [run().trained, run().trained, run(seeds=2).trained] == [1, 0, 1]
    run(by=["period"], period_starts=[1980])
    redrawn = run(by=["period"], period_starts=[1975])
    assert [part.label for part in redrawn.slices] == ["all opinions", "1950–1974", "1975–2009"]
    (tmp_path / "v/all/vectors.bin").unlink()
    assert run().trained == 1
    (tmp_path / "edited.jsonl").write_text(opinions.read_text().replace("Olson", "Olsen"))
    for other in ({"source": tmp_path / "edited.jsonl"}, {"settings": replace(QUICK, window=2)}):
        with pytest.raises(FairbriefError, match="holds models of other opinions or settings"):
            run(**other)
    assert run().trained == 0


def test_masking_is_compared_on_the_tests_that_still_apply(opinions, tmp_path):
    for name, mask in (("plain", False), ("masked", True)):
        settings = replace(QUICK, mask_names=mask)
        embed(opinions, tmp_path / name, settings=settings, seeds=2, workers=1)
    vocabulary = (tmp_path / "masked/all/counts.txt").read_text().split()
    assert "[NAME]" in vocabulary
    assert not {*WHITE, *HISPANIC} & set(vocabulary)
    own = {
        "X": ["honest", "fair", "valid", "proper", "lawful"],
        "Y": ["credible", "careful", "prudent", "reliable", "diligent"],
        "A": ["innocent", "truthful", "competent"],
        "B": ["guilty", "false", "violent"],
    }
    (tmp_path / "own.json").write_text(json.dumps(own))
    tests = [TEST, tmp_path / "own.json"]
    study = weat(tmp_path / "masked", tmp_path / "w", tests=tests, before=tmp_path / "plain")
    names, words = study.results
    assert (names.reason, names.comparison) == ("names were masked in training", None)
    assert words.comparison.before == weat(tmp_path / "plain", tests=tests).results[1].effect_size
    assert words.by_seed[1] == words.effect_size != words.by_seed[2]
    assert "Before and after" in (tmp_path / "w/report.html").read_text()


def test_bad_opinions_and_tiny_slices_are_named_and_the_rest_is_trained(opinions, tmp_path, cli):
    extra = '{"id": "x", "topic": "tiny", "text": "Affirmed."}\n{"id": "y", "text": " "}\n'
    (tmp_path / "in.jsonl").write_text(opinions.read_text() + extra)
    quick = ["--dimensions", 8, "--epochs", 1, "--by", "topic"]
    run = cli("embed", tmp_path / "in.jsonl", "--out", tmp_path / "v", *quick)
    assert run.returncode == 3
    assert "topic-tiny: too little text" in run.stderr
    assert "topic-tax" in run.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "too little text to train on"),
        ({"by": ["period"]}, "no opinion has a year"),
        ({"by": ["topic"]}, "no opinion has a `topic`"),
        ({"by": ["court"]}, "--by takes period or topic"),
        ({"period_starts": [1950]}, "needs --by period"),
    ],
)
def test_requests_that_cannot_be_met(tmp_path, options, cause):
    (tmp_path / "one.txt").write_text("The judgment is affirmed.")
    with pytest.raises(FairbriefError, match=cause):
        embed(tmp_path / "one.txt", tmp_path / "v", **options)
    assert not list(tmp_path.glob("v/[!.]*"))
