import pytest

from fairbrief.readers.plain import read_plain

FILLER = " The court heard the parties and considered what each of them had said." * 4


def read(*paragraphs):
    return read_plain("\n\n".join(p + FILLER for p in paragraphs), "a", "", {})


def cited(document, *words):
    return [document.locate(document.text.index(word)) for word in words]


@pytest.mark.parametrize("form", ["{}.", "[{}]", "{}", "¶ {}"])
def test_usual_forms(form):
    document = read("Heading", *(f"{form.format(n)} Word{n}" for n in (1, 2, 3)))
    assert cited(document, "Heading", "Word1", "Word3") == [None, "para 1", "para 3"]


def test_a_quoted_paragraph_belongs_to_the_one_that_quotes_it():
    document = read("1. A", "2. B", "41. Quoted", "42. Also", "3. Own", "4. D")
    assert cited(document, "Quoted", "Also", "Own") == ["para 2", "para 2", "para 3"]


@pytest.mark.parametrize("items", [2, 3, 5])
def test_a_list_that_counts_from_one_is_not_the_numbering(items):
    listed = [f"{n}. Item{n}" for n in range(1, items + 1)]
    document = read("1. A", "2. B", "3. Third", *listed, "4. Fourth", "5. E", "6. F", "7. G")
    assert cited(document, "Third", f"Item{items}", "Fourth") == ["para 3", "para 3", "para 4"]


def test_a_second_opinion_counts_again():
    first = [f"{n}. First{n}{FILLER}" for n in range(1, 9)]
    second = [f"{n}. Second{n}{FILLER}" for n in range(1, 7)]
    assert cited(read(*first, *second), "First8", "Second2") == ["para 8", "para 2"]


def test_decimal_numbers():
    document = read("1. A", "2. B", "2.1 Inner", "2.2 Next", "3. C")
    assert cited(document, "Inner", "Next") == ["para 2.1", "para 2.2"]


def test_an_unnumbered_judgment_gets_no_numbers_from_its_list_or_its_notes():
    prose = ["Prose"] * 30
    assert not read(*prose, "1. Item", "2. Item", "3. Item", *prose).anchors
    assert not read(*prose, *(f"{n} Note" for n in range(1, 25))).anchors


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        (
            "Neutral Citation Number: [2020] EWHC 7 (Fam)\nIN THE HIGH COURT\nDate: 01/02/2020",
            {"citation": "[2020] EWHC 7 (Fam)", "court": "HIGH COURT", "date": "2020-02-01"},
        ),
        # Nothing says whether the day or the month is first.
        ("Date: 01/02/2020", {"date": "01/02/2020"}),
        ("On appeal from: [2018] EWCA Civ 1\nDecided March 3, 2020", {"date": "2020-03-03"}),
    ],
)
def test_the_caption(head, expected):
    assert read(head + "\n").metadata == {**expected, "year": "2020"}
