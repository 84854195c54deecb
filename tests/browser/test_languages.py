"""Which language a device gets, and how each script is laid out."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import people
from tests.browser.support.visitor import HALLOWEEN, KROKO, LANGUAGES

PLACES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""


def order(visitor, selector):
    """For each pair of them that is side by side, whether the first is on the left."""
    places = visitor.page.evaluate(PLACES, selector)
    return [a[0] < b[0] for a in places for b in places if abs(a[0] - b[0]) > 30]


@pytest.mark.journey
def test_a_device_fetches_only_its_own_language(visit):
    visitor, asked = visit(fresh=True, locale="pt-PT"), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.open(f"rules/{KROKO}")
    assert set(re.findall(r"/languages/([^/]+)/", " ".join(asked))) == {"pt"}
    assert not visitor.sees("dialog")


@pytest.mark.parametrize("choice", ["ar", "close"])
def test_a_language_that_we_lack_is_offered_the_choice_once(visit, choice):
    visitor = visit(fresh=True, locale="ko-KR").open()
    expect(visitor("dialog button[lang]")).to_have_count(len(LANGUAGES))
    expect(visitor("dialog [lang=uk]")).to_have_text("Українська")
    visitor.key(choice).click()
    expect(visitor("dialog")).to_have_count(0)
    visitor.reload().page.wait_for_load_state("networkidle")
    expect(visitor("html")).to_have_attribute("lang", "ar" if choice == "ar" else "en")
    assert not visitor.sees("dialog")


def test_a_browser_that_is_too_old_is_told_so_in_its_language(visit):
    visitor = visit(fresh=True, locale="zh-CN", user_agent="Chrome/90")
    visitor.page.goto(visitor.url)
    expect(visitor("#too-old [lang]:visible")).to_have_attribute("lang", "zh-Hans")


@pytest.mark.parametrize(
    ("game", "things"), [(KROKO, "kroko-board [data-place]"), (HALLOWEEN, ".seat, .slots > *")]
)
def test_arabic_mirrors_the_toolbar_but_not_the_table(visit, game, things):
    found = []
    for language in ("en", "ar"):
        visitor = visit(preferences={"language": language}, reduced_motion="reduce")
        visitor.sit_down(game, people(4))(things).first.wait_for()
        found.append([order(visitor, each) for each in (".toolbar > button", things)])
    (toolbar, table), (arabic_toolbar, arabic_table) = found
    assert arabic_toolbar == [not is_left for is_left in toolbar] != []
    assert arabic_table == table != []
