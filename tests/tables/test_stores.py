"""One contract, for every store."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from msgspec.structs import replace

from crocgames.offline.browser_store import BrowserStore
from crocgames.storage import schema
from crocgames.storage.database import open_database
from crocgames.storage.sql_store import SqlStore
from crocgames.storage.writes import ROWS_A_STATEMENT
from crocgames.tables import play, requests, seating
from crocgames.tables.interfaces.clock_log import ClockLog, Leap
from crocgames.tables.interfaces.memory_store import MemoryStore
from crocgames.tables.interfaces.store import Conflict, Notice, Step
from crocgames.tables.table import Absence
from tests.server.parties import HALLOWEEN, KROKO
from tests.support.chance import ScriptedChance
from tests.support.server import bot, here
from tests.tables.fake_indexed_db import FakeIndexedDb
from tests.tables.local_tables import LocalTables

pytestmark = pytest.mark.anyio

SQL = ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
EXPIRING = ["memory", *SQL]


@pytest.fixture(params=["memory", "browser", *SQL])
async def store(request, tmp_path):
    if request.param == "memory":
        opened = MemoryStore()
    elif request.param == "browser":
        opened = BrowserStore(FakeIndexedDb(), lambda notice: opened.hear_from_tab(notice), print)
    elif request.param == "sqlite":
        opened = SqlStore(open_database(f"sqlite:///{tmp_path}/tables.sqlite"))
    else:
        opened = SqlStore(open_database(request.getfixturevalue("postgres").url))
        while await opened.expire(float("inf")):
            pass
        with opened.engine.begin() as connection:
            connection.execute(schema.clock_log.update().values(log=None))
    yield opened
    await opened.close()


@pytest.fixture
def new_table():
    chance = ScriptedChance()

    def make(device="ann", **more):
        seats = [requests.PersonSeat("Zoë 🐊"), requests.PersonSeat()]
        table = seating.open_table(device, requests.NewTable(KROKO, {}, seats, **more), {}, chance)
        return play.start_if_full(table, chance, 100.0).table

    return make


async def add(store, table, key=None, at=100.0):
    await store.write(Step(None, table, (), key, at))
    return table


async def step(store, before, *moves, key=None, at=100.0, **setup):
    after = replace(before.with_setup(**setup) if setup else before, version=before.version + 1)
    await store.write(Step(before, after, moves, key, at))
    return after


def second_round(table):
    (first,) = table.setup.rounds
    return replace(first, scores=(1, 0)), replace(first, number=2)


async def test_a_table_is_read_as_it_was_written_with_the_moves_after_a_version(store, new_table):
    table = await add(store, new_table(tournament=requests.TournamentPlan(rounds=2)))
    table = await step(store, table, "roll", "die air")
    table = await step(store, table, pace=2.0)
    table = await step(store, table, "flip 3", "animal land")
    stored = await store.read(table.id)
    assert (stored.version, stored.setup, stored.ready_at) == (3, table.setup, table.ready_at)
    assert stored.moves == ["roll", "die air", "flip 3", "animal land"]
    assert (await store.read(table.id, after=1)).moves == ["flip 3", "animal land"]
    assert await store.read(table.id, after=3) is None
    assert await store.read("nothing") is None


async def test_moves_are_kept_by_round_and_by_version(store, new_table):
    table = await step(store, await add(store, new_table()), "roll", "die air")
    table = await step(store, table, "roll", rounds=second_round(table))
    assert (await store.read(table.id)).moves == ["roll"]
    assert await store.moves_by_round(table.id, 1) == {1: ["roll", "die air"], 2: ["roll"]}
    assert await store.moves_by_round(table.id, 2) == {2: ["roll"]}
    found = [await store.moves_at(table.id, version) for version in range(4)]
    assert found == [(), ("roll", "die air"), ("roll",), None]


async def test_a_conflict_among_writes_at_once_fails_only_its_own(store, new_table):
    one, other = await add(store, new_table()), await add(store, new_table())
    writes = [step(store, one, "roll"), step(store, one, pace=2.0), step(store, other, "roll")]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [isinstance(outcome, Conflict) for outcome in outcomes] == [False, True, False]
    assert (await store.read(one.id)).setup == one.setup
    assert await store.versions([one.id, other.id, "nothing"]) == {one.id: 1, other.id: 1}


async def test_a_group_that_takes_several_statements_is_stored_whole(store, new_table):
    count = 2 * ROWS_A_STATEMENT + 1
    tables = await asyncio.gather(*(add(store, new_table()) for _ in range(count)))
    due = [replace(table, ready_at=1.8e9 + number / 7) for number, table in enumerate(tables)]
    await asyncio.gather(*(step(store, table, f"flip {n}") for n, table in enumerate(due)))
    for number, table in enumerate(due):
        stored = await store.read(table.id)
        assert (stored.version, stored.ready_at) == (1, table.ready_at)
        assert stored.moves == [f"flip {number}"]


async def test_an_id_a_creating_key_and_a_short_code_belong_to_one_table(store, new_table):
    table = await add(store, new_table(start="host"), key="first")
    for twin, key in [
        (table, None),
        (new_table(), "first"),
        (new_table().with_setup(code=table.setup.code), None),
    ]:
        with pytest.raises(Conflict):
            await add(store, twin, key)
    assert list(await store.unfinished("ann", 10)) == [table.id]
    assert await store.find_by_key("first") == table.id
    assert await store.find_by_code(table.setup.code) == table.id
    assert (await store.find_by_key("other"), await store.find_by_code("x")) == (None, None)


async def test_a_key_is_known_at_its_own_table_alone(store, new_table):
    one, other = await add(store, new_table()), await add(store, new_table())
    await step(store, one, "roll", key="k")
    assert [await store.has_key(table.id, "k") for table in (one, other)] == [True, False]
    assert await store.find_by_key("k") is None


async def test_the_played_version_is_that_of_the_latest_move_or_deal(store, new_table):
    table, played = await add(store, new_table()), []
    for moves, setup in [
        ((), {"pace": 2.0}),
        (("roll", "die air"), {}),
        ((), {"pace": 1.0}),
        ((), {"rounds": second_round(table)}),
        ((), {"pace": 2.0}),
    ]:
        table = await step(store, table, *moves, **setup)
        played.append((await store.read(table.id, after=table.version - 1)).played_version)
    assert played == [0, 2, 2, 4, 4]


async def test_a_devices_unfinished_tables_come_latest_first(store, new_table):
    old, middle, new, ended, given = [await add(store, new_table(), at=at) for at in range(5)]
    await step(store, ended, rounds=second_round(ended)[:1])
    seats = tuple(replace(seat, device="ben") for seat in given.setup.seats)
    await step(store, given, host="ben", seats=seats, at=8.0)
    await step(store, old, "roll", at=9.5)
    found = await store.unfinished("ann", 20)
    assert list(found.items()) == [(old.id, 9.5), (new.id, 2), (middle.id, 1)]
    assert list(await store.unfinished("ann", 2)) == [old.id, new.id]
    assert await store.unfinished("ben", 20) == {given.id: 8}


@pytest.mark.parametrize("store", EXPIRING, indirect=True)
async def test_an_expired_table_is_gone_with_all_that_was_its_own(store, new_table):
    old = await add(store, new_table(start="host"), key="k", at=1.0)
    recent = await step(store, await add(store, new_table(), at=1.0), "roll", at=3.0)
    assert await store.expire(2.0) == [old.id]
    assert await store.expire(2.0) == []
    assert list(await store.unfinished("ann", 20)) == [recent.id]
    assert await store.read(old.id) is await store.find_by_key("k") is None
    assert await store.find_by_code(old.setup.code) is None
    with pytest.raises(Conflict):
        await step(store, old, pace=2.0)
    assert await store.versions([old.id]) == {}


@pytest.mark.parametrize("store", EXPIRING, indirect=True)
async def test_played_tables_can_be_spared(store):
    tables = LocalTables(store)
    waiting = await tables.create("ann", HALLOWEEN, [here()], start="host")
    dealt = await tables.create("ann", HALLOWEEN, [here(), here()])
    dealt_later = await tables.create("ann", HALLOWEEN, [here(), here()], start="host")
    await tables.do("ann", dealt_later, "start")
    await tables.do("ann", dealt_later, "pace", pace=2)
    played = await tables.create("ann", HALLOWEEN, [here(), here()])
    await tables.move("ann", played, played.moves[0])
    expired = await store.expire(float("inf"), played_too=False)
    assert {*expired} == {waiting.id, dealt.id, dealt_later.id}
    assert await store.expire(float("inf"), played_too=True) == [played.id]


@pytest.mark.parametrize("store", EXPIRING, indirect=True)
async def test_the_clocks_log_starts_from_the_latest_change(store, new_table):
    assert await store.clock_log() is None
    for at in (7.0, 3.0):
        await add(store, new_table(), at=at)
    assert await store.clock_log() == ClockLog(7.0)
    await store.keep_clock_log(log := ClockLog(9.5, 2.0, (Leap(1.0, -4.0, -4.0, 8.0),)))
    assert await store.clock_log() == log


async def test_notices_are_heard_if_the_store_is_shared(store):
    await store.ping()
    heard, notice = [], Notice("table", here=["ann"])
    with store.listening(heard.append):
        for _ in range(3000 if store.is_shared else 1):
            await store.announce([notice])
            await asyncio.sleep(0.01)
            if heard:
                break
    assert heard[:1] == ([notice] if store.is_shared else [])


async def test_another_service_carries_a_game_on_from_the_store_alone(store):
    first, second = LocalTables(store), LocalTables(store, seed=2)
    table = await first.create("ann", HALLOWEEN, [here("Ann"), here("Ben"), bot()])
    await first.move("ann", table, table.moves[0])
    now = await second.look("ann", table)
    assert now == await first.look("ann", table)
    moved = await second.move("ann", table, now.moves[0])
    assert (await first.look("ann", table)).views == moved.views


@pytest.mark.parametrize("store", SQL, indirect=True)
async def test_the_migrations_lead_to_the_schema(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


async def test_a_table_is_found_by_a_device_that_missed_its_end(store, new_table):
    table = await add(store, new_table())
    absences = (Absence(replace(table.setup.seats[0], device="ben"), 1),)
    table = await step(store, table, absences=absences)
    assert list(await store.missed_by("ben", 20)) == []
    table = await step(store, table, rounds=second_round(table)[:1])
    assert list(await store.missed_by("ben", 20)) == [table.id]
    assert list(await store.missed_by("ann", 20)) == list(await store.unfinished("ben", 20)) == []
    await step(store, table, absences=())
    assert list(await store.missed_by("ben", 20)) == []
