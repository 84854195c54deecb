"""The small variant that has a known value, and the levels as OpenSpiel's policies."""

import pickle
from collections import defaultdict

import numpy as np
import pyspiel
import pytest
from scipy import optimize, sparse

import crocgames
from crocgames.rl.openspiel import make_bot, make_policy
from tests.rl.test_openspiel_learning import after

GAME = pyspiel.load_game("mini_crocs")
MUMMY_OR_CANDY = "draw candy4", "draw pirate", "draw mummy"


def tree(state, odds=1.0, own=(None, None)):
    """Each state, with chance's part in reaching it, and each seat's latest decision."""
    yield state, odds, own
    if state.is_chance_node():
        for action, chance in state.chance_outcomes():
            yield from tree(state.child(action), odds * chance, own)
    elif not state.is_terminal():
        seat, known = state.current_player(), state.information_state_string()
        for action in state.legal_actions():
            latest = ((known, action), own[1]) if seat == 0 else (own[0], (known, action))
            yield from tree(state.child(action), odds, latest)


def value_in_sequence_form(is_pure):
    """The least that seat 1 can hold seat 0 to, by linear programming."""
    numbers = [defaultdict(lambda seat=seat: len(numbers[seat]), {None: 0}) for seat in (0, 1)]
    payoffs, decisions = sparse.dok_array((2000, 2000)), [{}, {}]
    for state, odds, own in tree(GAME.new_initial_state()):
        if state.is_terminal():
            payoffs[numbers[0][own[0]], numbers[1][own[1]]] += odds * state.returns()[0]
        elif (seat := state.current_player()) >= 0:
            known = state.information_state_string()
            following = [numbers[seat][known, action] for action in state.legal_actions()]
            decisions[seat][known] = numbers[seat][own[seat]], following
    plans = [sparse.lil_array((2000, 2000)) for _ in decisions]
    for plan, own in zip(plans, decisions, strict=True):
        plan[0, 0] = 1
        for row, (before, following) in enumerate(own.values(), 1):
            plan[row, before], plan[row, following] = -1, 1
    first, zeros, ones = np.eye(1, 2000)[0], np.zeros(2000), np.ones(2000)
    return optimize.milp(
        np.r_[zeros, first],
        constraints=[
            (sparse.hstack([payoffs, -plans[0].T]), -np.inf, 0),
            (sparse.hstack([plans[1], 0 * plans[1]]), first, first),
        ],
        bounds=(np.r_[zeros, -np.inf * ones], np.inf),
        integrality=np.r_[is_pure * ones, zeros],
    ).fun


def test_it_is_halloween_crocs_with_the_manuals_options():
    deck = {"candy1": 1, "candy4": 2, "pirate": 1, "mummy": 2}
    same = crocgames.load("halloween-crocs", deck=deck, hand_size=1, slots=3, turn_limit=4)
    assert GAME.rules == pickle.loads(pickle.dumps(GAME)).rules == same
    pyspiel.random_sim_test(GAME, num_sims=3, serialize=True, verbose=False)


def test_it_takes_parameters_like_the_full_game():
    game = pyspiel.load_game("mini_crocs(turn_limit=3,recall=False)")
    assert game.rules.options == GAME.rules.options | {"turn_limit": 3}
    assert game.information_state_tensor_size() == game.observation_tensor_size()


@pytest.mark.slow
def test_its_tree_has_the_stated_size_and_its_tensor_forgets_nothing():
    states = [state for state, *_ in tree(GAME.new_initial_state())]
    decisions = [state for state in states if state.current_player() >= 0]
    strings = {state.information_state_string() for state in decisions}
    tensors = {np.float32(state.information_state_tensor()).tobytes() for state in decisions}
    assert (len(states), len(strings), len(tensors)) == (7451, 898, 898)
    assert max(len(state.history()) for state in states) <= GAME.get_parameters()["history"]


@pytest.mark.slow
def test_its_value_is_a_36th_and_the_second_seat_must_mix_its_moves():
    assert value_in_sequence_form(is_pure=False) == pytest.approx(1 / 36, abs=1e-9)
    assert value_in_sequence_form(is_pure=True) == pytest.approx(1 / 30, abs=1e-6)


def test_a_policy_gives_how_often_the_level_takes_each_action():
    state = after("mini_crocs", *MUMMY_OR_CANDY)
    chosen = make_bot(GAME, 0, "medium", seed=1).step(state)
    sure = {action: action == chosen for action in state.legal_actions()}
    assert make_policy(GAME, "medium").action_probabilities(state) == sure
    even = make_policy(GAME, "random", seeds=500).action_probabilities(state, 0)
    assert even == pytest.approx(dict.fromkeys(sure, 0.5), abs=0.07)
    assert make_policy(GAME, "random").action_probabilities(state, 1) == {}


def test_a_policy_that_does_not_fit_is_refused():
    for arguments in [(GAME, "best"), (GAME, "easy", 0), (pyspiel.load_game("pig"), "easy")]:
        with pytest.raises(crocgames.InvalidOptions):
            make_policy(*arguments)
    with pytest.raises(crocgames.InvalidOptions):
        make_policy(GAME, "easy").action_probabilities(after("halloween_crocs"), 0)
