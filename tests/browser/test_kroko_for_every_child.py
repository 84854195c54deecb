"""Kroko Loko for a child who cannot read, is left-handed, uses a switch or needs large text."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import THREE_CARDS, offers, over, people, view
from tests.browser.support.visitor import KROKO, LAYOUT, SIZES

BOXES = "all => all.map((e) => e.getBoundingClientRect().toJSON())"
# The toolbar is every game's, and has its own tests. This leaves it the room of two lines.
EMPTY_TOOLBAR = "bar => { bar.replaceChildren(); bar.style.height = '3.4rem' }"
SHORT = {"land": 4, "water": 4, "air": 4}


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 1


def at_every_size(visitor):
    for size in SIZES:
        visitor.resize(size)
        assert visitor.page.evaluate(LAYOUT) == [], size
        yield size


def test_a_turned_card_is_shown_large_and_hides_no_card(visit):
    visitor = visit(reduced_motion="reduce")
    visitor.sit_down(KROKO, people(4), offers("keep"), options={"may_decline": True})
    for size in at_every_size(visitor):
        turned, large = visitor(".turned .face, .close-up").evaluate_all(BOXES)
        others = visitor("kroko-card-grid .card:not(.turned)").evaluate_all(BOXES)
        assert not any(overlap(turned, card) or overlap(large, card) for card in others), size
        assert not overlap(large, turned), size
        assert large["width"] > 1.3 * turned["width"], size


def test_the_die_goes_to_a_left_handers_side_and_the_cards_keep_their_order(visit):
    visitor = visit(fresh=True, reduced_motion="reduce").sit_down(KROKO, people(2))

    def check(is_left):
        for size in at_every_size(visitor):
            die = visitor(".die").bounding_box()
            share = (die["x"] + die["width"] / 2) / SIZES[size][0]
            assert (share if is_left else 1 - share) < 0.25, size
        assert (
            visitor.button("Card 1").bounding_box()["x"]
            < visitor.button("Card 2").bounding_box()["x"]
        )

    check(is_left=False)
    visitor.press("settings")
    visitor.page.get_by_role("switch", name="Left-handed").check()
    visitor.page.keyboard.press("Escape")
    check(is_left=True)
    visitor.reload()
    check(is_left=True)


@pytest.mark.parametrize(("size", "row"), [("tablet", [5, 6, 7, 8]), ("phone", [10, 6, 2])])
def test_two_keys_reach_a_card_by_row_and_then_column(visit, size, row):
    def first_flip(table):
        return offers("flip")(table) and all(view(table)["on_table"])

    visitor = visit(size=size).sit_down(KROKO, people(2), first_flip, options=SHORT)
    visitor.key("settings").focus()
    cards = [("Tab", f"Card {number}") for number in row[1:]]
    steps = [("Tab", "Row 1"), ("Tab", "Row 2"), ("Enter", f"Card {row[0]}"), *cards]
    for key, name in [*steps, ("Tab", "Row 2"), ("Space", f"Card {row[0]}"), cards[0]]:
        visitor.page.keyboard.press(key)
        expect(visitor.button(name)).to_be_focused()
    visitor.page.keyboard.press("Enter")
    expect(visitor.button("Roll the die")).to_be_focused()
    assert view(visitor.table())["latest"]["card"]["place"] == row[1] - 1


@pytest.mark.parametrize("zoom", [1, 2], ids=["large text", "zoomed"])
def test_the_table_fits_a_small_phone_at_twice_the_size(visit, zoom):
    visitor = visit(reduced_motion="reduce", fresh=True, preferences={"language": "de"})
    visitor.page.set_viewport_size({"width": 360 // zoom, "height": 640 // zoom})
    session = visitor.context.new_cdp_session(visitor.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32 // zoom}})
    for moment in (offers("roll"), offers("flip"), offers("keep"), offers("steal"), over):
        visitor.sit_down(KROKO, people(4), moment, options={"may_decline": True})
        visitor(".cheering, kroko-board").wait_for()
        visitor(".toolbar").evaluate(EMPTY_TOOLBAR)
        faults = visitor.page.evaluate(LAYOUT)
        # That check counts the page's pixels, which zoom makes larger than the phone's.
        assert [fault for fault in faults if not re.search(r"is \d+ by \d+$", fault)] == []
        for box in visitor("kroko-board button:visible").evaluate_all(BOXES):
            assert min(box["width"], box["height"]) * zoom >= 44
            assert box["bottom"] * zoom <= 640


def test_the_winners_face_is_by_far_the_largest_and_has_the_rosette(visit):
    def noah_won(table):
        return over(table) and view(table)["winners"] == [1]

    visitor = visit(reduced_motion="reduce")
    visitor.sit_down(KROKO, people(3), noah_won, options=THREE_CARDS)
    expect(visitor(".faces > [data-colour=yellow] .prize-rosette")).to_be_visible()
    expect(visitor(".prize-rosette")).to_have_count(1)
    for size in at_every_size(visitor):
        left, winner, right = visitor(".faces > *").evaluate_all(BOXES)
        assert winner["width"] > max(2 * left["width"], 2 * right["width"], 90), size
