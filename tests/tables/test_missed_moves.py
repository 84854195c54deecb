"""A slow game: each missed move is handed out once, and a table can have no hurry."""

import pytest
from msgspec import UNSET

from crocgames.tables import missed_moves
from crocgames.tables.requests import CatchUp, Handover, React
from tests.server.parties import HALLOWEEN
from tests.support.seeds import seeded
from tests.support.server import OPEN, here
from tests.tables.evenings import CANDY, party, refused
from tests.tables.local_tables import LocalTables

pytestmark = pytest.mark.anyio


async def pair(tables, game="kroko-loko", **more):
    table = await tables.create("ann", game, [here("ann"), OPEN], pace=0, **more)
    return await tables.do("ben", table, "join", name="ben")


async def miss(tables, device, table, place):
    """A turn that shows a card and puts it back. It gives the events, as the mover saw them."""
    tables.chance.script("die land, animal air")
    made = [await tables.move(device, table, move) for move in ("roll", f"flip {place}")]
    return [next(iter(each.events.values())) for each in made]


def line(tables, device, table):
    return tables.service.connect(device, table.id, lambda _: None)


async def take(tables, device, table, **asked):
    return await tables.service.catch_up(device, table.id, CatchUp(**asked))


async def take_all(tables, device, table, **asked):
    found = []
    while (missed := await take(tables, device, table, **asked)).after is not UNSET:
        found.append(next(iter(missed.after.events.values())))
    return found


async def test_each_move_is_given_once_even_across_restarts(tables):
    table = await pair(tables)
    roll, flip = await miss(tables, "ann", table, 3)
    for _ in range(2):
        look = await take(tables, "ben", table, before=True)
        assert (look.before.views["1"]["latest"], look.before.log, look.after) == (None, [], UNSET)
    first = await take(LocalTables(tables.store), "ben", table)
    assert (first.after.events, first.left, first.after.moves) == ({"1": roll}, 1, [])
    # This server has yet to hear that the other gave the first one.
    assert await take_all(tables, "ben", table, after=0) == [flip]
    assert "reveal" in [event["type"] for event in flip]
    assert await take_all(LocalTables(tables.store), "ben", table, after=0) == []


@pytest.mark.parametrize(("clock", "kept"), [("no_hurry", ["kiss"]), (None, [])])
async def test_the_last_reaction_waits_for_someone_who_is_away_with_no_hurry(tables, clock, kept):
    table = await pair(tables, clock=clock)
    for picture in ("wave", "kiss"):
        await tables.service.react("ann", table.id, React(player=0, picture=picture))
    for device, pictures in [("ben", kept), ("ann", []), (None, [])]:
        greetings = (await LocalTables(tables.store).look(device, table)).greetings
        assert [each.reaction for each in greetings or []] == pictures


async def test_an_onlooker_gets_nothing_and_uses_nothing_up(tables):
    table = await pair(tables)
    made = await miss(tables, "ann", table, 3)
    assert await refused(take(tables, "eve", table, after=0)) == "forbidden"
    assert (await tables.look("eve", table)).cursor is UNSET
    assert await take_all(tables, "ann", table) == []
    assert await take_all(tables, "ben", table, round=2) == []
    assert await take_all(tables, "ben", table) == made


async def test_what_a_line_brought_was_not_missed_and_cost_no_further_write(tables):
    table = await pair(tables)
    setup = (await tables.store.read(table.id)).setup
    async with line(tables, "ben", table):
        await miss(tables, "ann", table, 3)
    assert (await tables.store.read(table.id)).setup is setup
    assert await take_all(LocalTables(tables.store), "ben", table) == []


async def test_what_a_poll_brought_was_not_missed(tables):
    table = await pair(tables)
    await tables.service.poll("ben", table.id, 0)
    await miss(tables, "ann", table, 3)
    assert await take_all(tables, "ben", table) == []


async def test_a_line_that_died_unnoticed_loses_nothing_since_ones_own_move(tables):
    table = await pair(tables)
    async with line(tables, "ben", table):
        await miss(tables, "ann", table, 1)
        _, own = await miss(tables, "ben", table, 2)
        roll, flip = await miss(tables, "ann", table, 3)
    assert await take_all(tables, "ben", table, after=0) == [own, roll, flip]
    assert await take_all(tables, "ben", table, after=0) == []


async def test_moves_outside_the_cursors_are_not_given(tables):
    table = await pair(tables)
    tables.chance.script("die land, animal air")
    rolled = await tables.move("ann", table, "roll")
    flipped = await tables.move("ann", table, "flip 1")
    assert await take_all(tables, "ben", table, after=flipped.cursor) == []
    assert await take_all(tables, "ben", table, until=rolled.cursor) == [rolled.events["0"]]


async def test_a_seat_that_moves_to_another_device_gets_no_second_look(tables):
    table = await pair(tables)
    _, flip = await miss(tables, "ann", table, 3)
    await take(tables, "ben", table)
    player = table.seats[1].player
    secret = await tables.service.offer_seat("ben", table.id, Handover(player))
    await tables.do("tablet", table, "claim", secret=secret)
    assert await refused(take(tables, "ben", table)) == "forbidden"
    assert await take_all(tables, "tablet", table, after=0) == [flip]


@pytest.mark.parametrize(("clock", "most"), [(None, 8), (600, missed_moves.MOST_WITH_A_CLOCK)])
async def test_a_game_that_a_stand_in_finished_gives_its_latest_moves_as_that_seat_knew_them(
    tables, monkeypatch, clock, most
):
    monkeypatch.setattr(missed_moves, "MOST", 8)
    rng, table = seeded(1), await pair(tables, HALLOWEEN, options=CANDY, clock=clock)
    await tables.do("ben", table, "leave")
    while (now := await tables.look("ann", table)).status == "playing":
        if now.moves:
            await tables.move("ann", table, rng.choice(now.moves))
        else:
            await tables.clock.advance(1)
    given = await take_all(tables, "ben", table)
    whole = await tables.look("ben", table)
    known = [whole.log_secrets["1"].get(index, event) for index, event in enumerate(whole.log)]
    events = [event for each in given for event in each]
    assert (len(given), events) == (most, known[-len(events) :])
    assert {e["seat"] for e in events if e["type"] == "draw" and e["card"]} == {1}

    await tables.do("ben", table, "return")
    dealt = await tables.do("ann", table, "next", version=(await tables.look("ann", table)).version)
    await tables.move("ann", table, dealt.moves[0])
    assert len(await take_all(tables, "ben", table)) == 1


async def test_alone_against_bots_nothing_is_noted(tables):
    table = await tables.create("ann", "kroko-loko", [{"kind": "bot", "level": "easy"}, here("a")])
    await tables.clock.advance(1)
    assert (await tables.look("ann", table)).version > table.version
    assert (table.cursor, await take_all(tables, "ann", table, after=0)) == (UNSET, [])


@pytest.mark.parametrize("clock", [None, "no_hurry"])
async def test_with_no_hurry_an_absent_host_is_neither_replaced_nor_hurried(tables, clock):
    table = await party(tables, "ben")
    await tables.do("ann", table, "rules", clock=clock)
    started = await tables.do("ann", table, "start")
    assert (await LocalTables(tables.store).look("ben", table)).clock == clock
    async with line(tables, "ben", table):
        await tables.clock.advance(90)
        now = await tables.look("ben", table)
        assert (now.played_version, now.seconds_left) == (started.played_version, None)
        assert now.seats[0].away
        assert now.seats[0].replaceable == now.hosting == (clock is None)
        if clock:
            assert await refused(tables.do("ben", table, "stand-in", player=0)) == "forbidden"


async def test_with_no_hurry_a_bot_passes_the_turn_on_while_both_people_are_away(tables):
    seats = [here("ann"), {"kind": "bot", "level": "easy"}, OPEN]
    table = await tables.create("ann", "kroko-loko", seats, clock="no_hurry")
    await tables.do("ben", table, "join", name="ben")
    await miss(tables, "ann", table, 1)
    for _ in range(4):
        await tables.clock.advance(10)
    assert [each.actor for each in await tables.service.unfinished("ben")] == [2]
