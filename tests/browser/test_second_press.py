"""A key that is pressed twice, or held, answers one question and not the next as well."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import deck, view
from tests.browser.support.visitor import HALLOWEEN
from tests.support.server import bot, eventually, here

# Mia lays down a candy and has only Mummies to block with. Both bots have nothing but Pirates.
HANDS = [["candy4", *["mummy"] * 4], ["pirate"] * 5, ["pirate"] * 5]
DRAWN = ["mummy", *["pirate"] * 8]


def mummies(visitor):
    return view(visitor.table())["hand"].count("mummy")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_at_the_instant_speed_a_second_press_does_not_answer_the_next_theft(visit, server, key):
    dealt = [card for each in zip(*HANDS, strict=True) for card in each]
    server.script(",".join(f"draw {card}" for card in dealt + DRAWN))
    visitor = visit(fresh=True, pace=0)
    page, seats = visitor.page, [here(), bot("medium"), bot("medium")]
    page.clock.install()
    visitor.sit_down(HALLOWEEN, seats, options=deck(pirate=30, mummy=30))
    visitor.card("candy4").dblclick()
    expect(visitor.key("block")).to_be_focused()
    visitor.stop_clock()
    held = mummies(visitor)

    page.keyboard.press(key)
    expect(visitor(".pile [data-card=pirate]")).to_be_visible()
    expect(visitor.seat(2).locator(".latest-act [data-card=pirate]")).to_be_visible()
    expect(visitor.key("block")).to_be_visible()
    page.clock.run_for(400)
    page.keyboard.press(key)
    page.keyboard.down(key)
    page.clock.run_for(300)
    for _ in range(3):
        page.keyboard.down(key)
    page.keyboard.up(key)
    expect(visitor.key("block")).to_be_focused()
    assert mummies(visitor) == held - 1

    page.keyboard.press(key)
    eventually(lambda: visitor.table()["moves"][:1] not in ([], ["allow"], ["block"]))
    expect(visitor("halloween-hand button").first).to_be_focused()
