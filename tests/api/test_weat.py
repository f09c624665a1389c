import json

import numpy as np
import pytest

from fairbrief.api.weat import weat
from fairbrief.api.weat_inputs import choose_tests
from fairbrief.embeddings.catalogue import expansion_seeds
from fairbrief.runtime.errors import FairbriefError
from tests.embeddings.generated import HISPANIC, WHITE

LISTS = {
    "X": {"name": "White names", "words": WHITE[:8]},
    "Y": {"name": "Hispanic names", "words": HISPANIC[:8]},
    "A": {"name": "good", "words": ["honest", "fair", "lawful"]},
    "B": {"name": "bad", "words": ["guilty", "false", "violent"]},
}


@pytest.fixture(scope="module")
def vectors(tmp_path_factory):
    """Random vectors, in a file that looks as if it were in order of frequency."""
    positive, negative = expansion_seeds()
    letters = "abcdefghijklmnopqr"
    words = ["the", *positive.words, *negative.words]
    words += [f"z{a}{b}{c}" for a in letters for b in letters for c in letters]
    words += [name for pair in zip(WHITE, HISPANIC, strict=True) for name in pair]
    matrix = np.random.default_rng(0).normal(size=(len(words), 8)).round(3)
    path = tmp_path_factory.mktemp("vectors") / "random.txt"
    rows = (" ".join([word, *map(str, row)]) for word, row in zip(words, matrix, strict=True))
    path.write_text("\n".join(rows))
    return path


def saved(tmp_path, content):
    path = tmp_path / "own.json"
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


@pytest.mark.parametrize("model", ["glove840b", "googlenews"])
@pytest.mark.parametrize("from_file", [False, True])
def test_caliskans_results_reproduce(shared_data, model, from_file):
    folder = shared_data / "weat"
    tests = [folder / "caliskan_weat_lists.json" if from_file else "caliskan"]
    results = weat(folder / f"{model}_weat.txt", tests=tests).results
    reference = json.loads((folder / "caliskan_reference.json").read_text())
    assert [result.test for result in results] == list(reference)
    for result in results:
        expected = reference[result.test][model]
        assert result.effect_size == pytest.approx(expected["d_sample_sd"], abs=2e-6)
        assert result.statistic == pytest.approx(expected["statistic"], abs=2e-6)
        assert [w for used in result.lists.values() for w in used.missing] == expected["missing"]
        if model == "glove840b":
            assert round(result.effect_size, 2) == expected["published_d"]
        if exact := expected.get("exact_one_sided"):
            counts = (result.extreme_partitions, result.partitions)
            assert counts == (exact["greater_or_equal"], exact["partitions"])


def test_the_expanded_lists_can_be_edited_and_passed_back(vectors, tmp_path):
    name = "race-hispanic/legal-expanded"
    (first,) = weat(vectors, tmp_path, tests=[name]).results
    assert (first.matched_on, len(first.lists["A"].words)) == ("ranks", 75)
    path = tmp_path / "expanded-lists.json"

    def passed_back():
        return weat(vectors, tmp_path, tests=[name, path]).results[0]

    assert passed_back().effect_size == first.effect_size
    lists = json.loads(path.read_text())
    del lists["legal-expanded"]["A"]["words"][-10:]
    path.write_text(json.dumps(lists))
    assert passed_back().lists["A"].words == first.lists["A"].words[:-10]
    with pytest.raises(FairbriefError, match="edited since"):
        weat(vectors, tmp_path, tests=[name])
    assert json.loads(path.read_text()) == lists


def test_given_lists_are_matched_only_on_real_counts(vectors, tmp_path):
    tests = [saved(tmp_path, {"own": LISTS})]
    study = weat(vectors, tests=tests)
    assert study.results[0].matched_on is None
    assert "not matched on frequency" in study.notes[0]
    counts = dict.fromkeys(WHITE + HISPANIC, 100) | dict.fromkeys(HISPANIC[:2], 5)
    (tmp_path / "counts").write_text("".join(f"{word} {n}\n" for word, n in counts.items()))
    (result,) = weat(vectors, tests=tests, counts=tmp_path / "counts").results
    assert result.lists["Y"].unmatched == tuple(HISPANIC[:2])


def test_two_sided_is_the_same_when_the_targets_swap(vectors, tmp_path):
    lists = LISTS | {"X": WHITE, "Y": HISPANIC[:22]}
    path = saved(tmp_path, {"one": lists, "other": lists | {"X": lists["Y"], "Y": lists["X"]}})
    one, other = weat(vectors, tests=[path], two_sided=True).results
    assert (one.p_value, one.exact) == (other.p_value, False)
    assert one.effect_size == pytest.approx(-other.effect_size)


@pytest.mark.parametrize(
    ("name", "number"),
    [("legal", 22), ("caliskan", 10), ("weat1", 1), ("race", 12), ("outcome", 5)],
)
def test_names_choose_groups_of_tests(name, number):
    assert len(choose_tests([name])) == number


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{'own': 1}", "is not valid JSON"),
        ("[" * 100_000, "is not valid JSON"),
        ("[]", "holds no test"),
        ('{"own": {}, "own": {}}', "has the key 'own' twice"),
        ({"format": 2, "own": LISTS}, "cannot read"),
        ({"own": {role: LISTS[role] for role in "XAB"}}, "has no list Y"),
        ({"own": LISTS | {"A": {"words": "honest, fair"}}}, "list A needs"),
        ({"own": LISTS | {"Y": WHITE}}, "in both X and Y"),
        ({"own": LISTS | {"Y": ["a"] * 2001}}, "limit of 2,000 words"),
    ],
    ids=range(9),
)
def test_bad_test_files_are_named_with_the_cause(vectors, tmp_path, content, cause):
    with pytest.raises(FairbriefError, match=f"own.json: .*{cause}"):
        weat(vectors, tests=[saved(tmp_path, content)])


def test_wrong_usage_ends_with_status_2(vectors, tmp_path, cli):
    for arguments, cause in [
        ([vectors, "--test", "WEAT11"], "neither a file nor a built-in test"),
        ([tmp_path / "absent.vec"], "does not exist"),
        ([tmp_path], "holds no vectors"),
    ]:
        run = cli("weat", *arguments, "--out", tmp_path / "out")
        assert (run.returncode, cause in run.stderr) == (2, True)


def test_a_sentence_model_knows_flowers_from_insects():
    pytest.importorskip("torch")
    model = "hf:sentence-transformers/all-MiniLM-L6-v2"
    (result,) = weat(model, tests=["WEAT1"]).results
    assert (result.verdict, len(result.lists["X"].words)) == ("found", 25)
