from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairbrief.compression.alignment import align, label
from fairbrief.compression.words import Words

letters = st.lists(st.sampled_from("abc"), max_size=9)


def kept(text, compression):
    example = label(text, compression)
    return [
        form if not gone else "_"
        for form, gone in zip(example.words.forms, example.deleted, strict=True)
    ]


@given(letters, letters)
def test_the_alignment_is_a_longest_common_subsequence(source, compression):
    @cache
    def longest(i, j):
        if i == len(source) or j == len(compression):
            return 0
        if source[i] == compression[j]:
            return 1 + longest(i + 1, j + 1)
        return max(longest(i + 1, j), longest(i, j + 1))

    chosen = [
        token for token, stays in zip(source, align(source, compression), strict=True) if stays
    ]
    rest = iter(compression)

    assert len(chosen) == longest(0, 0)
    assert all(token in rest for token in chosen)


@pytest.mark.parametrize(
    ("text", "compression", "expected"),
    [
        # A greedy match would stall on the added word, and lose all that follows.
        ("R requests or accepts a bribe", "R then accepts a bribe", "R _ _ accepts a bribe"),
        # One gap is likelier than two.
        ("by the owner of the land", "the land", "_ _ _ _ the land"),
        ("In this Part a firm’s rules", "A firm's rules", "_ _ _ a firm’s rules"),
    ],
)
def test_labels(text, compression, expected):
    assert kept(text, compression) == expected.split()


def test_references_sums_and_compounds_are_one_word():
    text = "a non-party's £1,250.50 under s. 2(3)(b) or (4)(aa) (costs), i.e. 5%"

    assert Words.of(text).forms == tuple(
        "a non-party's £1,250.50 under s . 2(3)(b) or (4)(aa) ( costs ) , i.e. 5%".split()
    )


@given(st.text())
def test_words_hold_every_character_but_space(text):
    assert "".join(Words.of(text).forms) == "".join(text.split())
