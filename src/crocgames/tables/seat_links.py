"""Moving a seat to another device, with a link that holds a secret."""

import hashlib
from collections.abc import Callable

from crocgames.tables import stand_ins
from crocgames.tables.presence import Presence
from crocgames.tables.refusal import Refusal
from crocgames.tables.table import Change, Seat, Setup, Table

LINK_SECONDS = 15 * 60
# The clocks of servers that share a database may differ a little.
SKEW_SECONDS = 60


def offer_seat(
    table: Table, device: str, player: int, secret: str, presence: Presence, now: float
) -> Change:
    """A player can offer their own seat, and the host that of someone who is away."""
    seat = table.player(player)
    if seat.device != device:
        table.check_host(device, "hand someone else's seat back")
        if player not in presence.attendance(table).away:
            raise Refusal("not_now", "Only the seat of someone who is away can be handed back.")
    offered = table.with_players(
        lambda other: other is seat,
        claim=_hashed(secret),
        claim_expires_at=now + LINK_SECONDS,
        claim_is_for_absence=seat.device != device,
    )
    return Change(offered)


def offered_seat(table: Table, device: str, secret: str, now: float) -> Seat:
    """The seat that this device could take with the secret."""
    setup = table.setup
    claim = _hashed(secret)
    seat = next((seat for seat in setup.everyone if seat.claim == claim), None)
    if seat is None and not _could_be_renewed(setup, device, claim):
        message = "That link's seat can no longer be moved to this device."
        raise Refusal("forbidden", message, reason="no_seat")
    if device == setup.host and table.status == "playing" and not (seat and seat.device == device):
        message = "During a round, the host's device cannot take another player's seat."
        raise Refusal("forbidden", message, reason="hosts_device")
    if seat is None or _has_expired(seat, now):
        raise Refusal("forbidden", "That link no longer works. Ask for a new one.")
    return seat


def claim_seat(table: Table, device: str, secret: str, now: float) -> Change:
    seat = offered_seat(table, device, secret, now)
    table = table.with_players(lambda other: other is seat, device=device, claim=None)
    # The hosting goes with a device's last seat.
    if not any(other.device == seat.device for other in table.setup.everyone):
        if seat.device == table.setup.host:
            table = table.with_setup(host=device)
        elif seat.device == table.setup.absent_host:
            table = table.with_setup(host=device, absent_host=None)
    return stand_ins.come_back(table, device, now)


def on_return(table: Table, device: str) -> Table:
    """Ends the links that were made because this device was away."""
    return _without_links(table, lambda seat: seat.device == device and seat.claim_is_for_absence)


def on_move(table: Table, mover: Seat) -> Table:
    """Whoever plays on where they are has not moved to another device, so their link ends."""
    return _without_links(table, lambda seat: seat is mover) if mover.claim else table


def _could_be_renewed(setup: Setup, device: str, claim: str) -> bool:
    """Whether the player that a dead link was for may still sit at another device."""
    elsewhere = {seat.player for seat in setup.everyone if seat.device not in (None, device)}
    gone = (*setup.removed, *(each.seat for each in setup.absences))
    return bool(elsewhere) and all(seat.player in elsewhere for seat in gone if seat.claim == claim)


def _without_links(table: Table, which: Callable[[Seat], bool]) -> Table:
    if any(seat.claim and which(seat) for seat in table.setup.everyone):
        return table.with_players(which, claim=None)
    return table


def _has_expired(seat: Seat, now: float) -> bool:
    """If more than a link's whole time is left, the clock was set back and its age is unknown."""
    ends = seat.claim_expires_at
    return ends is not None and not 0 <= ends - now <= LINK_SECONDS + SKEW_SECONDS


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
