"""What a device is given for its history."""

import pytest

import crocgames
from tests.support.seeds import seeded
from tests.tables.evenings import party, play_round, refused

pytestmark = pytest.mark.anyio


async def test_every_device_gets_the_same_game_until_the_next_has_ended(tables):
    rng, table = seeded(1), await party(tables, "ben")
    await tables.do("ann", table, "start")
    assert await refused(tables.service.finished("ann", table.id)) == "not_now"
    now = await play_round(tables, table, rng)
    game, view = await tables.service.finished("ben", table.id), now.views["onlooker"]
    assert [(p.name, p.yours, p.score, p.won) for p in game.players] == [
        (name, name == "ben", view["scores"][seat], seat in view["winners"])
        for seat, name in enumerate(["ann", "ben"])
    ]
    assert crocgames.replay(game.rounds[0]).scores() == view["scores"]
    assert table.id not in repr(game)
    await tables.do("cy", table, "join", name="cy")
    await tables.do("ann", table, "next", version=(await tables.look("ann", table)).version)
    assert await tables.service.finished("ben", table.id) == game
    latecomers = await tables.service.finished("cy", table.id)
    assert (latecomers.id, [p.yours for p in latecomers.players]) == (game.id, [False, False])
    await play_round(tables, table, rng)
    assert (await tables.service.finished("ben", table.id)).id != game.id


async def test_a_profile_reaches_its_own_device_and_afterwards_those_who_played(tables):
    table = await party(tables)
    await tables.do("ben", table, "join", name="ben", profile="ben-1")
    await tables.do("ann", table, "start")
    for device in ("ann", "ben", "cy"):
        assert ("ben-1" in repr(await tables.look(device, table))) == (device == "ben")
    await play_round(tables, table, seeded(1))
    for device in ("ann", "ben", "cy"):
        game = await tables.service.finished(device, table.id)
        assert ("ben-1" in repr(game), "ben-1" in repr(game.rounds)) == (device != "cy", False)


@pytest.mark.parametrize("profile", ["", "a b", "a\n", "a" * 65])
async def test_a_profile_is_a_short_id(tables, profile):
    table = await party(tables)
    assert await refused(tables.do("ben", table, "join", name="", profile=profile)) == "bad_request"


async def test_a_tournament_keeps_its_id_and_adds_up_a_latecomers_rounds_too(tables):
    rng, table = seeded(1), await party(tables, "ben", tournament={"rounds": 2})
    await play_round(tables, table, rng)
    halfway = await tables.service.finished("ann", table.id)
    assert not any(player.won for player in halfway.players)
    await tables.do("cy", table, "join", name="cy")
    standings = (await play_round(tables, table, rng)).tournament
    whole = await tables.service.finished("ann", table.id)
    assert (whole.id, len(whole.rounds), whole.tournament.rounds) == (halfway.id, 2, 2)
    assert [player.score for player in whole.players] == standings.totals
    assert [seat for seat, player in enumerate(whole.players) if player.won] == standings.winners
