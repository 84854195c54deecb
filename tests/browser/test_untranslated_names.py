"""A browser that translates the page must leave the players' names alone."""

import pytest

from tests.browser.support.situations import BRIEF, over
from tests.browser.support.visitor import GAMES
from tests.support.server import here

NAMES = ("Rose", "Hunter")
# It notes every text that ever holds a name, and whether a browser would translate it.
WATCH = """(names) => {
    window.texts = new Map();
    const note = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
            const { data, parentElement } = walker.currentNode;
            if (names.some((name) => data.includes(name)))
                texts.set(`${parentElement.outerHTML}`, !parentElement.closest("[translate=no]"));
        }
    };
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    note();
}"""


@pytest.mark.parametrize("game", [GAMES[0], GAMES[1]])
def test_names_are_marked_at_the_table_in_its_result_and_in_the_history(fresh_visitor, game):
    visitor = fresh_visitor.sit_down(game, [here(name) for name in NAMES], options=BRIEF[game])
    visitor.page.evaluate(WATCH, NAMES)
    visitor.press("person")
    visitor("player-list .seated").first.wait_for()
    visitor.page.keyboard.press("Escape")
    visitor.advance(over)
    heading = visitor(
        ".result h2",
    ).filter(has_text="win")
    heading.wait_for()
    assert heading.evaluate("(heading) => heading.translate")
    visitor.press("home")
    visitor.key("history").locator(".earned").get_by_text("1").click()
    visitor(".past-game").wait_for()
    texts = dict(visitor.page.evaluate("[...texts]"))
    assert len(texts) >= 4
    assert [text for text, is_translated in texts.items() if is_translated] == []
    assert "\u2068" not in visitor.page.content()
