"""The reason that goes with a hint."""

import json
from pathlib import Path

import pytest

import crocgames
from crocgames.analysis import hints
from crocgames.core.contract import knowledge_of, legal_move, spec_of
from tests.engine.script import halloween
from tests.engine.variants import HALLOWEEN_GAMES, is_a_seat, walk

TEXT = Path(crocgames.__file__).parent / "web/languages/en/halloween-crocs.json"


def reason(state, move):
    seen = state.observe(state.actor)
    return spec_of(state.game).hints.reason_for(
        knowledge_of(seen).position, int(legal_move(state, move))
    )


def test_a_hint_finds_the_winning_move():
    state = halloween("draw candy1", slots=["2 2 2 2", "4"], hands=["ghost apple"])
    assert hints.advise(state.observe(0)) == ("play candy1", "wins", None, None)


@pytest.mark.parametrize(
    ("script", "slots", "move", "expected"),
    [
        ("draw pirate", ["2 2 2 2", "4"], "play pirate 1", "wins_unless_blocked"),
        ("draw pirate", ["", "4"], "play pirate 1", "steal"),
        ("draw candy1", ["1 1 1 1", "4 4"], "discard mummy", "not_yet"),
        ("draw candy1", ["apple"], "play candy1", "fill_for_later"),
        ("draw apple", ["", "4"], "play apple 1", "spoil"),
        ("draw apple", [], "play apple 1", "spoil_early"),
        ("draw zombie", ["apple"], "play zombie", "cure"),
        ("draw zombie", ["apple apple"], "play zombie", "cure_one"),
        ("draw ghost", [], "play ghost", "again"),
        ("play pirate 1", ["", "4"], "block", "block"),
        ("play pirate 1, allow", ["", "1 4"], "take candy4", "take_most"),
        ("play pirate 1, allow", ["", "1 4"], "take candy1", "take_less"),
    ],
)
def test_the_reason_fits_the_move(script, slots, move, expected):
    assert reason(halloween(script, slots=slots), move) == expected


@pytest.mark.parametrize(
    ("thieves", "move", "expected"),
    [(1, "play candy1", "hide_high"), (0, "play candy1", "keep_high"), (1, "play candy4", "fill")],
)
def test_a_low_candy_is_explained_by_the_higher_one_that_is_kept(thieves, move, expected):
    deck = {"candy1": 9, "candy4": 9, "mummy": 20, "pirate": thieves}
    assert reason(halloween("draw candy1", hands=["candy4"], deck=deck), move) == expected


def test_candy_is_not_called_low_while_a_lower_one_is_kept():
    assert reason(halloween("draw candy3", hands=["candy1 candy4"]), "play candy3") == "fill"


@pytest.mark.parametrize(
    ("script", "move"), [("draw pirate", "play pirate 1"), ("play pirate 1", "block")]
)
def test_no_reason_speaks_of_candy_where_there_is_only_an_apple(script, move):
    assert reason(halloween(script, slots=["", "apple"], steal_apples=True), move) == "tried"


def test_a_theft_is_allowed_because_blocking_it_would_lose_the_round():
    state = halloween(
        "play reaper 1", slots=["1 1", "1 1 1 4", "4 4 4 4"], hands=["", "devil"], players=3
    )
    assert (reason(state, "allow"), reason(state, "block")) == ("not_yet", "long_shot")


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
