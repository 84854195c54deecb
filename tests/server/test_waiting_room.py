import pytest

from tests.server.parties import HALLOWEEN, KROKO, finish, names, party
from tests.support.server import OPEN, Server, here, ok, refusal


@pytest.fixture
def room(server):
    """A host with no seat, and a table with no head count."""
    host = server.device()
    return host, host.create(KROKO, [], start="host")


def test_guests_find_a_table_by_its_code_and_join_with_a_name(server, room):
    host, table = room
    guest = server.device()
    assert ok(guest.get(f"/api/codes/{table['short_code']}")) == {"id": table["id"]}
    assert guest.do(table, "join", name="Ann")["yours"] == [0]
    assert refusal(host.ask(table, "start")) == (409, "not_now")
    assert guest.do(table, "join", name="Her son")["yours"] == [0, 1]
    started = host.do(table, "start")
    assert (started["status"], started["yours"], started["hosting"]) == ("playing", [], True)
    assert list(started["views"]) == ["onlooker"]


def test_the_host_adds_bots_arranges_seats_and_removes_a_guest(server, room):
    host, table = room
    ann, ben = server.device(), server.device()
    ann.do(table, "join", name="Ann")
    ben.do(table, "join", name="Ben")
    table = host.do(table, "bots", level="easy", name="Bot")
    players = [seat["player"] for seat in table["seats"]]
    assert len({seat["avatar"] for seat in table["seats"]}) == 3
    assert refusal(ann.ask(table, "order", players=players[::-1])) == (403, "forbidden")
    assert refusal(host.ask(table, "order", players=players[:2])) == (409, "not_now")
    assert names(host.do(table, "order", players=players[::-1])) == ["Bot", "Ben", "Ann"]
    assert names(host.do(table, "remove", player=players[1])) == ["Bot", "Ann"]
    assert (ann.look(table)["yours"], ben.look(table)["yours"]) == ([1], [])


def test_a_table_takes_no_more_than_the_game_or_its_deck_allows(server, room):
    host, table = room
    for _ in range(4):
        host.do(table, "join", name="")
    assert refusal(host.ask(table, "join", name="")) == (409, "table_full")
    small = host.create(HALLOWEEN, [here()] * 2, start="host", options={"deck": {"candy1": 11}})
    assert "too small" in host.ask(small, "join", name="").json()["message"]


def test_a_guest_who_leaves_a_table_of_fixed_size_opens_the_seat_again(server):
    host, guest = server.device(), server.device()
    table = host.create(KROKO, [here(), OPEN, OPEN])
    guest.do(table, "join", name="Ben")
    assert [seat["kind"] for seat in guest.do(table, "leave")["seats"]] == [
        "person",
        "open",
        "open",
    ]


def test_a_latecomer_watches_is_dealt_in_next_round_and_totals_follow_people(server):
    table, devices = party(server, start="host", tournament={"rounds": 2})
    late = server.device()
    watching = late.do(table, "join", name="Late")
    assert (watching["yours"], watching["latecomers"][0]["yours"]) == ([], True)
    table = finish(table, devices)
    first = table["tournament"]["totals"]
    table = late.do(table, "next", version=table["version"])
    assert (table["yours"], len(table["views"]["2"]["hand"])) == ([2], 5)
    standings = finish(table, [*devices, late])["tournament"]
    assert standings["scores"][0] == [*first, None]
    assert standings["totals"] == [
        a + b for a, b in zip([*first, 0], standings["scores"][1], strict=True)
    ]


def test_a_rematch_takes_everyone_along_who_has_not_left(server):
    table, devices = party(server, 3)
    table = finish(table, devices)
    table = devices[1].do(table, "leave")
    with devices[2].live(table) as line:
        line.next()
        devices[0].do(table, "next", version=table["version"])
        rematch = line.next()
    assert (rematch["status"], rematch["yours"]) == ("playing", [1])
    assert names(rematch) == ["Host", "Guest 2"]


def test_an_invitation_carries_the_public_address(tmp_path):
    with Server(tmp_path, "--public-url", "https://Games.example:443/crocs") as server:
        host = server.device()
        table = host.create(KROKO, [], start="host")
        invitation = ok(host.get(f"/api/tables/{table['id']}/invitation"))
        assert invitation["url"] == f"https://games.example/crocs/t/{table['id']}"
        assert invitation["same_network_only"] is False
        assert invitation["qr"][0].startswith("11111110")
        local = {"Origin": server.url}
        assert refusal(host.post("/api/home-network", headers=local)) == (403, "forbidden")


def test_namesakes_are_numbered_however_they_come(server):
    host = server.device()
    table = host.create(HALLOWEEN, [here("Zoë"), here("Zoë"), here(""), here("")], start="host")
    server.device().do(table, "join", name="zoe\u0308")
    host.do(table, "bots", level="easy", name="Zoë")
    assert names(host.do(table, "start")) == ["Zoë", "Zoë 2", "", "", "zoe\u0308 3", "Zoë 4"]
    assert server.device().do(table, "join", name="Zoë")["latecomers"][0]["name"] == "Zoë 5"
