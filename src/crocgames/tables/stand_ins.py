"""People who go and come back. A bot can stand in for them, so nobody can stall a table."""

from msgspec.structs import replace

from crocgames.tables import hosting, missed_games, seating
from crocgames.tables.presence import Presence
from crocgames.tables.refusal import Refusal
from crocgames.tables.table import Change, Table


def leave(table: Table, device: str, presence: Presence) -> Change:
    if device not in table.setup.devices:
        return Change(table)
    players = {seat.player for seat in table.setup.everyone if seat.device == device}
    table = missed_games.note_absence(table, lambda seat: seat.device == device)
    table = seating.without(table, players)
    table = table.with_players(lambda seat: seat.device == device, stand_in=True, left=True)
    return Change(hosting.give_up_hosting(table, device, presence))


def stand_in(table: Table, device: str, player: int, presence: Presence) -> Change:
    if device not in table.setup.devices:
        raise Refusal("forbidden", "Only the players and the host can let a bot stand in.")
    if table.player(player).stand_in:
        return Change(table)
    if table.setup.has_no_hurry:
        raise Refusal("forbidden", "This table has no hurry, so no bot stands in for anyone.")
    if player not in presence.attendance(table).replaceable:
        wait = f"{presence.patience:g} seconds"
        raise Refusal("not_now", f"A bot stands in only for someone away or overdue for {wait}.")
    table = missed_games.note_absence(table, lambda seat: seat.player == player)
    return Change(table.with_players(lambda seat: seat.player == player, stand_in=True))


def come_back(table: Table, device: str, now: float) -> Change:
    back = [index for index in table.seats_of(device) if table.setup.seats[index].stand_in]
    if not back:
        return Change(table)
    table = table.with_players(lambda seat: seat.device == device, stand_in=False, left=False)
    table = missed_games.note_return(table, device).with_setup(host=table.setup.host or device)
    # Their time starts afresh, or they would be overdue again at once.
    ready_at = max(table.ready_at, now) if table.actor in back else table.ready_at
    return Change(replace(table, ready_at=ready_at))
