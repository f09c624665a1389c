import json

import pytest

from fairbrief import FairbriefError, PairColumns
from fairbrief.readers.pairs import read_passages


def read(path, **columns):
    return list(read_passages(path, PairColumns(**columns), paired=True))


def test_batstones_file_in_windows_1252(shared_data):
    rows = read(shared_data / "compression/legislation/as-published-first-40.tsv")

    assert len(rows) == 32 and rows[0].id == "CA 2006 s18(1)"
    assert rows[0].compression == "A company must have articles of association"
    assert "(“provision for entrenchment”)" in rows[4].text


def test_googles_layout_is_read_a_record_at_a_time(shared_data, tmp_path):
    record = json.loads(next((shared_data / "compression/news").glob("synthetic*")).read_text())
    written = []
    for number in range(3):
        record["graph"]["sentence"], record["compression"]["text"] = f"Long {number}.", "Long."
        written.append(json.dumps(record, indent=2))
    (tmp_path / "news.json").write_text("\n\n".join(written)[:-40])

    *rows, problem = read(tmp_path / "news.json")

    assert [(row.text, row.compression) for row in rows] == [
        ("Long 0.", "Long."),
        ("Long 1.", "Long."),
    ]
    assert problem.cause == "ends in the middle of a record"


@pytest.fixture
def table(tmp_path):
    rows = [
        "Act;Split;Long;Brief",
        "A;train;a b;a",
        "B;Test;c d;c",
        "C;train;e f;e",
        "B;train;g h;g",
    ]
    (tmp_path / "pairs.csv").write_text("\n".join(rows))
    return tmp_path / "pairs.csv"


def test_rows_are_chosen_by_their_columns(table):
    rows = read(
        table, text="long", compression="brief", only=["act=A", "act=b"], skip=["split=test"]
    )

    assert [(row.id, row.compression) for row in rows] == [("pairs-1", "a"), ("pairs-4", "g")]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({}, "has no column 'text' .it has act, split, long, brief.; name one with --text-column"),
        ({"text": "long", "compression": "brief", "skip": ["part=test"]}, "has no column 'part'"),
        ({"only": ["test"]}, "choose rows as COLUMN=VALUE"),
    ],
)
def test_a_missing_column_is_named(table, columns, message):
    with pytest.raises(FairbriefError, match=message):
        read(table, **columns)


def test_a_first_record_without_a_text_fails_alone(tmp_path):
    (tmp_path / "pairs.jsonl").write_text('{"id": 1}\n{"text": "a b", "compression": "a"}\n')

    problem, passage = read(tmp_path / "pairs.jsonl")

    assert "has no column 'text'" in problem.cause and passage.compression == "a"
