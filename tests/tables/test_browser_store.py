"""The app's store when the browser refuses to keep things. test_stores.py has the rest."""

import pytest

from crocgames.offline.browser_store import BrowserStore
from crocgames.tables.refusal import Refusal
from tests.server.parties import KROKO
from tests.support.server import here
from tests.tables.fake_indexed_db import FakeIndexedDb
from tests.tables.local_tables import LocalTables

pytestmark = pytest.mark.anyio


async def refuse(*_):
    raise OSError("QuotaExceededError")


async def test_a_tab_whose_unsaved_moves_another_has_overtaken_plays_no_further(monkeypatch):
    database, told = FakeIndexedDb(), []
    one = LocalTables(BrowserStore(database, print, told.append))
    other = LocalTables(BrowserStore(database, print, print), seed=2)
    table = await one.create("this", KROKO, [here(), here()])
    with monkeypatch.context() as patch:
        patch.setattr(database, "add", refuse)
        unsaved = await one.move("this", table, "roll")
    await other.move("this", table, "roll")
    with pytest.raises(Refusal):
        await one.move("this", table, unsaved.moves[0])
    assert told == ["saved", "unsaved", "overtaken"]


async def test_storage_that_stops_answering_is_not_taken_for_empty(monkeypatch):
    database = FakeIndexedDb()
    tables = LocalTables(BrowserStore(database, print, print))
    table = await tables.create("this", KROKO, [here(), here()])
    monkeypatch.setattr(database, "tables", refuse)
    with pytest.raises(Refusal, match="cannot be read"):
        await tables.store.read(table.id)


async def test_a_game_that_could_not_be_saved_is_saved_with_no_further_move(monkeypatch):
    database, told = FakeIndexedDb(), []
    tables = LocalTables(BrowserStore(database, print, told.append))
    with monkeypatch.context() as patch:
        patch.setattr(database, "add", refuse)
        table = await tables.create("this", KROKO, [here(), here()])
        table = await tables.move("this", table, "roll")
        await tables.store.save_unsaved()
    await tables.store.save_unsaved()
    assert told == ["unsaved"] * 3 + ["saved"]
    assert (await reopened(database).look("this", table)).views == table.views


def reopened(database):
    return LocalTables(BrowserStore(database, print, print))


@pytest.mark.parametrize(
    "damage",
    [
        lambda row, steps: row.update(version="many"),
        lambda row, steps: row.pop("changed_at"),
        lambda row, steps: row.update(setup="{\ud800"),
        lambda row, steps: steps.pop(0),
        lambda row, steps: steps.pop(1),
        lambda row, steps: steps.pop(),
        lambda row, steps: steps.clear(),
        lambda row, steps: steps[1].update(moves=7),
    ],
)
async def test_damage_to_one_table_is_told_and_harms_no_other(damage):
    database = FakeIndexedDb()
    tables = reopened(database)
    sound, spoilt = [await tables.create("this", KROKO, [here(), here()]) for _ in range(2)]
    # Without any one of these turns, the rest would still make a game.
    tables.chance.script("die toothache, die toothache, die toothache")
    for _ in range(3):
        await tables.move("this", spoilt, "roll")
    damage(database._tables[spoilt.id], database._steps[spoilt.id])
    service = reopened(database).service
    assert [table.id for table in await service.unfinished("this")] == [sound.id]
    assert await service.damaged("this") == [spoilt.id]
    with pytest.raises(Refusal, match="damaged"):
        await service.look("this", spoilt.id)
