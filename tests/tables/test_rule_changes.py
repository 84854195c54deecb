"""The host changes length, clock and house rules without a new table."""

import pytest
from msgspec import UNSET

import crocgames
from tests.support.seeds import seeded
from tests.tables.evenings import CANDY, party, play_round, refused
from tests.tables.local_tables import LocalTables

pytestmark = pytest.mark.anyio

ONLY_TWOS = {"deck": {"candy2": 40}}


async def test_in_the_waiting_room_they_change_at_once_and_what_is_left_out_stays(tables):
    table = await party(tables, "ben", clock=30)
    await tables.do("ann", table, "rules", options={"overflow": "stay"}, tournament={"target": 9})
    now = await tables.look("ben", table)
    assert (now.tournament.target, now.clock, now.next_rules) == (9, 30, UNSET)
    assert now.options == table.options | {"overflow": "stay"}
    now = await tables.do("ann", table, "rules", clock=None)
    assert (now.tournament.target, now.clock) == (9, None)
    assert (await tables.do("ann", table, "rules", clock=None)).version == now.version


async def test_only_the_host_may_and_only_to_rules_that_make_a_game_and_not_in_play(tables):
    table = await party(tables, "ben", "cy")
    assert await refused(tables.do("ben", table, "rules", clock=15)) == "forbidden"
    assert await refused(tables.do("ann", table, "rules", clock=0)) == "bad_request"
    for wrong in (
        {"options": {"deck": {"candy1": 12}}},
        {"options": {"jokers": 2}},
        {"options": {"first": 3}},
        {"tournament": {}},
        {"tournament": {"rounds": 101}},
    ):
        assert await refused(tables.do("ann", table, "rules", **wrong)) == "invalid_options"
    assert (await tables.do("ann", table, "start")).options == table.options
    assert await refused(tables.do("ann", table, "rules", clock=15)) == "not_now"


@pytest.mark.parametrize(("before", "after"), [(None, {"rounds": 2}), ({"rounds": 1}, None)])
async def test_a_finished_game_keeps_its_result_and_its_record(tables, before, after):
    table = await party(tables, "ben", tournament=before)
    ended = await play_round(tables, table, seeded(1))
    record = await tables.service.record("ann", table.id)
    await tables.do("ann", table, "rules", options=ONLY_TWOS, tournament=after, clock=60)

    restarted = LocalTables(tables.store)
    now = await restarted.look(None, table)
    for field in ("options", "tournament", "clock", "views", "tally"):
        assert getattr(now, field) == getattr(ended, field)
    assert now.next_rules.clock == 60

    now = await restarted.do("ben", table, "next", version=ended.version)
    assert (now.next_rules, now.clock, bool(now.tournament)) == (UNSET, 60, bool(after))
    assert set(now.views["1"]["hand"]) == {"candy2"}
    assert now.tally == ended.tally
    assert await restarted.service.record("ann", table.id) == record
    last = (await restarted.look("ann", table)).last_result
    assert bool(last.tournament_winners) == bool(before)


async def test_each_round_of_a_tournament_keeps_the_options_that_it_was_played_with(tables):
    rng, table = seeded(1), await party(tables, "ben", tournament={"rounds": 9})
    for options in (ONLY_TWOS, {"deck": {"candy3": 40}}):
        await play_round(tables, table, rng)
        await tables.do("ann", table, "rules", options=options)
    for too_short in (None, {"rounds": 2}, {"rounds": 1}, {"target": 1}):
        asking = tables.do("ann", table, "rules", tournament=too_short)
        assert await refused(asking) == "invalid_options"
    await tables.do("ann", table, "rules", tournament={"rounds": 3})
    standings = (await play_round(tables, table, rng)).tournament
    assert standings.over
    records = await tables.service.record("ann", table.id)
    decks = [{card for card, n in each["options"]["deck"].items() if n} for each in records]
    assert decks == [set(CANDY["deck"]), {"candy2"}, {"candy3"}]
    assert [crocgames.replay(each).scores() for each in records] == standings.scores


async def test_a_latecomer_must_fit_the_coming_rules_and_a_change_can_be_taken_back(tables):
    table = await party(tables, "ben")
    await play_round(tables, table, seeded(1))
    await tables.do("ann", table, "rules", options={"deck": {"candy1": 12}})
    assert await refused(tables.do("cy", table, "join", name="cy")) == "table_full"
    assert (await tables.do("ann", table, "rules", options=CANDY)).next_rules is UNSET
    await tables.do("cy", table, "join", name="cy")
    asking = tables.do("ann", table, "rules", options={"deck": {"candy1": 12}})
    assert await refused(asking) == "invalid_options"


async def test_asked_for_in_play_they_wait_for_the_next_deal_but_the_length_holds_at_once(tables):
    rng, table = seeded(1), await party(tables, "ben")
    ended = await play_round(tables, table, rng)
    record = await tables.service.record("ann", table.id)
    await tables.do("ben", table, "next", version=ended.version)
    changes = {"options": ONLY_TWOS, "clock": 60, "tournament": {"rounds": 2}}
    now = await tables.do("ann", table, "rules", **changes, even_in_play=True)
    assert (now.options, now.clock, now.tournament.rounds) == (table.options, None, 2)
    assert await tables.service.record("ann", table.id) == record
    now = await play_round(tables, table, rng)
    assert not now.tournament.over
    now = await tables.do("ben", table, "next", version=now.version)
    assert (set(now.views["1"]["hand"]), now.clock) == ({"candy2"}, 60)
    for too_short in (None, {"rounds": 1}):
        asking = tables.do("ann", table, "rules", tournament=too_short, even_in_play=True)
        assert await refused(asking) == "invalid_options"
    assert (await play_round(tables, table, rng)).tournament.over
    assert len(await tables.service.record("ann", table.id)) == 2
