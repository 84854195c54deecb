"""What the solver says of a game that the turn limit may end."""

import json

import pytest

import crocgames
from crocgames.analysis.review import review
from crocgames.core.reveal import reveal_secrets
from crocgames.games.kroko_loko.solver import queries, value_iteration
from crocgames.games.kroko_loko.solver.layers import Variant
from crocgames.games.kroko_loko.solver.solved_game import ample_turns
from tests.engine.script import kroko, miss
from tests.engine.tiers import slow_except

TINY = {"land": 1, "water": 1, "air": 1}


@pytest.mark.parametrize("cards", slow_except([(1, 1, 1)], [(1, 1, 1), (2, 2, 2), (9, 1, 1)]))
def test_with_ample_turns_the_limit_does_not_matter(cards):
    variant = Variant(cards, may_decline=True)
    limited = value_iteration.with_no_turn_left(variant)
    for _ in range(ample_turns(sum(cards))):
        limited = value_iteration.with_one_more_turn(variant, limited)
    unlimited = value_iteration.compute_solution(variant)
    assert limited.values.tolist() == pytest.approx(unlimited.values.tolist(), abs=1e-9)


def test_a_chart_is_estimated_within_the_limit():
    state = crocgames.load("kroko-loko", turn_limit=1, **TINY).new_state()
    for move in ("roll", "die toothache"):
        state.apply(move)
    chart = review(json.dumps(state.record()).encode(), 0)
    assert not chart["exact"]
    # A third of the rolls find a card and win, and the rest tie.
    assert chart["points"][0]["chances"][0] == pytest.approx(2 / 3, abs=0.03)


def test_chances_are_no_longer_exact_once_the_limit_draws_near():
    limit = ample_turns(3)
    early, late = (kroko(moves, turn_limit=limit, **TINY) for moves in ("", miss(0)))
    assert queries.exact_chances(reveal_secrets(early).position)
    assert queries.exact_chances(reveal_secrets(late).position) is None
