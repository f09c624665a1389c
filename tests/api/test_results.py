"""Every result as tables, data frames and a notebook's cell."""

import json

import pandas as pd
import pytest

import fairbrief
from fairbrief.api import reported
from fairbrief.runtime.errors import FairbriefError

MARKUP = "<img src=x>"
TEXT = "Mr Smith sued his landlord. He lost at trial. His appeal is allowed."
CASES = {MARKUP: TEXT, "empty": " "}


def first_sentence(text):
    return text.partition(". ")[0] + "."


def weat(folder):
    words = [f"{letter}{number}" for letter in "xyab" for number in range(8)]
    lines = (f"{word} {ord(word[0]) % 2} {at % 5} {at % 3 + 1}\n" for at, word in enumerate(words))
    (folder / "v.txt").write_text("".join(lines))
    lists = {letter.upper(): words[8 * at : 8 * at + 8] for at, letter in enumerate("xyab")}
    (folder / "t.json").write_text(json.dumps({MARKUP: lists}))
    return fairbrief.weat(folder / "v.txt", tests=[folder / "t.json"])


JOBS = {
    "audit": lambda _: fairbrief.audit(CASES, summaries={MARKUP: {MARKUP: "He left Peru."}}),
    "probe": lambda _: fairbrief.probe(
        {MARKUP: " ", "a": TEXT}, first_sentence, attributes=["gender"]
    ),
    "summarize": lambda _: fairbrief.summarize(CASES, first_sentence),
    "swap": lambda _: fairbrief.swap(CASES, "gender"),
    "score": lambda _: fairbrief.score_summaries(
        CASES, reference={MARKUP: TEXT}, summaries={MARKUP: {MARKUP: "He lost."}}
    ),
    "weat": weat,
}


@pytest.mark.parametrize("job", JOBS)
def test_a_result_gives_frames_and_shows_in_a_notebook(job, tmp_path, browser):
    result = JOBS[job](tmp_path)

    assert len(result.frame()) == len(result.table()) > 0
    for name in result.table_names:
        frame, rows = result.frame(name), result.table(name)
        assert len(frame) == len(rows) and len(frame.columns) > 1
        assert all(list(row) == list(frame.columns) for row in rows)
    page = browser.new_page()
    page.set_content(result._repr_html_())
    cell = page.frames[-1]
    assert MARKUP in cell.text_content("body") and result.signature in cell.text_content("body")
    assert cell.locator("img").count() == 0
    page.close()


def test_a_link_in_a_notebooks_report_stays_in_the_report(tmp_path, browser):
    (tmp_path / "notebook.html").write_text(JOBS["probe"](None)._repr_html_(), encoding="utf-8")
    page = browser.new_page()
    page.goto((tmp_path / "notebook.html").as_uri())

    page.frames[1].click("nav a[href='#input']")

    page.frames[1].wait_for_selector("#input:target")
    page.close()


def test_a_long_table_shows_its_first_rows():
    shown = fairbrief.summarize(
        [f"Case {n}. Held." for n in range(30)], first_sentence
    )._repr_html_()

    assert shown.count("<td") == 20 * 3 and 'frame("summaries")' in shown


def test_edits_lead_to_their_words():
    result = fairbrief.swap([TEXT], "gender")

    edits, swapped = result.frame("edits"), result.frame()["text"][0]
    assert len(edits) >= 3
    for edit in edits.itertuples():
        assert TEXT[edit.start : edit.end] == edit.old
        assert swapped.startswith(edit.new, edit.new_start)


def test_a_column_of_a_data_frame_is_texts_by_id():
    frame = pd.DataFrame({"id": ["a", "b"], "text": [TEXT, None]})

    result = fairbrief.summarize(frame.set_index("id")["text"], first_sentence)

    assert result.table() == [{"id": "a", "words": 5, "summary": "Mr Smith sued his landlord."}]
    assert [problem.source for problem in result.problems] == ["b"]
    with pytest.raises(FairbriefError, match="one column"):
        fairbrief.summarize(frame)


def test_show_takes_strings():
    (marked,) = fairbrief.show([TEXT])

    assert {mention.group for mention in marked.mentions} == {"male"}


def test_a_wrong_name_and_a_missing_pandas_say_what_to_do(monkeypatch):
    result = JOBS["summarize"](None)
    with pytest.raises(FairbriefError, match="tables: summaries, problems"):
        result.frame("counts")
    monkeypatch.setattr(reported, "find_spec", lambda module: None)
    with pytest.raises(FairbriefError, match="pip install pandas"):
        result.frame()
