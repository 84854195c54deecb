"""Halloween Crocs teaches itself."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import (
    NAMES,
    ONLY_CANDY,
    deck,
    losing,
    offers,
    over,
    people,
    risky,
    saved_setup,
    view,
)
from tests.browser.support.visitor import HALLOWEEN


def hold(visitor, when, options, players=2):
    return visitor.sit_down(HALLOWEEN, people(players), when, options=options).take_device()


@pytest.mark.journey
def test_a_card_lights_its_legal_targets_and_can_be_taken_back(visitor):
    def one_victim_of_two(table):
        return sum(move.startswith("play pirate") for move in table["moves"]) == 1

    table = hold(visitor, one_victim_of_two, deck(pirate=12), players=3)
    victim = next(move for move in table["moves"] if "pirate" in move).split()[2]
    escape = lambda: visitor.page.keyboard.press("Escape")  # noqa: E731
    tap_again = partial(visitor.card("pirate").click, delay=450)  # too late for a double tap
    for take_back in (visitor.key("cancel").click, tap_again, escape):
        visitor.card("pirate").click()
        expect(visitor(".prompt")).to_contain_text("Takes one candy")
        expect(visitor(".target")).to_have_attribute("data-seat", victim)
        take_back()
        expect(visitor(".target")).to_have_count(0)
    assert visitor.table()["version"] == table["version"]
    visitor.card("pirate").click()
    visitor(".target").click()
    expect(visitor.seat(victim)).to_contain_class("answering")


def test_a_card_that_can_only_be_discarded_says_why(visitor):
    hold(visitor, offers("discard zombie"), deck(zombie=10))
    visitor.card("zombie").click()
    expect(visitor(".prompt")).to_contain_text("You have no Apple, so it can only be discarded.")
    visitor.key("discard").click()
    expect(visitor(".pile [data-card=zombie]")).to_be_visible()


def test_a_skeleton_shows_what_it_would_replay(visitor):
    hold(visitor, offers("play skeleton"), deck(skeleton=8, bat=8))
    visitor.card("skeleton").click()
    expect(visitor(".prompt")).to_contain_text("Replays the Bat")
    expect(visitor(".prompt [data-card=bat]")).to_be_visible()


@pytest.mark.both_homes
def test_a_frankenstein_fans_the_backs_of_the_victims_cards(visitor):
    table = hold(visitor, offers("play frankenstein"), deck(frankenstein=10))
    visitor.card("frankenstein").click()
    visitor(".target").click()
    expect(visitor(".fan .back")).to_have_count(view(table)["hand_sizes"][1 - table["actor"]])
    assert not visitor.sees("dialog [data-card]")
    visitor.button("Close").click()
    assert visitor.table()["version"] == table["version"]


def test_a_play_that_would_lose_the_round_asks_first(visitor):
    table = hold(visitor, risky, ONLY_CANDY)
    visitor.card(losing(table)[0].split()[1]).click()
    visitor.key("play").click()
    expect(visitor("dialog h2")).to_have_text("This would lose the round")
    visitor.button("Think again").click()
    assert visitor.table()["version"] == table["version"]
    visitor.key("play").click()
    visitor.button("Do it anyway").click()
    expect(visitor(".podium")).to_be_visible()


def test_an_apple_on_yourself_asks_first_and_then_shows_what_it_does_to_the_score(visitor):
    def with_points(table):
        seat = table["actor"]
        return offers(f"play apple {seat}")(table) and view(table)["scores"][seat] > 0

    table = hold(visitor, with_points, deck(apple=3))
    seat = table["actor"]
    visitor.card("apple").click()
    visitor(f".target[data-seat='{seat}']").click()
    expect(visitor("dialog h2")).to_have_text("An Apple for yourself?")
    visitor.button("Do it anyway").click()
    score = visitor.seat(seat).locator(".score")
    expect(score.locator("b")).to_have_text("0")
    told = f"{view(table)['points'][seat]} points?, but an Apple makes it 0"
    expect(score).to_have_accessible_name(re.compile(told))


def test_a_bat_turns_the_sign_of_direction_round(visitor):
    hold(visitor, lambda t: offers("play bat")(t) and view(t)["direction"] == 1, deck(bat=10))
    expect(visitor(".direction")).to_have_accessible_name("Play goes clockwise")
    visitor.card("bat").click()
    visitor.key("play").click()
    expect(visitor(".direction")).to_have_accessible_name("Play goes anticlockwise")


def test_the_pile_and_the_log_can_be_browsed_latest_first(visitor):
    options = deck(bat=10, ghost=10)
    table = hold(visitor, lambda t: not over(t) and len(view(t)["pile"]) > 4, options)
    visitor(".pile").click()
    names = [card.title() for card in reversed(view(table)["pile"])]
    expect(visitor("dialog .card-text b")).to_have_text(names)
    visitor.button("Close").click()
    played = [line for line in visitor.log() if re.search("(plays|discards) the (Bat|Ghost)", line)]
    assert [line.split()[-1].rstrip(".") for line in played] == [
        n for n in names if "Candy" not in n
    ]


@pytest.mark.both_homes
@pytest.mark.parametrize(("kind", "amount"), [("rounds", 2), ("target", 21)])
def test_a_tournament_has_a_scoreboard_between_rounds_and_a_winner(visit, kind, amount):
    visitor = visit(preferences=saved_setup(HALLOWEEN, ONLY_CANDY)).open(f"new/{HALLOWEEN}")
    visitor.key(f"length-{kind}").click()
    visitor("input[type=number]").first.fill(str(amount))
    visitor.key("start").click()
    visitor.play()
    while not (standings := visitor.table()["tournament"])["over"]:
        expect(visitor(".result h2")).to_contain_text("the round!")
        visitor.button("Next round").click()
        visitor("halloween-board").wait_for()
        visitor.play()
    assert standings[kind] == amount
    assert len(standings["scores"]) >= 2
    expect(visitor(".result h2")).to_contain_text("the tournament!")
    totals = [str(total) for total in sorted(standings["totals"], reverse=True)]
    expect(visitor(".scoreboard td:last-child")).to_have_text(totals)


@pytest.mark.parametrize("direction", [1, -1])
def test_the_seat_that_a_ghost_would_skip_is_marked(visitor, direction):
    def ghost_in_hand(table):
        return offers("play ghost")(table) and view(table)["direction"] == direction

    turn = hold(visitor, ghost_in_hand, deck(ghost=20, bat=20), players=4)["actor"]
    marked, skipped = visitor(".seat:has(.up-next)"), (turn + direction) % 4
    expect(marked).to_have_attribute("data-seat", str(skipped))
    visitor.card("ghost").click()
    visitor.key("play").click()
    expect(marked).to_have_attribute("data-seat", str((turn + 3 * direction) % 4))
    act = visitor.seat(skipped).locator(".latest-act")
    expect(act).to_have_accessible_name(f"{NAMES[skipped]} loses a turn.")
