"""Why a hint is not the obvious move: each sentence as a claim, checked by making both moves."""

import json

import pytest

from crocgames.analysis.hints import Advice, advise
from crocgames.cli.play.hint_text import hint_text
from crocgames.core.contract import knowledge_of, legal_move, spec_of
from tests.engine.script import halloween
from tests.engine.test_hint_reasons import UNUSUAL_GAMES, Case, candies
from tests.engine.test_hints import TEXT
from tests.engine.variants import HALLOWEEN_GAMES, is_a_seat, walk


def passed_over(state, move):
    seen = knowledge_of(state.observe(state.actor)).position
    found = spec_of(state.game).hints.passed_over(seen, int(legal_move(state, str(move))))
    return found and (next(str(m) for m in state.moves() if int(m) == found[0]), found[1])


def laid(case, seat):
    return candies(case.before["slots"][seat])


def is_close(case, seat):
    last = case.state.game.options["slots"] - 1
    return len(laid(case, seat)) == len(case.before["slots"][seat]) == last


def nobody_is_close(case):
    return not any(is_close(case, seat) for seat in range(case.state.game.players))


def keeps(case, other):
    return other.card in case.after["hand"]


def points(case):
    return case.gain("points", case.me)


# Each is given the hinted move and the obvious one.
CLAIMS = {
    "loses": lambda c, o: o.loses and not c.loses,
    "tried": lambda c, o: not c.wins,
    "no_hurry": lambda c, o: o.card == "zombie" and keeps(c, o) and nobody_is_close(c),
    "cure_later": lambda c, o: CLAIMS["no_hurry"](c, o) and points(c) > 0,
    "from_pile": lambda c, o: c.card == "skeleton" and points(c) > 0 and keeps(c, o),
    "low_first": lambda c, o: 0 < points(c) < points(o) and keeps(c, o) and c.fears_a_thief(),
    "same_later": lambda c, o: (
        keeps(c, o) and len(c.after["slots"][c.me]) < c.state.game.options["slots"]
    ),
    "plays_again": lambda c, o: c.after["turn"] == c.me and keeps(c, o),
    "urgent": lambda c, o: is_close(c, c.target) and c.gain("scores", c.target) < 0,
    "costs_more": lambda c, o: -c.gain("scores", c.target) > o.gain("scores", c.me),
    "counts_twice": lambda c, o: points(c) - c.gain("points", c.target) > points(o) > 0,
    "spoilt": lambda c, o: points(o) > 0 == o.after["scores"][c.me],
    "safe": lambda c, o: points(o) > 0 and keeps(c, o) and c.fears_a_thief(),
    "can_wait": lambda c, o: points(o) > 0 and keeps(c, o),
    "any_hand": lambda c, o: c.seen("snatch") and o.seen("snatch"),
    "richer": lambda c, o: max(laid(c, c.target)) > max(laid(c, o.target), default=0),
    "nearer": lambda c, o: len(laid(c, c.target)) > len(laid(c, o.target)),
    "fewer_cards": lambda c, o: c.before["hand_sizes"][c.target] < c.before["hand_sizes"][o.target],
    "takes_again": lambda c, o: c.after["slots"][c.me].count(o.card) > c.slots.count(o.card),
    "reaper": lambda c, o: o.card == "candy4" and c.state.game.options["deck"]["reaper"],
}


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 9), marks=pytest.mark.slow)])
def test_every_comparison_is_true_of_both_moves(seeds):
    given = set()
    for number, game in enumerate([*HALLOWEEN_GAMES[:3], *UNUSUAL_GAMES]):
        for state in (state for seed in seeds for state in walk(game, 100 * seed + number)):
            for move in state.moves() if is_a_seat(state.actor) else ():
                if found := passed_over(state, move):
                    obvious, word = found
                    given.add(word)
                    case, other = Case(state, move), Case(state, legal_move(state, obvious))
                    assert CLAIMS[word](case, other), (word, move, obvious, case.before)
    assert given == CLAIMS.keys() if len(seeds) > 1 else len(given) > 12


def test_every_sentence_has_a_claim():
    keys = {key for key in json.loads(TEXT.read_text("utf-8")) if key.startswith("why_not.")}
    assert keys == {f"why_not.{word}" for word in CLAIMS}


@pytest.mark.parametrize(
    ("slots", "move", "expected"),
    [
        ([], "play candy2", ("play candy4", "low_first")),
        (["1 1 1 apple"], "play candy2", ("play candy4", "low_first")),
        ([], "play candy4", None),
        (["", "1 1 1 1"], "play apple 1", ("play candy4", "urgent")),
        (["", "4 3"], "play apple 1", ("play candy4", "costs_more")),
        (["1 1 1 1", "4 4 4"], "play apple 1", ("play candy4", "loses")),
    ],
)
def test_the_highest_candy_is_the_obvious_move(slots, move, expected):
    state = halloween("draw candy2", slots=slots, hands=["candy1 candy4 apple"])
    assert passed_over(state, move) == expected


def test_a_hint_is_the_same_whatever_the_others_hold():
    one, other = (
        halloween("draw candy2", hands=["candy1 candy4", theirs]).observe(0)
        for theirs in ("pirate pirate", "mummy bat")
    )
    assert advise(one) == advise(other)


def test_the_terminal_names_the_seat_that_was_passed_over():
    advice = Advice("play pirate 1", "steal", "play pirate 2", "richer")
    assert hint_text("halloween-crocs", advice, ["Ann", "Ben", "{Cy}"]) == (
        "Hint: play the Pirate on Ben. Why not aim at {Cy}? Ben has a higher candy to steal."
    )
