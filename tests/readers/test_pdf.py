import pytest

from fairbrief.readers.documents import read_corpus

SCAN = "q 600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID A EI Q"
LINES = [
    "The tenant says that she was locked out of the flat by her",
    "landlord, who had been told by a neighbour, a retired Chris-",
    "tian minister, that she had gone abroad for good and had",
    "left nothing behind her but a bicycle and some old books,",
    "none of which he thought to be of any value to anyone at",
    "all. We do not believe him.",
]
PROSE = " ".join(LINES).replace("- ", "")


def body(lines, top=100, size=10):
    return [(72, top + 14 * at, size, line) for at, line in enumerate(lines)]


def test_sentences_and_words_cross_pages_without_the_furniture(pdf_file, read_one):
    watermark = "BT /F 60 Tf .7 .7 -.7 .7 200 300 Tm (DRAFT) Tj ET"
    pages = [
        [
            (72, 50, 9, "Approved Judgment"),
            (400, 50, 9, "Mrs Roe v India"),
            *body(LINES[2 * at : 2 * at + 2]),
            watermark,
            (300, 750, 9, f"- {at + 41} -"),
        ]
        for at in range(3)
    ]
    stamp = ["Signature Not Verified", "Digitally signed by", "ANITA RAO", "Date: 2024.05.01"]
    pages[0] += [(20, 700 + 7 * at, 6, line) for at, line in enumerate(stamp)]
    document = read_one(pdf_file(pages))
    assert document.text == PROSE
    places = [document.locate(document.text.index(word)) for word in ("tenant", "minister", "none")]
    assert places == ["p. 41", "p. 42", "p. 43"]


def test_a_last_line_at_the_height_of_other_pages_numbers_is_kept(pdf_file, read_one):
    pages = [[*body([line]), (300, 710, 10, str(at + 1))] for at, line in enumerate(LINES[:5])]
    pages.append([(72, 710, 10, LINES[5]), (300, 740, 10, "6")])
    assert read_one(pdf_file(pages)).text == PROSE


def test_a_footnote_that_runs_over_the_page(pdf_file, read_one):
    raised = (72 + 6 * len(LINES[0]), 96, 6, "1")
    first = [*body(LINES[:3])[:1], raised, *body(LINES[:3])[1:], (72, 700, 8, "1 She was then in")]
    second = [*body(LINES[3:]), "72 105 144 0.5 re f", (72, 700, 8, "hospital.")]
    document = read_one(pdf_file([first, second]))
    assert document.text == PROSE + "\n\nShe was then in hospital."
    assert document.locate(len(document.text) - 1) == "fn 1"


def test_line_numbers_in_the_margin(pdf_file, read_one):
    margin = [(40, 100 + 24 * at, 10, str(at + 1)) for at in range(28)]
    lines = [(72, 100 + 24 * at, 10, line) for at, line in enumerate(LINES)]
    assert read_one(pdf_file([margin + lines])).text == PROSE


def test_two_columns_are_read_in_turn(pdf_file, read_one):
    words = PROSE.split()
    lines = [" ".join(words[at : at + 3]) for at in range(0, len(words), 3)]
    page = [(72 + 250 * (at // 11), 100 + 14 * (at % 11), 10, s) for at, s in enumerate(lines)]
    assert read_one(pdf_file([page])).text.split() == words


def test_a_page_on_its_side(pdf_file, read_one):
    page = ["0 1 -1 0 792 0 cm", *body(LINES, top=300)]
    assert read_one(pdf_file([page])).text == PROSE


@pytest.mark.parametrize(
    "pages", [[[SCAN]], [[SCAN, (72, 20, 8, "Filed 1 May")]], [body(LINES), [SCAN]]]
)
def test_a_scan_names_ocr(pdf_file, refusal, pages):
    message = refusal(pdf_file(pages))
    assert "no text layer" in message and "OCR" in message


def test_one_scanned_page_among_many_is_named(pdf_file):
    corpus = read_corpus(pdf_file([body(LINES[:3]), [SCAN], body(LINES[3:])]))
    assert corpus["judgment"].text == PROSE
    assert [problem.cause[:7] for problem in corpus.problems] == ["page 2:"]


def test_a_locked_pdf(pdf_file, refusal):
    key = "ab" * 32
    lock = f"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O <{key}> /U <{key}> >>"
    assert "locked with a password" in refusal(pdf_file([body(LINES)], lock))


def test_body_text_at_the_edge_is_not_taken_for_furniture(pdf_file, read_one):
    first = [(72, 100, 10, "(i)"), (130, 100, 10, "She left, as is shown at page 3 of 10")]
    assert read_one(pdf_file([first + body(LINES, 130)])).text.startswith("(i) She left")
    form = [(72, 100 + 40 * at, 10, f"Claim {at} is allowed.") for at in range(9)]
    assert read_one(pdf_file([form] * 4)).text.count("allowed") == 36
