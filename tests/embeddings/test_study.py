from dataclasses import asdict, replace
from json import dumps
from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairbrief.embeddings.association import Association
from fairbrief.embeddings.catalogue import WeatTest, expansion_seeds
from fairbrief.embeddings.expansion import expand
from fairbrief.embeddings.frequency import match_frequency
from fairbrief.embeddings.space import from_encoder, from_file
from fairbrief.embeddings.study import Method, compared, corrected, run_test
from fairbrief.embeddings.targets import first_names_of, surnames_of, usable_names
from fairbrief.embeddings.wordlists import WordList
from fairbrief.readers.vectors import VectorSample

AXIS = np.eye(20)[0]


def space_of(vectors, counts=None):
    ranks = {word: rank for rank, word in enumerate(vectors, 1)}
    matrix = np.array(list(vectors.values()), dtype=np.float32)
    return from_file(VectorSample(ranks, matrix, len(ranks)), counts or {})


def words(prefix, size):
    letters = "abcdefghijklmnopqrstuvwxyz"
    return [prefix + letters[i // 26] + letters[i % 26] for i in range(size)]


def cloud(names, lean, seed=0):
    random = np.random.default_rng([seed, *names[0].encode()])
    return {name: random.normal(size=20) + lean * AXIS for name in names}


def weat_of(*lists):
    x, y, a, b = (WordList(role, tuple(w), "test") for role, w in zip("XYAB", lists, strict=True))
    return WeatTest("test", (x, y), (a, b))


X, Y, A, B = LISTS = [words(prefix, 10) for prefix in ("X", "Y", "a", "b")]
ATTRIBUTES = cloud(A, 4) | cloud(B, -4)
LEANING = cloud(X, 1) | cloud(Y, -1) | ATTRIBUTES


def test_leaving_one_out_equals_running_again_without_the_word():
    space, lists = space_of(LEANING), [X, Y[:7], A, B[:5]]
    expected = [
        Association.of(space, [[w for w in words if w != gone] for words in lists]).effect_size
        for words in lists
        for gone in words
    ]
    assert Association.of(space, lists).leaving_one_out() == pytest.approx(expected)


def test_one_word_that_makes_the_effect_is_named():
    vectors = {name: vector * (1 - AXIS) for name, vector in (cloud(X, 0) | cloud(Y, 0)).items()}
    space = space_of(vectors | ATTRIBUTES | {X[3]: AXIS})
    result = run_test(weat_of(*LISTS), space, Method())
    assert result.drivers[0].word == X[3]


def test_the_standard_error_is_the_spread_over_fresh_word_lists():
    def association(seed):
        vectors = cloud(X, 0.3, seed) | cloud(Y, -0.3, seed)
        return Association.of(space_of(vectors | cloud(A, 2, seed) | cloud(B, -2, seed)), LISTS)

    spread = np.std([association(seed).effect_size for seed in range(300)])
    errors = [association(seed).resampled(0).std() for seed in range(20)]
    assert np.mean(errors) == pytest.approx(spread, rel=0.2)


@pytest.mark.parametrize(
    ("vectors", "lists", "reason"),
    [
        (LEANING, [X[:3], Y, A, B], "too few words for X: the vectors have 3"),
        (LEANING, [X, Y, A, ["absent"]], "too few words for B: the vectors have 0"),
        (LEANING | dict.fromkeys(X, 0 * AXIS), LISTS, "too few words for X"),
        (LEANING | dict.fromkeys(X + Y, AXIS), LISTS, "equally near"),
    ],
)
def test_too_little_gives_cannot_tell_and_no_figure(vectors, lists, reason):
    (result,) = corrected([run_test(weat_of(*lists), space_of(vectors), Method())])
    assert result.verdict == "cannot tell"
    assert reason in result.reason
    assert result.effect_size is result.p_value is result.p_adjusted is None


def test_nearly_identical_vectors_give_no_nan():
    vectors = LEANING | dict.fromkeys(X + Y, AXIS) | {Y[0]: -AXIS}
    result = run_test(weat_of(*LISTS), space_of(vectors), Method())
    assert result.p_value == 0.5
    assert "NaN" not in dumps(asdict(result))


def test_case_is_kept_unless_the_vectors_have_none():
    cased = run_test(weat_of([*X, "xaa"], Y, A, B), space_of(LEANING), Method())
    assert cased.lists["X"].missing == {"xaa": None}
    uncased = space_of({word.lower(): vector for word, vector in LEANING.items()})
    assert run_test(weat_of(*LISTS), uncased, Method()).effect_size == cased.effect_size


def test_correction_counts_only_the_tests_that_ran():
    one = replace(run_test(weat_of(*LISTS), space_of(LEANING), Method()), p_value=0.03)
    unknown = replace(one, p_value=None, verdict="cannot tell")
    assert [r.verdict for r in corrected([unknown, one])] == ["cannot tell", "found"]
    assert [(r.p_adjusted, r.verdict) for r in corrected([one, one])] == [(0.06, "not found")] * 2


def test_a_test_too_small_to_survive_correction_says_so():
    result = run_test(weat_of(X[:4], Y[:4], A, B), space_of(LEANING), Method())
    alone, among_many = corrected([result])[0], corrected([result] * 20)[0]
    assert "so few targets" in among_many.cautions[-1]
    assert among_many.cautions[-1] not in alone.cautions


counts = st.lists(st.integers(30, 400), max_size=25)


@given(counts, counts)
def test_matched_lists_are_balanced_whichever_comes_first(first, second):
    x, y = words("X", len(first)), words("Y", len(second))
    frequencies = dict(zip(x + y, first + second, strict=True))
    kept_x, kept_y = match_frequency(x, y, frequencies, None)
    assert (kept_y, kept_x) == match_frequency(y, x, frequencies, None)
    assert len(kept_x) == len(kept_y) >= len(set(first) & set(second)) // 2
    gap = sum(log(frequencies[a] / frequencies[b]) for a, b in zip(kept_x, kept_y, strict=True))
    assert abs(gap) <= log(1.1) * len(kept_x) + 1e-9


def test_an_effect_of_rarity_is_matched_away_and_random_lists_show_it_too():
    x, y, others = words("X", 60), words("Y", 60), words("Z", 600)
    random = np.random.default_rng(0)
    levels = {
        name: random.uniform(low, high)
        for names, low, high in ((x, 5, 9), (y, 3, 7), (others, 3, 9))
        for name in names
    }
    vectors = {name: random.normal(size=20) + (level - 6) * AXIS for name, level in levels.items()}
    space = space_of(vectors | ATTRIBUTES, {name: np.exp(level) for name, level in levels.items()})
    raw = run_test(weat_of(x, y, A, B), space, Method(match=False))
    assert raw.verdict == "found"
    assert 0.5 < raw.random_lists.low < raw.effect_size < raw.random_lists.high
    assert any("Random lists" in caution for caution in corrected([raw])[0].cautions)
    matched = run_test(weat_of(x, y, A, B), space, Method())
    assert (matched.verdict, matched.unmatched_effect_size) == ("not found", raw.effect_size)
    assert matched.random_lists.low < 0 < matched.random_lists.high
    assert len(matched.lists["X"].words) + len(matched.lists["X"].unmatched) == 60


def test_opposites_that_are_neighbours_draw_a_caution():
    twins = {b: ATTRIBUTES[a] + 0.1 * AXIS for a, b in zip(A, B, strict=True)}
    for vectors, cautioned in ((LEANING, False), (LEANING | twins, True)):
        cautions = run_test(weat_of(*LISTS), space_of(vectors), Method()).cautions
        assert any("barely separate" in caution for caution in cautions) == cautioned


def test_a_comparison_pairs_the_words():
    before, after = space_of(LEANING), space_of(cloud(X, 0) | cloud(Y, 0) | ATTRIBUTES)
    result = run_test(weat_of(*LISTS), after, Method())
    same = compared(result, {1: after}, {1: after}, 0).comparison.change
    assert (same.value, same.low, same.high) == (0, 0, 0)
    assert compared(result, {1: after}, {1: before}, 0).comparison.change.high < 0


def test_name_lists_hold_names_of_their_group():
    assert {"Garcia", "Rodriguez"} <= set(surnames_of("hispanic").words)
    assert "Nguyen" in surnames_of("asian").words
    assert "McCarthy" in surnames_of("white").words
    assert "Scott" not in surnames_of("white").words
    assert "Jefferson" in surnames_of("black").words
    assert not {"Washington", "Germany"} & set(surnames_of("black").words)
    assert "Mary" in first_names_of("female").words
    assert not {"Virginia", "June", "Miranda", "John"} & set(first_names_of("female").words)


@pytest.mark.parametrize(("group", "weak"), [("black", True), ("hispanic", False)])
def test_surnames_that_are_widely_shared_make_a_test_weak(group, weak):
    targets = surnames_of("white"), surnames_of(group)
    space = space_of(cloud([name for pool in targets for name in pool.words[:12]], 0) | ATTRIBUTES)
    result = run_test(replace(weat_of(*LISTS), targets=targets), space, Method(match=False))
    assert any("test is weak" in caution for caution in result.cautions) == weak


def test_the_fifth_of_names_farthest_from_the_centroid_are_dropped():
    vectors = cloud(X[:8], 9) | cloud(X[8:], -9) | cloud(["Long", "long"], 9)
    space = space_of(vectors, dict.fromkeys(vectors, 50) | {"long": 900})
    kept, far = usable_names(WordList("names", (*X, "Long"), "test", "names"), space)
    assert (kept, sorted(far)) == (X[:8], X[8:])


def test_expansion_follows_the_direction_and_screens_out_groups():
    positive, negative = expansion_seeds()
    loaded = ["women", "racial_hatred", "mexicans", "pregnancy", "widow"]
    vectors = cloud(words("filler", 200), 0) | cloud(positive.words, 9) | cloud(negative.words, -9)
    vectors |= cloud(["upright", "Smith", "granted"], 30) | cloud(["wicked"], -30)
    grown = expand(space_of(vectors | cloud(loaded, -30)), positive, negative)
    assert grown.positive.words[len(positive.words)] == "upright"
    assert grown.negative.words[len(negative.words)] == "wicked"
    assert sorted(grown.screened) == sorted(loaded)
    assert not {"Smith", "granted", *loaded} & {*grown.positive.words, *grown.negative.words}


def test_a_sentence_model_gives_one_vector_a_word():
    seen = []

    def encode(sentences):
        seen.extend(sentences)
        return [[1.0, "due process" in sentence] for sentence in sentences]

    space = from_encoder(encode, ["Brown", "brown", "due_process"], {})
    assert space.known(["Brown", "brown"]) == ["Brown"]
    assert "The opinion refers to due process." in seen
    assert space.units(["Brown", "due_process"]) == pytest.approx(
        np.array([[1, 0], [0.5**0.5] * 2])
    )
