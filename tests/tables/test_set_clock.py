"""No wait at a table changes when the date is set."""

import contextlib

import pytest

from crocgames.offline.browser_store import BrowserStore
from crocgames.tables.interfaces.memory_store import MemoryStore
from crocgames.tables.refusal import Refusal
from crocgames.tables.requests import Handover, React
from crocgames.tables.seat_links import LINK_SECONDS
from tests.server.parties import HALLOWEEN, KROKO
from tests.support.server import OPEN, bot, here
from tests.tables.fake_indexed_db import FakeIndexedDb
from tests.tables.local_tables import LocalTables

pytestmark = pytest.mark.anyio

HOUR = 3600
both_ways = pytest.mark.parametrize("leap", [-HOUR, HOUR], ids=["back", "forwards"])


@contextlib.asynccontextmanager
async def at(tables, table, *devices):
    told = []
    async with contextlib.AsyncExitStack() as stack:
        for device in devices:
            await stack.enter_async_context(tables.service.connect(device, table.id, told.append))
        yield told


async def wait(tables, seconds):
    for _ in range(seconds):
        await tables.clock.advance(1)


async def versions_by_second(leap):
    async with LocalTables(MemoryStore()).running() as tables:
        table, versions = await tables.create("ann", KROKO, [bot(), bot()]), []
        async with at(tables, table, "ann") as told:
            for second in range(20):
                if second == 4:
                    tables.clock.leap(leap)
                    await tables.do("ann", table, "pace", pace=1)
                await wait(tables, 1)
                versions.append(told[-1].version)
    return versions


@both_ways
async def test_bots_keep_their_pace(leap):
    usual = await versions_by_second(0)
    assert usual[-1] > usual[5] + 3
    assert await versions_by_second(leap) == usual


@both_ways
async def test_the_turn_clock_counts_on(tables, leap):
    table = await tables.create("ann", KROKO, [here(), here()], clock=20, pace=0)
    async with at(tables, table, "ann") as told:
        await wait(tables, 5)
        tables.clock.leap(leap)
        assert (await tables.do("ann", table, "hints", on=False)).seconds_left == 15
        await wait(tables, 14)
        assert told[-1].played_version == 0
        await wait(tables, 1)
        assert told[-1].timed_out == 0


@pytest.mark.parametrize("set_back_by", [0, 3, HOUR])
@pytest.mark.parametrize("game", [KROKO, HALLOWEEN])
@pytest.mark.parametrize("home", ["server", "app"])
async def test_after_a_restart_a_stored_wait_is_no_longer_than_it_was(home, game, set_back_by):
    store = MemoryStore() if home == "server" else BrowserStore(FakeIndexedDb(), print, print)
    first, second = LocalTables(store), LocalTables(store)
    table = await first.create("ann", game, [here(), here()], clock=20)
    for _ in range(4):
        table = await first.move("ann", table, table.moves[0])
    await first.do("ann", table, "hints", on=False)
    second.clock.leap(-set_back_by)
    assert (await second.look("ann", table)).seconds_left == table.seconds_left > 20


@both_ways
@pytest.mark.parametrize("moves", [1, 3])
async def test_another_servers_clock_does_not_lengthen_a_wait(leap, moves):
    store = MemoryStore()
    ours, theirs = LocalTables(store), LocalTables(store)
    theirs.clock.leap(leap)
    table = await ours.create("ann", KROKO, [here(), here()], clock=20)
    for _ in range(moves):
        table = await theirs.move("ann", table, table.moves[0])
    left = (await ours.look("ann", table)).seconds_left
    assert 20 <= left <= table.seconds_left
    await theirs.do("ann", table, "hints", on=False)
    assert (await ours.look("ann", table)).seconds_left == left


@both_ways
async def test_a_player_is_overdue_after_the_usual_time(tables, leap):
    table = await tables.create("ann", KROKO, [here(), OPEN], pace=0)
    await tables.do("bo", table, "join", name="Bo")
    async with at(tables, table, "ann", "bo") as told:
        tables.clock.leap(leap)
        await wait(tables, 59)
        assert not told[-1].seats[0].replaceable
        await wait(tables, 3)
        assert told[-1].seats[0].replaceable


@both_ways
async def test_a_seat_taken_back_from_a_stand_in_has_its_usual_time(tables, leap):
    table = await tables.create("ann", KROKO, [here(), OPEN], clock=20, pace=0)
    await tables.do("bo", table, "join", name="Bo")
    await tables.do("ann", table, "leave")
    tables.clock.leap(leap)
    secret = await tables.service.offer_seat("ann", table.id, Handover(0))
    assert (await tables.do("phone", table, "claim", secret=secret)).seconds_left == 20


@both_ways
async def test_reactions_still_reach_a_device_that_polls(tables, leap):
    table = await tables.create("ann", HALLOWEEN, [here(), here()])
    first = await tables.service.react("ann", table.id, React(0, "laugh"))
    await wait(tables, 11)
    tables.clock.leap(leap)
    second = await tables.service.react("ann", table.id, React(0, "laugh"))
    polled = await tables.service.poll("ann", table.id, -1, reactions_after=first.at)
    assert polled.reactions == [second]


@both_ways
async def test_no_seat_link_outlasts_its_time(tables, leap):
    table = await tables.create("ann", KROKO, [here(), here()])
    secret = await tables.service.offer_seat("ann", table.id, Handover(0))
    async with at(tables, table, "ann"):
        tables.clock.leap(leap)
        await tables.clock.advance(LINK_SECONDS + 1)
        with pytest.raises(Refusal):
            await tables.do("phone", table, "claim", secret=secret)
