"""What the solver says of a game that the turn limit may end."""

import json
from itertools import islice

import pytest

import crocgames
from crocgames.analysis.review import review
from crocgames.core.reveal import reveal_secrets
from crocgames.games.kroko_loko.solver import queries, value_iteration
from crocgames.games.kroko_loko.solver.layers import Variant
from tests.engine.by_the_rules import position_of
from tests.engine.script import kroko, miss
from tests.engine.tiers import slow_except

TINY = {"land": 1, "water": 1, "air": 1}


def share_by_the_rules(state, known):
    """Seat 0's, by trying every move to the end."""
    if state.actor is None:
        return (0 in state.winners()) / len(state.winners())
    if (key := (position_of(state), state.view()["turns"])) not in known:
        worth = []
        for move in state.moves():
            (child := state.copy()).apply(move)
            worth.append(share_by_the_rules(child, known))
        odds = state.odds().values()
        known[key] = (
            sum(map(float.__mul__, odds, worth)) if odds else (max, min)[state.actor](worth)
        )
    return known[key]


@pytest.mark.parametrize(
    "options",
    [
        TINY | {"turn_limit": 1},
        TINY | {"turn_limit": 3},
        TINY | {"turn_limit": 4, "first": 1},
        TINY | {"turn_limit": 5, "water": 2, "may_decline": True},
        TINY | {"turn_limit": 4, "land": 3, "air": 2},
    ],
    ids=str,
)
def test_the_share_is_that_of_playing_out_the_rules(options):
    game = crocgames.load("kroko-loko", **options)
    seat_0 = share_by_the_rules(game.new_state(), {})
    expected = 1 - seat_0 if game.options["first"] else seat_0
    assert queries.solve(2, game.options)["first_seat_win_share"] == pytest.approx(expected)


@pytest.mark.parametrize("cards", slow_except([(1, 1, 1)], [(1, 1, 1), (2, 2, 2), (9, 1, 1)]))
def test_with_ample_turns_the_limit_does_not_matter(cards):
    variant = Variant(cards, may_decline=True)
    *_, limited = islice(value_iteration.opening_values(variant), queries.ample_turns(sum(cards)))
    assert limited == pytest.approx(value_iteration.compute_solution(variant).values[-1], abs=1e-9)


def test_a_chart_is_estimated_within_the_limit():
    state = crocgames.load("kroko-loko", turn_limit=1, **TINY).new_state()
    for move in ("roll", "die toothache"):
        state.apply(move)
    chart = review(json.dumps(state.record()).encode(), 0)
    assert not chart["exact"]
    # A third of the rolls find a card and win, and the rest tie.
    assert chart["points"][0]["chances"][0] == pytest.approx(2 / 3, abs=0.03)


def test_chances_are_no_longer_exact_once_the_limit_draws_near():
    limit = queries.ample_turns(3)
    early, late = (kroko(moves, turn_limit=limit, **TINY) for moves in ("", miss(0)))
    assert queries.exact_chances(reveal_secrets(early).position)
    assert queries.exact_chances(reveal_secrets(late).position) is None
