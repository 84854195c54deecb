"""Set-up and the join form seat the players whom a device remembers."""

from playwright.sync_api import expect

from tests.browser.support.device_storage import players_of, with_players
from tests.browser.support.several_devices import join
from tests.browser.support.situations import people
from tests.browser.support.visitor import HALLOWEEN, KROKO


def remembered(visitor):
    return {player["name"]: player for player in players_of(visitor)}


def seats(visitor):
    fields = ("name", "avatar", "helper", "profile")
    return [tuple(map(seat.get, fields)) for seat in visitor.table()["seats"]]


def play(visitor):
    visitor.press("start")
    visitor("table-screen").wait_for()
    return seats(visitor)


def test_a_sibling_is_picked_by_face_and_another_name_takes_nothing_from_a_child(visitor):
    with_players(visitor, "Mia", "Noah").open(f"new/{KROKO}").at_seat(0, "Helper", "done")
    mia = remembered(visitor)["Mia"]
    expect(visitor("[data-yours] button")).to_have_accessible_name("Mia You Has a helper Youngest")
    visitor.at_seat(1, "replace", "player-noah")
    visitor.at_seat("Noah", "Helper", "done")
    visitor.at_seat("Mia", "avatar-3", "done", name="Oma")
    oma, noah = play(visitor)
    players = remembered(visitor)
    assert (oma, noah) == (("Oma", 3, False, players["Oma"]["id"]), ("Noah", 1, True, "noah"))
    assert players["Mia"] == mia
    assert players["Noah"]["helper"]


def test_someone_alone_names_himself_by_typing_and_can_change_that_name(visitor):
    visitor.open(f"new/{HALLOWEEN}").name_seat(0, "Tmo")
    visitor.at_seat(0, "avatar-5", "done", name="Tom")
    profile = play(visitor)[0][3]
    visitor.open(f"new/{HALLOWEEN}").at_seat("Tom", "seat.same", "done", name="Thomas")
    assert play(visitor)[0] == ("Thomas", 5, False, profile)
    assert list(remembered(visitor)) == ["Thomas"]


def test_someone_new_does_not_become_the_player_who_has_no_name(visitor):
    visitor.open(f"new/{KROKO}")
    nameless = remembered(visitor)[""]["id"]
    visitor.at_seat(0, "replace", "add-person")
    visitor.key("name").fill("Dad")
    visitor.key("name").press("Enter")
    assert play(visitor)[0][3] == remembered(visitor)["Dad"]["id"] != nameless


def test_a_guest_joins_as_herself_with_one_tap_and_brings_her_brother(visit):
    host, guest = visit(), visit(size="phone")
    table = host.post("tables", game=KROKO, seats=people(1), start="host")
    with_players(guest, "Kim", "Noah").open(f"new/{KROKO}").at_seat(0, "avatar-2", "Helper", "done")
    expect(guest.open(f"t/{table['id']}").key("player-noah")).to_be_visible()
    guest.button("Join").click()
    expect(guest("[data-yours]")).to_contain_text("You")
    guest.press("seat-free")
    expect(guest("dialog .dialog-body button")).to_have_text(["Noah", "Someone new"])
    guest.press("player-noah")
    expect(guest("[data-yours] b")).to_have_text(["Kim", "Noah"])
    assert seats(guest)[1:] == [("Kim", 2, True, "kim"), ("Noah", 1, False, "noah")]
    host.open(f"t/{table['id']}").at_seat("Kim", "first")
    expect(guest(".seated b")).to_have_text(["Kim", "Noah", "Mia"])


def test_a_borrowed_phone_joins_as_someone_new(visitor, server):
    table = server.device().create(KROKO, people(1), start="host")
    before = remembered(with_players(visitor, "Kim", "Noah"))
    join(visitor.open(f"t/{table['id']}"), "Oma")
    players = remembered(visitor)
    assert seats(visitor)[1] == ("Oma", 2, False, players["Oma"]["id"])
    assert players.items() >= before.items()
