"""In Halloween Crocs, a second tap or a broken drag makes no move."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import ONLY_CANDY, deck, offers, people
from tests.browser.support.visitor import HALLOWEEN
from tests.support.server import bot, eventually, here

# Both bots are dealt only Pirates, and only the person has anything to steal.
DEAL = ["candy4", "pirate", "pirate"] + ["mummy", "pirate", "pirate"] * 4


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def blocks(visitor):
    return sum(event["type"] == "block" for event in visitor.table()["log"])


@pytest.mark.parametrize("gap", [500, 750, 1000])
def test_a_second_tap_on_block_does_not_answer_the_next_theft(visit, server, gap):
    server.script(", ".join(f"draw {card}" for card in [*DEAL, *["pirate"] * 4]))
    visitor = visit(fresh=True, size="phone", pace=0, reduced_motion="reduce")
    page, seats = visitor.page, [here(), bot("bully"), bot("bully")]
    page.clock.install()
    options = deck(pirate=40, mummy=10) | {"hand_size": 5}
    table = visitor.post("tables", game=HALLOWEEN, seats=seats, options=options, pace=0)
    visitor.advance(offers("block"), visitor.move(table, "play candy4"))
    visitor.open(f"t/{table['id']}").key("block").hover()
    visitor.stop_clock()
    spot = middle(visitor.key("block"))
    page.mouse.click(*spot)
    eventually(lambda: blocks(visitor) == 1 and visitor.sees("[data-key=block]"))
    page.clock.run_for(gap)
    page.mouse.click(*spot)
    assert visitor.sees("[data-key=block]")
    page.clock.run_for(1300)
    assert blocks(visitor) == 1
    page.mouse.click(*spot)
    eventually(lambda: blocks(visitor) == 2)


@pytest.fixture
def holder(visitor):
    visitor.sit_down(HALLOWEEN, people(2), offers("play candy4"), options=ONLY_CANDY)
    visitor.press("show-hand")  # After a tap, the cards near it would be held for a moment.
    visitor.card("candy4").hover()
    return visitor


def test_a_card_is_dragged_while_text_is_selected(holder):
    version, mouse = holder.table()["version"], holder.page.mouse
    holder.page.keyboard.press("ControlOrMeta+a")
    mouse.down()
    mouse.move(*middle(holder(".own .seat")), steps=8)
    mouse.up()
    eventually(lambda: holder.table()["version"] > version)


@pytest.mark.parametrize("sign", ["move", "blur", "press"])
def test_a_drag_whose_release_is_lost_puts_the_card_back(holder, sign):
    version, page = holder.table()["version"], holder.page
    page.mouse.down()
    page.mouse.move(*middle(holder(".own .seat")), steps=4)
    assert holder.sees(".dragged")
    page.evaluate(
        """() => document.addEventListener("pointerup", (event) => event.stopPropagation(),
            { capture: true, once: true })"""
    )
    page.mouse.up()
    if sign == "move":
        page.mouse.move(*middle(holder(".deck")))
    elif sign == "blur":
        page.evaluate("dispatchEvent(new Event('blur'))")
    assert holder.sees(".dragged") == (sign == "press")
    page.mouse.down()
    page.mouse.up()
    expect(holder(".dragged, .lifted, halloween-hand [aria-pressed=true]")).to_have_count(0)
    assert holder.sees("halloween-hand[data-asking=true]")
    assert holder.table()["version"] == version
