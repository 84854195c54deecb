"""Alone at Halloween Crocs."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import puzzles
from tests.browser.support.device_storage import progress_of, unfold_games, with_progress
from tests.browser.support.puzzles import NUMBER, PLAIN, PUZZLES, WRONG
from tests.browser.support.situations import over, saved_setup, view
from tests.browser.support.visitor import HALLOWEEN
from tests.engine.test_styles import LADDER

pytestmark = pytest.mark.both_homes

PUZZLE = f"puzzle/{HALLOWEEN}#{NUMBER}"
SHARE = "navigator.share = async ({ text }) => { window.shared = text }"


def states(visitor):
    return visitor(".rung").evaluate_all("(all) => all.map(({ dataset }) => dataset.state)")


@pytest.mark.journey
def test_only_a_win_climbs_a_rung(visit):
    visitor = visit(preferences=saved_setup(HALLOWEEN, {"slots": 3})).open(f"ladder/{HALLOWEEN}")
    assert states(visitor) == ["next"] + ["locked"] * 7
    visitor.button("Play against Misty").click()
    expect(visitor(".opponent-says")).to_have_text("Oh, are we playing? How nice.")
    table = visitor.table()
    assert (table["seats"][1]["level"], table["options"]["slots"]) == ("random", 5)
    visitor.post(f"tables/{table['id']}/pace", pace=0)

    def play_until(winners):
        # Away from the table, so that the page sees no other ending.
        visitor.open(f"rules/{HALLOWEEN}").page.evaluate(
            "delete localStorage['crocgames.last-seen']"
        )
        visitor.advance(
            lambda now: over(now) and view(now)["winners"] == winners, visitor.table(table["id"])
        )
        return visitor.open(f"t/{table['id']}")(".result .opponent-says")

    expect(play_until([1])).to_have_text("Misty: Is it over? Who won?")
    assert progress_of(visitor) == {}
    expect(play_until([0])).to_have_text("Misty: I was looking at the moon.")
    visitor.button("On to Plum").click()
    expect(visitor(".seat[data-seat='1']")).to_contain_text("Plum")
    assert visitor.table()["seats"][1]["level"] == "prankster"
    assert states(visitor.open(f"ladder/{HALLOWEEN}"))[:3] == ["beaten", "next", "locked"]


def test_an_unfinished_duel_goes_on_and_a_rematch_from_the_history_is_a_duel(fresh_visitor):
    visitor = fresh_visitor

    def table_after(label):
        visitor.button(label).click()
        expect(visitor(".opponent-says")).to_have_text("Oh, are we playing? How nice.")
        return visitor.table()

    visitor.open(f"ladder/{HALLOWEEN}")
    first = table_after("Play against Misty")
    visitor.open(f"ladder/{HALLOWEEN}")
    assert table_after("Play against Misty")["id"] == first["id"]
    visitor.post(f"tables/{first['id']}/pace", pace=0)
    visitor.advance(over, first)
    visitor.reload()(".result").wait_for()
    visitor.press("home")
    visitor.key("history").click()
    unfold_games(visitor)
    assert table_after("Again with these players")["id"] != first["id"]


def test_the_rungs_are_the_bots_whose_order_was_measured(visitor):
    with_progress(visitor, {"ladder": LADDER}).open(f"ladder/{HALLOWEEN}")
    assert visitor(".rung").evaluate_all("(all) => all.map((e) => e.dataset.level)") == LADDER
    expect(visitor(".ladder > p")).to_contain_text("You have beaten them all!")


def test_an_opponent_boasts_of_its_habit(visitor, server):
    with_progress(visitor, {"ladder": LADDER}).open(f"ladder/{HALLOWEEN}")
    server.script(",".join(f"draw {card}" for card in ["mummy"] * 6 + ["candy1"] * 5 + ["apple"]))
    visitor.button("Play against Chili").click()
    puzzles.make(visitor, "play candy1")
    expect(visitor(".opponent-says")).to_have_text("Dish of the day: Apple!")


@pytest.mark.journey
def test_a_puzzle_keeps_its_tries_explains_itself_and_is_shared_without_its_answer(fresh_visitor):
    visitor = fresh_visitor
    visitor.context.add_init_script(SHARE)
    puzzles.make(visitor.open(PUZZLE), WRONG[0])
    expect(visitor(".puzzle-strip")).to_contain_text("2 tries are left")
    visitor.page.reload()
    puzzles.make(visitor, WRONG[0])
    expect(visitor(".toast")).to_have_text("You have tried that one already.")
    puzzles.make(visitor, PLAIN["best"])
    expect(visitor("dialog h2")).to_have_text("Solved on try 2 of 3!")
    expect(visitor(".move-chances li")).to_have_count(len(PLAIN["chances"]))
    best = f"The best move · Your choice.*{PLAIN['chances'][PLAIN['best']]:.0%}"
    expect(visitor(".move-chances li").first).to_contain_text(re.compile(best))
    visitor.button("Share").click()
    assert visitor.page.evaluate("shared").splitlines() == [
        f"Halloween Crocs · Puzzle · No. {NUMBER}",
        "🍎🍬 Solved on try 2 of 3!",
        f"{visitor.url}/{PUZZLE}",
    ]
    visitor.key("another").click()
    expect(visitor("h1")).to_contain_text(f"No. {NUMBER + 1}")
    expect(visitor("[data-try]")).to_have_count(0)


def test_after_three_misses_the_answer_is_shown_and_a_fourth_try_does_not_count(visitor):
    visitor.open(PUZZLE)
    for move in WRONG[:3]:
        puzzles.make(visitor, move)
    expect(visitor("dialog h2")).to_have_text("Not found in 3 tries")
    visitor.page.keyboard.press("Escape")
    puzzles.make(visitor, PLAIN["best"])
    expect(visitor("dialog h2")).to_have_text("Not found in 3 tries")
    assert "puzzles.solved" not in progress_of(visitor)
    visitor.page.keyboard.press("Escape")
    visitor.key("next-puzzle").click()
    expect(visitor("h1")).to_contain_text(f"No. {NUMBER + 1}")


def test_an_answer_is_compared_with_the_obvious_move_in_figures(visitor):
    def told(puzzle):
        best, obvious = (puzzle["soon"][puzzle[move]] for move in ("best", "obvious"))
        safer, quicker = obvious["lost"] - best["lost"], best["won"] - obvious["won"]
        if round(safer, 2) >= 0.2 or (not puzzle["threat"] and safer > quicker):
            return "risk of losing", best["lost"], obvious["lost"]
        if threat := puzzle["threat"]:
            return "the one to stop", threat["best"], threat["obvious"]
        return "having won", best["won"], obvious["won"]

    kinds = {told(each)[0]: (n, each) for n, each in enumerate(PUZZLES["extra"], 1)}
    assert len(kinds) == 3
    with_progress(visitor, {"puzzles.tried": [f"{n} {each['best']}" for n, each in kinds.values()]})
    for number, puzzle in kinds.values():
        visitor.open(f"puzzle/{HALLOWEEN}#{number}")
        expect(visitor("h1")).to_contain_text(f"No. {number}")
        visitor.key("why").click()
        words, best, obvious = told(puzzle)
        expect(visitor(".comparison")).to_have_text(
            re.compile(rf"{words}.* {best:.0%}\. .* {obvious:.0%}\.$")
        )


def test_a_page_left_open_overnight_shows_the_new_days_puzzle(visit):
    visitor = visit(fresh=True, timezone_id="UTC", locale="en-GB")
    visitor.page.clock.set_system_time("2027-01-05T22:00:00Z")
    expect(visitor.open(f"puzzle/{HALLOWEEN}")("h1")).to_contain_text("5 Jan 2027")
    visitor.page.clock.set_system_time("2027-01-06T08:00:00Z")
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(visitor("h1")).to_contain_text("6 Jan 2027")


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
def test_the_days_puzzle_follows_the_local_date(visit, zone):
    daily, start = PUZZLES["daily"], datetime.date(2027, 1, 1).toordinal() - 719_163
    days = next(day for day in range(start, start + 366) if puzzles.is_plain(daily[day % 366]))
    date = datetime.date.fromordinal(days + 719_163)
    offset = "+13:00" if zone.endswith("Auckland") else "-08:00"
    hour = "01" if zone.endswith("Auckland") else "22"
    visitor = visit(fresh=True, timezone_id=zone)
    visitor.page.clock.set_system_time(f"{date}T{hour}:00:00{offset}")
    puzzles.make(visitor.open(f"puzzle/{HALLOWEEN}"), daily[days % 366]["best"])
    expect(visitor("dialog h2")).to_have_text(re.compile("Solved on try 1"))
    assert progress_of(visitor)["puzzles.solved"] == [str(date)]
    expect(visitor.open().key(f"puzzle/{HALLOWEEN}").locator(".earned .icon")).to_be_visible()
