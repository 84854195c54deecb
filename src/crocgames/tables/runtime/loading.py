"""Rebuilds a table from what is stored of it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from crocgames.core import contract
from crocgames.core.engine import constants
from crocgames.core.errors import Mistake
from crocgames.core.game import State, steps
from crocgames.games import registry
from crocgames.tables.interfaces.store import Store, Stored, Unreadable
from crocgames.tables.refusal import Refusal
from crocgames.tables.table import Change, Table

log = logging.getLogger("crocgames")


async def load(store: Store, table_id: str, known: Table | None = None) -> Change | None:
    """The table as it is stored, reached from the known one; None if there is nothing newer."""
    with refusing_damage(table_id):
        stored = await store.read(table_id, known.version if known else -1)
        if stored is None:
            return None
        state, cursor = _replayed(stored, known)
    played = stored.played_version
    table = Table(table_id, stored.version, stored.setup, state, stored.ready_at, played)
    return Change(table, cursor=cursor)


@contextmanager
def refusing_damage(table_id: str) -> Iterator[None]:
    try:
        yield
    except (Unreadable, Mistake) as error:
        # A move's own words stay out of the log, since they may name a card.
        move = error.values.get("move") if isinstance(error, Mistake) else None
        _log_once(table_id, f"stored move {move} cannot be made" if move else str(error))
        message = "What is stored of this table is damaged, so it cannot be opened."
        raise Refusal("damaged", message) from None


def _replayed(stored: Stored, known: Table | None) -> tuple[State | None, int | None]:
    setup = stored.setup
    registry.find(setup.game)
    if not setup.rounds:
        return None, None
    playing = setup.rounds[-1]
    if len(setup.seats) != len(playing.players):
        raise Unreadable("its seats do not match its round")
    if known is not None and known.state is not None and known.round_number == playing.number:
        state = known.state.copy()
    else:
        state = setup.game_of(playing).new_state()
    cursor = contract.cursor(state)
    for _ in steps(state, stored.moves):
        pass
    if state.actor == constants.CHANCE or (state.actor is None) == (playing.scores is None):
        raise Unreadable("its moves stop at the wrong place")
    return state, cursor


@lru_cache(4096)
def _log_once(table_id: str, cause: str) -> None:
    log.error("The table %s is damaged, and is refused: %s", table_id, cause)
