"""Bounds a stored `ready_at` by the wait that it stood for. Another clock may have set it."""

from msgspec.structs import replace

from crocgames.core import contract
from crocgames.core.game import play_through
from crocgames.tables import event_cache
from crocgames.tables.interfaces.store import Store
from crocgames.tables.table import Change, Table


async def after_loading(store: Store, change: Change, known: Table | None, now: float) -> Change:
    table = change.table
    if table.state is None:
        return change
    if known and table.played_version == known.played_version:
        return without_a_move(change, known, now)
    if known and table.version == known.version + 1:
        # Those who are here are shown the move's events from now on.
        ready_at = now + _seconds_shown(table, change.cursor or 0)
    elif table.ready_at > now:
        latest = await store.moves_at(table.id, table.played_version) or ()
        moves = table.state.record()["moves"]
        earlier = play_through(table.state.game, moves[: len(moves) - len(latest)])
        ready_at = min(table.ready_at, now + _seconds_shown(table, contract.cursor(earlier)))
    else:
        ready_at = now
    return replace(change, table=replace(table, ready_at=ready_at))


def without_a_move(change: Change, before: Table, now: float) -> Change:
    """The wait goes on, unless whoever must move has come back, and their time starts afresh."""
    table, actor = change.table, before.actor
    is_back = (
        actor is not None
        and before.setup.seats[actor].stand_in
        and not table.setup.seats[actor].stand_in
    )
    ready_at = max(before.ready_at, now) if is_back else before.ready_at
    return replace(change, table=replace(table, ready_at=ready_at))


def _seconds_shown(table: Table, cursor: int) -> float:
    assert table.state is not None
    entries = contract.entries_since(table.state, cursor, None)
    return event_cache.seconds(table.setup.spec, entries) * table.setup.pace
