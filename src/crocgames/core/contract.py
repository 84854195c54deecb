"""What the package's other layers may ask of games, states and observations, beyond what users can.

These are functions so that the public classes stay small. None of them shows a secret to a seat
that may not know it: reveal.py is the one way to those.
"""

from typing import NamedTuple

from crocgames.core.bots.policy import Policy
from crocgames.core.engine import journal
from crocgames.core.engine.journal import Entries
from crocgames.core.engine.notation import Move
from crocgames.core.engine.position import Position
from crocgames.core.game import Game, Observation, State
from crocgames.core.spec import Json, Spec
from crocgames.core.tutorial import Cue


class Knowledge(NamedTuple):
    """One seat's copies of the position and the journal, for a game's capabilities to read."""

    position: Position
    entries: Entries


def spec_of(game: Game) -> Spec:
    return game._spec


def blank_position(game: Game) -> Position:
    """For compiled code that plays its own games, with no `State` in front."""
    position: Position = game._spec.rules(game._players, game._options)
    return position


def new_policy(game: Game) -> Policy:
    """The built-in bots, on a blank position."""
    return game._spec.bots.policy(blank_position(game))


def knowledge_of(observation: Observation) -> Knowledge:
    return Knowledge(observation._position, observation._journal)


def cursor(state: State) -> int:
    """The present point in a game, from which `events_since` can later tell. The start is 0."""
    return len(state._journal)


def moves_made(state: State) -> int:
    """As many as its record has, without the cost of writing that."""
    return journal.count_moves(state._journal)


def events_since(state: State, start: int, seat: int | None) -> list[Json]:
    """As that seat may know them. None is an onlooker."""
    return state._spec.describe_all(state._entries_since(start, seat))


def entries_since(state: State, start: int, seat: int | None) -> Entries:
    """The same, still packed, and with the moves among them."""
    return state._entries_since(start, seat)


def public_view(state: State) -> Json:
    """The part of `state.view(seat)` that is the same for every seat."""
    return state._spec.public_view(state._position)


def private_view(state: State, seat: int | None) -> Json:
    """The rest of it."""
    return state._private_view(seat)


def turns(state: State) -> int:
    return state._position.turns


def legal_move(state: State, move: object) -> Move:
    """Reads a move without making it, or raises `IllegalMove`."""
    return state._legal_move(move)


def automatic_move(state: State) -> Move | None:
    """The move that a table makes for the seat that must act, if that seat has no real choice."""
    legal = state._position.legal_moves()
    if len(legal) == 1 and legal[0] in state._spec.automatic_moves:
        return state._spec.notation.by_id[legal[0]]
    return None


def tutorial_cue(state: State) -> Cue | None:
    """For a game that has followed its spec's tutorial so far, and is not over."""
    if state._spec.tutorial is None or state.actor is None:
        return None
    return state._spec.tutorial.steps[moves_made(state)].cue(state._position)


def praise(state: State) -> list[Json] | None:
    """What each seat did well, if the game has a way to tell."""
    if state._spec.praise is None:
        return None
    return state._spec.praise.praise(state._position.players, entries_since(state, 0, None))
