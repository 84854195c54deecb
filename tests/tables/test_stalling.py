"""Options under which rounds run on to the turn limit."""

import random

import pytest

import crocgames
from crocgames.analysis import stalling
from crocgames.games.halloween_crocs.deck import DEFAULT
from crocgames.games.halloween_crocs.spec import HALLOWEEN_CROCS

each_effort = pytest.mark.parametrize(
    "effort", [stalling.BRIEF, stalling.FULL._replace(rounds=50)], ids=["brief", "full"]
)
FEW_CANDIES = dict.fromkeys(["candy1", "candy2", "candy3", "candy4"], 2)
NO_THIEVES = dict.fromkeys(["pirate", "dracula", "reaper"], 0)


def remedy(players, options, effort):
    steps = stalling.forecast_gradually(HALLOWEEN_CROCS, players, options, effort)
    return next(filter(None, steps))["remedy"]


def ending(players, options, seed):
    game = crocgames.load("halloween-crocs", players, **options)
    state, bot, rng = game.new_state(), game.bot("medium", seed=seed), random.Random(seed)
    while (actor := state.actor) is not None:
        is_chance = actor == crocgames.CHANCE
        state.apply(state.random_move(rng) if is_chance else bot.choose(state.observe(actor)))
    return state.ended_by


@each_effort
@pytest.mark.parametrize(
    ("players", "counts", "rules", "card"),
    [
        (2, {"zombie": 0}, {}, "zombie"),
        (4, {"zombie": 0}, {"steal_apples": True, "apple_penalty": 0}, "zombie"),
        (4, {"apple": 40}, {}, "apple"),
        (8, FEW_CANDIES, {}, "candy1"),
        (8, FEW_CANDIES | NO_THIEVES, {}, None),
    ],
)
def test_a_deck_that_stalls_gets_a_remedy_under_which_rounds_end(
    effort, players, counts, rules, card
):
    options = {"deck": DEFAULT | counts, **rules}
    found = remedy(players, options, effort)
    assert found["card"] == card
    assert found["options"] == {
        "deck": DEFAULT | counts | {card: DEFAULT[card]} if card else DEFAULT
    }
    assert {ending(players, options | found["options"], seed) for seed in range(3)} == {"rules"}


@each_effort
@pytest.mark.parametrize(
    ("players", "options"),
    [
        (16, {}),
        (2, {"deck": DEFAULT | {"zombie": 0, "apple": 0}}),
        (4, {"deck": DEFAULT | {"zombie": 0, "apple": 1}}),
        (2, {"deck": DEFAULT | FEW_CANDIES}),
        (2, {"turn_limit": 1}),
        (2, {"deck": {"apple": 1}}),
    ],
)
def test_nothing_is_said_of_rounds_that_end_or_options_that_make_no_game(effort, players, options):
    assert remedy(players, options, effort) is None
