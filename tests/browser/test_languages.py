"""Which language a device gets, and how each script is laid out."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import people
from tests.browser.support.visitor import HALLOWEEN, KROKO, LANGUAGES

PLACES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""

# The middle of each character that is drawn, in the order in which they are written.
CHARACTERS = """(element) => {
    const [walker, range] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range()];
    const found = [];
    while (walker.nextNode()) {
        for (const [index, character] of walker.currentNode.data.split("").entries()) {
            range.setStart(walker.currentNode, index);
            range.setEnd(walker.currentNode, index + 1);
            const { x, y, width, height } = range.getBoundingClientRect();
            found.push([character, x + width / 2, y + height / 2]);
        }
    }
    return found;
}"""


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
    ("game", "things"), [(KROKO, "kroko-card-grid .card"), (HALLOWEEN, ".seat, .slots > *")]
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


@pytest.mark.parametrize(
    ("language", "name", "leftwards"),
    [("ar", "Mia 2", True), ("en", "ليلى 2", False), ("ja", "ليلى 2", False)],
)
def test_a_sentence_at_the_table_runs_its_own_way_round_a_name(visit, language, name, leftwards):
    visitor = visit(preferences={"language": language}, reduced_motion="reduce")
    seats = people(2)
    seats[0]["name"] = name
    visitor.sit_down(HALLOWEEN, seats).take_device()
    title = visitor(".prompt b")
    expect(title).to_contain_text(name)
    drawn = title.evaluate(CHARACTERS)
    start = "".join(character for character, _, _ in drawn).index(name)
    before, own, after = (
        [-x if leftwards else x for _, x, _ in part]
        for part in (drawn[:start], drawn[start : start + len(name)], drawn[start + len(name) :])
    )
    # The name runs against the sentence, as one piece.
    assert [*before, *own[::-1], *after] == sorted([*before, *own, *after])


def test_japanese_for_a_child_breaks_only_at_its_spaces(visit):
    visitor = visit(preferences={"language": "ja"}, reduced_motion="reduce")
    words = visitor.sit_down(KROKO, people(2))("kroko-turn-panel .words b")
    expect(words).to_contain_text(" ")
    words.evaluate("(words) => (words.textContent = 'りくの どうぶつカードを さがしてみよう')")
    words.evaluate("(words) => (words.parentElement.style.width = '9em')")
    drawn = words.evaluate(CHARACTERS)
    assert [b[0] for a, b in pairwise(drawn) if b[2] > a[2] + 8 and b[0] != " "] == ["ど", "さ"]
