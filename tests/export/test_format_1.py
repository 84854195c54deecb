"""Databases of format 1: exported as they are, and migrated."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from crocgames.storage import database, schema
from tests.export.databases import (
    RELEASED,
    SHORT_KROKO,
    edit,
    export,
    exported,
    plain,
    play,
    restore,
    serving,
)
from tests.server.parties import KROKO
from tests.support.seeds import seeded
from tests.support.server import OPEN, bot, here
from tests.tables.evenings import party

pytestmark = pytest.mark.anyio


def forget(url, *also):
    """Takes away all that format 1 did not keep, and more of each round's fields if asked."""
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as file, file:
        for table_id, text in file.execute("SELECT table_id, setup FROM setups").fetchall():
            setup = json.loads(text)
            for played in setup["rounds"] + setup["previous"]:
                for field in ("bots", *also):
                    del played[field]
            query = "UPDATE setups SET setup = ? WHERE table_id = ?"
            file.execute(query, [json.dumps(setup), table_id])
    edit(
        url,
        "DROP TABLE past_rounds",
        "ALTER TABLE steps DROP COLUMN seconds",
        "ALTER TABLE steps DROP COLUMN by_bot",
        "DROP TABLE clock_log",
        "ALTER TABLE tables ADD COLUMN due_at DOUBLE",
        "CREATE INDEX tables_due ON tables (due_at)",
        "UPDATE alembic_version SET version_num = '1'",
    )


@pytest.mark.parametrize(
    ("folder", "bots"),
    [
        ("format-1", [[None, "gentle"], [None, "easy", "medium"], [None, "easy", "medium"]]),
        ("release-0.1.0", [[None, "gentle"], [None, None], [None, None]]),
    ],
)
def test_a_released_database_gives_the_same_games_before_and_after_migration(url, folder, bots):
    restore(url, folder)
    games = sorted(exported(url, "--names"), key=lambda game: game["game"] != KROKO)
    one, more = (
        json.loads((RELEASED / folder / name).read_bytes())
        for name in ("kroko-loko.json", "tournament.json")
    )
    for game, saved in zip(games, [one, *more], strict=True):
        assert (game["moves"], game["players"]) == (saved["moves"], saved["players"])
        assert game["options"].items() >= saved["options"].items()
        assert ({*game["seconds"]}, game["played_for"]) == ({None}, [])
    assert [game["bots"] for game in games] == bots
    before = exported(url)
    with database.reading(url) as connection:
        assert MigrationContext.configure(connection).get_current_revision() == "1"
    engine = database.open_database(url)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    engine.dispose()
    assert exported(url) == before


async def test_games_from_before_the_migration_outlast_rematches_and_new_moves_are_timed(sqlite):
    rng = seeded(1)
    async with serving(sqlite) as tables:
        table = await tables.create("ann", KROKO, [here("ann"), bot("gentle")], options=SHORT_KROKO)
        played = [await play(tables, table, rng) for _ in range(3)]
    forget(sqlite, "avatars")
    async with serving(sqlite) as tables:
        await tables.do("ann", table, "rules", options={"air": 2})
        played += [await play(tables, table, rng, seconds=2) for _ in range(3)]
    games = exported(sqlite, "--names")
    assert [*map(plain, games)] == played
    assert [game["bots"] for game in games] == [[None, "gentle"]] * 6
    assert [game["seconds"][0] for game in games] == [None, None, None, 2, 2, 2]


async def test_overwritten_tournaments_are_rebuilt_with_who_began_each_round(sqlite):
    rng, seats = seeded(1), [here("ann"), OPEN, bot("gentle")]
    async with serving(sqlite) as tables:
        plan = {"options": SHORT_KROKO | {"first": 2}, "tournament": {"rounds": 2}, "pace": 0}
        table = await tables.create("ann", KROKO, seats, **plan)
        await tables.do("ben", table, "join", name="ben")
        played = [await play(tables, table, rng) for _ in range(6)]
    forget(sqlite, "avatars")
    games = exported(sqlite, "--names")
    assert [*map(plain, games)] == played
    assert [game["bots"] for game in games] == [[None, None, "gentle"]] * 6


async def test_an_overwritten_game_is_rebuilt_without_those_who_came_later(sqlite):
    rng = seeded(1)
    async with serving(sqlite) as tables:
        table = await party(tables, "ben", pace=0)
        played = [await play(tables, table, rng)]
        await tables.do("cy", table, "join", name="cy")
        played += [await play(tables, table, rng) for _ in range(2)]
    forget(sqlite, "avatars")
    assert [*map(plain, exported(sqlite, "--names"))] == played


async def test_a_player_who_has_gone_is_still_told_from_a_bot(sqlite):
    rng = seeded(1)
    async with serving(sqlite) as tables:
        table = await party(tables, "ben", pace=0)
        await tables.do("ann", table, "bots", level="easy")
        played = [await play(tables, table, rng)]
        await tables.do("ben", table, "leave")
        await tables.do("ann", table, "remove", player=2)
        await tables.do("cy", table, "join", name="cy")
        played += [await play(tables, table, rng) for _ in range(2)]
    forget(sqlite, "avatars")
    games = exported(sqlite, "--names")
    assert plain(games[0]) == played[0] | {"players": ["Seat 1", "Seat 2", "Seat 3"]}
    assert [game["bots"] for game in games] == [[None, None, "unknown"], *[[None, None]] * 2]


@pytest.mark.parametrize(
    ("action", "body", "also", "lost"),
    [
        ("bots", {"level": "gentle"}, ["avatars"], "how many played it"),
        ("rules", {"options": {"may_decline": True}}, [], "its rules"),
    ],
)
async def test_an_overwritten_game_is_never_guessed_at(sqlite, action, body, also, lost):
    rng, seats = seeded(1), [here("ann"), here()]
    async with serving(sqlite) as tables:
        # Too short for a theft, whose victim's number might show how many played.
        table = await tables.create("ann", KROKO, seats, options={"turn_limit": 2}, start="host")
        await play(tables, table, rng)
        await tables.do("ann", table, action, **body)
        played = [await play(tables, table, rng) for _ in range(3)]
    forget(sqlite, *also)
    done, games = export(sqlite, "--names")
    assert [*map(plain, games)] == played
    assert done.returncode == 1
    assert f"1 of table {table.id[:6]}...: an earlier version did not keep {lost}" in done.stderr
