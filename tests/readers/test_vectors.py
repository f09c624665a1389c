import gzip
import pickle
import tracemalloc

import numpy as np
import pytest
from gensim.models import KeyedVectors

from fairbrief.readers import vectors
from fairbrief.readers.vectors import read_counts, read_vectors
from fairbrief.runtime.errors import FairbriefError

WORDS = ["the", "Brown", "brown", "Muñoz", "1983"]
MATRIX = np.random.default_rng(0).normal(size=(5, 4)).astype(np.float32)
# A newline and a space inside a binary vector must not be taken for separators.
MATRIX[0, 0] = np.frombuffer(b"\n \n?", dtype="<f4")[0]
GLOVE = "".join(f"{w} {' '.join(map(str, row))}\n" for w, row in zip(WORDS, MATRIX, strict=True))
BINARY = b"5 4\n" + b"".join(
    w.encode() + b" " + row.tobytes() + b"\n" for w, row in zip(WORDS, MATRIX, strict=True)
)


def written(tmp_path, content, name="vectors.txt"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def assert_whole(path):
    sample = read_vectors(path, ())
    assert list(sample.ranks) == WORDS
    np.testing.assert_array_equal(sample.matrix, MATRIX)


@pytest.mark.parametrize(
    "content",
    [
        GLOVE,
        GLOVE.rstrip(),
        "5 4\n" + GLOVE,
        "5 4\n" + GLOVE.replace("\n", " \n"),  # fastText
        "\ufeff5 4\r\n" + GLOVE.replace("\n", "\r\n") + "\r\n",
        GLOVE.replace(" ", "\t"),
        GLOVE.replace("Brown", "Brown v. Board 1 2 3 4\nBrown"),  # GloVe's words with spaces
        GLOVE + "the 9 9 9 9\n",
        BINARY,
    ],
    ids=range(9),
)
def test_each_layout_gives_the_same_vectors(tmp_path, content):
    assert_whole(written(tmp_path, content))


@pytest.mark.parametrize("binary", [True, False])
def test_what_gensim_writes(tmp_path, binary):
    model = KeyedVectors(4)
    model.add_vectors(WORDS, MATRIX)
    model.save_word2vec_format(str(tmp_path / "model"), binary=binary)
    assert_whole(tmp_path / "model")
    assert_whole(written(tmp_path, gzip.compress((tmp_path / "model").read_bytes()), "model.gz"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no vectors"),
        ("5 4\n", "holds no vectors"),
        ("The appeal is allowed.\n", "is not word2vec"),
        ("6 4\n" + GLOVE, "holds 5 vectors, but its first line says 6"),
        (GLOVE + "cut 0.5 0.", "row 6 .'cut'. has 2 numbers, not 4"),
        (GLOVE + "bad 1 2 nan 4", "not a finite number"),
        (GLOVE + "bad 1 2 1e99 4", "not a finite number"),
        (GLOVE + "bad 1 2 0,5 4", "not a number"),
        (GLOVE + "x" * 2_000_000, "longer than the limit"),
        ("5 99999999\n" + GLOVE, "from 2 to 20,000 numbers"),
        (BINARY[:-7], "cut short"),
        (pickle.dumps({}), "is a pickle"),
        (b"\xba\x16\x4f\x2f\x0c", "give its .vec file"),
        (GLOVE.encode("utf-16"), "save it as UTF-8"),
    ],
    ids=range(14),
)
def test_bad_files_are_named_with_the_cause(tmp_path, content, cause):
    with pytest.raises(FairbriefError, match=f"vectors.txt: .*{cause}"):
        read_vectors(written(tmp_path, content), ())


@pytest.mark.parametrize("binary", [True, False])
def test_a_long_file_is_sampled_and_never_held_whole(tmp_path, monkeypatch, binary):
    monkeypatch.setattr(vectors, "HEAD", 100)
    monkeypatch.setattr(vectors, "_THINNING", 50)
    row = np.full(300, 0.5, "<f4").tobytes() if binary else b"0.5 " * 300
    body = b"".join(b"w%d %b\n" % (rank, row) for rank in range(1, 30_001))
    path = written(tmp_path, b"30000 300\n" + body)
    tracemalloc.start()
    sample = read_vectors(path, {"w29999", "absent"})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (sample.ranks["w29999"], sample.total) == (29_999, 30_000)
    assert 100 < len(sample.ranks) < 500
    assert peak < len(body) / 4


def test_counts(tmp_path):
    path = written(tmp_path, "\ufeffthe 90\r\nBrown\t31\r\n\r\nother 5\r\n")
    assert read_counts(path, {"the", "Brown"}) == {"the": 90, "Brown": 31}
    with pytest.raises(FairbriefError, match="line 2 is not a word"):
        read_counts(written(tmp_path, "the 90\nof 1,200\n"), {"the"})
