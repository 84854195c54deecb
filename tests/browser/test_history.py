"""Finished games stay on the device."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.device_storage import past_game, progress_of, unfold_games, with_history
from tests.browser.support.page_screens import blunder
from tests.browser.support.several_devices import finish_game, pair
from tests.browser.support.situations import BRIEF, ONLY_CANDY, over, people, view
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import bot, eventually, here

pytestmark = pytest.mark.both_homes


def to_history(visitor):
    # While a bot's last moves are still being shown, Home would ask first.
    visitor(".result").wait_for()
    visitor.press("home")
    # By keyboard, since the offer of a backup may move the link in the middle of a tap.
    visitor.key("history").press("Enter")
    visitor("history-screen").wait_for()
    return visitor(".past-game")


def players(table):
    return [(seat["name"], seat["avatar"], seat["level"]) for seat in table["seats"]]


@pytest.mark.journey(game=HALLOWEEN)
@pytest.mark.parametrize("game", [HALLOWEEN, KROKO])
def test_a_game_is_kept_once_and_can_be_replayed_and_played_again(visitor, game):
    seats = [here("<b>Mia</b>") | {"avatar": 2}, bot("easy") | {"name": "Bo"}]
    table = visitor.sit_down(game, seats, over, options=BRIEF[game], pace=0).table()
    games = to_history(visitor.reload())
    expect(games).to_have_count(1)
    for name, score in zip(["<b>Mia</b>", "Bo"], view(table)["scores"], strict=True):
        expect(games.locator(".finishers li", has_text=name)).to_have_text(f"{name}{score}")
    winners = [seats[seat]["name"] for seat in view(table)["winners"]]
    expect(games.locator("h3")).to_contain_text(" and ".join(winners) + " win")
    expect(visitor("[data-level=easy]")).to_have_text(
        f"Easy bot{int('<b>Mia</b>' in winners)} of 1"
    )

    visitor.button("Replay").click()
    visitor(".replay-controls").wait_for()
    expect(visitor.reload()("replay-screen")).to_contain_text("<b>Mia</b>")
    visitor.key("back").click()
    expect(visitor.button("Again with these players")).to_be_hidden()
    visitor.button("More for this game").click()
    visitor.button("Again with these players").click()
    visitor("table-screen").wait_for()
    again = visitor.table()
    assert (players(again), again["options"]) == (players(table), table["options"])


def test_a_game_outlasts_its_table(visit, server):
    visitor = visit(fresh=True).sit_down(HALLOWEEN, people(2), over, options=ONLY_CANDY)
    expect(to_history(visitor)).to_have_count(1)
    visitor.page.route("**/api/tables/**", lambda route: route.fulfill(status=404))
    visitor.reload().button("Replay").click()
    expect(visitor("replay-screen")).to_contain_text("Noah")


@pytest.mark.served
@pytest.mark.parametrize("tournament", [None, {"rounds": 2}], ids=["a game", "a tournament"])
def test_a_game_is_saved_from_the_history_as_the_table_recorded_it(visitor, tournament):
    def finished(table):
        return over(table) and (not tournament or table["tournament"]["over"])

    visitor.sit_down(HALLOWEEN, people(2), finished, options=ONLY_CANDY, tournament=tournament)
    record = visitor.record()
    to_history(visitor)
    with visitor.page.expect_download() as download:
        unfold_games(visitor).button("Save").click()
    assert download.value.suggested_filename.startswith(HALLOWEEN)
    assert json.loads(download.value.path().read_text()) == record


@pytest.mark.journey
def test_a_tournament_is_one_entry_that_has_a_winner_only_at_its_end(visitor):
    visitor.sit_down(HALLOWEEN, people(2), over, options=ONLY_CANDY, tournament={"rounds": 2})
    table = visitor.table()
    expect(to_history(visitor).locator("h3")).to_have_text(["A tournament that was not finished"])
    visitor.advance(lambda now: now["tournament"]["over"], table)
    games = to_history(visitor.open(f"t/{table['id']}"))
    expect(games.locator("h3")).to_have_text([re.compile("the tournament!")])
    totals = sorted(visitor.table(table["id"])["tournament"]["totals"], reverse=True)
    expect(games.locator(".finishers b")).to_have_text(list(map(str, totals)))


@pytest.mark.served
@pytest.mark.at_parties_too
def test_each_player_keeps_a_game_that_they_missed_the_end_of_and_an_onlooker_does_not(visit):
    host, guest = pair(visit(), visit(), HALLOWEEN, options=ONLY_CANDY)
    onlooker = visit().open(f"t/{host.table()['id']}")
    guest("halloween-board").wait_for()
    guest.page.goto("about:blank")
    finish_game(host, absent=guest)
    expect(guest.open().key("history")).to_have_text("History1")
    onlooker(".result").wait_for()
    expect(onlooker.open("history")(".past-games")).to_contain_text("No game has been finished")
    to_history(host)
    unfold_games(host).button("Again with these players").click()
    host.agree_to_invite()
    expect(host("player-list")).to_contain_text("Ann")
    assert (host.table()["status"], len(host.table()["seats"])) == ("waiting", 1)


@pytest.mark.journey
def test_regulars_and_bot_levels_are_tallied(visitor):
    games = [
        past_game(KROKO, ["mia", "Noah"], "mia"),
        past_game(KROKO, ["Noah", "Mia", "Guest"], "Guest"),
        past_game(KROKO, ["Mia", "Noah", "Bo"], "Bo", {"Bo": "hard"}),
        past_game(KROKO, ["Noah", "Mia", "Bo", "Bi"], "Mia", {"Bo": "hard", "Bi": "hard"}),
        past_game(KROKO, ["Mia", "Noah"], "Noah"),
        past_game(KROKO, ["Mia", "Noah"], None),
        past_game(HALLOWEEN, ["Noah", "Mia", "Bo"], "Noah", {"Bo": "bully"}),
    ]
    with_history(visitor, games).open("history")
    expect(visitor(".rivalry")).to_have_text(["Mia2 \u2013 15 gamesNoah"])
    expect(visitor("[data-level]")).to_have_text(["Hard bot1 of 2", "The bully1 of 1"])


def test_a_deleted_game_stays_deleted_even_after_a_look_at_its_table(visitor):
    with_history(visitor, [past_game(KROKO, ["Ann", "Ben"], "Ann")])
    table = visitor.sit_down(HALLOWEEN, people(2), over, options=ONLY_CANDY).table()
    games = to_history(visitor)
    unfold_games(visitor)
    for answer, left in [("Cancel", 2), ("Delete", 1)]:
        games.filter(has_text="Mia").get_by_text("Delete this game").click()
        visitor.button(answer).click()
        expect(games).to_have_count(left)
    expect(to_history(visitor.open(f"t/{table['id']}"))).to_have_text([re.compile("Ann wins")])


def test_of_five_thousand_games_a_few_are_drawn_and_all_are_counted(visitor):
    with_history(visitor, [past_game(HALLOWEEN, ["Mia", "Noah"], "Mia")], 5000).open("history")
    expect(visitor(".past-games h2")).to_have_text("5,000 games")
    expect(visitor(".rivalry b")).to_have_text("5000 \u2013 0")
    expect(visitor(".past-game")).to_have_count(10)
    expect(visitor.key("replay-0-4999")).to_be_visible()
    visitor.key("more").click()
    expect(visitor(".past-game")).to_have_count(60)


def test_with_storage_blocked_the_loss_is_told_and_play_goes_on(visit, server):
    visitor = visit(fresh=True)
    visitor.context.add_init_script("indexedDB.open = () => { throw new DOMException() }")
    visitor.sit_down(HALLOWEEN, people(2), over, options=ONLY_CANDY)
    expect(visitor(".toast")).to_contain_text("could not be added to the history")
    expect(visitor.open("history")(".page")).to_contain_text("storage is blocked or full")
    visitor.sit_down(KROKO, people(2), over, options=BRIEF[KROKO])
    eventually(lambda: progress_of(visitor).get("stickers.owed"))


@pytest.mark.journey
def test_the_costliest_move_is_named_with_what_was_better(visitor):
    with_history(visitor, [blunder({"Noah": "medium"})]).open("history")
    unfold_games(visitor).button("Costliest move").click()
    better, made = visitor(".move-chances li").nth(0), visitor(".move-chances li").nth(1)
    expect(better).to_have_text(
        re.compile("Play a 4-point candyBetterIt ends the round with you on top.100%"),
        timeout=90_000,
    )
    expect(made).to_contain_text("Discard a MummyYour choice")


def test_a_result_offers_the_costliest_move_and_names_none_that_is_not_sure(visitor):
    options = {"deck": {"candy1": 40}}
    visitor.sit_down(HALLOWEEN, people(2), over, options=options).key("costliest").click()
    expect(visitor(".costly-move")).to_have_text("No move was clearly a mistake.")


def test_on_a_shared_device_each_player_is_shown_their_own_costliest_move(visitor):
    with_history(visitor, [blunder()]).open("history")
    unfold_games(visitor).button("Costliest move").click()
    visitor.page.get_by_label("Player").select_option(label="Noah")
    expect(visitor(".costly-move")).to_have_text("No move was clearly a mistake.", timeout=90_000)
    visitor.page.get_by_label("Player").select_option(index=0)
    expect(visitor(".costly-move")).to_contain_text("Discard a Mummy", timeout=90_000)
