"""Set-up and the join form seat the players whom a device remembers."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.several_devices import join
from tests.browser.support.situations import people
from tests.browser.support.visitor import HALLOWEEN, KROKO

MIA = {"id": "mia", "name": "Mia", "avatars": {KROKO: 2}, "helper": True}
NOAH = {"id": "noah", "name": "Noah", "avatars": {KROKO: 1}, "helper": False}


def with_players(visitor, *players):
    whole = [{"aliases": [], "game": KROKO, "choices": {}, **player} for player in players]
    store = "(all) => { localStorage['crocgames.players'] = JSON.stringify(all) }"
    visitor.open().page.evaluate(store, whole)
    return visitor


def remembered(visitor):
    stored = visitor.page.evaluate("JSON.parse(localStorage['crocgames.players'])")
    return {player["name"]: player for player in stored}


def seats(visitor):
    fields = ("name", "avatar", "helper", "profile")
    return [tuple(map(seat.get, fields)) for seat in visitor.table()["seats"]]


def play(visitor):
    visitor.press("start")
    visitor("table-screen").wait_for()
    return seats(visitor)


def test_a_sibling_is_picked_by_face_and_another_name_takes_nothing_from_a_child(visitor):
    with_players(visitor, MIA, NOAH).open(f"new/{KROKO}")
    expect(visitor("[data-yours] button")).to_have_accessible_name("Has a helper Mia You Youngest")
    visitor.at_seat(1, "replace", "player-noah")
    visitor.at_seat("Noah", "Helper", "done")
    visitor.at_seat("Mia", "avatar-3", "done", name="Oma")
    oma, noah = play(visitor)
    players = remembered(visitor)
    assert (oma, noah) == (("Oma", 3, False, players["Oma"]["id"]), ("Noah", 1, True, "noah"))
    assert players["Mia"].items() >= MIA.items()
    assert players["Noah"]["helper"]


def test_someone_alone_names_himself_by_typing_and_can_change_that_name(visitor):
    visitor.open(f"new/{HALLOWEEN}").name_seat(0, "Tmo")
    visitor.at_seat(0, "avatar-5", "done", name="Tom")
    profile = play(visitor)[0][3]
    visitor.open(f"new/{HALLOWEEN}").at_seat("Tom", "seat.same", "done", name="Thomas")
    assert play(visitor)[0] == ("Thomas", 5, False, profile)
    assert list(remembered(visitor)) == ["Thomas"]


def test_someone_new_does_not_become_the_player_who_has_no_name(visitor):
    with_players(visitor, MIA | {"name": ""}).open(f"new/{KROKO}")
    visitor.at_seat(0, "replace", "add-person")
    visitor.key("name").fill("Dad")
    visitor.key("name").press("Enter")
    assert play(visitor)[0][3] == remembered(visitor)["Dad"]["id"] != "mia"


@pytest.mark.at_parties_too
def test_a_guest_joins_as_herself_with_one_tap_and_brings_her_brother(visit):
    host, guest = visit(), visit(size="phone")
    table = host.post("tables", game=KROKO, seats=people(1), start="host")
    guest.open(f"t/{table['id']}")
    with_players(guest, MIA | {"name": "Kim"}, NOAH).open(f"t/{table['id']}")
    expect(guest.key("player-noah")).to_be_visible()
    guest.button("Join").click()
    expect(guest("[data-yours]")).to_contain_text("You")
    guest.press("seat-free")
    expect(guest("dialog .dialog-body button")).to_have_text(["Noah", "Someone new"])
    guest.press("player-noah")
    expect(guest("[data-yours] b")).to_have_text(["Kim", "Noah"])
    assert seats(guest)[1:] == [("Kim", 2, True, "mia"), ("Noah", 1, False, "noah")]
    host.open(f"t/{table['id']}").at_seat("Kim", "first")
    expect(guest(".seated b")).to_have_text(["Kim", "Noah", "Mia"])


def test_a_borrowed_phone_joins_as_someone_new(visitor, server):
    table = server.device().create(KROKO, people(1), start="host")
    join(with_players(visitor, NOAH).open(f"t/{table['id']}"), "Oma")
    players = remembered(visitor)
    assert seats(visitor)[1] == ("Oma", 2, False, players["Oma"]["id"])
    assert players["Noah"].items() >= NOAH.items()
