"""Alone at Halloween Crocs."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import puzzles
from tests.browser.support.device_storage import (
    LOAD,
    back_up,
    progress_of,
    restore,
    unfold_games,
    with_players,
    with_progress,
)
from tests.browser.support.puzzles import NUMBER, PLAIN, PUZZLES, WRONG
from tests.browser.support.situations import over, saved_setup, view
from tests.browser.support.visitor import HALLOWEEN
from tests.engine.test_styles import LADDER
from tests.support.server import here

pytestmark = pytest.mark.both_homes

PUZZLE = f"puzzle/{HALLOWEEN}#{NUMBER}"
SHARE = "navigator.share = async ({ text }) => { window.shared = text }"


def states(visitor):
    return visitor(".rung").evaluate_all("(all) => all.map(({ dataset }) => dataset.state)")


def meet_misty(visitor, label="Play against Misty"):
    """Gives the table, once she has said hello."""
    lines = visitor.watch(".opponent-says")
    visitor.button(label).click()
    assert lines.saw() == "Oh, are we playing? How nice."
    return visitor.table()


@pytest.mark.journey
def test_only_a_win_climbs_a_rung(visit):
    visitor = visit(preferences=saved_setup(HALLOWEEN, {"slots": 3})).open(f"ladder/{HALLOWEEN}")
    assert states(visitor) == ["next"] + ["locked"] * 7
    table = meet_misty(visitor)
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
    expect(visitor("[data-star=win]")).to_have_attribute("data-earned", "")
    visitor.button("On to Plum").click()
    expect(visitor(".seat[data-seat='1']")).to_contain_text("Plum")
    assert visitor.table()["seats"][1]["level"] == "prankster"
    assert states(visitor.open(f"ladder/{HALLOWEEN}"))[:3] == ["beaten", "next", "locked"]


def test_an_unfinished_duel_goes_on_and_a_rematch_from_the_history_is_a_duel(fresh_visitor):
    visitor = fresh_visitor
    first = meet_misty(visitor.open(f"ladder/{HALLOWEEN}"))
    assert meet_misty(visitor.open(f"ladder/{HALLOWEEN}"))["id"] == first["id"]
    visitor.post(f"tables/{first['id']}/pace", pace=0)
    visitor.advance(over, first)
    visitor.reload()(".result").wait_for()
    visitor.press("home")
    visitor.key("history").press("Enter")
    unfold_games(visitor)
    assert meet_misty(visitor, "Again with these players")["id"] != first["id"]


def play_as(visitor, player):
    switch = f"async (id) => (await ({LOAD})('device/players')).playAs({{ id }})"
    visitor.page.evaluate(switch, player)
    return visitor


def win_with(visitor, server, candy, begin):
    """The opponent gets no card that it can play."""
    useless = ["mummy"] * 6 + ["zombie"] * 3
    server.script(",".join(f"draw {card}" for other in useless for card in (candy, other)))
    server.script(f"draw {candy}")
    begin.click()
    visitor("table-screen[data-status=playing] halloween-board").wait_for()
    visitor.play()


def test_stars_are_earned_at_the_table_and_unlock_a_costume_that_a_backup_keeps(visit, server):
    visitor = visit(fresh=True).open(f"ladder/{HALLOWEEN}")
    toasts = visitor.watch(".toast")
    visitor.key("costume-16").click()
    assert toasts.saw() == "Earn 3 stars on the ladder to wear this."
    win_with(visitor, server, "candy1", visitor.button("Play against Misty"))
    expect(visitor(".duel-result [data-new]")).to_have_text(["Win a duel."])
    expect(visitor(".duel-result")).to_contain_text("You lead 1\u20130.")
    win_with(visitor, server, "candy2", visitor.key("duel-again"))
    gained = ["Win a best of three.", "Win by 10 points or more."]
    expect(visitor(".duel-result [data-new]")).to_have_text(gained)
    visitor.button("Nutmeg: Wear").click()
    win_with(visitor, server, "candy1", visitor.button("On to Plum"))
    assert [(seat["name"], seat["avatar"]) for seat in visitor.table()["seats"]] == [
        ("Nutmeg", 16),
        ("Plum", 5),
    ]
    visitor(".duel-result").wait_for()
    backup = back_up(visitor.open("history"))
    other = visit(fresh=True).open("history")
    restore(other, backup)
    expect(other("use[href='#costume-detective']").first).to_be_attached()
    expect(other.open(f"ladder/{HALLOWEEN}")(".star-total")).to_have_text("4 of 24 stars")


def test_each_player_has_her_own_ladder_puzzles_and_unfinished_duel(visitor):
    with_players(visitor, "Ann", "Ben", game=HALLOWEEN)
    with_progress(visitor, {"ladder": LADDER[:1], "puzzles.tried": [f"{NUMBER} {WRONG[0]}"]})
    # As an earlier release left it, with no profile.
    seats = [here("Ann"), {"kind": "bot", "level": "random", "avatar": 2}]
    anns = visitor.post("tables", game=HALLOWEEN, seats=seats)["id"]

    def duel_of(name, stars):
        play_as(visitor, name.lower()).open(f"ladder/{HALLOWEEN}")
        expect(visitor(".ladder-head h2")).to_have_text(re.compile(f"{name}.*{stars} of 24"))
        visitor.button("Play against Misty").click()
        visitor("halloween-opponent").wait_for(state="attached")
        return visitor.table()["id"]

    assert duel_of("Ann", 1) == anns
    assert duel_of("Ben", 0) != anns
    expect(visitor.open(PUZZLE)(".puzzle-strip")).to_contain_text("Find the best move")


def test_the_players_page_offers_the_costumes_that_she_has_earned(visitor):
    with_progress(with_players(visitor, "Ann", game=HALLOWEEN), {"ladder": LADDER})
    visitor.open("players").button(re.compile("Ann")).last.press("Enter")
    expect(visitor("dialog").get_by_label("Nutmeg")).to_be_enabled()
    expect(visitor("dialog").get_by_label("Frosty")).to_have_count(0)


def test_the_rungs_are_the_bots_whose_order_was_measured(visitor):
    with_progress(visitor, {"ladder": LADDER}).open(f"ladder/{HALLOWEEN}")
    assert visitor(".rung").evaluate_all("(all) => all.map((e) => e.dataset.level)") == LADDER
    expect(visitor(".ladder-head p")).to_contain_text("You have beaten them all!")


def test_an_opponent_boasts_of_its_habit(visitor, server):
    with_progress(visitor, {"ladder": LADDER}).open(f"ladder/{HALLOWEEN}")
    server.script(",".join(f"draw {card}" for card in ["mummy"] * 6 + ["candy1"] * 5 + ["apple"]))
    visitor.button("Play against Chili").click()
    lines = visitor.watch(".opponent-says")
    puzzles.make(visitor, "play candy1")
    assert lines.saw("Dish") == "Dish of the day: Apple!"


@pytest.mark.journey
def test_a_puzzle_keeps_its_tries_explains_itself_and_is_shared_without_its_answer(fresh_visitor):
    visitor = fresh_visitor
    visitor.context.add_init_script(SHARE)
    puzzles.make(visitor.open(PUZZLE), WRONG[0])
    expect(visitor(".puzzle-strip")).to_contain_text("2 tries are left")
    visitor.page.reload()
    toasts = visitor.watch(".toast")
    puzzles.make(visitor, WRONG[0])
    assert toasts.saw() == "You have tried that one already."
    puzzles.make(visitor, PLAIN["best"])
    expect(visitor(".outcome")).to_have_text("Solved on try 2 of 3!")
    expect(visitor(".puzzle-strip")).not_to_contain_text("%")
    # The move is played out, and can be taken back and played again.
    played = visitor.card(PLAIN["best"].split()[1])
    for count in (0, 1):
        expect(played).to_have_count(count)
        visitor.key("answer").click()
    expect(played).to_have_count(0)
    visitor.key("figures").click()
    expect(visitor(".move-chances li")).to_have_count(len(PLAIN["chances"]))
    best = f"The best move · Your choice.*{PLAIN['chances'][PLAIN['best']]:.0%}"
    expect(visitor(".move-chances li").first).to_contain_text(re.compile(best))
    visitor.page.keyboard.press("Escape")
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
    expect(visitor(".outcome")).to_have_text("Not found in 3 tries")
    expect(visitor.card(PLAIN["best"].split()[1])).to_have_count(0)
    visitor.key("answer").click()
    visitor.card(PLAIN["best"].split()[1]).dblclick(force=True)
    expect(visitor(".outcome")).to_have_text("Not found in 3 tries")
    assert "puzzles.solved" not in progress_of(visitor)
    visitor.key("another").click()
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
        visitor.key("figures").click()
        words, best, obvious = told(puzzle)
        expect(visitor(".comparison")).to_have_text(
            re.compile(rf"{words}.* {best:.0%}\. .* {obvious:.0%}\.$")
        )


def test_a_missed_day_is_made_up_from_the_calendar_but_no_day_to_come_is_played(visit):
    daily, start = PUZZLES["daily"], datetime.date(2027, 3, 10).toordinal() - 719_163
    number = next(day for day in range(start, start + 15) if puzzles.is_plain(daily[day % 366]))
    before, missed, today, tomorrow = (
        str(datetime.date.fromordinal(number + 719_163 + step)) for step in range(-1, 3)
    )
    visitor = visit(fresh=True, timezone_id="Europe/Berlin")
    visitor.page.clock.set_system_time(f"{today}T12:00:00Z")
    with_progress(visitor, {"puzzles.solved": [before, today]})
    visitor.open(f"puzzle/{HALLOWEEN}#{tomorrow}")
    expect(visitor(".toast")).to_contain_text("That day has not come yet.")
    expect(visitor(".outcome")).to_have_text("Solved")
    visitor.button("Calendar: Streak of 1 day").click()
    expect(visitor.key(tomorrow)).to_be_disabled()
    expect(visitor.key("month-next")).to_be_disabled()
    visitor.key(missed).click()
    expect(visitor(".outcome")).to_have_text("Find the best move")
    puzzles.make(visitor, daily[number % 366]["best"])
    expect(visitor.key("calendar")).to_have_accessible_name("Calendar: Streak of 3 days")
    expect(visitor.open().key(f"puzzle/{HALLOWEEN}").locator(".earned")).to_have_text("3")


def test_the_puzzle_stays_on_the_home_page_after_a_missed_day(visitor):
    with_progress(visitor, {"puzzles.solved": ["2020-01-01"]}).open()
    expect(visitor(f".game-links [data-key='puzzle/{HALLOWEEN}']")).to_have_text("Puzzle")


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
    expect(visitor(".outcome")).to_have_text(re.compile("Solved on try 1"))
    assert progress_of(visitor)["puzzles.solved"] == [str(date)]
    expect(visitor.open().key(f"puzzle/{HALLOWEEN}").locator(".earned .icon")).to_be_visible()
