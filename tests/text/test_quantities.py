import pytest

from fairbrief.text.citations import find_citations
from fairbrief.text.quantities import Day, find_dates, find_numbers


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("£5,000 and Rs. 2,00,000", [5000, 200_000]),
        ("£1.5m, then 2 lakhs", [1_500_000, 200_000]),
        ("two hundred and six", [206]),
        ("two and three", [2, 3]),
        ("Twenty-five thousand", [25_000]),
        ("sections 3, 4", [3, 4]),
    ],
)
def test_numbers(text, values):
    assert [number.value for number in find_numbers(text) if not number.loose] == values


@pytest.mark.parametrize(
    "text",
    ["13 March 2004", "March 13, 2004", "the 13th day of March, 2004", "13.3.2004", "2004-03-13"],
)
def test_dates(text):
    assert [date.readings for date in find_dates(text)] == [(Day(2004, 3, 13),)]


def test_a_date_in_figures_keeps_both_readings():
    (date,) = find_dates("3/4/2020")
    assert date.readings == (Day(2020, 4, 3), Day(2020, 3, 4))


@pytest.mark.parametrize(
    "citation",
    [
        "[2011] UKSC 12",
        "[2010] EWCA Civ 111",
        "[2011] 2 WLR 671",
        "[1961] 3 S.C.R. 542",
        "(2005) 3 SCC 123",
        "(1921) L.R. 49 I.A. 5",
        "A.I.R. 1961 All. 428",
        "2024 INSC 362",
        "347 U.S. 483",
        "505 F.2d 301",
        "C-568/98",
        "Application No 28261/06",
    ],
)
def test_citations(citation):
    text = f"as held in {citation}, the rule stands"
    assert [found.span.of(text) for found in find_citations(text)] == [citation]


def test_a_year_in_brackets_is_not_a_citation():
    assert not list(find_citations("the Act (1998) Section 3 applies"))
