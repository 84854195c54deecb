"""A table that plays its game's tutorial. A rematch there is the tutorial again."""

from crocgames.core import contract
from crocgames.core.game import State
from crocgames.core.spec import Json
from crocgames.core.tutorial import Cue
from crocgames.games import registry
from crocgames.tables.refusal import Refusal
from crocgames.tables.requests import BotSeat, NewTable, PersonSeat
from crocgames.tables.table import Setup


def options_for(request: NewTable) -> Json:
    """The script holds only for these, so a server's own defaults do not apply."""
    spec = registry.find(request.game)
    tutorial = spec.require(spec.tutorial, "tutorial")
    if list(map(type, request.seats)) != [PersonSeat, BotSeat] or request.start != "full":
        raise Refusal("invalid_options", "A tutorial starts at once, with you and then one bot.")
    if request.options or request.tournament or request.clock:
        raise Refusal("invalid_options", "A tutorial takes no options, tournament or clock.")
    return dict(tutorial.options)


def cue(setup: Setup, state: State | None) -> Cue | None:
    """None at any other table, and once the game is over."""
    return contract.tutorial_cue(state) if setup.tutorial and state is not None else None


def check_move(setup: Setup, state: State, move: str) -> None:
    if (wanted := cue(setup, state)) and move not in wanted.moves:
        raise Refusal("illegal_move", f"This tutorial goes on with {' or '.join(wanted.moves)}.")
