"""On a device that a family shares, nobody is added, renamed or merged by accident."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.album import game_that_found
from tests.browser.support.device_storage import (
    back_up,
    offer,
    players_of,
    progress_of,
    stored_value,
    with_history,
    with_players,
    with_progress,
)
from tests.browser.support.situations import view
from tests.browser.support.visitor import HALLOWEEN, KROKO

FIRST_FORMAT = Path(__file__).parents[1] / "compatibility/history-1/backup.json"
NO_ROOM = """() => { Storage.prototype.setItem = () => { throw new DOMException("full") } }"""
# The first player loses her name, which the second gets, with a sticker.
AS_ADDED_AGAIN = """async () => {
    const { players, savePlayer } = await import("./web/device/players.js");
    const [first, second] = players();
    savePlayer(first, { name: "" });
    savePlayer(second, { name: first.name });
    (await import("./web/device/progress.js")).addProgress(second, { stickers: ["cow"] });
}"""


def test_a_restore_asks_who_a_child_with_no_name_is_and_names_the_new_players(visit):
    backup = back_up(with_players(visit(), "Dad", "Mia").open("history"))
    tablet = with_progress(visit(), {"stickers": ["owl"]}).open("history")
    offer(tablet, backup)
    tablet.press("close")
    expect(tablet(".toast")).to_have_text("Nothing on this device has changed.")
    offer(tablet, backup)
    tablet.press("player-mia")
    expect(tablet("dialog")).to_contain_text("Added to this device\u2019s players: Mia and Dad.")
    assert [each["name"] for each in players_of(tablet) if "inherits" in each] == ["Mia"]
    assert progress_of(tablet) == {"stickers": ["owl"]}


@pytest.mark.parametrize(
    ("answer", "count", "stickers"), [("add-person", 2, ["owl"]), ("own", 1, ["owl", "bee"])]
)
def test_two_children_with_no_name_are_merged_only_if_asked_to_be(visit, answer, count, stickers):
    backup = back_up(with_progress(visit(), {"stickers": ["bee"]}).open("history"))
    tablet = with_progress(visit(), {"stickers": ["owl"]}).open("history")
    offer(tablet, backup)
    expect(tablet("dialog h2")).to_have_text("Is this the same player?")
    tablet.press(f"player-{players_of(tablet)[0]['id']}" if answer == "own" else answer)
    expect(tablet("dialog")).to_contain_text("The backup is restored")
    assert len(players_of(tablet)) == count
    assert progress_of(tablet) == {"stickers": stickers}
    offer(tablet.reload(), backup)
    expect(tablet("dialog")).to_contain_text("The backup is restored")


def test_an_old_backup_goes_to_whoever_is_chosen_and_deleting_names_everyone(visitor):
    offer(with_players(visitor, "Dad", "Mia").open("history"), FIRST_FORMAT.read_bytes())
    visitor.press("player-mia")
    visitor.button("OK").press("Enter")
    assert progress_of(visitor) == {}
    assert stored_value(visitor, "crocgames.progress.mia")["stickers"]
    visitor.press("delete-all")
    expect(visitor("dialog")).to_contain_text("all players: Dad and Mia.")


def test_a_player_who_turns_out_to_be_here_twice_keeps_all_that_she_has_earned(visit):
    phone = with_progress(with_players(visit(), "Mia"), {"stickers": ["bee"]})
    backup = back_up(phone.open("history"))
    tablet = with_progress(with_players(visit(), "Mia", "Twin"), {"stickers": ["owl"]})
    tablet.open("history").page.evaluate(AS_ADDED_AGAIN)
    offer(tablet, backup)
    expect(tablet("dialog")).to_contain_text("The backup is restored")
    assert [each["name"] for each in players_of(tablet)] == ["Mia"]
    assert progress_of(tablet) == {"stickers": ["owl", "bee", "cow"]}


def test_with_no_room_for_a_player_no_game_is_restored_and_set_up_warns(visit):
    family = with_history(with_players(visit(), "Mia"), [game_that_found(["owl"])])
    backup = back_up(family.open("history"))
    phone = with_players(visit(fresh=True), "Dad").open("history")
    phone.page.evaluate(NO_ROOM)
    offer(phone, backup)
    expect(phone(".toast")).to_contain_text("blocked or full")
    expect(phone.reload()(".past-game")).to_have_count(0)
    phone.open(f"new/{KROKO}").add_person("Zoe")
    phone.page.evaluate(NO_ROOM)
    phone.press("start")
    expect(phone("body:has(table-screen) .toast")).to_contain_text("blocked or full")


def test_the_memory_is_named_and_a_game_stays_if_its_sticker_cannot_be_kept(visitor):
    with_history(with_players(visitor, "Mia"), [game_that_found(["owl"])])
    visitor.open(f"album/{KROKO}").press("chart")
    expect(visitor("dialog h2")).to_have_text("Memory: Mia")
    visitor.open("history").press("delete-all")
    visitor("dialog input").uncheck()
    visitor.page.evaluate(NO_ROOM)
    visitor.button("Delete").press("Enter")
    expect(visitor(".toast")).to_contain_text("blocked or full")
    expect(visitor.reload()(".past-game")).to_have_count(1)


def test_an_abandoned_seat_is_taken_back_and_a_tap_renames_nobody(visitor):
    with_players(visitor, "Mia").open(f"new/{HALLOWEEN}")
    names = visitor(".seated .name")
    visitor.press("seat-free")
    visitor.press("add-person")
    visitor.key("name").press("Escape")
    expect(names).to_have_text(["Mia", "Pumpkin"])
    visitor.at_seat(0, "replace", "add-person")
    visitor.key("name").press("Escape")
    expect(names).to_have_text(["Mia", "Pumpkin"])
    visitor.at_seat(0, "replace", "add-person")
    visitor.key("name").wait_for()
    visitor.reload()
    expect(names).to_have_text(["Mia", "Pumpkin"])
    visitor.at_seat(0, name="xxqq")
    visitor.key("seat.same").click()
    expect(visitor("dialog .toast")).to_contain_text("For grown-ups")


def test_a_first_game_is_short_however_it_is_started(visit):
    visitor = visit(preferences={"tutorialsSeen": []}).open(f"new/{KROKO}")
    expect(visitor.key("preset-0")).to_be_checked()
    visitor.open().press("play-grown-up")
    visitor("table-screen").wait_for()
    assert len(view(visitor.table())["on_table"]) == 12
