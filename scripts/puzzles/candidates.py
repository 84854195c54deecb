"""Finds a position whose best move is not the obvious one, is sure, and can be explained."""

import random
from collections import Counter
from statistics import fmean

import crocgames
from crocgames.analysis.mistakes import least_lead
from crocgames.core import contract
from crocgames.core.engine.notation import Move
from crocgames.core.game import Observation
from crocgames.core.spec import Json
from crocgames.games.halloween_crocs import cards, moves
from crocgames.games.halloween_crocs.bots import hidden_cards, hints, move_values, search
from crocgames.games.halloween_crocs.bots.trained.evidence import Evidence
from crocgames.games.halloween_crocs.rules import Rules
from scripts.puzzles.answers import played_out
from scripts.puzzles.consequences import LEAST_CHANCE, consequences

PLAYERS = (2, 3, 3, 4)
LEAST_MOVES = 4
# These reasons say nothing about the position, or make it too easy.
VAGUE = ("tried", "long_shot", "wins")
TO_THE_END = 150
# The lead that the longest search must be sure of, in chance of winning.
LEAD = 0.05
EVENTS_TOLD = 16


def puzzle_of(unwanted: set[str], number: int) -> Json | None:
    """The first in the game with this number that is not of an unwanted kind."""
    game = crocgames.load("halloween-crocs", players=PLAYERS[number % len(PLAYERS)])
    state, rng = game.new_state(), random.Random(number)
    medium = game.bot("medium", seed=number)
    while state.actor is not None:
        if state.actor == crocgames.CHANCE:
            state.apply(state.random_move(rng))
            continue
        seen = state.observe(state.actor)
        obvious = medium.choose(seen)
        if found := _puzzle(seen, obvious, unwanted, number):
            answer = played_out(state, found["best"])
            return found | {"answer": answer, "played": ",".join(state.record()["moves"])}
        state.apply(obvious)
    return None


def _puzzle(seen: Observation, obvious: Move, unwanted: set[str], key: int) -> Json | None:
    if len(seen.moves) < LEAST_MOVES or seen.view["phase"] != "play":
        return None
    position, entries = contract.knowledge_of(seen)
    best = move_values.promising(position, entries)[0]
    reason, kind = hints.reason_for(position, best), _kind(position, best)
    if best == int(obvious) or reason in VAGUE or kind in unwanted:
        return None
    ranked = _surely_ranked(seen, best, key)
    if not (ranked and (follows := consequences(seen, ranked, str(obvious), key))):
        return None
    return {
        "kind": kind,
        "view": seen.view,
        "log": [event for event in seen.history if event["type"] != "deal"][-EVENTS_TOLD:],
        "best": ranked[0],
        "reason": reason,
        "obvious": str(obvious),
        **follows,
    }


def _kind(position: Rules, move: int) -> str:
    if not moves.is_play(move):
        return "discard"
    card = position.acts_as(moves.card_of(move))
    if card in (cards.GHOST, cards.BAT):
        return "turn order"
    return (
        "candy" if cards.is_candy(card) else "theft" if cards.is_thief(card) else cards.NAMES[card]
    )


def _surely_ranked(seen: Observation, best: int, key: int) -> list[str] | None:
    """The moves, the best first, if that one leads in three ever longer searches."""
    position, entries = contract.knowledge_of(seen)
    legal = sorted(seen.moves, key=lambda move: int(move) != best)
    ids = [int(move) for move in legal]
    if not _leads(move_values.outcomes(position, entries, ids, key, 30, 2), LEAD):
        return None
    # A solver has not sat through the game, so the move must not rest on remembering it.
    guesses = [[hidden_cards.one_pool(position)]], Counter[tuple[int, int]]()
    forgetful = search.guessing_search(position, Evidence(), guesses, key + 1, TO_THE_END)
    if not _leads(forgetful.outcomes(seen.seat, ids, 200), 2 * LEAD):
        return None
    runs = move_values.outcomes(position, entries, ids, key + 2, 2000, TO_THE_END)
    if not _leads(runs, LEAD) or any(least_lead(runs[0], run) < LEAD for run in runs[1:]):
        return None
    chances = dict(zip(map(str, legal), map(fmean, runs), strict=True))
    return sorted(chances, key=lambda move: -chances[move])


def _leads(runs: list[list[float]], lead: float) -> bool:
    return fmean(runs[0]) >= max(LEAST_CHANCE, lead + max(map(fmean, runs[1:])))
