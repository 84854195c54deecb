"""A puzzle's best move played out, for the page to show on its table."""

import random

import crocgames
from crocgames.core import contract
from crocgames.core.game import State
from crocgames.core.spec import Json


def played_out(position: State, move: str) -> Json:
    """The events until the turn ends, and what they change in the solver's view.

    A theft is allowed, since a block would not show what the move is for.
    """
    seat, state = position.actor, position.copy()
    assert seat is not None
    cursor, turns = contract.cursor(state), contract.turns(state)
    bot, rng = state.game.bot("medium", seed=0), random.Random(cursor)
    state.apply(move)
    while state.actor is not None and contract.turns(state) == turns:
        if state.actor == crocgames.CHANCE:
            state.apply(state.random_move(rng))
        else:
            state.apply(bot.choose(state.observe(seat)) if state.actor == seat else "allow")
    before = position.view(seat)
    changes = {key: value for key, value in state.view(seat).items() if value != before[key]}
    return {"events": contract.events_since(state, cursor, seat), "changes": changes}
