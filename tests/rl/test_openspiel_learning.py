"""The information-state tensor, and the levels as OpenSpiel's bots."""

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots, tabular_qlearner
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

import crocgames
from crocgames.rl.openspiel import make_bot
from tests.rl.test_openspiel import states
from tests.support.seeds import announced, seeded


def fields(state, seat):
    observer = make_observation(state.get_game(), INFO_STATE_OBS_TYPE)
    observer.set_from(state, seat)
    assert observer.tensor.tolist() == state.information_state_tensor(seat)
    return observer.dict


def after(name, *moves):
    state = pyspiel.load_game(name).new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


@pytest.mark.parametrize(
    "name",
    [
        "halloween_crocs(players=3,hand_size=1,deck=candy1:9 frankenstein:9,"
        "turn_limit=4,history=16)",
        "kroko_loko(land=1,water=1,air=1,turn_limit=3,history=16)",
    ],
)
def test_while_the_moves_fit_tensors_differ_just_when_information_states_do(name):
    game, rng, seen = pyspiel.load_game(name), seeded(1), []
    for _ in range(30):
        for state in states(game, rng):
            for seat in range(game.num_players()):
                tensor = np.array(state.information_state_tensor(seat)).tobytes()
                seen.append((state.information_state_string(seat), tensor))
    strings, tensors = zip(*seen, strict=True)
    assert len(seen) > len({*seen}) == len({*strings}) == len({*tensors}) > 200


def test_a_snatched_card_shows_to_thief_and_victim_alone():
    name = "halloween_crocs(players=3,hand_size=1,history=2)"
    deal = "draw frankenstein", "draw candy2", "draw bat", "draw ghost"
    state = after(name, *deal, "play frankenstein 1", "snatch candy2")
    actions = state.get_game().num_distinct_actions()
    snatch, hidden = actions + 16 + 1, actions + 32
    for seat, thief, column in [(0, 0, snatch), (1, 2, snatch), (2, 1, hidden)]:
        seen = fields(state, seat)
        assert seen["seat"].argmax() == seat
        assert seen["recent_seats"].argmax(1).tolist() == [thief, thief]
        assert seen["recent_moves"].argmax(1).tolist() == [column, 40 + 6 + 4]
        assert seen["move_counts"].sum() == 6
    assert fields(state, 2)["move_counts"][:, hidden].tolist() == [0, 3, 1]


def test_the_tensor_begins_with_the_observation_and_keeps_its_size_past_the_history():
    game = pyspiel.load_game("halloween_crocs(history=5)")
    for state in states(game, seeded(1)):
        tensor, present = state.information_state_tensor(1), state.observation_tensor(1)
        assert len(tensor) == game.information_state_tensor_size()
        assert tensor[: len(present)] == present
    assert fields(state, 1)["move_counts"].sum() == len(state.history()) > 5


def test_the_public_tensor_holds_no_seats_secrets():
    game, rng = pyspiel.load_game("halloween_crocs(players=3,turn_limit=12)"), seeded(1)
    kind = pyspiel.IIGObservationType(True, True, pyspiel.PrivateInfoType.NONE)
    ours, theirs = make_observation(game, kind), make_observation(game, kind)
    for state in states(game, rng):
        ours.set_from(state, 1)
        theirs.set_from(state.resample_from_infostate(0, rng.random), 1)
        assert (ours.tensor == theirs.tensor).all()
        assert ours.dict["move_counts"].sum() == len(state.history())


@pytest.mark.slow
def test_openspiels_q_learner_learns_from_the_tensor():
    """With one card each, whoever plays the higher candy wins."""
    np.random.seed(announced(1))  # The learner draws from the global generator.
    name = "halloween_crocs(hand_size=1,deck=candy1:10 candy4:10,turn_limit=2,history=6)"
    env = rl_environment.Environment(
        name, observation_type=rl_environment.ObservationType.INFORMATION_STATE
    )
    env.seed(1)
    agents = [tabular_qlearner.QLearner(seat, env.action_spec()["num_actions"]) for seat in (0, 1)]
    for _ in range(300):
        step = env.reset()
        while not step.last():
            step = env.step([agents[step.current_player()].step(step).action])
        for agent in agents:
            agent.step(step)
    for held, drawn in [("candy1", "candy4"), ("candy4", "candy1")]:
        state = after(name, f"draw {held}", "draw candy1", f"draw {drawn}")
        env.set_state(state)
        action = agents[0].step(env.get_time_step(), is_evaluation=True).action
        assert state.action_to_string(action) == "play candy4"


@pytest.mark.parametrize("name", ["halloween_crocs", "kroko_loko"])
def test_medium_beats_random_in_both_of_openspiels_referees(name):
    game, rng = pyspiel.load_game(name), np.random.RandomState(announced(1))
    bots = [pyspiel.make_uniform_random_bot(0, 1), make_bot(game, 1, "medium", seed=1)]
    in_cpp = [pyspiel.evaluate_bots(game.new_initial_state(), bots, seed) for seed in range(15)]
    in_python = [
        evaluate_bots.evaluate_bots(game.new_initial_state(), bots, rng) for _ in range(15)
    ]
    assert np.mean(in_cpp + in_python, axis=0)[1] > 0.2


@pytest.mark.parametrize("level", ["random", "easy", "medium", "trained", "hard"])
def test_a_bot_chooses_alike_whatever_the_other_hands(level):
    game, rng = pyspiel.load_game("halloween_crocs(players=3)"), seeded(1)
    state = next(each for each in states(game, rng) if each.current_player() == 1)
    bot, twin = make_bot(game, 1, level, seed=1), state.resample_from_infostate(1, rng.random)
    policy, action = bot.step_with_policy(state)
    assert action in state.legal_actions()
    assert make_bot(game, 1, level, seed=1).get_policy(twin) == policy == [(action, 1)]


def test_a_bot_makes_new_random_choices_after_a_restart():
    state = after("kroko_loko", "roll", "die any")
    bot, actions = make_bot(state.get_game(), 0, "random", seed=announced(1)), set()
    for _ in range(10):
        bot.restart_at(state)
        actions.add(bot.step(state))
    assert len(actions) > 3


def test_a_bot_that_does_not_fit_is_refused():
    game = pyspiel.load_game("kroko_loko")
    for arguments in [(game, 2, "easy"), (game, 0, "best"), (pyspiel.load_game("pig"), 0, "easy")]:
        with pytest.raises(crocgames.InvalidOptions):
            make_bot(*arguments)
    with pytest.raises(crocgames.InvalidOptions):
        make_bot(game, 0, "easy").step(after("kroko_loko(land=2)"))
