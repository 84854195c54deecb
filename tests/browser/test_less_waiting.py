"""Alone against bots: skipping ahead, the Instant speed, and answers that are no choice."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.several_devices import pair
from tests.browser.support.situations import ONLY_CANDY, THREE_CARDS, deck, view
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import bot, eventually, here

pytestmark = pytest.mark.both_homes

# At this pace nothing that is not skipped ends within a test.
ENDLESS = 10_000
THEFTS = deck(candy1=30, pirate=30)
IS_INSTANT = """async () =>
    (await import(new URL("web/dom/motion.js", document.baseURI))).isInstant()"""
WATCH_REQUESTS = """() => {
    const { fetch } = window;
    window.skips = 0;
    window.fetch = (url, ...rest) => ((skips += url.endsWith("/skip")), fetch(url, ...rest));
}"""


def behind_three_bots(visitor):
    """It starts once the page is open, or a slow load would make missed moves of the bots'."""
    seats, options = [here(), bot(), bot(), bot()], {**ONLY_CANDY, "first": 1}
    table = visitor.sit_down(HALLOWEEN, seats, options=options, pace=3, start="host").table()
    visitor.post(f"tables/{table['id']}/start")
    return visitor


def must_allow(table):
    return table["moves"] == ["allow"]


@pytest.mark.parametrize("how", ["table", "sign", "key"])
def test_a_tap_or_a_key_skips_to_the_next_decision_and_plays_nothing(visit, how):
    visitor = behind_three_bots(visit(pace=ENDLESS, size="phone"))
    expect(visitor("skip-sign")).to_have_text("Tap to skip")
    sign = visitor("skip-sign").bounding_box()

    def has_skipped():
        if how == "key":
            visitor.page.keyboard.down("Space")
        else:
            height = sign["y"] + sign["height"] / 2 if how == "sign" else 450
            visitor.page.mouse.click(180, height)
        has_gone = not visitor("skip-sign").is_visible()
        if how == "key" and not has_gone:
            visitor.page.keyboard.up("Space")
        return has_gone

    eventually(has_skipped)
    assert visitor.next_step() is not None
    if how == "key":
        for _ in range(3):
            visitor.page.keyboard.down("Space")
        visitor.page.keyboard.up("Space")
    assert view(visitor.table())["turns"] == 3
    assert not visitor.sees("halloween-board [aria-pressed=true]")
    assert not visitor.page.evaluate(IS_INSTANT)


def test_at_the_instant_speed_the_bots_never_wait(visit, server):
    visitor = visit(fresh=True, pace=0).open()
    visitor.page.evaluate(WATCH_REQUESTS)
    visitor(f"[data-game={HALLOWEEN}] [data-key=play-bot]").click()
    visitor.play(until=lambda: visitor.page.evaluate("skips > 1"))
    assert visitor.page.evaluate("skips > 1")
    assert visitor.page.evaluate(IS_INSTANT)
    expect(visitor("skip-sign")).to_be_empty()


def test_instant_acts_as_fast_in_kroko_loko_and_among_people_where_nobody_skips(visit, server):
    host, guest = visit(), visit()
    host.sit_down(KROKO, [here(), bot()], options=THREE_CARDS).press("settings")
    expect(host("dialog")).to_contain_text("it acts as Fast")
    host.page.get_by_label("Instant").check()
    eventually(lambda: host.table()["pace"] == 0.55)
    assert not host.page.evaluate(IS_INSTANT)
    pair(host, guest, HALLOWEEN, options={"first": 1})
    assert not host.page.evaluate(IS_INSTANT)
    expect(host("skip-sign")).to_be_empty()


@pytest.mark.journey
def test_a_theft_that_cannot_be_blocked_is_allowed_also_after_a_reload(visitor):
    table = visitor.post("tables", game=HALLOWEEN, seats=[here(), bot()], options=THEFTS, pace=0)
    asked = visitor.advance(must_allow, table)
    visitor.open(f"t/{table['id']}")
    eventually(lambda: visitor.table()["played_version"] > asked["version"])


@pytest.mark.served
def test_among_people_everyone_is_still_asked(visitor):
    asked = visitor.sit_down(HALLOWEEN, [here(), here()], must_allow, options=THEFTS).table()
    assert visitor.next_step() is not None
    assert must_allow(asked)
    assert visitor.table()["version"] == asked["version"]
