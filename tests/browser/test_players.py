"""The people whom a device remembers."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.device_storage import (
    back_up,
    past_game,
    players_of,
    restore,
    with_history,
    with_players,
    with_progress,
)
from tests.browser.support.situations import saved_setup
from tests.browser.support.visitor import HALLOWEEN, KROKO

ALBUM = f".game-links [data-key='album/{KROKO}'] .earned"


def play_as(visitor, name):
    visitor.page.get_by_role("radio", name=name).check()


def add_player(visitor, name):
    visitor.open("players").key("add-player").click()
    visitor.page.get_by_label("Name", exact=True).fill(name)
    visitor.key("save-player").click()


@pytest.mark.journey
def test_two_children_start_a_game_in_two_taps(visitor):
    with_players(visitor, "Dad", "Mia", "Ben").open()
    visitor.key("player-ben").click()
    visitor.key("play-with-dad").wait_for()  # The buttons have been drawn again.
    visitor.key("play-with-mia").click()
    visitor("table-screen").wait_for()
    seats = [(each["name"], each["avatar"], each["profile"]) for each in visitor.table()["seats"]]
    assert seats == [("Ben", 2, "ben"), ("Mia", 1, "mia")]


def test_what_the_device_held_is_its_first_players_and_survives_a_new_name(visit):
    preferences = saved_setup(KROKO, {})
    preferences["plans"][KROKO]["players"][0] |= {"name": "Mia", "avatar": 2, "helper": True}
    visitor = with_progress(visit(preferences=preferences), {"stickers": ["owl", "lion"]})
    with_history(visitor, [past_game(KROKO, ["Mia", "Bo"], "Mia", {"Bo": "gentle"})]).open()
    expect(visitor(".who-plays")).to_have_count(0)
    [mia] = players_of(visitor)
    assert (mia["name"], mia["avatars"], mia["helper"]) == ("Mia", {KROKO: 2}, True)

    add_player(visitor, "Ben")
    visitor.press(f"change-{mia['id']}")
    visitor.page.get_by_label("Name", exact=True).fill("Mimi")
    visitor.key("save-player").click()
    expect(visitor.open("history")(".tallies [data-level]")).to_have_count(0)
    play_as(visitor, "Mimi")
    expect(visitor(".tallies [data-level=gentle] b")).to_have_text("1 of 1")
    expect(visitor.open()(ALBUM)).to_have_text("2")
    play_as(visitor, "Ben")
    expect(visitor(ALBUM)).to_have_count(0)


def test_a_later_player_has_her_own_tutorial_and_the_bot_has_nobodys_face(visitor):
    play = f"[data-game={KROKO}] [data-key=play-bot]"
    with_players(visitor, "Mia", "Ben").open()(play).click()
    visitor("table-screen").wait_for()
    assert [each["avatar"] for each in visitor.table()["seats"]] == [0, 2]
    play_as(visitor.open(), "Ben")
    visitor(play).filter(has_text="Learn by playing").click()
    visitor("table-screen").wait_for()
    assert "tutorial" in visitor.table()
    expect(visitor.open()(play)).to_contain_text("Gentle bot")


def test_a_sticker_that_is_owed_shows_on_the_home_page(visitor):
    with_progress(visitor, {"stickers.owed": ["a-game"]}).open()
    expect(visitor(f"{ALBUM} .icon")).to_be_visible()


def test_changing_and_deleting_are_for_grown_ups(visitor):
    with_progress(with_players(visitor, "Mia", "Ben"), {"stickers": ["owl"]}).open("players")
    toasts = visitor.watch(".toast")
    visitor.key("change-mia").click()
    toasts.saw("hold, then slide")
    assert not visitor.sees("dialog")

    visitor.press("change-mia")
    visitor.page.get_by_label("Name", exact=True).fill(" ben")
    visitor.key("save-player").click()
    expect(visitor(".not-allowed")).to_have_text("Another player has this name.")
    expect(visitor.key(f"face-{KROKO} 1")).to_be_disabled()
    visitor.button("Delete").click()
    visitor("[data-answer=yes]").click()
    expect(visitor(".players-page li")).to_have_count(1)
    assert [each["name"] for each in players_of(visitor.reload())] == ["Ben"]
    assert "owl" not in visitor.page.evaluate("JSON.stringify(localStorage)")


def test_two_devices_merge_without_doubling_a_player(visit):
    tablet = with_progress(with_players(visit(), "Mia", "Ben"), {"stickers": ["owl"]})
    phone = with_players(visit(), "Sam", game=HALLOWEEN)
    with_history(phone, [past_game(HALLOWEEN, ["Pickle", "Bo"], "Pickle", {"Bo": "easy"})])
    add_player(phone, "mia")
    with_progress(phone, {"stickers": ["lion"]})
    backup = back_up(phone.open("history"))
    assert json.loads(backup)["format"] == 2

    for _ in range(2):
        assert "restored" in restore(tablet.open("history"), backup)
    assert [each["name"] for each in players_of(tablet)] == ["Mia", "Ben", "Sam"]
    expect(tablet(".tallies [data-level]")).to_have_count(0)
    play_as(tablet, "Sam")
    expect(tablet(".tallies [data-level=easy] b")).to_have_text("1 of 1")
    play_as(tablet.open(), "Mia")
    expect(tablet(ALBUM)).to_have_text("2")
