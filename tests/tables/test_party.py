"""The app's table service as a party's host: its guests, its lock and its clock."""

import asyncio
import json
from collections import defaultdict

import pytest

from crocgames.offline import clock, guests
from crocgames.offline.host import Host
from crocgames.tables.refusal import Refusal
from tests.server.parties import HALLOWEEN, KROKO
from tests.support.server import here
from tests.tables.fake_indexed_db import FakeIndexedDb

pytestmark = pytest.mark.anyio

KEY = "ab" * 32
HOST = None


class Party:
    """It plays the page's part. A guest's session is named after her device."""

    def __init__(self):
        self.database, self.batches = FakeIndexedDb(), []
        self.host = Host(self.database, lambda _: None, self._hear)
        self._heard, self._number = defaultdict(asyncio.Queue), 0

    def _hear(self, text):
        news = json.loads(text)
        if "number" in news:
            self._heard[HOST].put_nowait(news)
        for session, answer in news.get("for_guests", ()):
            self._heard[session].put_nowait(json.loads(answer))
        self.batches.append({session for session, _ in news.get("for_guests", ())})

    async def open(self, game=HALLOWEEN, **more):
        body = {"game": game, "seats": [here("Ann")], "start": "host", **more}
        self.id = (await self.ask(HOST, "POST", "/parties", body, host_key=KEY))["id"]
        return self

    def tell(self, kind, session, **more):
        self.host.guests.hear(json.dumps({"type": kind, "session": session, **more}))

    def arrive(self, device, has_been_here=False):
        self.tell("arrived", device, table=self.id, device=device, has_been_here=has_been_here)

    async def next(self, device):
        answer = await asyncio.wait_for(self._heard[device].get(), 30)
        return answer.get("error") or answer["frame"]

    async def ask(self, device, method, path, body=None, **query):
        self._number += 1
        path = "/api" + (path if path.startswith("/") else f"/tables/{self.id}/{path}".rstrip("/"))
        message = {"number": self._number, "method": method, "path": path, "query": query}
        text = json.dumps(message | {"body": json.dumps(body or {})})
        self.host.receive(text) if device is HOST else self.tell("said", device, text=text)
        return await self.next(device)

    async def do(self, device, action, **body):
        return await self.ask(device, "POST", action, body)

    async def seat(self, *names):
        for name in names:
            self.arrive(name)
            await self.do(name, "join", name=name)


@pytest.fixture
async def party(monkeypatch):
    monkeypatch.setattr(guests, "CHECK_SECONDS", 0.01)
    opened = Party()
    running = asyncio.ensure_future(opened.host.run())
    yield await opened.open()
    running.cancel()


async def test_the_tables_id_pins_the_hosts_key_and_guests_are_told_whose_device_runs_it(party):
    await party.seat("ben")
    assert len(party.id) == 16 + 64
    assert party.id.endswith(KEY)
    assert (await party.ask("ben", "GET", ""))["party_host"] == 0


async def test_a_guest_sees_only_her_own_hand_and_moves_only_her_own_seat(party):
    await party.seat("ben", "cy")
    table = await party.do(HOST, "start")
    seen = await party.ask("ben", "GET", "")
    assert (list(seen["views"]), seen["moves"]) == (["1"], [])
    refusal = await party.do("ben", "moves", version=table["version"], move=table["moves"][0])
    assert refusal["code"] == "forbidden"


async def test_one_moves_frames_reach_the_page_together(party):
    await party.seat("ben", "cy")
    for guest in ("ben", "cy"):
        await party.ask(guest, "OPEN", "live")
    party.batches.clear()
    await party.do(HOST, "start")
    assert (await party.next("ben"))["status"] == "playing"
    assert [batch for batch in party.batches if batch] == [{"ben", "cy"}]


async def test_a_guest_reaches_nothing_but_the_partys_table(party):
    own = await party.ask(HOST, "POST", "/tables", {"game": KROKO, "seats": [here(), here()]})
    party.arrive("ben")
    for method, path in [
        ("GET", f"/tables/{own['id']}"),
        ("OPEN", f"/tables/{own['id']}/live"),
        ("GET", "/tables"),
        ("POST", "/tables"),
        ("POST", "/parties"),
        ("GET", "/codes/123456"),
    ]:
        assert (await party.ask("ben", method, path))["code"] == "not_found", path


@pytest.mark.parametrize("text", ["", "[]", '{"number": "1"}', "[" * 30_000])
async def test_a_guest_who_sends_what_is_no_message_is_sent_away_and_the_rest_play_on(party, text):
    await party.seat("ben", "cy")
    party.tell("said", "ben", text=text)
    assert (await party.next("ben"))["code"] == "bad_request"
    assert (await party.ask("cy", "GET", ""))["yours"] == [2]


async def test_a_removed_guest_stays_out_until_the_host_lets_her_back(party):
    await party.seat("ben")
    assert (await party.do(HOST, "remove", player=1))["kept_out"] == 1
    assert (await party.next("ben"))["reason"] == "removed"
    party.arrive("ben", has_been_here=True)
    assert (await party.next("ben"))["reason"] == "removed"
    await party.do(HOST, "readmit")
    await party.seat("ben")
    assert (await party.ask("ben", "GET", ""))["yours"] == [1]


async def test_a_device_stays_if_one_of_its_two_players_is_removed_or_it_removes_itself(party):
    await party.seat("ben")
    await party.do("ben", "join", name="Mia")
    assert "kept_out" not in await party.do(HOST, "remove", player=1)
    assert "kept_out" not in await party.do("ben", "remove", player=2)


async def test_a_lock_shuts_out_strangers_but_not_players_or_a_screen_that_reloads(party):
    await party.seat("ben")
    assert (await party.do("ben", "lock", on=True))["code"] == "forbidden"
    await party.do(HOST, "lock", on=True)
    party.arrive("stranger")
    assert (await party.next("stranger"))["reason"] == "locked"
    party.arrive("tv", has_been_here=True)
    assert not (await party.ask("tv", "GET", ""))["has_room"]
    assert (await party.do("tv", "join", name="Cy"))["reason"] == "locked"
    party.tell("left", "ben")
    party.arrive("ben")
    assert (await party.ask("ben", "GET", ""))["yours"] == [1]
    assert len((await party.do(HOST, "bots", level="easy"))["seats"]) == 3
    await party.do(HOST, "lock", on=False)
    assert (await party.do("tv", "join", name="Cy"))["yours"] == [3]


async def test_a_guest_who_has_become_the_host_cannot_shut_out_the_device_that_runs_it(party):
    await party.seat("ben")
    await party.do(HOST, "leave")
    await party.do("ben", "lock", on=True)
    player = (await party.do(HOST, "join", name="Ann"))["party_host"]
    assert (await party.do("ben", "remove", player=player))["code"] == "forbidden"


async def test_no_clock_runs_out_while_guests_cannot_reach_the_host(tables):
    table = await tables.create("ann", KROKO, [{"kind": "open"}, here()], clock=10)
    table = await tables.do("ben", table, "join", name="Ben")
    async with tables.service.connect("ann", table.id, print):
        for is_cut_off, moves in [(True, 0), (False, 1)]:
            tables.service.note_cut_off(table.id, is_cut_off)
            await tables.clock.advance(11)
            assert (await tables.look("ann", table)).version == table.version + moves


async def test_a_served_table_can_be_locked_too(tables):
    table = await tables.create("ann", KROKO, [here()], start="host")
    await tables.do("ann", table, "lock", on=True)
    with pytest.raises(Refusal, match="locked"):
        await tables.do("ben", table, "join", name="Ben")


async def test_a_move_that_cannot_be_stored_is_shown_to_nobody(party, monkeypatch):
    async def refuse(*_):
        raise OSError("QuotaExceededError")

    await party.seat("ben")
    table = await party.do(HOST, "start")
    move = {"version": table["version"], "move": table["moves"][0]}
    with monkeypatch.context() as patch:
        patch.setattr(party.database, "add", refuse)
        assert (await party.do(HOST, "moves", **move))["reason"] == "host_storage"
        assert (await party.ask("ben", "GET", ""))["version"] == table["version"]
    assert (await party.do(HOST, "moves", **move))["version"] == table["version"] + 1


def test_the_time_for_which_a_phone_stops_the_host_is_left_out(monkeypatch):
    readings = iter([100, 101, 701, 701.5])
    monkeypatch.setattr(clock, "time", type("Time", (), {"monotonic": lambda: next(readings)}))
    awake = clock.AwakeClock()
    assert [awake.monotonic() for _ in range(3)] == [101, 104, 104.5]
