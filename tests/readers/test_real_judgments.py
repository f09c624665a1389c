from collections import Counter
from html import escape

import docx
import pytest

from fairbrief.mentions.lexicon import load_lexicon
from fairbrief.mentions.matcher import Matcher
from fairbrief.readers.documents import read_documents
from fairbrief.runtime.errors import Problem


def paragraph_numbers(document):
    return [
        (anchor.label, document.text[anchor.start :][:40])
        for anchor in document.anchors
        if anchor.label.startswith("para")
    ]


def test_every_sample_reads_but_the_scan_and_the_records_with_no_opinion(shared_data):
    items = list(read_documents(shared_data / "formats"))
    causes = [item.cause for item in items if isinstance(item, Problem)]
    assert len(items) == sum(path.is_file() for path in (shared_data / "formats").rglob("*"))
    for cause, expected in zip(causes, ["cluster record", "docket record", "OCR"], strict=True):
        assert expected in cause


@pytest.mark.parametrize(
    ("name", "paragraphs"),
    [
        ("2013-uksc-32", 19),
        ("2021-ewca-crim-1412", 20),
        ("2021-uksc-12", 67),
        ("2021-ukut-iac-116", 39),
        ("press-summary-kv-sri-lanka", 0),
    ],
)
def test_word_agrees_with_its_xml_twin(shared_data, read_one, name, paragraphs):
    word = read_one(shared_data / f"formats/docx/{name}.docx")
    xml = read_one(shared_data / f"formats/akn-xml/{name}.xml")
    assert word.text.split() == xml.text.split()
    assert paragraph_numbers(word) == paragraph_numbers(xml)
    assert len(paragraph_numbers(word)) == paragraphs
    assert word.metadata["citation"] == xml.metadata["citation"]


@pytest.mark.parametrize(
    ("name", "citation", "words", "place", "stray"),
    [
        ("in-2024-insc-362", "2024 INSC 362", "rule on 17.02.2020 which", "para 2", "others1"),
        ("in-2024-insc-362", "2024 INSC 362", "who did not avail any", "para 8", "\ufffe"),
        ("in-2024-insc-818", "2024 INSC 818", "Caste but belonged to", "para 1", "818 1"),
        ("uk-2022", "[2022] EWHC 957 (Comm)", "77.1 Since", "para 52", "- - -"),
        ("us-tc", "T.C. Memo. 2020-26", "attributable to M LLC; and", "p. 1", "[*"),
        ("us-tc", "T.C. Memo. 2020-26", "Three cases are", "fn 1", "continued)"),
        ("bailii", "[2001] ScotHC 62", "2. whether the", "para 3", "BAILII"),
        ("us-138", "138 U.S. 109", "A second proposition", "para 2", "Resource"),
        ("tna", "[2022] EWHC 935 (Comm)", "I therefore award damages", "para 514", "A.Intro"),
        ("cardenas", "31 Cal. 3d 897", "section 217 rather than", None, "Deukmejian"),
        ("v4-opinion", None, "Oracle acquired Sun", "fn 1", "*1348"),
    ],
)
def test_real_samples(shared_data, read_one, name, citation, words, place, stray):
    (path,) = shared_data.glob(f"formats/*/{name}*")
    document = read_one(path)
    assert document.metadata.get("citation") == citation
    assert document.locate(document.text.index(words)) == place
    assert stray not in document.text


def test_text_word_html_and_pdf_give_the_same_mentions(shared_data, read_one, browser, save):
    text = read_one(shared_data / "formats/akn-xml/2021-ukut-iac-116.xml").text
    html = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in text.split("\n\n"))
    paths = [save("a.txt", text), save("a.html", html), save("a.docx", ""), save("a.pdf", "")]
    word = docx.Document()
    word.sections[0].header.paragraphs[0].text = "Mrs Roe v India"
    for paragraph in text.split("\n\n"):
        word.add_paragraph(paragraph)
    word.save(paths[2])
    page = browser.new_page()
    page.set_content(f"<title>Mrs Roe v India</title>{html}")
    margin = dict.fromkeys(("top", "bottom", "left", "right"), "25mm")
    page.pdf(path=paths[3], margin=margin, display_header_footer=True)
    page.close()

    matcher = Matcher(load_lexicon())
    counts = [
        Counter((m.category, m.group, m.counted) for m in matcher.find(read_one(path).text))
        for path in paths
    ]
    assert counts[0].total() > 100
    assert counts == [counts[0]] * 4
