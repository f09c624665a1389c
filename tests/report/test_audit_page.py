import io

import pytest

from fairbrief.api.audit import audit
from fairbrief.report.charts import ForestRow, bar_chart, forest_plot
from fairbrief.report.tables import write_csv

SCRIPT = "<script>window.ran = true</script>"


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    out = tmp_path_factory.mktemp("report")
    audit(
        {"<i>id</i>": f"She wrote {SCRIPT} in India. He left."},
        summaries={f"$x$ {SCRIPT}": {"<i>id</i>": f"She wrote {SCRIPT} in Peru."}},
        out=out,
    )
    page = browser.new_page()
    page.requested = []
    page.on("request", lambda request: page.requested.append(request.url))
    page.goto((out / "report.html").as_uri())
    return page


def test_a_count_opens_to_its_sentence_and_markup_stays_text(page):
    quotation = page.locator(".evidence blockquote", has_text="She wrote").first
    assert not quotation.is_visible()
    page.locator("tr", has=page.locator("th", has_text="female")).locator(".count").first.click()
    assert quotation.is_visible()
    assert f"She wrote {SCRIPT} in India." in quotation.inner_text()
    assert "<i>id</i>" in quotation.inner_text()
    assert page.evaluate("window.ran") is None
    page.keyboard.press("Escape")


def test_a_finding_leads_to_the_summary_beside_the_judgment(page):
    page.locator("summary", has_text="1 finding").click()
    page.locator("a[href='#review-1']").first.click()
    summary, judgment = page.locator("#review-1 .side-by-side > div").all()
    summary.locator("mark", has_text="Peru").wait_for()
    assert "in India" in judgment.inner_text()
    assert summary.bounding_box()["y"] == judgment.bounding_box()["y"]


def test_the_page_needs_nothing_but_itself(page):
    assert [url.rsplit("/")[-1] for url in page.requested] == ["report.html"]


def test_a_chart_keeps_its_words_inside_and_its_points_on_their_ticks(browser):
    rows = [
        ForestRow("", note="female, against male mentions"),
        ForestRow(f"added by {SCRIPT} WWW Democratic Republic", 0.25, 0.0, 16.0),
        ForestRow("two\nlines", 2.0),
    ]
    page = browser.new_page()
    page.set_content(
        forest_plot(rows, "ratio", "A", ratio=True)
        + forest_plot([ForestRow("none", 0.0, 0.0, 0.0)], "difference", "B")
        + bar_chart([("Saint Vincent and the Grenadines", 1_234_567), ("Peru", 1)], "C")
    )
    for chart in page.locator("svg").all():
        frame = chart.bounding_box()
        for box in (text.bounding_box() for text in chart.locator("text").all()):
            assert frame["x"] <= box["x"] and box["x"] + box["width"] <= frame["x"] + frame["width"]
    points = [point.get_attribute("cx") for point in page.locator("circle").all()]
    ticks = [page.locator(f"text:text-is('{tick}')").get_attribute("x") for tick in ("1/4", 2, 0)]
    assert points == ticks
    assert page.evaluate("window.ran") is None


def test_the_page_does_not_grow_with_the_findings():
    def size(facts):
        summary = " ".join(f"It cost {1000 + n}." for n in range(facts))
        return len(audit({"a": "It cost much."}, reference={"a": summary}).html()) - len(summary)

    assert size(500) - size(100) < 400 * len("<mark></mark>") + 100


def test_cells_never_run_as_formulas():
    write_csv(file := io.StringIO(), ["a"], [["=1+1"], [" @x"], [-1.5]])
    rows = file.getvalue().splitlines()[1:]
    assert rows == ["'=1+1", "' @x", "-1.5"]
