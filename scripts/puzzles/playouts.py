"""Plays a puzzle's moves out to the end of the round."""

import random
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

import crocgames
from crocgames.core import contract
from crocgames.core.game import Observation, State
from crocgames.games.halloween_crocs import phases


class Ending(NamedTuple):
    winners: list[int]
    own_turns: int
    """How many more turns the puzzle's seat had."""
    is_on_own_turn: bool


class Outlook(NamedTuple):
    """What follows a move. It is all counted in the same playouts, so that the parts agree."""

    chances: list[Fraction]
    """Each seat's. Those who tie share one win."""
    won: Fraction
    """The part of the seat's chance that comes by the end of its next turn."""
    lost: Fraction
    """How often the round is lost before that turn."""


def outlooks(
    seen: Observation, moves: Iterable[str], key: int, playouts: int, others: str = "trained"
) -> dict[str, Outlook]:
    """Every move meets the same hidden cards. The seat plays on as `trained`."""
    endings: dict[str, list[Ending]] = {move: [] for move in moves}
    for number in range(playouts):
        world = seen.sample(random.Random(key + number))
        for move, ends in endings.items():
            ends.append(_play_on(world.copy(), seen.seat, move, number, others))
    return {move: _outlook(ends, seen) for move, ends in endings.items()}


def _outlook(ends: list[Ending], seen: Observation) -> Outlook:
    soon = [end for end in ends if end.own_turns <= end.is_on_own_turn]
    lost = sum(not end.own_turns and seen.seat not in end.winners for end in ends)
    chances = [_wins(ends, seat) / len(ends) for seat in range(seen.game.players)]
    return Outlook(chances, _wins(soon, seen.seat) / len(ends), Fraction(lost, len(ends)))


def _wins(ends: list[Ending], seat: int) -> Fraction:
    return sum((Fraction(1, len(end.winners)) for end in ends if seat in end.winners), Fraction())


def _play_on(state: State, seat: int, move: str, seed: int, others: str) -> Ending:
    rng = random.Random(seed)
    own, other = state.game.bot("trained", seed), state.game.bot(others, seed)
    own_turns = [contract.turns(state)]
    state.apply(move)
    while (actor := state.actor) is not None:
        if actor == crocgames.CHANCE:
            state.apply(state.random_move(rng))
            continue
        seen = state.observe(actor)
        if actor == seat and contract.knowledge_of(seen).position.phase == phases.PLAY:
            own_turns.append(contract.turns(state))
        state.apply((own if actor == seat else other).choose(seen))
    return Ending(state.winners(), len(own_turns) - 1, contract.turns(state) == own_turns[-1] + 1)
