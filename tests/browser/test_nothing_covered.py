"""What comes and goes on a small phone leaves the rest in sight."""

from playwright.sync_api import expect

from tests.browser.support.several_devices import pair
from tests.browser.support.situations import offers
from tests.browser.support.visitor import HALLOWEEN, KROKO, LAYOUT
from tests.support.server import bot, here

# As it appears, since it soon goes again. Its own box is that of an animation.
NOTE_COVERED = """() => new MutationObserver(() => {
    const reaction = document.querySelector(".reaction");
    if (!reaction) return;
    const { offsetLeft: x, offsetTop: y, offsetWidth: size } = reaction;
    window.covered ??= [".grid", ".bubble", ".die"].filter((part) => {
        const { left, right, top, bottom } = document.querySelector(part).getBoundingClientRect();
        return x < right && left < x + size && y < bottom && top < y + size;
    });
}).observe(document.body, { childList: true, subtree: true })"""
LINES = """(name) => {
    const range = new Range();
    range.selectNodeContents(name);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
}"""


def test_a_wave_from_the_lowest_lane_covers_no_card_and_no_prompt(visit):
    _, ben = pair(visit(), visit(size="phone"), KROKO)
    ben.page.set_viewport_size({"width": 360, "height": 640})
    ben.page.evaluate(NOTE_COVERED)
    ben(".reaction-dock button").press("Enter")
    ben.press("react-wave")
    assert ben.page.wait_for_function("() => window.covered").json_value() == []


def test_the_next_of_eight_players_keeps_the_unit_of_her_points(visit):
    visitor = visit(size="phone")
    visitor.sit_down(HALLOWEEN, [here(), *[bot()] * 7], offers("play"), pace=0)
    expect(visitor("[data-shape=flat] .seat.next .score small")).to_be_visible()
    assert visitor.page.evaluate(LAYOUT) == []


def test_a_long_word_on_a_seat_stays_on_one_line(visit):
    visitor = visit(size="phone").open(f"new/{KROKO}")
    visitor.add_person("Wolfeschlegelsteinhausen")
    assert (
        visitor(
            ".seated .name",
        ).last.evaluate(LINES)
        == 1
    )
