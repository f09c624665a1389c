from collections import Counter
from itertools import pairwise
from math import log

import numpy as np
import pytest

from fairbrief.embeddings import phrases, tokens, training
from fairbrief.embeddings.masking import mask_names
from fairbrief.embeddings.phrases import join_phrases
from fairbrief.embeddings.slices import Filing, by_period, by_topic, filing_of
from fairbrief.embeddings.tokens import tokenise, words_of
from fairbrief.runtime.errors import FairbriefError
from fairbrief.text.document import Document


def spelled(corpus):
    return [[corpus.words[t] for t in text] for text in corpus.read(corpus.documents)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Brown’s brown coat", "Brown brown coat"),
        ("O'Connor didn't", "O'Connor didn't"),
        ("a short-term loan—Muñoz's", "a short-term loan Muñoz"),
        ("Lane v.Brown, 372 U.S. 477, 2d (1963)", "Lane v Brown U.S."),
        ("Mun\u0303oz, ﬁled, em\u00adployer", "Muñoz filed employer"),
    ],
)
def test_words_keep_their_case_and_lose_their_punctuation(text, words):
    assert " ".join(words_of(text)).split() == words.split()


def test_a_sentence_ends_at_its_stop_and_not_at_a_line_break():
    assert words_of("Mr. Lee was\nheard. He lost.").count("\n") == 2


def test_workers_number_the_words_as_one_process_does(tmp_path, monkeypatch):
    monkeypatch.setattr(tokens, "_TEXTS_BEFORE_WORKERS", 3)
    texts = [f"Case w{i} was heard." for i in range(30)]
    one, two = (spelled(tokenise(texts, tmp_path / f"t{n}", n)) for n in (1, 2))
    assert one == two
    assert one[29] == ["Case", "w29", "was", "heard", "", "\n"]


@pytest.mark.parametrize("threshold", [0.05, 0.2, 0.5])
def test_joining_equals_a_plain_reckoning_on_every_pass(tmp_path, monkeypatch, threshold):
    monkeypatch.setattr(tokens, "BATCH_TOKENS", 500)
    monkeypatch.setattr(phrases, "_TOKENS_PER_PARTITION", 700)
    random = np.random.default_rng(0)
    pieces = [*"abcdefgh", "New York", "New York City", "due process", "ha ha ha", ",", "New"]
    texts = [" ".join(random.choice(pieces, 200)) for _ in range(12)]
    corpus = tokenise(texts, tmp_path / "tokens", 1)
    expected = spelled(corpus)
    for _ in range(2):
        counts = Counter(word for text in expected for word in text if word.strip())
        total = counts.total()
        pairs = Counter(p for text in expected for p in pairwise(text) if all(map(str.strip, p)))
        scores = {
            (a, b): log(n * total / counts[a] / counts[b]) / -log(n / total)
            for (a, b), n in pairs.items()
            if n >= 5
        }
        assert max(scores.values()) <= 1 + 1e-9
        for text in expected:
            at = 0
            while at < len(text) - 1:
                if scores.get((text[at], text[at + 1]), -1) >= threshold:
                    text[at : at + 2] = ["_".join(text[at : at + 2])]
                at += 1
        join_phrases(corpus, threshold, 5)
        assert spelled(corpus) == expected
    assert any("New_York_City" in word for word in corpus.words)
    assert [path.name for path in tmp_path.iterdir()] == ["tokens"]


def test_masking_takes_names_and_leaves_words_and_places(tmp_path):
    text = (
        "Garcia, Mary, White, O'Connor, McDonald, STEVENS, Justice_Holmes, Smith-Jones, "
        "New_York, Virginia, June, Court, white, Board, board"
    )
    corpus = tokenise([text], tmp_path / "tokens", 1)
    assert mask_names(corpus) == 8
    kept = "New_York Virginia June Court white Board board".split()
    assert " ".join(spelled(corpus)[0]).split() == ["[NAME]"] * 8 + kept


def test_shards_hold_every_kept_word_once(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_SHARD_WORDS_PER_WORKER", 10)
    corpus = tokenise([f"It was rare{i}. It was so." for i in range(9)], tmp_path / "tokens", 1)
    counts = corpus.counts(corpus.documents)
    shards = training.write_shards(corpus, corpus.documents, counts * (counts > 1), tmp_path, 1)
    lines = [line.split() for shard in shards for line in shard.path.read_text().splitlines()]
    assert len(shards) > 1
    assert lines == [["It", "was"], ["It", "was", "so"]] * 9
    assert sum(shard.words for shard in shards) == 45


@pytest.mark.parametrize(
    ("metadata", "filing"),
    [
        ({"year": "1954.0", "topic": " Civil_Rights "}, (1954, "civil rights")),
        ({"year": "", "date": "17/05/1954"}, (1954, None)),
        ({"date": "19540517"}, (1954, None)),
        ({"date": "May 17, 1954"}, (1954, None)),
        ({"date": "5/17/54", "topic": ""}, (None, None)),
    ],
)
def test_years_and_topics_as_people_write_them(metadata, filing):
    assert filing_of(Document("a", "text", metadata)) == filing


def test_periods_are_eras_and_everything_since_each():
    filings = [Filing(year, None) for year in (1920, 1930, 1970, 1980, 2000, 2010, None)]
    slices, notes = by_period(filings, [1] * 7, [])
    assert {part.name: part.documents for part in slices} == {
        "period-1920-1930": [0, 1],
        "period-1970-1980": [2, 3],
        "period-2000-2010": [4, 5],
        "since-1970": [2, 3, 4, 5],
    }
    assert [(note.failed, note.cause[-3:]) for note in notes] == [(False, ": 1")]
    assert [part.label for part in by_period(filings, [1] * 7, [1975])[0]] == [
        "1920–1970",
        "1980–2010",
    ]
    with pytest.raises(FairbriefError, match="would leave a period empty"):
        by_period(filings, [1] * 7, [2050])


def test_topics_come_largest_first_with_safe_distinct_names():
    filings = [Filing(None, topic) for topic in ("tax/duty", "../tax duty", "small", "tax/duty")]
    slices, _ = by_topic(filings, [5, 20, 1, 5], largest=2)
    assert [(part.name, part.documents) for part in slices] == [
        ("topic-tax-duty", [1]),
        ("topic-tax-duty-2", [0, 3]),
    ]
