import pytest

from fairbrief import compress


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(), []
    page.on("pageerror", errors.append)
    yield page
    page.close()
    assert not errors


def shown(page):
    return page.locator(".provision p").all_inner_texts()


def test_the_switch_and_the_slider(page, examples):
    result = compress(examples / "act.md")
    page.set_content(result.html())
    full = [provision.text for provision in result.provisions]

    assert shown(page) == [provision.compression for provision in result.provisions]
    assert "It is not the law" in page.inner_text("header")
    assert page.inner_text("#words") == str(result.after.words)

    page.get_by_label("Full text").check()
    assert shown(page) == full and "line-through" not in decoration(page)

    page.get_by_label("Marked up").check()
    assert shown(page) == full and "line-through" in decoration(page)
    assert (
        page.locator(".gone").first.get_attribute("title")
        == result.provisions[0].deletions[0].reason
    )

    page.get_by_label("Short", exact=True).check()
    page.focus("#keep")
    page.keyboard.press("End")
    assert shown(page) == full and page.inner_text("#share") == "100%"

    page.keyboard.press("Home")
    least = compress(examples / "act.md", keep=0.01)
    assert shown(page) == [provision.compression for provision in least.provisions]
    assert page.inner_text("#words") == str(least.after.words)
    assert page.inner_text("#grade") == f"{least.after.grade:.1f}"
    assert least.after.grade < result.after.grade < result.before.grade


def decoration(page):
    return page.locator(".gone").first.evaluate("own => getComputedStyle(own).textDecorationLine")


def test_one_click_opens_a_provision_and_contents_lead_to_headings(page, examples):
    result = compress(examples / "act.md")
    page.set_content(result.html())

    page.get_by_label("Show the deleted words of s. 1(2)").click()

    assert shown(page)[:2] == [result.provisions[0].compression, result.provisions[1].text]
    target = page.get_by_role("link", name="2 Rent").get_attribute("href")
    assert page.inner_text(target) == "2 Rent"


def test_markup_in_an_act_stays_text(page):
    text = "The owner <img src=x onerror=alert(1)> pays </script><b>the fee</b> (if any)."

    page.set_content(compress([text], keep=1).html())

    assert shown(page) == [text] and not page.locator("img, b").count()
