"""What a device is told about a table. It is built only from what that device's seats may know."""

from dataclasses import asdict

from crocgames.core import tournament
from crocgames.core.entry import Json
from crocgames.tables.table import Setup, Table

ONLOOKER = "onlooker"
# A round of usual length fits, and a very long one costs no more to look back on.
LOG_ENTRIES = 600


def snapshot(table: Table, device: str | None, mark: int | None = None) -> Json:
    """With a mark, it has the events from there on. No device is an onlooker."""
    yours, state, actor = table.seats_of(device), table.state, table.actor
    viewers: dict[str, int | None] = {str(seat): seat for seat in yours}
    viewers = viewers or {ONLOOKER: None}
    told = {**summary(table, device), "actor": actor, "moves": [], "views": {}, "events": {}}
    if state is not None:
        told["views"] = {name: state.view(seat) for name, seat in viewers.items()}
        told["events"] = {
            name: [] if mark is None else state._events_from(mark, seat)
            for name, seat in viewers.items()
        }
        if actor in yours:
            told["moves"] = [str(move) for move in state.moves()]
    return told


def summary(table: Table, device: str | None) -> Json:
    setup = table.setup
    return {
        "id": table.id,
        "version": table.version,
        "status": table.status,
        "game": setup.game,
        "options": setup.options,
        "seats": [
            {
                "kind": seat.kind,
                "player": seat.player,
                "name": seat.name,
                "avatar": seat.avatar,
                "level": seat.level,
            }
            for seat in setup.seats
        ],
        "yours": table.seats_of(device),
        "hosting": device == setup.host,
        "start": setup.start,
        "pace": setup.pace,
        "round": table.round_number,
        "tournament": _standings(setup),
    }


def log(table: Table) -> list[Json]:
    """The round's latest public events, unless remembering them is the game."""
    if table.state is None or not table.setup.entry.open_past:
        return []
    return table.state._events_from(max(table.state._mark() - LOG_ENTRIES, 0), None)


def _standings(setup: Setup) -> Json | None:
    if setup.tournament is None:
        return None
    played = setup.played
    added = tournament.totals(played)
    totals = {index: added.get(seat.player, 0) for index, seat in enumerate(setup.seats)}
    return {
        **asdict(setup.tournament),
        "scores": [[scores.get(seat.player) for seat in setup.seats] for scores in played],
        "totals": list(totals.values()),
        "over": setup.finished,
        "winners": tournament.leaders(totals) if setup.finished else [],
    }
