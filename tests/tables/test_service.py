"""The table service by itself, with a memory store, scripted chance and a clock that is moved."""

import contextlib
import subprocess
import sys

import pytest

import crocgames
from crocgames.games import registry
from crocgames.tables.interfaces.memory_store import MemoryStore
from crocgames.tables.refusal import Refusal
from crocgames.tables.runtime.maintenance import IDLE_SECONDS
from crocgames.tables.table import BOT_PAUSE
from tests.server.parties import HALLOWEEN, KROKO
from tests.support.seeds import seeded
from tests.support.server import OPEN, bot, here
from tests.tables.local_tables import LocalTables

pytestmark = pytest.mark.anyio


def test_it_loads_no_web_framework_or_database():
    code = "import sys, crocgames.tables.service; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "crocgames.tables.runtime.live_table" in loaded
    assert not {"aiohttp", "sqlalchemy", "sqlite3", "multiprocessing", "psutil"} & set(loaded)


async def test_a_tournament_with_a_bot_a_latecomer_and_a_leaver_is_played_to_its_end(tables):
    rng, people = seeded(1), ["ann", "ben", "cy"]
    table = await tables.create(
        "ann", HALLOWEEN, [here("Ann"), bot()], start="host", tournament={"rounds": 3}
    )
    await tables.do("ben", table, "join", name="Ben")
    await tables.do("ann", table, "start")
    await tables.do("cy", table, "join", name="Cy")
    while not (now := await tables.look("ann", table)).tournament.over:
        if now.status == "over":
            await tables.do("ann", table, "next", version=now.version)
            if now.round == 2:
                await tables.do(people.pop(1), table, "leave")
        for person in people:
            if moves := (await tables.look(person, table)).moves:
                await tables.move(person, table, rng.choice(moves))
        await tables.clock.advance(3)
    rounds = await tables.service.record("ann", table.id)
    assert [len(record["players"]) for record in rounds] == [3, 4, 4]
    scores = [[score for score in row if score is not None] for row in now.tournament.scores]
    assert [crocgames.replay(record).scores() for record in rounds] == scores


async def test_a_bot_moves_only_once_people_have_taken_in_the_turn_before(tables):
    tables.chance.script("die toothache, die land")
    table = await tables.create("ann", KROKO, [here(), bot()])
    events = (await tables.move("ann", table, "roll")).events["0"]
    watching = sum(map(registry.find(KROKO).event_seconds, events))
    assert watching > 1
    await tables.clock.advance(watching + BOT_PAUSE - 0.1)
    assert (await tables.look("ann", table)).version == 1
    await tables.clock.advance(0.2)
    assert (await tables.look("ann", table)).views["0"]["latest"]["die"] == "land"


async def test_a_change_is_stored_before_anyone_is_told(tables, monkeypatch):
    table, told = await tables.create("ann", KROKO, [here(), here()]), []

    async def fail(step):
        raise Refusal("unavailable", "The disk is full.")

    async with tables.service.connect("ann", table.id, told.append):
        with monkeypatch.context() as patch:
            patch.setattr(tables.store, "write", fail)
            with pytest.raises(Refusal, match="disk"):
                await tables.move("ann", table, "roll")
        assert [snapshot.version for snapshot in told] == [0]
        await tables.move("ann", table, "roll")
    assert [snapshot.version for snapshot in told] == [0, 1]


async def test_a_commit_whose_answer_is_lost_is_looked_up_before_the_player_is_told(
    tables, monkeypatch
):
    table, write = await tables.create("ann", KROKO, [here(), here()]), tables.store.write

    async def write_and_fail(step):
        await write(step)
        raise Refusal("unavailable", "The connection broke.")

    monkeypatch.setattr(tables.store, "write", write_and_fail)
    assert (await tables.move("ann", table, "roll")).version == 1


async def test_an_idle_table_leaves_memory_and_comes_back_whole(tables):
    idle, watched = [await tables.create("ann", KROKO, [here(), here()]) for _ in range(2)]
    await tables.move("ann", idle, "roll")
    before = await tables.look("ann", idle)
    async with tables.service.connect("ann", watched.id, print):
        await tables.clock.advance(IDLE_SECONDS + 1)
        assert list(tables.service._tables.in_memory) == [watched.id]
    after = await tables.look("ann", idle)
    assert after == before


async def test_nothing_tells_others_whether_a_victim_could_block():
    told = []
    for held in ("mummy", "zombie"):
        async with (
            LocalTables(MemoryStore()).running() as tables,
            contextlib.AsyncExitStack() as stack,
        ):
            deal = ["ghost", held, "candy1", "candy2", *["candy1", "candy3"] * 3]
            cards = [*deal, "candy1", "candy2", "pirate"]
            tables.chance.script(",".join(f"draw {card}" for card in cards))
            table = await tables.create("thief", HALLOWEEN, [here(), OPEN], clock=600)
            await tables.do("victim", table, "join", name="")
            await tables.move("thief", table, "play candy1")
            await tables.move("victim", table, "play candy2")
            await tables.do("victim", table, "leave")
            frames = {"thief": [], None: []}
            for device, seen in frames.items():
                connection = tables.service.connect(device, table.id, seen.append)
                await stack.enter_async_context(connection)
            asked = await tables.move("thief", table, "play pirate 1")
            told.append([seen[:] for seen in frames.values()])
            await tables.clock.advance(asked.seconds_left + 0.1)
            answer = frames[None][-1].events["onlooker"][0]["type"]
            assert answer == ("block" if held == "mummy" else "allow")
    assert told[0] == told[1]
