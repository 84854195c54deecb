"""Halloween Crocs as a card table: the fan, the seats round it, and what each of them shows."""

import itertools
import math

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import ONLY_CANDY, deck, offers, people, view
from tests.browser.support.visitor import HALLOWEEN, LAYOUT
from tests.support.server import bot, eventually, here

KINDS = "candy1 candy2 candy3 candy4 apple zombie reaper devil dracula pirate mummy frankenstein"
IS_READABLE = """(end) => {
    const [own, name] = [end, end.closest(".name")].map((e) => e.getBoundingClientRect());
    return end.scrollWidth <= end.clientWidth + 1 && own.right <= name.right;
}"""


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(visitor, card, to):
    mouse = visitor.page.mouse
    visitor.card(card).hover()
    mouse.down()
    mouse.move(5, 5)
    mouse.move(*middle(to), steps=4)
    mouse.up()


def hold(visitor, move, options, players=2):
    """By keyboard: after a tap, a card that slid beneath it could be held just as a drag begins."""
    visitor.sit_down(HALLOWEEN, people(players), offers(move), options=options).press("show-hand")
    return visitor.table()


def last_move(visitor, table):
    """What the player did at that table, once they have."""
    eventually(lambda: visitor.table()["version"] > table["version"])
    return next(e for e in reversed(visitor.table()["log"]) if e["type"] in ("play", "discard"))


@pytest.mark.parametrize(
    ("move", "place"),
    [
        ("play candy4", ".own .seat"),
        ("play candy4", ".deck"),
        ("play bat", ".pile"),
        ("discard mummy", ".pile"),
    ],
)
def test_a_card_is_dragged_to_where_it_goes(visitor, move, place):
    table = hold(visitor, move, deck(candy1=30, candy4=30, bat=30, mummy=30))
    verb, card = move.split()
    drag(visitor, card, visitor(place))
    assert last_move(visitor, table).items() >= {"type": verb, "card": card}.items()
    assert not visitor.sees(".dragged")


def test_a_card_is_discarded_only_on_the_pile(visitor):
    table = hold(visitor, "discard mummy", deck(mummy=30))
    drag(visitor, "mummy", visitor.seat(1 - table["actor"]))
    expect(visitor.card("mummy")).to_have_attribute("aria-pressed", "true")
    assert visitor.table()["version"] == table["version"]


def test_a_card_is_dragged_onto_a_player_and_nowhere_else(visitor):
    table = hold(visitor, "play apple", deck(apple=30), players=4)
    for nowhere in (".deck", "halloween-hand"):
        drag(visitor, "apple", visitor(nowhere))
        expect(visitor.card("apple")).to_have_attribute("aria-pressed", "true")
    assert visitor.table()["version"] == table["version"]
    victim = (table["actor"] + 2) % 4
    drag(visitor, "apple", visitor.seat(victim))
    assert last_move(visitor, table)["target"] == victim


@pytest.mark.journey
def test_a_finger_drags_too(visit):
    visitor = visit(has_touch=True, size="phone")
    table = hold(visitor, "play candy4", ONLY_CANDY)
    screen = visitor.context.new_cdp_session(visitor.page)
    visitor.card("candy4").hover()  # which waits until it takes a tap
    path = [middle(visitor.card("candy4")), *[middle(visitor(".own .seat"))] * 2]
    for kind, (x, y) in zip(["touchStart", "touchMove", "touchMove"], path, strict=True):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert last_move(visitor, table)["card"] == "candy4"


@pytest.mark.both_homes
def test_a_tap_on_a_card_and_then_on_ones_slots_plays_it(visitor):
    table = hold(visitor, "play candy4", ONLY_CANDY)
    visitor.card("candy4").click()
    visitor.button("Play it on your own slots").click()
    assert last_move(visitor, table)["card"] == "candy4"


def test_a_double_tap_plays_only_a_card_that_needs_no_target(visitor):
    def holds_all(table):
        return all(offers(move)(table) for move in ("play bat", "play apple", "discard mummy"))

    options = deck(bat=30, apple=30, mummy=30)
    table = visitor.sit_down(HALLOWEEN, people(2), holds_all, options=options).take_device()
    for card in ("apple", "mummy"):
        visitor.card(card).dblclick()
        expect(visitor.card(card)).to_have_attribute("aria-pressed", "true")
    assert visitor.table()["version"] == table["version"]
    visitor.card("bat").press("Enter")  # Also when it has been raised to be read.
    visitor.card("bat").dblclick()
    assert last_move(visitor, table)["card"] == "bat"


def test_arrow_keys_move_along_the_fan(visitor):
    hold(visitor, "play", deck(candy2=5, candy3=5, bat=5))
    cards = visitor("halloween-hand button")
    cards.first.press("ArrowRight")
    expect(cards.nth(1)).to_be_focused()


@pytest.mark.parametrize(("width", "height"), [(360, 740), (375, 553), (740, 360)])
def test_each_of_fifteen_different_cards_can_be_tapped(visitor, server, width, height):
    gained = [*KINDS.split(), "skeleton", "ghost", "bat"]
    # Each of Mia's turns draws a Werewolf, which fetches one more card. Noah only discards.
    deal = [card for own in gained[:5] for card in (own, "mummy")]
    turns = [card for own in gained[5:] for card in ("werewolf", own, "mummy")]
    server.script(",".join(f"draw {card}" for card in [*deal, *turns, "bat"]))
    options = {"deck": dict.fromkeys([*gained, "werewolf"], 30)}
    table = visitor.post("tables", game=HALLOWEEN, seats=people(2), options=options)
    for _ in gained[5:]:
        table = visitor.move(visitor.move(table, "play werewolf"), "discard mummy")
    visitor.page.set_viewport_size({"width": width, "height": height})
    visitor.open(f"t/{table['id']}").take_device()
    assert visitor.page.evaluate(LAYOUT) == []
    for card in gained:
        visitor.card(card).click()
        expect(visitor.card(card)).to_have_attribute("aria-pressed", "true")
        visitor.page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("players", "width", "height"),
    [(8, 375, 553), (3, 1024, 768), (10, 360, 740), (16, 360, 740), (16, 740, 360)],
)
def test_a_party_sits_clockwise_round_the_pile_from_oneself(visitor, players, width, height):
    visitor.page.set_viewport_size({"width": width, "height": height})
    seats = [bot(), here(), *[bot()] * (players - 2)]
    visitor.sit_down(HALLOWEEN, seats, offers("play"), options=deck(candy2=90, ghost=30, bat=30))
    visitor("halloween-hand[data-asking=true]").wait_for()
    assert visitor.page.evaluate(LAYOUT) == []
    expect(visitor(".own .seat")).to_have_attribute("data-seat", "1")
    x, y = middle(visitor("halloween-table-centre"))
    places = [middle(visitor.seat((1 + after) % players)) for after in range(1, players)]
    angles = [math.atan2(down - y, right - x) for right, down in places]
    steps = [(later - earlier) % math.tau for earlier, later in itertools.pairwise(angles)]
    assert sum(steps) < math.tau
    for seat in visitor(".seat").all():
        expect(seat).to_be_in_viewport(ratio=0.99)


def test_names_that_begin_alike_can_be_told_apart_in_a_party_on_a_phone(visit):
    names = ["Alexander", "Alexandra", "Maximiliane Wilhelmina", "Maximiliane Wilhelmine"]
    visitor = visit(size="phone").sit_down(HALLOWEEN, [*people(4), *map(here, names)])
    ends = [visitor.seat(seat).locator(".name > :last-child") for seat in range(4, 8)]
    assert [end.text_content() for end in ends] == ["Alexander", "Alexandra", "ina", "ine"]
    assert all(end.evaluate(IS_READABLE) for end in ends)


def test_the_player_whose_hand_is_shown_sits_beside_it(visitor):
    visitor.sit_down(HALLOWEEN, people(3), options=ONLY_CANDY)
    for seat in "0120":
        hand = view(visitor.take_device())["hand"]
        expect(visitor(".own .seat")).to_have_attribute("data-seat", seat)
        visitor.card(hand[0]).dblclick()
        # Even the last move must be made in this test, or it would take the next one's draw.
        visitor.key("show-hand").wait_for()
