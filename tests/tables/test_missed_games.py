"""What a table keeps for a player whose game a bot finished."""

import pytest
from msgspec import UNSET

import crocgames
from crocgames.tables.requests import Collect
from tests.support.seeds import seeded
from tests.tables.evenings import party
from tests.tables.local_tables import LocalTables

pytestmark = pytest.mark.anyio


async def play_out(tables, table, rng):
    """Those who stayed play the round out, with the bots."""
    while (now := await tables.look("ann", table)).status == "playing":
        seat = now.seats[now.actor]
        if seat.stand_in or seat.level:
            await tables.clock.advance(2)
        else:
            moves = (await tables.look(seat.name, table)).moves
            await tables.move(seat.name, table, rng.choice(moves))
    return now


async def play_on(tables, table, rng):
    await tables.do("ann", table, "next", version=(await tables.look("ann", table)).version)
    return await play_out(tables, table, rng)


async def begun(tables, **more):
    table = await party(tables, "ben", "cy", pace=0, **more)
    await tables.do("ann", table, "start")
    return table


async def collect(tables, device, table, game):
    await tables.service.collect(device, table.id, Collect(game.id))


async def test_whoever_left_gets_the_game_after_rematches_new_rules_and_a_restart(tables):
    rng, table = seeded(1), await begun(tables, clock=600)
    await tables.do("cy", table, "leave")
    assert await tables.service.missed("cy") == []
    scores = (await play_out(tables, table, rng)).views["0"]["scores"]
    (missed,) = await tables.service.missed("cy")
    assert [(p.yours, p.score) for p in missed.game.players] == list(
        zip([False, False, True], scores, strict=True)
    )
    assert missed.game.id == (await tables.service.finished("ann", table.id)).id
    assert (await tables.look("cy", table)).missed is UNSET
    await tables.do("ann", table, "rules", options={"deck": {"candy2": 40}}, clock=None)
    for _ in range(3):
        await play_on(tables, table, rng)
    restarted = LocalTables(tables.store)
    assert await restarted.service.missed("cy") == [missed]
    assert (missed.game.clock, crocgames.replay(missed.game.rounds[0]).scores()) == (600, scores)
    now = await restarted.look("cy", table)
    assert (now.missed, now.removed) == (True, UNSET)
    assert await restarted.service.missed("ben") == await restarted.service.unfinished("cy") == []

    await collect(restarted, "ben", table, missed.game)
    assert await restarted.service.missed("cy") == [missed]
    await collect(restarted, "cy", table, missed.game)
    assert await restarted.service.missed("cy") == []
    assert (await tables.store.read(table.id)).setup.missed_games == ()


async def test_each_game_that_a_stand_in_plays_is_kept(tables):
    rng, table = seeded(1), await begun(tables)
    await tables.clock.advance(100)
    for device in ("ann", "ben"):
        await tables.look(device, table)
    await tables.clock.advance(1)
    await tables.do("ann", table, "stand-in", player=2)
    await play_out(tables, table, rng)
    for _ in range(2):
        await play_on(tables, table, rng)
    assert [each.round for each in await tables.service.missed("cy")] == [1, 2, 3]


async def test_a_tournament_is_listed_whole_once_it_is_over(tables):
    rng, table = seeded(1), await begun(tables, tournament={"rounds": 2})
    await play_out(tables, table, rng)
    await tables.do("cy", table, "leave")
    assert await tables.service.missed("cy") == []
    totals = (await play_on(tables, table, rng)).tournament.totals
    for _ in range(2):
        await play_on(tables, table, rng)
    (missed,) = await tables.service.missed("cy")
    assert ([p.score for p in missed.game.players], len(missed.game.rounds)) == (totals, 2)


async def test_nothing_is_kept_for_whoever_came_back_or_left_after_the_end(tables):
    table = await begun(tables)
    await tables.do("cy", table, "leave")
    await tables.do("cy", table, "return")
    await play_out(tables, table, seeded(1))
    await tables.do("ben", table, "leave")
    assert await tables.service.missed("cy") == await tables.service.missed("ben") == []


@pytest.mark.parametrize(
    ("steps", "removed"),
    [(["remove"], [2]), (["leave", "remove"], UNSET), (["stand-in"], UNSET)],
)
async def test_only_someone_who_did_not_choose_to_go_is_said_to_be_removed(tables, steps, removed):
    table = await begun(tables)
    await tables.clock.advance(61)
    for step in steps:
        asker, body = ("cy", {}) if step == "leave" else ("ann", {"player": 2})
        await tables.do(asker, table, step, **body)
    await play_out(tables, table, seeded(1))
    assert (await tables.look("cy", table)).removed == removed
    assert (await tables.look("ben", table)).removed is UNSET
    (missed,) = await tables.service.missed("cy")
    assert [player.yours for player in missed.game.players] == [False, False, True]


async def test_a_record_tells_the_moves_of_a_stand_in_and_the_clock_from_a_players_own(tables):
    rng, table = seeded(1), await party(tables, "ben", pace=0, clock=1)
    await tables.do("ann", table, "bots", level="easy")
    await tables.do("ann", table, "start")
    await tables.clock.advance(2)
    assert (await tables.look("ann", table)).timed_out is not UNSET
    await tables.do("ben", table, "leave")
    while (now := await tables.look("ann", table)).status == "playing":
        await (
            tables.move("ann", table, rng.choice(now.moves))
            if now.moves
            else tables.clock.advance(0.1)
        )
    record = await tables.service.record("ann", table.id)
    state, by_seat = crocgames.load("halloween-crocs", 3, **record["options"]).new_state(), {}
    for index, move in enumerate(record["moves"]):
        by_seat.setdefault(state.actor, []).append(index)
        state.apply(move)
    assert len(by_seat[0]) > 1
    assert record["played_for"] == [by_seat[0][0], *by_seat[1]]
