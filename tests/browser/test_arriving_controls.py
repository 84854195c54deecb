"""No tap acts on a control that has only just arrived beneath it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import ONLY_CANDY, over, people
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import eventually


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def visitor(visit):
    """Its time stands still between two taps, so a busy machine changes nothing."""
    visitor = visit(fresh=True, size="phone", reduced_motion="reduce")
    visitor.page.clock.install()
    return visitor


@pytest.mark.journey
def test_a_double_tap_on_remove_removes_one_player(visitor):
    visitor.sit_down(KROKO, people(4), start="host")
    visitor.open_seat("Noah")
    visitor.stop_clock()
    spot = middle(visitor.button("Remove Noah"))
    visitor.page.mouse.click(*spot)
    expect(visitor("player-list .seated")).to_have_count(3)
    visitor.page.clock.run_for(600)
    visitor.page.mouse.click(*spot)
    assert not visitor.sees("dialog")
    visitor.page.clock.resume()
    visitor.at_seat("Luca", "remove")
    expect(visitor("player-list .seated b")).to_have_text(["Mia", "Grandma"])


def test_a_double_tap_on_remove_in_set_up_removes_one_player(visitor):
    visitor.open(f"new/{HALLOWEEN}")
    for _ in range(3):
        visitor.add_bot()
    visitor.open_seat(0)
    visitor.stop_clock()
    spot = middle(visitor.key("remove"))
    for _ in range(2):
        visitor.page.mouse.click(*spot)
        visitor.page.clock.run_for(300)
    assert (visitor(".seated").count(), visitor.sees("dialog")) == (4, False)


def test_a_second_tap_on_next_round_bares_no_hand_even_if_the_finger_has_moved(visitor):
    visitor.sit_down(HALLOWEEN, people(2), options=ONLY_CANDY, tournament={"rounds": 2})
    x, y = middle(visitor.key("show-hand"))[0], visitor.key("show-hand").bounding_box()["y"] + 4
    visitor.advance(over)
    # Wherever the layout has it, the first tap is to fall where "Show my cards" will be.
    visitor("[data-key=play-on]:enabled").evaluate(
        """(button, [x, y]) => Object.assign(button.style,
            { position: "fixed", left: `${x - 40}px`, top: `${y - 20}px` })""",
        [x, y],
    )
    visitor.stop_clock()
    visitor.page.mouse.click(x, y - 12)
    # The clock waits for the server, since a spot is watched only for so long.
    eventually(lambda: not over(visitor.table()))
    eventually(lambda: visitor.page.clock.run_for(1) or visitor.sees("[data-key=show-hand]"))
    for _ in range(3):
        visitor.page.clock.run_for(600)
        visitor.page.mouse.click(x, y)
    assert not visitor.sees("halloween-hand *")
    visitor.page.clock.run_for(1000)
    visitor.page.mouse.click(x, y)
    expect(visitor("halloween-hand button").first).to_be_visible()


def test_one_control_can_be_tapped_as_fast_as_one_likes(visitor):
    visitor.open(f"new/{HALLOWEEN}").key("length-rounds").click()
    visitor.button("More: Rounds").scroll_into_view_if_needed()
    visitor.stop_clock()
    for _ in range(3):
        visitor.page.mouse.click(*middle(visitor.button("More: Rounds")))
    expect(visitor.page.get_by_label("Rounds", exact=True)).to_have_value("6")
