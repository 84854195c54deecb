"""What a finished game tells the ladder, and the portraits that are earned there."""

import json

import pytest
from msgspec import UNSET

from benchmarks.challenges import rates
from crocgames.games.halloween_crocs.challenges import CHALLENGES, is_met
from crocgames.tables import records
from tests.engine.test_styles import LADDER
from tests.server.parties import HALLOWEEN
from tests.support.clock import settle
from tests.support.seeds import seeded
from tests.support.server import bot, here
from tests.tables.evenings import party, play_round, refused


def did(kind, times=1, seat=0, **details):
    return [{"type": kind, "seat": seat, **details}] * times


@pytest.mark.parametrize(
    ("level", "enough", "too_little"),
    [
        ("random", ([], [12, 2]), ([], [12, 3])),
        ("sweet-tooth", ([], [14, 13]), ([], [13, 0])),
        (
            "prankster",
            (did("play", card="bat") + did("replay", card="ghost"), [5, 4]),
            (did("play", card="bat") + did("play", card="pirate"), [5, 4]),
        ),
        ("hoarder", (did("snatch"), [5, 4]), (did("snatch", seat=1), [5, 4])),
        ("apple-thrower", (did("cure"), [5, 4]), (did("cure", seat=1), [5, 4])),
        ("bully", (did("block"), [5, 4]), (did("allow"), [5, 4])),
        ("medium", (did("loot") + did("spill"), [5, 4]), (did("loot"), [5, 4])),
        ("hard", (did("turn", 7) + did("turn", 7, seat=1), [5, 4]), (did("turn", 8), [5, 4])),
    ],
)
def test_a_challenge_needs_its_feat_and_a_win(level, enough, too_little):
    events, (points, _) = enough
    assert is_met(level, *enough) is True
    assert is_met(level, *too_little) is False
    assert is_met(level, events, [points, points]) is False


def test_each_rung_has_a_challenge():
    assert list(CHALLENGES) == LADDER


@pytest.mark.slow
@pytest.mark.parametrize("level", LADDER[:-1])
def test_a_careful_player_meets_a_challenge_in_some_wins_but_not_in_all(level):
    won, met = rates("medium", level, 100)
    assert 0.1 < met < won


async def finished(tables, levels, rng, **more):
    table = await tables.create("ann", HALLOWEEN, [here(), *map(bot, levels)], pace=0, **more)
    while (now := await tables.look("ann", table)).status != "over":
        await (tables.move("ann", table, rng.choice(now.moves)) if now.moves else settle())
    return await tables.service.finished("ann", table.id)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("levels", "more", "is_duel"),
    [
        (["random"], {"options": {"first": 1, "slots": 5}}, True),
        (["random"], {"options": {"slots": 3}}, False),
        (["random"], {"tournament": {"rounds": 1}}, False),
        (["random", "random"], {}, False),
        (["easy"], {}, False),
    ],
)
async def test_a_duel_is_one_round_by_the_usual_rules_with_a_rung(tables, levels, more, is_duel):
    game = await finished(tables, levels, seeded(1), **more)
    assert (game.duel is not UNSET) == is_duel


@pytest.mark.anyio
@pytest.mark.parametrize(("candy", "is_enough"), [("candy2", True), ("candy1", False)])
async def test_a_duels_challenge_is_judged_from_its_moves(tables, candy, is_enough):
    """Only she has a card that can be played, so she wins by five of that candy."""
    useless = ["mummy"] * 6 + ["zombie"] * 3
    dealt = [card for other in useless for card in (candy, other)] + [candy]
    tables.chance.script(",".join(f"draw {card}" for card in dealt))
    game = await finished(tables, ["random"], seeded(1))
    assert [player.score for player in game.players] == [5 * int(candy[-1]), 0]
    assert game.duel.challenge_met is is_enough


@pytest.mark.anyio
async def test_an_earned_portrait_reaches_the_other_seats_the_record_and_its_replay(tables):
    table = await party(tables)
    assert await refused(tables.do("ben", table, "join", name="ben", avatar=20))
    await tables.do("ben", table, "join", name="ben", avatar=19)
    await tables.do("cy", table, "join", name="cy", avatar=19)
    now = await play_round(tables, table, seeded(1))
    assert [seat.avatar for seat in now.seats] == [0, 19, 1]
    game = await tables.service.finished("ann", table.id)
    assert [player.avatar for player in game.players] == [0, 19, 1]
    assert records.replay_page(json.dumps(game.rounds[0]).encode(), 0, 0).avatars == [0, 19, 1]
