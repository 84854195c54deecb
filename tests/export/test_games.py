"""Which games an export holds, and what it says of them."""

import json

import pytest

import crocgames
from crocgames.storage.database import reading
from crocgames.storage.export import games as exporting
from crocgames.storage.export import queries
from tests.export.databases import SHORT_KROKO, actors, edit, export, exported, plain, play, serving
from tests.server.parties import KROKO
from tests.support.seeds import seeded
from tests.support.server import bot, here
from tests.tables.evenings import party

pytestmark = pytest.mark.anyio


def kroko(tables, *seats, **more):
    return tables.create("ann", KROKO, [here("ann"), *seats], options=SHORT_KROKO, pace=0, **more)


async def test_every_game_at_a_table_comes_with_its_own_seats_and_rules(url):
    rng = seeded(1)
    async with serving(url) as tables:
        table = await party(tables, "ben", pace=0)
        played = [await play(tables, table, rng)]
        await tables.do("ann", table, "bots", level="easy")
        played.append(await play(tables, table, rng))
        await tables.do("ben", table, "leave")
        await tables.do("ann", table, "rules", options={"turn_limit": 3}, tournament={"rounds": 2})
        played += [await play(tables, table, rng) for _ in range(3)]
        await tables.do("ann", table, "next", version=(await tables.look("ann", table)).version)
        await party(tables, "cy")
        games = exported(url, "--names")
    assert [*map(plain, games)] == played
    assert [game["bots"] for game in games] == [
        [None, None],
        [None, None, "easy"],
        *[[None, "easy"]] * 3,
    ]
    assert [game["options"]["turn_limit"] for game in games] == [1000, 1000, 3, 3, 3]
    assert [game["options"]["first"] for game in games] == [0, 0, 0, 1, 0]


async def test_names_are_left_out_unless_asked_for_and_secrets_always(sqlite):
    async with serving(sqlite) as tables:
        seats = [here("ann"), bot()]
        table = await tables.create("ann", KROKO, seats, options=SHORT_KROKO, start="host")
        await play(tables, table, seeded(1))
        setup = (await tables.store.read(table.id)).setup
    (anonymous,), (named,) = exported(sqlite), exported(sqlite, "--names")
    assert anonymous["players"] == ["Seat 1", "Seat 2"]
    assert named == anonymous | {"players": ["ann", "Player 2"]}
    for secret in ("ann", table.id, setup.code, str(setup.bot_seed)):
        assert secret not in json.dumps(anonymous)


async def test_a_seats_move_has_its_time_and_chance_takes_none(url):
    async with serving(url) as tables:
        table = await party(tables, "ben", options={"turn_limit": 4, "deck": {"candy1": 30}})
        await play(tables, table, seeded(1), seconds=1.5)
        await tables.clock.advance(60)
        await play(tables, table, seeded(1), seconds=4)
    for game, seconds in zip(exported(url), (1.5, 4), strict=True):
        assert game["seconds"] == [0 if at == crocgames.CHANCE else seconds for at in actors(game)]
        assert game["played_for"] == []


@pytest.mark.parametrize("going", ["leave", "remove"])
async def test_moves_that_a_bot_made_for_a_person_who_went_are_listed(url, going):
    async with serving(url) as tables:
        table = await kroko(tables, start="host")
        await tables.do("ben", table, "join", name="ben")
        await tables.do("ann", table, "bots", level="gentle")
        await tables.do("ann", table, "start")
        await tables.do("ben", table, going, **({"player": 1} if going == "remove" else {}))
        await play(tables, table, seeded(1))
    (game,) = exported(url)
    assert game["bots"] == [None, None, "gentle"]
    assert game["played_for"] == [at for at, seat in enumerate(actors(game)) if seat == 1] != []


async def test_a_move_that_the_clock_made_is_listed(sqlite):
    async with serving(sqlite) as tables:
        table = await kroko(tables, bot(), clock=10)
        async with tables.service.connect("ann", table.id, lambda _: None):
            await tables.clock.advance(10)
            assert (await tables.look("ann", table)).version == 1
        await play(tables, table, seeded(1))
    (game,) = exported(sqlite)
    assert (game["played_for"], game["seconds"][0]) == ([0], 10)


@pytest.mark.slow
async def test_damage_costs_only_its_own_game_which_is_named(sqlite, monkeypatch):
    monkeypatch.setattr(queries, "SETUPS_A_QUERY", 2)
    damages = [
        "UPDATE steps SET moves = 'flip 99' WHERE version = 1 AND table_id = :id",
        "UPDATE steps SET moves = x'ff00' WHERE version = 1 AND table_id = :id",
        "UPDATE steps SET moves = CAST(x'706cff' AS TEXT) WHERE version = 1 AND table_id = :id",
        "UPDATE steps SET seconds = 'x' WHERE version = 1 AND table_id = :id",
        "UPDATE steps SET version = 'x' WHERE version = 1 AND table_id = :id",
        "DELETE FROM steps WHERE version = 1 AND table_id = :id",
        "DELETE FROM steps WHERE round = 1 AND table_id = :id",
        "UPDATE past_rounds SET round = '{' WHERE table_id = :id",
        "UPDATE past_rounds SET round = json_set(round, '$.scores[0]', 99) WHERE table_id = :id",
        "UPDATE past_rounds SET round = json_set(round, '$.first', 9) WHERE table_id = :id",
        "UPDATE past_rounds SET round = json_remove(round, '$.bots[0]') WHERE table_id = :id",
    ]
    async with serving(sqlite) as tables:
        made = [await kroko(tables, here()) for _ in range(len(damages) + 1)]
        for table in made:
            for seed in range(3):
                await play(tables, table, seeded(seed))
    *damaged, unreadable = made
    for table, damage in zip(damaged, damages, strict=True):
        edit(sqlite, damage, id=table.id)
    edit(sqlite, "UPDATE setups SET setup = '{' WHERE table_id = :id", id=unreadable.id)
    done, games = export(sqlite)
    assert (done.returncode, len(games)) == (1, 2 * len(damages))
    assert done.stderr.endswith("Wrote 22 games to standard output, and skipped 12.\n")
    assert f"Skipped table {unreadable.id[:6]}...: its set-up" in done.stderr
    for table in damaged:
        assert f"Skipped game 1 of table {table.id[:6]}...: " in done.stderr
        assert table.id not in done.stderr


async def test_a_half_read_export_holds_up_no_rematch_and_no_expiry(url):
    rng = seeded(1)
    async with serving(url) as tables:
        table = await kroko(tables, bot())
        played = [await play(tables, table, rng) for _ in range(3)]
        with reading(url) as connection:
            games = exporting.finished(connection, True)
            assert plain(next(games)) == played[0]
            for _ in range(2):
                await play(tables, table, rng)
            assert plain(next(games)) == played[1]
            assert await tables.store.expire(float("inf")) == [table.id]
            assert list(games) == []


async def test_a_tutorial_is_no_real_game(sqlite):
    async with serving(sqlite) as tables:
        tutorial = await tables.create("ann", KROKO, [here("ann"), bot()], tutorial=True, pace=0)
        await play(tables, tutorial, seeded(1))
        real = await play(tables, await kroko(tables, bot()), seeded(1))
    assert [*map(plain, exported(sqlite, "--names"))] == [real]
