import gzip

import openpyxl
import pytest

from fairbrief.readers import limits
from fairbrief.readers.documents import read_corpus


@pytest.mark.parametrize(
    ("name", "start", "limit"),
    [("a.txt", b"Words", 50), ("a.pdf", b"%PDF-", 500), ("a.docx", b"PK\3\4", 500)],
)
def test_a_file_past_the_limit(save, refusal, name, start, limit):
    with (path := save(name, start)).open("ab") as file:
        file.truncate(limit * limits.MEGABYTE + 1)
    assert f"limit of {limit} MB" in refusal(path)


@pytest.mark.parametrize("name", ["a.txt.gz", "a.jsonl.gz", "a.csv.gz", "a.json.gz"])
def test_a_small_file_that_unpacks_past_the_limit(save, refusal, name):
    assert "larger than the limit" in refusal(save(name, gzip.compress(b"a" * 10**6) * 1000))


def test_a_word_file_that_unpacks_past_the_limit(word_file, refusal, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    assert "once unpacked" in refusal(word_file(["a" * 2 * limits.MEGABYTE]))


def test_a_sheet_with_one_far_off_cell(tmp_path, refusal):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1000000"] = "text", "stray"
    book.save(tmp_path / "a.xlsx")
    assert "more cells than the limit" in refusal(tmp_path / "a.xlsx")


@pytest.mark.parametrize(
    ("name", "opening", "closing", "depth"),
    [
        ("a.xml", "<judgment>", "</judgment>", 201),
        ("a.xml", "<bill>", "</bill>", 50_000),
        ("a.html", "<div>", "</div>", 2_100),
        ("a.json", "[", "]", 50_000),
        ("a.jsonl", '{"a":', "}", 50_000),
        ("a.md", ">", "", 50_000),
    ],
)
def test_nesting_past_the_limit(save, refusal, name, opening, closing, depth):
    assert "nested deeper" in refusal(save(name, opening * depth + "1" + closing * depth))


def test_deep_xml_is_refused_before_the_rest_is_parsed(save, refusal):
    deep = "<p>" * 201 + "</p>" * 201
    assert "nested deeper" in refusal(save("a.xml", f"<bill>{deep}{'<p/>' * 50_000}</broken>"))


@pytest.mark.parametrize("tag", ["section", "quotedContent", "heading", "num", "math"])
def test_nesting_at_the_limit_is_read(save, read_one, tag):
    inner = f"<{tag}>" * 198 + "Words" + f"</{tag}>" * 198
    assert "Words" in read_one(save("a.xml", f"<bill><section>{inner}</section></bill>")).text


def test_an_old_page_that_never_closes_its_tags_is_read_to_its_end(save, read_one):
    assert read_one(save("a.html", "<font><dir>Words. " * 900 + "End.")).text.endswith("End.")


@pytest.mark.parametrize("depth", [300, 5_000])
def test_deep_nesting_in_word(word_file, refusal, depth):
    assert "nested deeper" in refusal(word_file(["<w:p>" * depth + "</w:p>" * depth]))


def test_xml_loads_no_outside_entity(save, refusal):
    secret = save("private.txt", "PRIVATE")
    doctype = f'<!DOCTYPE judgment [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'
    message = refusal(save("a.xml", doctype + "<judgment><p>&x;</p></judgment>"))
    assert "entity" in message and "PRIVATE" not in message


def test_entities_cannot_multiply(save, refusal):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    doctype = f'<!DOCTYPE judgment [<!ENTITY e0 "words">{entities}]>'
    assert "entity" in refusal(save("a.xml", doctype + "<judgment><p>&e9;</p></judgment>"))


def test_the_longest_judgments_fit(save):
    text = "\n\n".join(f"{n}. " + "She said so again. " * 50 for n in range(1, 3001))
    document = read_corpus(save("a.txt", text))["a"]
    assert len(document.text.split()) > 600_000
    assert document.locate(len(document.text) - 1) == "para 3000"
