"""The hint button, a child's helper, and the chart of chances."""

import json

import pytest
from playwright.sync_api import expect

from crocgames.server.reviewer import MAX_SECONDS
from tests.browser.support.situations import ONLY_CANDY, THREE_CARDS, deck, offers, over, people
from tests.browser.support.visitor import HALLOWEEN, KROKO, RESULT
from tests.engine.script import find, halloween, kroko
from tests.support.server import bot, here

pytestmark = pytest.mark.both_homes


def test_a_whole_round_can_be_played_by_hints(visitor):
    visitor.sit_down(HALLOWEEN, [here("Mia"), bot("easy")], options=ONLY_CANDY)
    while visitor(f"{RESULT}, [data-key=hint]").wait_for() or not visitor.sees(RESULT):
        visitor.key("hint").click()
        expect(visitor(".prompt .words b")).to_contain_text("Hint: play a")
        expect(visitor(".prompt .words p")).not_to_be_empty()
        visitor.key("play").click()
        if visitor.sees("dialog[open]"):
            visitor("[data-answer=yes]").click()


@pytest.mark.journey
def test_a_hint_marks_the_seat_that_it_names_and_leaves_the_others_open(visitor):
    def only_targets(table):
        return all(move.startswith("play frankenstein") for move in table["moves"] or ["none"])

    visitor.sit_down(HALLOWEEN, people(4), only_targets, options=deck(frankenstein=200))
    visitor.take_device()
    visitor.key("hint").click()
    name = visitor(".seat:has(.hinted) .name").text_content()
    expect(visitor(".prompt .words b")).to_have_text(f"Hint: play a Frankenstein on {name}")
    expect(visitor(".target.hinted")).to_be_focused()
    expect(visitor(".target")).to_have_count(3)


def test_a_hint_marks_the_answer_that_it_names(visitor):
    visitor.sit_down(HALLOWEEN, people(2), offers("block"), options=deck(pirate=20, mummy=20))
    visitor.take_device()
    visitor.key("hint").click()
    answer = visitor(".prompt .hinted").get_attribute("data-key")
    expect(visitor(".prompt .words b")).to_have_text(f"Hint: {answer} it")


def test_the_host_switches_hints_off_in_set_up_and_on_again_at_the_table(visitor):
    visitor.open(f"new/{HALLOWEEN}")("summary").click()
    visitor.key("Allow hints").click()
    visitor.key("start").click()
    visitor("halloween-hand[data-asking=true]").wait_for()
    assert not visitor.sees("[data-key=hint]")
    visitor.press("person")
    visitor.key("Allow hints").click()
    visitor.page.keyboard.press("Escape")
    expect(visitor.key("hint")).to_be_visible()


@pytest.mark.journey
def test_a_helper_is_switched_on_in_set_up_and_makes_three_cards_glow(visitor):
    visitor.open(f"new/{KROKO}").at_seat(0, "Helper", "done")
    visitor.key("start").click()
    expect(visitor(".player-row").first.get_by_role("img", name="Has a helper")).to_be_visible()
    table = visitor.table()
    assert table["seats"][1]["level"] == "gentle"
    table = visitor.advance(lambda now: len(now.get("glowing", ())) == 3)
    expect(visitor.reload()(".glowing")).to_have_count(3)
    glowing = visitor(".glowing").evaluate_all("cards => cards.map((card) => card.dataset.move)")
    assert glowing == table["glowing"]
    assert not visitor.sees("[data-key=hint]")


@pytest.mark.journey
@pytest.mark.served  # Only a server solves the game.
def test_the_chart_follows_the_replay_and_leads_to_a_turning_point(visitor):
    visitor.sit_down(KROKO, people(2), over, options=THREE_CARDS)
    expect(visitor(".line-up small").first).to_contain_text(
        ("explorer", "Remembered")[visitor.table()["praise"][0]["found"] > 0]
    )
    visitor.press("replay")
    show_chart(visitor)
    expect(visitor(".method")).to_contain_text("exact")
    expect(visitor(".legend b")).to_have_text(["53%", "47%"])
    visitor.button("Close").click()
    visitor(".replay-controls input").press("End")
    visitor.key("chart").click()
    expect(visitor(".legend b").first).to_have_text(["0%", "100%"][0 in winners(visitor)])
    before = visitor.key("turning-0").inner_text().split("from ")[1].split()[0]
    visitor.key("turning-0").click()
    expect(visitor(".legend")).to_contain_text(before)
    assert visitor(".replay-controls input").evaluate("slider => +slider.value < +slider.max")


def show_chart(visitor):
    """A process of the lowest priority works it out, which a busy machine keeps waiting."""
    visitor.key("chart").click()
    visitor("dialog .method").wait_for(timeout=MAX_SECONDS * 1000)


def open_chart(visitor, state):
    record = json.dumps(state.record(["Mia", "Noah"])).encode()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    visitor.open("history")("input[name=open-game]").set_input_files(file)
    show_chart(visitor)


@pytest.mark.parametrize("idle", [0, 220], ids=["first page of steps", "later page"])
def test_the_chart_has_axes_and_tells_what_happened_at_a_turning_point(visitor, idle):
    toothache = "roll, die toothache,"
    script = toothache * idle + find(0) + find(1, "air") + toothache + find(2, "water")
    open_chart(visitor, kroko(script, **THREE_CARDS))
    expect(visitor(".axis span")).to_have_text(["100%", "50%", "0%", "Start", f"Turn {idle + 4}"])
    expect(visitor("win-chances .button small").last).to_contain_text("Noah grows a piece longer.")


def test_a_turning_point_of_halloween_crocs_names_the_cards(visitor):
    script = "wait, play apple 0, wait, play candy1"
    open_chart(visitor, halloween(script, slots=["4 4 4 4", "1 1 1 1"]))
    expect(visitor("win-chances")).to_contain_text("Noah draws an Apple.")


def winners(visitor):
    return visitor.table()["views"]["0"]["winners"]
