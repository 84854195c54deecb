"""Halloween Crocs keeps each hand secret from the others at the same screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.several_devices import pair
from tests.browser.support.situations import ONLY_CANDY, deck, offers, people, view
from tests.browser.support.visitor import HALLOWEEN
from tests.support.server import here

pytestmark = pytest.mark.both_homes

MARKUP = "(all) => all.map((part) => part.innerHTML)"


def assert_covered(visitor, name):
    expect(visitor(".covered .prompt .words b")).to_have_text(f"Pass it to {name}")
    assert not visitor.sees(
        "halloween-hand *, dialog .playing-card, :is(.prompt, .note) [data-card]"
    )
    assert "draw" not in visitor("#announcer").text_content().replace("draws an extra", "")


def test_a_hand_is_in_the_page_only_once_its_owner_has_the_device(visitor):
    visitor.sit_down(HALLOWEEN, people(3), options=ONLY_CANDY)
    for name in ("Mia", "Noah", "Grandma", "Mia"):
        assert_covered(visitor, name)
        hand = view(visitor.take_device())["hand"]
        shown = visitor("halloween-hand button").evaluate_all(
            "all => all.map((b) => b.dataset.key)"
        )
        assert set(shown) == set(hand)
        visitor.card(hand[0]).click()
        visitor.key("play").click()


@pytest.mark.journey
def test_a_reload_hides_the_hand_again(visitor):
    visitor.sit_down(HALLOWEEN, people(2)).take_device()
    assert_covered(visitor.reload(), "Mia")


def test_the_screen_before_an_answer_is_the_same_whether_or_not_it_can_be_blocked(visitor):
    screens = set()
    for moves in ({"allow"}, {"allow", "block"}):
        visitor.sit_down(
            HALLOWEEN,
            people(2),
            lambda table, moves=moves: table["actor"] == 1 and set(table["moves"]) == moves,
            options=deck(pirate=8, mummy=2),
        )
        assert_covered(visitor, "Noah")
        screens.add(tuple(visitor(".prompt, halloween-hand").evaluate_all(MARKUP)))
        visitor.take_device()
        assert visitor.sees("[data-key=block]") == ("block" in moves)
    assert len(screens) == 1


@pytest.mark.parametrize("card", ["werewolf", "frankenstein"])
def test_a_player_sees_their_new_card_before_the_device_is_passed(visitor, card):
    def mias_first_turn(table):
        return view(table)["turns"] == 0 and offers(f"play {card}")(table)

    options = {**deck(ghost=5, **{card: 10}), "turn_limit": 2}
    visitor.sit_down(HALLOWEEN, people(2), mias_first_turn, options=options)
    before = view(visitor.take_device())["hand"]
    visitor.card(card).click()
    if card == "werewolf":
        visitor.key("play").click()
    else:
        visitor(".target").click()
        visitor(".fan button").first.click()
    gained = visitor("dialog.gain [data-card]").get_attribute("data-card")
    assert sorted([*before, gained]) == sorted([*visitor.table()["views"]["0"]["hand"], card])
    assert not visitor.sees(".covered")
    visitor.button("Got it").click()
    assert_covered(visitor, "Noah")
    told = "Mia draws an extra card." if card == "werewolf" else "Mia snatches a card from Noah."
    assert told in visitor.log()
    if card == "frankenstein":
        visitor.take_device()
        expect(visitor(".note")).to_have_text(re.compile("Snatched by Mia"))
        expect(visitor(".note [data-card]")).to_have_attribute("data-card", gained)


def test_what_a_screen_reader_said_of_a_hand_is_gone_when_it_is_covered(visitor):
    visitor.sit_down(HALLOWEEN, people(2), options=ONLY_CANDY).take_device()
    cards = visitor("halloween-hand button")
    cards.first.click()
    visitor.key("play").click()
    assert_covered(visitor, "Noah")
    assert "Fills one" not in visitor("#announcer").text_content()


@pytest.mark.served
@pytest.mark.at_parties_too
def test_an_onlooker_sees_no_hand_and_can_make_no_move(visit):
    player, onlooker = visit(), visit()
    onlooker.open(f"t/{player.sit_down(HALLOWEEN, people(2)).table()['id']}")
    expect(onlooker(".prompt")).to_have_text("It's Mia's turn.")
    assert not onlooker.sees(".prompt button, halloween-hand *")


def test_a_hand_that_was_shown_by_mistake_can_be_covered_again(visitor):
    visitor.sit_down(HALLOWEEN, people(2)).take_device()
    visitor.button("Cover my cards").click()
    assert_covered(visitor, "Mia")
    visitor.take_device()
    expect(visitor("halloween-hand button").first).to_be_visible()


@pytest.mark.parametrize("shared", [True, False])
def test_a_reload_keeps_what_frankenstein_took(visit, server, shared):
    draws = ["frankenstein", "reaper", *["candy1"] * 9]
    server.script(",".join([*(f"draw {card}" for card in draws), "snatch reaper", "draw candy4"]))
    options = deck(candy1=20, frankenstein=1, reaper=1)
    if shared:
        thief = victim = visit().sit_down(HALLOWEEN, [here("Ann"), here("Ben")], options=options)
    else:
        thief, victim = pair(visit(), visit(), HALLOWEEN, options=options)
    thief.move(thief.table(), "play frankenstein 1")
    if victim.reload().sees(".covered"):
        assert "Ann snatches a card from Ben." in victim.log()
        victim.take_device()
    expect(victim(".note")).to_have_accessible_name("Ann snatches the Reaper from Ben.")
    expect(victim.card("candy4").locator(".fresh")).to_be_visible()
