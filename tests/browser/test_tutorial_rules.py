"""The rules of Kroko Loko that no move of the child's shows wait until she has seen them."""

from playwright.sync_api import expect

from tests.browser.support.accessibility import violations
from tests.browser.support.visitor import KROKO
from tests.browser.test_tutorials import NEWCOMER, follow_the_hand, play_a_bot

NOTE_TOASTS = """() => new MutationObserver(() => (window.toasted = true))
    .observe(document.querySelector("#toasts"), { childList: true })"""


def test_the_toothache_and_the_longest_crocodile_outlast_taps_on_the_table(visit):
    visitor = visit(size="phone", preferences=NEWCOMER)
    play_a_bot(visitor, KROKO)
    for words, picture in [("Toothache!", ".forbidden"), ("No cards are left", ".longest")]:
        follow_the_hand(visitor, words)
        expect(visitor.button("OK")).to_be_enabled()
        visitor(".die").click(force=True)
        expect(visitor(f"[data-large] {picture}")).to_be_visible()
        assert not visitor.sees(".result, .die[aria-disabled=false]")
    expect(visitor(".lengths .longest .middle")).to_have_count(7)
    assert violations(visitor.page) == []


def test_skipping_brings_no_news_of_the_host(visit):
    visitor = visit(preferences=NEWCOMER)
    table = play_a_bot(visitor, KROKO)
    visitor.page.evaluate(NOTE_TOASTS)
    # As Skip does, but the page stays long enough to be told.
    visitor.post(f"tables/{table['id']}/leave")
    visitor("table-screen:not([data-hosting])").wait_for()
    assert not visitor.page.evaluate("window.toasted")
