"""The reason that goes with a hint."""

import json
from pathlib import Path

import pytest

import crocgames
from crocgames.analysis import coach
from tests.engine.script import halloween
from tests.engine.variants import HALLOWEEN_GAMES, is_a_seat, walk

TEXT = Path(crocgames.__file__).parent / "web/games/halloween-crocs/text/en.json"


def reason(state, move):
    seen = state.observe(state.actor)
    return state.game._entry.explain(seen._position, int(state._legal(move)))["reason"]


def test_a_hint_finds_the_winning_move():
    state = halloween("draw candy1", slots=["2 2 2 2", "4"], hands=["ghost apple"])
    assert coach.hint(state.observe(0)) == {"move": "play candy1", "reason": "wins"}


@pytest.mark.parametrize(
    ("script", "slots", "move", "expected"),
    [
        ("draw pirate", ["2 2 2 2", "4"], "play pirate 1", "wins_unless_blocked"),
        ("draw pirate", ["", "4"], "play pirate 1", "steal"),
        ("draw candy1", ["1 1 1 1", "4 4"], "discard mummy", "not_yet"),
        ("draw candy1", ["apple"], "play candy1", "fill_for_later"),
        ("draw apple", ["", "4"], "play apple 1", "spoil"),
        ("draw zombie", ["apple"], "play zombie", "cure"),
        ("draw ghost", [], "play ghost", "again"),
        ("play pirate 1", ["", "4"], "block", "block"),
        ("play pirate 1, allow", ["", "1 4"], "take candy4", "take_most"),
        ("play pirate 1, allow", ["", "1 4"], "take candy1", "take_less"),
    ],
)
def test_the_reason_fits_the_move(script, slots, move, expected):
    assert reason(halloween(script, slots=slots), move) == expected


def test_every_legal_move_has_a_reason_that_the_client_can_put_in_words():
    given = {
        f"why.{reason(state, move)}"
        for game in HALLOWEEN_GAMES
        for state in walk(game, 1)
        if is_a_seat(state.actor)
        for move in state.moves()
    }
    assert len(given) > 15
    assert given <= set(json.loads(TEXT.read_text("utf-8")))
