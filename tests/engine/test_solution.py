"""`game.solve()`, against trying every move by the rules."""

import copy
import pickle

import pytest

import crocgames
from crocgames.games.kroko_loko.solver import solved_game
from tests.engine.by_the_rules import position_of, share_by_the_rules, solve_by_the_rules
from tests.engine.script import kroko, miss
from tests.engine.tiers import slow_except
from tests.engine.variants import is_a_seat, walk

TINY = {"land": 1, "water": 1, "air": 1}
PASS = "roll, die toothache,"


def after(state, move):
    (child := state.copy()).apply(move)
    return child


def reachable(start, key):
    seen, waiting = set(), [start]
    while waiting:
        state = waiting.pop(0)
        if key(state) not in seen:
            seen.add(key(state))
            waiting += [after(state, move) for move in state.moves()]
            yield state


def with_turns(state):
    return position_of(state), state.view()["turns"]


def assert_agrees(solution, states, share):
    """`share` gives seat 0's. Some state must have a move that is not among the best."""
    mistakes = 0
    for state in states:
        known = share(state)
        assert solution.value(state) == pytest.approx([known, 1 - known], abs=1e-8)
        legal = state.moves() if is_a_seat(state.actor) else []
        keeping = [move for move in legal if abs(share(after(state, move)) - known) < 1e-8]
        assert solution.best_moves(state) == keeping
        mistakes += len(legal) - len(keeping)
    assert mistakes


UNLIMITED = [
    TINY | {"may_decline": True},
    TINY | {"water": 2, "first": 1},
    TINY | {"land": 2, "air": 2, "may_decline": True},
]
LIMITED = [
    TINY | {"turn_limit": 3},
    TINY | {"turn_limit": 4, "first": 1},
    TINY | {"turn_limit": 7, "water": 2, "may_decline": True},
    TINY | {"turn_limit": 4, "land": 3, "air": 2},
]


@pytest.mark.parametrize("options", slow_except(UNLIMITED[:1], UNLIMITED), ids=str)
def test_every_position_has_its_value_and_all_its_best_moves(options):
    game = crocgames.load("kroko-loko", **options)
    values, states = solve_by_the_rules(game), reachable(game.new_state(), position_of)
    assert_agrees(game.solve(), states, lambda state: values[position_of(state)])


@pytest.mark.parametrize("options", slow_except(LIMITED[:2], LIMITED), ids=str)
def test_so_it_has_with_a_low_turn_limit(options):
    game, known = crocgames.load("kroko-loko", **options), {}
    states = reachable(game.new_state(), with_turns)
    assert_agrees(game.solve(), states, lambda state: share_by_the_rules(state, known))


def test_the_limit_counts_once_a_long_game_draws_near_it():
    late, known = kroko(PASS * 147, turn_limit=150, **TINY), {}
    solution = late.game.solve()
    assert solution.value(late.game.new_state())[0] == pytest.approx(0.52760417)
    assert solution.value(late)[1] == pytest.approx(47 / 72)
    states = reachable(late, with_turns)
    assert_agrees(solution, states, lambda state: share_by_the_rules(state, known))


def test_with_one_turn_a_third_of_the_rolls_find_a_card_and_the_rest_tie():
    game = crocgames.load("kroko-loko", turn_limit=1, **TINY)
    assert game.solve().value(game.new_state()) == pytest.approx([2 / 3, 1 / 3])


def test_little_memory_changes_no_value(monkeypatch):
    game = crocgames.load("kroko-loko", turn_limit=23, may_decline=True, **TINY)
    states = [kroko(miss(0) + PASS * turns, **game.options) for turns in range(22)]
    roomy = game.solve()
    expected = [*map(roomy.value, states)]
    monkeypatch.setattr(solved_game, "MAX_POSITIONS", 2 * roomy.positions)
    tight = game.solve()
    assert [*map(tight.value, states)] == expected
    assert len(tight._solved.latest) == 2


@pytest.mark.slow
@pytest.mark.parametrize("turn_limit", [30, 1000])
def test_in_a_larger_game_each_value_follows_from_those_a_move_later(turn_limit):
    game = crocgames.load("kroko-loko", land=4, water=3, air=3, turn_limit=turn_limit)
    solution = game.solve()
    for state in (state for seed in range(5) for state in walk(game, seed) if state.moves()):
        worth = [solution.value(after(state, move))[0] for move in state.moves()]
        odds = state.odds().values()
        known = sum(map(float.__mul__, odds, worth)) if odds else (max, min)[state.actor](worth)
        assert solution.value(state)[0] == pytest.approx(known, abs=1e-9)


def test_a_wrong_card_can_be_the_only_best_move():
    state = kroko(
        miss(0) + "roll, die air, flip 1, animal air, roll, die air", land=2, water=2, air=1
    )
    assert [*map(str, state.game.solve().best_moves(state))] == ["flip 0"]


def test_asking_changes_nothing_and_a_copy_answers_alike():
    state = kroko(miss(0) + "roll, die any", **TINY)
    solution, before = state.game.solve(), state.record()
    for twin in (pickle.loads(pickle.dumps(solution)), copy.deepcopy(solution)):
        assert twin.value(crocgames.replay(before)) == solution.value(state)
    assert state.record() == before


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("halloween-crocs", {}, "Halloween Crocs has no exact solution"),
        ("kroko-loko", {"players": 3}, "for 2 players, not 3"),
        ("kroko-loko", {"land": 20, "water": 20, "air": 20}, "too large to solve: it has"),
        ("kroko-loko", {"land": 20, "turn_limit": 200}, "200 turns left.*Give at least 290"),
    ],
)
def test_what_cannot_be_solved_is_refused(name, options, reason):
    with pytest.raises(crocgames.InvalidOptions, match=reason):
        crocgames.load(name, **options).solve()


@pytest.mark.parametrize("method", ["value", "best_moves"])
def test_only_a_state_of_the_same_game_is_taken(method):
    game = crocgames.load("kroko-loko", **TINY)
    ask = getattr(game.solve(), method)
    others = [{"land": 9}, {"players": 3}, {"may_decline": True}, {"turn_limit": 2}]
    games = [crocgames.load("kroko-loko", **TINY | other) for other in others]
    for other in [*games, crocgames.load("halloween-crocs")]:
        with pytest.raises(crocgames.InvalidOptions, match="another game"):
            ask(other.new_state())
    for thing in (None, game, game.new_state().observe(0)):
        with pytest.raises(TypeError, match="takes a state"):
            ask(thing)
