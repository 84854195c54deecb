"""`hard` in Kroko Loko: how it judges the others' memory, and what it then does."""

from unittest import mock

import pytest

import crocgames
from crocgames.core import contract
from crocgames.core.bots.built_in import BuiltInBot
from crocgames.core.bots.playouts import Playouts
from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED
from crocgames.games.kroko_loko.bots import levels
from crocgames.games.kroko_loko.solver import solutions
from tests.engine.script import find, kroko, miss
from tests.support.seeds import announced

SHORT = {"land": 4, "water": 4, "air": 4}
PASS = "roll, die toothache,"
# Seat 0 shows a land card, and seat 1 goes back to it some flips later.
REMEMBERED = miss(0) + PASS + find(1, "water") + PASS + find(2, "water") + "roll, die land, flip 0,"
LONE_AIR_CARD = miss(5, "air") + PASS + "roll, die any"


@pytest.fixture(params=["solved", "unsolved"])
def choices(request):
    """What `hard` does, over several seeds."""

    def of(script, **options):
        state = kroko(script, **(SHORT | options))
        spec, wait = contract.spec_of(state.game), request.param == "solved"
        with mock.patch.dict(solutions._in_memory, clear=not wait):
            bots = [BuiltInBot(spec, "hard", seed, wait) for seed in range(10)]
            return {str(bot.choose(state.observe(state.actor))) for bot in bots}

    return of


def test_it_saves_a_known_card_until_the_other_seat_has_shown_a_memory(choices):
    assert "flip 5" not in choices(LONE_AIR_CARD)
    assert choices(REMEMBERED + LONE_AIR_CARD) == {"flip 5"}


def test_finding_the_card_just_shown_does_not_convince_it(choices):
    assert "flip 5" not in choices(miss(0) + "roll, die land, flip 0," + LONE_AIR_CARD)


@pytest.mark.parametrize(
    "slip",
    ["roll, die air, flip 6, animal air,", "roll, die land, flip 5,"],
    ids=["passing over a match", "turning a known wrong card"],
)
def test_a_slip_changes_its_mind(choices, slip):
    assert "flip 5" not in choices(REMEMBERED + miss(5, "air") + slip + "roll, die any")


def test_a_seat_that_leaves_its_find_is_no_threat(choices):
    shown = miss(0) + PASS + miss(5, "air") + PASS + find(6, "water") + "keep,"
    script = shown + "roll, die land, flip 0,"
    assert choices(script + "keep, roll, die any", may_decline=True) == {"flip 5"}
    assert "flip 5" not in choices(script + "leave, roll, die any", may_decline=True)


def test_its_own_finds_are_not_taken_for_the_other_seats(choices):
    assert "flip 5" not in choices(PASS + REMEMBERED + miss(5, "air") + "roll, die any")


def test_it_takes_the_match_that_the_others_would_recall_best(choices):
    assert choices(miss(0) + miss(7) + miss(3) + "roll, die land") == {"flip 3"}


def test_with_no_card_left_to_guess_it_uses_up_the_most_plentiful_habitat(choices):
    shown = miss(0) + miss(1) + miss(2, "air") + find(3, "water") + "roll, die any"
    assert choices(shown, land=2, water=1, air=1) == {"flip 1"}


def test_with_more_seats_it_saves_a_known_card_unless_all_the_others_remember(choices):
    aged = miss(0) + PASS * 2 + miss(3) + PASS * 2 + find(1, "water") + PASS * 2 + find(2, "water")
    first = aged + "roll, die land, flip 0,"
    second = "roll, die land, flip 3,"
    lone = miss(5, "air") + PASS * 2 + "roll, die any"
    assert choices(first + second + lone, players=3) == {"flip 5"}
    assert "flip 5" not in choices(first + PASS + lone, players=3)


def win_share(lineup, games, **options):
    policy = contract.new_policy(crocgames.load("kroko-loko", players=len(lineup), **options))
    assert all(policy.prepare(level, True) for level in lineup)
    playouts = Playouts(policy, lineup, announced(1))
    playouts.run(0, games)
    return playouts.bot_shares[0] / constants.WIN / games


def test_it_and_gentle_can_be_prepared_in_either_order():
    def moves_played(prepared):
        policy = contract.new_policy(crocgames.load("kroko-loko", players=3, **SHORT))
        for level in prepared:
            policy.prepare(level, True)
        playouts = Playouts(policy, [constants.GENTLE, constants.EASY, constants.HARD], 1)
        playouts.run(0, 10)
        return playouts.moves

    both = constants.GENTLE, constants.HARD
    assert moves_played(both) == moves_played(both[::-1])


@pytest.mark.slow
@pytest.mark.skipif(not COMPILED, reason="uncompiled, it takes an hour")
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("other", [constants.RANDOM, constants.EASY])
def test_it_wins_more_than_medium_does_against_those_who_forget(other, players):
    others = [other] * (players - 1)
    to_beat = win_share([constants.MEDIUM, *others], 100_000)
    assert win_share([constants.HARD, *others], 100_000) > to_beat


@pytest.mark.slow
@pytest.mark.skipif(not COMPILED, reason="uncompiled, it takes an hour")
def test_it_gives_away_under_half_a_point_to_perfect_play():
    assert win_share([constants.HARD, levels.PERFECT], 600_000) > 0.495
