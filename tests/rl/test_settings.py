"""No adapter takes a setting and then ignores it."""

import gymnasium
import pyspiel
import pytest
from open_spiel.python import rl_environment

import crocgames.rl.gymnasium
import crocgames.rl.openspiel  # noqa: F401 (they register the games)
from crocgames import InvalidOptions
from crocgames.rl.pettingzoo import env


def after(game, moves):
    state = game.new_initial_state()
    for move in moves.split(", "):
        state.apply_action(state.string_to_action(move))
    return state


@pytest.mark.parametrize("recall", [True, False])
def test_only_with_recall_does_the_information_state_hold_an_old_card(recall):
    game = pyspiel.load_game("kroko_loko", {"recall": recall})
    later = ", roll, die toothache" * 2
    water, air = (
        after(game, f"roll, die land, flip 0, animal {habitat}{later}")
        for habitat in ("water", "air")
    )
    for seat in range(2):
        assert (
            water.information_state_tensor(seat) != air.information_state_tensor(seat)
        ) == recall
        assert (
            water.information_state_string(seat) != air.information_state_string(seat)
        ) == recall


@pytest.mark.parametrize("name", ["kroko_loko", "halloween_crocs"])
def test_without_recall_a_learner_gets_the_observation_by_default(name):
    learning = rl_environment.Environment(name, recall=False)
    given = learning.reset().observations["info_state"][0]
    assert given == learning.get_state.observation_tensor(0)
    assert learning.observation_spec()["info_state"] == (len(given),)


def test_a_history_without_recall_is_refused():
    with pytest.raises(InvalidOptions, match="Leave history out"):
        pyspiel.load_game("kroko_loko(recall=False,history=16)")


@pytest.mark.parametrize(
    "make",
    [
        lambda: env("kroko-loko"),
        lambda: gymnasium.make("crocgames/KrokoLoko-v0"),
        lambda: gymnasium.make_vec("crocgames/KrokoLoko-v0", 2),
    ],
    ids=["pettingzoo", "gymnasium", "vector"],
)
@pytest.mark.parametrize("options", [{"turn_limit": 3}, {"recall": False}], ids=str)
def test_a_setting_that_is_given_to_reset_is_refused(make, options):
    with pytest.raises(InvalidOptions, match="when the environment is made"):
        make().reset(options=options)
