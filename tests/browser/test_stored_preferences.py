"""What release 0.1.0 left in a browser's storage, captured through its own pages, still counts."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import people
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import here

RELEASE = Path(__file__).parents[1] / "compatibility" / "release-0.1.0"
STORED = json.loads((RELEASE / "preferences.json").read_text("utf-8"))
SETUPS = json.loads(STORED["localStorage"]["crocgames"])["plans"]
RESTORE = """(stored) => {
    for (const [storage, items] of Object.entries(stored)) Object.assign(window[storage], items);
}"""


@pytest.fixture
def visitor(visit):
    visitor = visit(fresh=True)
    # From a page that runs none of the client, which would make a first player from nothing.
    blank = {"content_type": "text/html", "body": "<link rel=icon href=data:,>"}
    visitor.page.route("**/blank", lambda route: route.fulfill(**blank), times=1)
    visitor.page.goto(f"{visitor.root}blank")
    visitor.page.evaluate(RESTORE, STORED)
    return visitor


def test_the_settings_and_the_first_players_name_are_honoured(visitor, server):
    table = server.device().create(KROKO, [here("Ann")], start="host")
    visitor.open(f"t/{table['id']}")
    expect(visitor("html")).to_have_attribute("lang", "nl")
    expect(visitor.key("name")).to_have_value("Noah")
    expect(visitor("join-form")).to_contain_text("Grandma")
    expect(visitor.key("mute")).to_have_attribute("aria-pressed", "true")
    visitor.press("settings")
    expect(visitor.key("speed-0.55")).to_be_checked()
    expect(visitor("dialog [role=switch]")).to_have_count(5)
    expect(visitor("dialog [role=switch]:checked")).to_have_count(0)


def test_tips_stay_away_from_a_game_that_was_learnt(visitor):
    # The switch in the settings would also forget what was learnt.
    visitor.page.evaluate(
        """localStorage.crocgames = localStorage.crocgames.replace('"tips":false', '"tips":true')"""
    )
    visitor.sit_down(KROKO, people(2)).next_step()
    assert not visitor.sees(".words small")
    visitor.sit_down(HALLOWEEN, people(2)).take_device()
    expect(visitor(".words p .icon")).to_be_visible()


def start(visitor, game, button):
    visitor.open(f"new/{game}").key(button).click()
    visitor("table-screen").wait_for()
    table = visitor.table()
    assert table["options"].items() >= SETUPS[game]["options"].items()
    assert table["pace"] == 0.55
    return table, [(seat["name"], seat["avatar"], seat["level"]) for seat in table["seats"]]


def test_the_set_up_of_kroko_loko_is_honoured(visitor):
    table, seats = start(visitor, KROKO, "start")
    assert seats == [("Mia", 3, None), ("Yellow", 1, "gentle"), ("Noah", 2, None)]
    expect(visitor(".player-row .name").nth(1)).to_have_text("Geel")
    assert [bool(seat.get("helper")) for seat in table["seats"]] == [True, False, False]
    assert (table["actor"], table["clock"]) == (2, 120)
    # The bot that nobody chose stays out of a waiting room.
    assert start(visitor, KROKO, "invite-others")[1] == [("Noah", 2, None), ("Mia", 3, None)]


def test_the_set_up_of_halloween_crocs_is_honoured(visitor):
    table, seats = start(visitor, HALLOWEEN, "start")
    assert [seat[1:] for seat in seats] == [(0, None), (1, "hard"), (2, "easy"), (3, None)]
    assert [seats[seat][0] for seat in (0, 1, 3)] == ["Zoë", "Robo", "Luca"]
    assert (table["actor"], table["clock"], table["tournament"]["target"]) == (3, 60, 55)
    assert not table.get("hints")


def test_a_tab_keeps_its_opened_file_and_its_big_screen(visitor):
    expect(visitor.open("replay")(".player-row .name")).to_have_text(["Mia", "Noah"])
    table = STORED["sessionStorage"]["crocgames.big-screen"]
    visitor.page.route("**/api/codes/*", lambda route: route.fulfill(json={"id": table}))
    visitor.open()(".code-form input").fill("123456")
    visitor(".code-form button").click()
    expect(visitor.page).to_have_url(f"{visitor.url}/t/{table}/tv")
    visitor("main .narrow").wait_for()  # The table itself is long gone.
    visitor.forgive("404")
