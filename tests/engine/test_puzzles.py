"""Every puzzle is a real position, and holds only what its seat may know."""

import json
from pathlib import Path
from statistics import fmean

import pytest

import crocgames
from crocgames.core import contract
from crocgames.core.engine.position import COMPILED
from scripts.puzzles.answers import played_out, winning_card
from scripts.puzzles.playouts import Outlook, outlooks
from tests.engine.script import halloween
from tests.engine.test_hints import reason

FILE = Path(crocgames.__file__).parent / "web/games/halloween-crocs/pages/puzzles.json"
SETS = json.loads(FILE.read_text("utf-8"))
GAMES = Path(__file__).with_name("puzzle_games.txt").read_text("utf-8").splitlines()
PUZZLES = list(zip(SETS["daily"] + SETS["extra"], GAMES, strict=True))


def position(puzzle, played):
    state = crocgames.load("halloween-crocs", players=len(puzzle["view"]["slots"])).new_state()
    for move in played.split(","):
        state.apply(move)
    return state


def test_there_is_one_for_every_day_of_a_year_and_none_comes_twice():
    assert len(SETS["daily"]) == 366
    assert len(set(GAMES)) == len(GAMES) == 450


def test_each_is_what_its_seat_sees_and_has_one_best_move():
    for puzzle, played in PUZZLES:
        state = position(puzzle, played)
        seen = state.observe(state.actor)
        assert puzzle["view"] == seen.view
        assert (
            puzzle["log"] == [e for e in seen.history if e["type"] != "deal"][-len(puzzle["log"]) :]
        )
        chances = dict(puzzle["chances"])
        assert chances.keys() == set(map(str, state.moves()))
        assert chances.pop(puzzle["best"]) > max(chances.values()) + 0.05
        assert puzzle["reason"] == reason(state, puzzle["best"])


def test_each_answer_is_its_move_played_to_the_end_of_the_turn():
    for puzzle, played in PUZZLES:
        answer, seat = puzzle["answer"], puzzle["view"]["seat"]
        assert answer == played_out(position(puzzle, played), puzzle["best"])
        first, *_, last = answer["events"]
        assert [first["type"], first["card"]] == puzzle["best"].split()[:2]
        assert last["type"] in ("turn", "end")
        assert (puzzle["view"] | answer["changes"])["seat"] == first["seat"] == seat


@pytest.mark.parametrize(
    ("own", "rival", "hand", "card"),
    [
        ("1 1 1 1", "1 2", "candy1 candy4", "candy4"),
        ("1 1 1 1", "3 3", "candy1 pirate", "pirate"),
        ("1 1 1 1", "4 1", "candy1", None),
        ("1 1 1", "4 4", "candy4 pirate dracula", "dracula"),
        ("1 1 1", "4", "dracula", None),
        ("1 1 1", "4 4 1", "reaper", "reaper"),
        ("1 1 1", "4 4 apple", "reaper", None),
        ("4 4 4 apple", "1", "candy4", None),
    ],
)
def test_a_winning_card_fills_the_slots_and_leads(own, rival, hand, card):
    view = halloween("draw mummy", slots=[own, rival], hands=[hand]).view(0)
    assert winning_card(view, 5) == card


def test_no_figure_contradicts_another():
    for number, (puzzle, _) in enumerate(PUZZLES):
        assert puzzle["soon"].keys() == puzzle["chances"].keys()
        for move, chance in puzzle["chances"].items():
            soon = puzzle["soon"][move]
            assert 0 <= soon["won"] <= chance <= round(1 - soon["lost"], 2) <= 1, (number, move)
        if threat := puzzle["threat"]:
            assert threat["seat"] != puzzle["view"]["seat"]
            for move in ("best", "obvious"):
                assert round(threat[move] + puzzle["chances"][puzzle[move]], 2) <= 1, number


def test_a_shared_win_counts_alike_in_every_figure():
    state = crocgames.load(
        "halloween-crocs", players=2, deck={"candy1": 40}, turn_limit=2
    ).new_state()
    while state.actor == crocgames.CHANCE:
        state.apply("draw candy1")
    found = outlooks(state.observe(0), ["play candy1"], key=0, playouts=3)
    assert found == {"play candy1": Outlook(chances=[0.5, 0.5], won=0.5, lost=0)}


def test_each_can_be_won_and_its_answer_is_safer_quicker_or_holds_a_rival_back():
    for puzzle, _ in PUZZLES:
        best, obvious = (puzzle["soon"][puzzle[move]] for move in ("best", "obvious"))
        threat = puzzle["threat"] or {"best": 0, "obvious": 0}
        gains = [
            obvious["lost"] - best["lost"],
            best["won"] - obvious["won"],
            threat["obvious"] - threat["best"],
        ]
        assert round(max(gains), 2) >= 0.2
        assert puzzle["chances"][puzzle["best"]] >= 0.2


@pytest.mark.slow
@pytest.mark.parametrize("number", range(0, len(PUZZLES), 25) if COMPILED else [0])
def test_a_search_with_other_luck_finds_the_same_move(number):
    puzzle, played = PUZZLES[number]
    state = position(puzzle, played)
    known, moves = contract.knowledge_of(state.observe(state.actor)), state.moves()
    values = contract.spec_of(state.game).move_values
    runs = values.outcomes(*known, [*map(int, moves)], 2**30, 600, 150)
    assert max(zip(map(fmean, runs), map(str, moves), strict=True))[1] == puzzle["best"]
