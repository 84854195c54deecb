"""Who may come to a table: the host's lock, and the guests who were removed from a party."""

from crocgames.tables.refusal import Refusal
from crocgames.tables.table import Change, Setup, Table


def switch_lock(table: Table, device: str, on: bool) -> Change:
    table.check_host(device, "lock the table")
    return Change(table if on == table.setup.locked else table.with_setup(locked=on))


def keep_out(table: Table, device: str) -> Table:
    """For a device whose player has just been removed. Another player on it keeps it in."""
    setup = table.setup
    if setup.party_host is None or any(seat.device == device for seat in setup.everyone):
        return table
    absent_host = None if setup.absent_host == device else setup.absent_host
    return table.with_setup(kept_out=(*setup.kept_out, device), absent_host=absent_host)


def readmit(table: Table, device: str) -> Change:
    table.check_host(device, "let removed guests come back")
    return Change(table.with_setup(kept_out=()) if table.setup.kept_out else table)


def may_join(setup: Setup, device: str | None) -> bool:
    """A table whose host has left has nobody to unlock it."""
    return (
        not setup.locked
        or setup.host in (None, device)
        or (device is not None and device == setup.party_host)
    )


def check_may_join(setup: Setup, device: str) -> None:
    _check_not_removed(setup, device)
    if not may_join(setup, device):
        raise _locked()


def check_may_watch(setup: Setup, device: str, *, has_been_here: bool) -> None:
    """At a party, the lock also shuts out onlookers who have not been there before."""
    _check_not_removed(setup, device)
    if not (has_been_here or device in setup.devices or may_join(setup, device)):
        raise _locked()


def _check_not_removed(setup: Setup, device: str) -> None:
    if device in setup.kept_out:
        raise Refusal("forbidden", "The host has removed you from this party.", reason="removed")


def _locked() -> Refusal:
    return Refusal("forbidden", "The host has locked the table.", reason="locked")
