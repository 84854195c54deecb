"""What a guest is told who left a table, or was away from it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.several_devices import finish_game, pair, path_of
from tests.browser.support.situations import ONLY_CANDY
from tests.browser.support.visitor import HALLOWEEN
from tests.support.server import OPEN, eventually, here


def party_that_ben_leaves(visit):
    host, guest = visit(), visit()
    seats = [here("Ann"), here("Cy"), OPEN]
    table = host.post("tables", game=HALLOWEEN, seats=seats, options=ONLY_CANDY, pace=0)
    guest.post(f"tables/{table['id']}/join", name="Ben")
    host.open(f"t/{table['id']}")
    guest.open(path_of(host)).press("person")
    guest.press("leave")
    guest("[data-answer=yes]").press("Enter")
    guest(".home").wait_for()
    # A party's guest asks for results in the background, and could get this one at once.
    guest.page.goto("about:blank")
    finish_game(host)
    return host, guest


@pytest.mark.parametrize(
    ("rematches", "comes_to"),
    [
        (0, "home"),
        (2, "home"),
        (1, "table"),
    ],
)
@pytest.mark.at_parties_too
def test_a_guest_who_left_gets_the_result_once_and_a_history_entry(visit, rematches, comes_to):
    host, guest = party_that_ben_leaves(visit)
    headline = host(".result h2:focus").inner_text()
    for _ in range(rematches):
        host.post(f"tables/{host.table()['id']}/next", version=host.table()["version"])
        finish_game(host)
    told = guest.open()(".missed") if comes_to == "home" else guest.open(path_of(host))("dialog")
    expect(told.locator("h3")).to_have_text(headline)
    expect(told.locator("tr")).to_have_count(3)
    assert not guest.page.get_by_text("has removed").count()
    assert not guest.open().sees(".missed")
    expect(guest.open("history")(".past-game h3")).to_have_text([headline])


def test_leaving_from_another_tab_is_not_taken_for_being_removed(visit):
    host, guest = visit(), visit()
    table = host.post("tables", game=HALLOWEEN, seats=[here("Ann")], start="host")
    path = f"tables/{table['id']}"
    guest.post(f"{path}/join", name="Ben")
    guest.open(f"t/{table['id']}").post(f"{path}/leave")
    expect(guest("player-list .seated")).to_have_count(1)
    assert not guest.sees("dialog")
    player = guest.post(f"{path}/join", name="Ben")["seats"][1]["player"]
    expect(guest("player-list .seated")).to_have_count(2)
    host.post(f"{path}/remove", player=player)
    expect(guest("dialog")).to_contain_text("The host has removed Ben")


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.at_parties_too
def test_a_player_who_was_away_is_told_of_new_rules_once(visit, dealt):
    host, guest = pair(visit(), visit(), HALLOWEEN, options=ONLY_CANDY)
    finish_game(host, guest)
    guest(".result h2:focus").wait_for()
    guest.page.goto("about:blank")
    path = f"tables/{host.table()['id']}"
    table = host.post(f"{path}/rules", options={"slots": 3})
    if dealt:
        host.post(f"{path}/next", version=table["version"])
    told = guest.open(path_of(host))("dialog")
    expect(told).to_contain_text("The host has changed the rules.")
    expect(told.locator("li")).to_have_text(["One round", "Own deck", "Slots: 3"])
    eventually(lambda: guest.reload().sees("halloween-board, .result"))
    assert not guest.sees("dialog")
    assert not host.sees("dialog")
