"""Which tables a server deletes, whatever its clock does."""

import asyncio
import contextlib

import pytest

from crocgames.tables.interfaces.clock_log import ClockLog
from crocgames.tables.interfaces.memory_store import MemoryStore
from crocgames.tables.refusal import Refusal
from crocgames.tables.runtime.expiry import DAY
from tests.server.parties import KROKO
from tests.support.seeds import seeded
from tests.support.server import here
from tests.tables.local_tables import LocalTables

pytestmark = pytest.mark.anyio

HOUR, YEAR = 3600, 365 * DAY


class Host:
    """Starts one server after another on the same store."""

    def __init__(self, keep_days=30):
        self.store, self.keep_days = MemoryStore(), keep_days
        self.seconds, self.starts = 0, 0

    @contextlib.asynccontextmanager
    async def server(self, off_for=0, wrong_by=0):
        self.seconds, self.starts = self.seconds + off_for, self.starts + 1
        tables = LocalTables(self.store, seed=self.starts, keep_days=self.keep_days)
        tables.clock.leap(self.seconds + wrong_by)
        async with tables.running():
            await tables.clock.advance(1)
            yield tables
        self.seconds += tables.clock.monotonic()

    async def has(self, table):
        return await self.store.read(table.id) is not None


async def played(tables):
    table = await tables.create("ann", KROKO, [here(), here()])
    return await tables.move("ann", table, "roll")


@pytest.mark.parametrize(
    ("keep_days", "kept"), [(None, [True, False]), (90, [False, False]), (0, [True, True])]
)
async def test_played_tables_are_deleted_only_on_request(keep_days, kept):
    host = Host(keep_days)
    async with host.server() as tables:
        both = await played(tables), await tables.create("ann", KROKO, [here(), here()])
        await tables.clock.advance(89.9 * DAY)
        assert [await host.has(table) for table in both] == [True, True]
        await tables.clock.advance(0.2 * DAY)
        assert [await host.has(table) for table in both] == kept


async def test_a_table_is_deleted_after_its_days():
    async with Host(7).server() as tables:
        old = await played(tables)
        await tables.clock.advance(2 * DAY)
        recent = await played(tables)
        await tables.clock.advance(6 * DAY)
        assert [table.id for table in await tables.service.unfinished("ann")] == [recent.id]
        with pytest.raises(Refusal, match="no such table"):
            await tables.look("ann", old)


async def test_one_that_is_deleted_while_it_is_being_read_does_not_linger(monkeypatch):
    host, deleted = Host(7), asyncio.Event()
    async with host.server() as tables:
        table = await played(tables)

    async def slow_read(*arguments):
        stored = await MemoryStore.read(host.store, *arguments)
        await deleted.wait()
        return stored

    monkeypatch.setattr(host.store, "read", slow_read)
    async with host.server() as tables:
        looking = asyncio.ensure_future(tables.look("ann", table))
        await tables.clock.advance(8 * DAY)
        deleted.set()
        with pytest.raises(Refusal, match="no such table"):
            await looking


@pytest.mark.parametrize(
    "errors",
    [[YEAR], [YEAR, YEAR, YEAR], [YEAR, 0, YEAR], [-YEAR, 0], [-2 * DAY, 0] * 5, [2 * DAY, 0]],
)
async def test_starts_with_a_wrong_clock_change_no_tables_age(errors):
    host = Host()
    async with host.server() as tables:
        old = await played(tables)
        await tables.clock.advance(29 * DAY)
    young = []
    for wrong_by in errors:
        async with host.server(off_for=60, wrong_by=wrong_by) as tables:
            young.append(await played(tables))
            await tables.clock.advance(HOUR)
    assert await host.has(old)
    async with host.server(wrong_by=errors[-1]) as tables:
        await tables.clock.advance(29 * DAY)
        assert all([await host.has(table) for table in young])
        await tables.clock.advance(2 * DAY)
        assert not await host.has(old)
        assert not await host.has(young[-1])


@pytest.mark.parametrize("is_noticed", [True, False])
async def test_nor_does_a_leap_while_it_runs_with_a_restart_soon_after(is_noticed):
    host = Host()
    async with host.server() as tables:
        table = await played(tables)
        tables.clock.leap(YEAR)
        if is_noticed:
            await tables.clock.advance(2 * HOUR)
    async with host.server(wrong_by=YEAR) as tables:
        await tables.clock.advance(29 * DAY)
        assert await host.has(table)
        await tables.clock.advance(DAY + 1)
        assert not await host.has(table)


async def test_a_game_played_in_a_minute_when_the_date_was_wrong_stays():
    host = Host()
    async with host.server() as tables:
        tables.clock.leap(-YEAR)
        table = await played(tables)
        await tables.clock.advance(60)
        tables.clock.leap(YEAR)
        await tables.clock.advance(29 * DAY)
        assert await host.has(table)


async def test_a_store_from_before_the_log_is_safe_from_a_wrong_clock_too():
    host = Host(keep_days=0)
    async with host.server() as tables:
        table = await played(tables)
    host.keep_days = 30
    async with host.server(wrong_by=YEAR):
        assert await host.has(table)


@pytest.mark.parametrize(("days_off", "starts"), [(1, 30), (7, 11), (200, 11)])
async def test_a_server_that_is_mostly_off_deletes_in_the_end(days_off, starts):
    host = Host()
    async with host.server() as tables:
        table = await played(tables)
    while await host.has(table) and host.starts < 100:
        async with host.server(off_for=days_off * DAY) as tables:
            await tables.clock.advance(HOUR)
    assert host.seconds > 30 * DAY
    assert host.starts - 1 == starts


def test_two_servers_do_not_count_the_same_time_twice():
    log = ClockLog(0)
    for half_hours in range(1, 49):
        log = log.after(half_hours * HOUR / 2, HOUR, 30 * DAY)
    assert log == ClockLog(DAY, DAY)


def test_the_earliest_reading_is_never_later_than_a_recent_one():
    rng, log, readings = seeded(1), ClockLog(0), []
    for _ in range(300):
        running = rng.uniform(0, 5 * DAY)
        leap = rng.choice([0, 0, 1, -1]) * rng.uniform(DAY, 100 * DAY)
        log = log.after(log.reading + running + leap, running, 30 * DAY)
        readings.append((log.counted, log.reading))
        recent = [reading for counted, reading in readings if counted > log.counted - 30 * DAY]
        assert log.earliest_reading(30 * DAY) <= min(recent) + 0.001
