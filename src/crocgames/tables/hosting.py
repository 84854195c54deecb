"""Who hosts a table when its host is away or has left."""

from crocgames.tables.presence import Presence
from crocgames.tables.table import Change, Table


def give_up_hosting(table: Table, device: str, presence: Presence) -> Table:
    """For a device that has left on purpose, and so does not get it back."""
    if table.setup.absent_host == device:
        table = table.with_setup(absent_host=None)
    if table.setup.host == device:
        table = table.with_setup(host=_next_host(table, presence) or _next_host(table, None))
    return table


def pass_hosting(table: Table, presence: Presence) -> Change:
    """To the first player who is here, once the host has been gone for long enough."""
    host = table.setup.host
    # A host can remove a player, which would skip an absent one after all.
    if host is not None and table.setup.has_no_hurry:
        return Change(table)
    successor = _next_host(table, presence) if host is None or presence.is_gone(host) else None
    if successor is None:
        return Change(table)
    return Change(table.with_setup(host=successor, absent_host=table.setup.absent_host or host))


def restore_hosting(table: Table, device: str) -> Table:
    if device != table.setup.absent_host:
        return table
    return table.with_setup(host=device, absent_host=None)


def _next_host(table: Table, presence: Presence | None) -> str | None:
    devices = (seat.device for seat in table.setup.everyone if seat.device and not seat.left)
    return next((device for device in devices if not (presence and presence.is_away(device))), None)
