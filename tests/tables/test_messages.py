"""The routes as messages, for several devices, each on a channel of its own."""

import asyncio
import json

import msgspec
import pytest

from crocgames.tables.api import live
from crocgames.tables.api.limits import Limits
from crocgames.tables.api.messages import MAX_OPEN, Messages
from crocgames.tables.refusal import Refusal
from tests.server.parties import HALLOWEEN, KROKO
from tests.support.server import OPEN, here

pytestmark = pytest.mark.anyio


class Device:
    """Its own channel too, which a test can stall."""

    def __init__(self, tables, name, limits=None):
        self.messages = Messages(tables.service, limits or Limits(enforced=True), name, self)
        self.heard, self.has_room = asyncio.Queue(), asyncio.Event()
        self.has_room.set()

    def send(self, frame):
        self.heard.put_nowait(json.loads(msgspec.json.encode(frame)))

    def backlog(self):
        return 0 if self.has_room.is_set() else live.MAX_BACKLOG + 1

    async def drain(self):
        await self.has_room.wait()

    def say(self, number, method, path="", body=None, file=None, **query):
        message = {"number": number, "method": method, "path": f"/api/{path}", "query": query}
        self.messages.receive(json.dumps(message | {"body": json.dumps(body)}), file)

    async def next(self):
        answer = await asyncio.wait_for(self.heard.get(), 30)
        await asyncio.sleep(0)  # Its number is free again.
        return answer.get("error") or answer["frame"]

    async def ask(self, *request, **more):
        self.say(0, *request, **more)
        return await self.next()


async def seated(tables, game):
    ann, ben = Device(tables, "ann"), Device(tables, "ben")
    table = await ann.ask("POST", "tables", {"game": game, "seats": [here("Ann"), OPEN]})
    path = f"tables/{(await ben.ask('GET', 'codes/' + table['short_code']))['id']}"
    await ben.ask("POST", f"{path}/join", {"name": "Ben"})
    return ann, ben, path


async def test_each_device_has_its_own_seat_and_sees_only_its_own_hand(tables):
    ann, ben, path = await seated(tables, HALLOWEEN)
    table = await ann.ask("GET", path)
    assert [*table["views"]] == ["0"]
    assert [*(await ann.ask("GET", path, onlooker="true"))["views"]] == ["onlooker"]
    move = {"version": table["version"], "move": table["moves"][0]}
    ben.say(1, "OPEN", f"{path}/live")
    ben.say(1, "SEND", body=move)
    assert [*(await ben.next())["views"]] == ["1"]
    assert (await ben.next())["code"] == "forbidden"
    await ann.ask("POST", f"{path}/moves", move)
    pushed = await ben.next()
    assert (pushed["version"], [*pushed["views"]]) == (table["version"] + 1, ["1"])


async def test_a_stalled_device_delays_nobody_and_catches_up_with_one_snapshot(tables):
    ann, ben, path = await seated(tables, KROKO)
    ben.say(1, "OPEN", f"{path}/live")
    version = (await ben.next())["version"]
    ben.has_room.clear()
    for pace in (1.5, 2, 3):
        await ann.ask("POST", f"{path}/pace", {"pace": pace})
    assert ben.heard.empty()
    ben.has_room.set()
    assert (await ben.next())["version"] == version + 3
    ben.say(1, "CLOSE")
    await ann.ask("GET", path)
    await ann.ask("POST", f"{path}/pace", {"pace": 1})
    assert ben.heard.empty()


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        (("GET", "nowhere"), "not_found"),
        (("GET", "device"), "not_found"),
        (("POST", "home-network"), "not_found"),
        (("OPEN", "games"), "not_found"),
        (("OPEN", "tables/none/live"), "not_found"),
        (("POST", "tables", {"game": 7}), "bad_request"),
        (("POST", "tables", {"game": "x" * 20_000}), "too_large"),
        (("POST", "replay", None, bytes(4_000_001)), "too_large"),
    ],
    ids=lambda each: str(each)[:30],
)
async def test_a_bad_request_is_refused_as_over_http(tables, asked, code):
    assert (await Device(tables, "ann").ask(*asked))["code"] == code


async def test_a_device_is_held_to_the_allowances_and_to_a_number_of_open_requests(tables):
    ann, ben, path = await seated(tables, KROKO)
    codes = [(await ann.ask("GET", "codes/0"))["code"] for _ in range(101)]
    assert codes == ["not_found"] * 100 + ["too_many"]
    for number in range(MAX_OPEN + 1):
        ben.say(number, "OPEN", f"{path}/live")
    assert (await ben.next())["code"] == "too_many"
    for number in range(MAX_OPEN):
        ben.say(number, "CLOSE")
    with pytest.raises(Refusal, match="not valid JSON"):
        ben.messages.receive("hello")
