"""A seat's costliest move."""

import json

import pytest

from crocgames.analysis import mistakes, replays
from tests.engine.script import act, halloween

EFFORTS = [mistakes.BRIEF, mistakes.FULL._replace(batches=2, playouts_a_batch=20, first_playouts=4)]
each_effort = pytest.mark.parametrize("effort", EFFORTS, ids=["brief", "to the end"])


def costliest(state, seat, effort):
    (played,) = replays.read(json.dumps(state.record()).encode())
    return next(filter(None, mistakes.costliest_gradually(played, seat, effort)))["costliest"]


def one_candy_each_from_the_end(other_hand):
    hands, slots = ["candy3", other_hand], ["3 3 3 3", "4 3 3 3"]
    return halloween("draw bat", hands=hands, slots=slots)


@each_effort
def test_a_win_that_was_passed_up_is_named_with_what_the_seat_saw(effort):
    state = one_candy_each_from_the_end("candy4")
    seen = state.view(0)
    found = costliest(act(state, "play bat, play candy4"), 0, effort)
    assert (found["move"], found["better"], found["reason"]) == ("play bat", "play candy3", "wins")
    assert (found["turn"], found["view"], found["better_chance"]) == (9, seen, 1)
    assert found["chance"] < 0.8


@each_effort
def test_the_verdict_is_the_same_whatever_was_hidden_and_whatever_came_after(effort):
    lost = act(one_candy_each_from_the_end("candy4"), "play bat, play candy4")
    unpunished = act(one_candy_each_from_the_end("zombie"), "play bat, wait")
    assert costliest(lost, 0, effort) == costliest(unpunished, 0, effort) is not None


@each_effort
def test_no_move_is_named_where_the_choice_made_no_difference(effort):
    deck = {"candy1": 5, "bat": 200, "mummy": 200}
    state = halloween("play bat, wait, wait", hands=["bat bat"], deck=deck, turn_limit=6)
    assert costliest(state, 0, effort) is None


def test_a_lead_is_sure_only_beyond_its_noise():
    assert mistakes.least_lead([1, 1, 1], [0.5, 0.5, 0.5]) == 0.5
    assert mistakes.least_lead([1, 0, 1, 1], [0, 1, 0, 1]) < 0
    assert mistakes.least_lead([1, 0, 1, 1] * 100, [0, 1, 0, 1] * 100) == pytest.approx(
        0.125, abs=0.001
    )


@each_effort
def test_a_move_that_a_bot_made_for_the_player_is_not_theirs(effort):
    record = act(one_candy_each_from_the_end("candy4"), "play bat, play candy4").record()
    at = len(record["moves"]) - 1 - record["moves"][::-1].index("play bat")
    blamed = []
    for played_for in ([at], [at - 1], "nonsense", [[at]]):
        (played,) = replays.read(json.dumps(record | {"played_for": played_for}).encode())
        found = next(filter(None, mistakes.costliest_gradually(played, 0, effort)))["costliest"]
        blamed.append(found is not None and found["turn"] == 9)
    assert blamed == [False, True, True, True]
