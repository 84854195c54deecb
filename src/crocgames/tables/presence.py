"""Who is at a table just now. None of it is stored, and it never raises a table's version."""

import contextlib
import math
from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from crocgames.tables.interfaces.clock import Clock
from crocgames.tables.table import Seat, Table

# Long enough for a reload, and for the next heartbeat from another server.
GRACE_SECONDS = 5.0


class Attendance(Struct, frozen=True):
    """Players are given by their number."""

    away: frozenset[int] = frozenset()
    replaceable: frozenset[int] = frozenset()
    big_screen: bool = False


class BigScreens:
    """Whether any is on at a table. Like a device, one counts for a moment after its last sign."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sockets = 0
        self._seen_at = -math.inf
        self._is_unreported = False

    @contextlib.contextmanager
    def connected(self) -> Iterator[None]:
        self._sockets += 1
        try:
            yield
        finally:
            self._sockets -= 1
            self.hear_of()

    def see(self) -> None:
        """For each poll."""
        self._is_unreported = True
        self.hear_of()

    def hear_of(self) -> None:
        self._seen_at = self._clock.monotonic()

    def report(self) -> bool:
        """Whether this server has seen one since its last report."""
        seen, self._is_unreported = self._is_unreported, False
        return seen or self._sockets > 0

    def any_is_on(self) -> bool:
        return self._sockets > 0 or self._clock.monotonic() - self._seen_at <= GRACE_SECONDS


class Presence:
    def __init__(self, clock: Clock, patience: float) -> None:
        self._clock = clock
        self.patience = patience
        self.big_screens = BigScreens(clock)
        self.is_cut_off = False
        self._sockets: Counter[str] = Counter()
        self._seen: dict[str, float] = {}
        self._unreported: set[str] = set()
        self._asked_at: dict[str | None, float] = {}  # Under None: the latest request by anyone.
        self._following_at: dict[str, float] = {}
        self._all_sockets = 0
        self._resumed_at = clock.now()

    @contextlib.contextmanager
    def connected(self, device: str | None) -> Iterator[None]:
        """No device is an onlooker."""
        socket = Counter([device] if device else [])
        self._sockets += socket
        self._all_sockets += 1
        try:
            yield
        finally:
            self._sockets -= socket
            self._all_sockets -= 1
            self._asked_at.pop(device, None)  # So the table stops as soon as its page is left.
            self.hear_of(socket)

    def see(self, device: str | None) -> None:
        """For each request. No device is an onlooker."""
        self._asked_at[None] = now = self._clock.monotonic()
        if device in self._seen:
            # Nobody has kept anyone waiting while all were away.
            if all(map(self.is_away, self._seen)):
                self._resumed_at = self._clock.now()
            self._seen[device] = self._asked_at[device] = now
            self._unreported.add(device)

    def hear_of(self, devices: Iterable[str]) -> None:
        """Onlookers are not noted, since there can be any number of them."""
        self._seen.update(dict.fromkeys(self._seen.keys() & devices, self._clock.monotonic()))

    def note_following(self, devices: Iterable[str]) -> None:
        """For those that get the moves by polling, or from another server."""
        now = self._clock.monotonic()
        self._following_at.update(dict.fromkeys(self._seen.keys() & devices, now))

    def is_following(self, device: str) -> bool:
        """Whether a move that is made now is sent to it."""
        if device in self._sockets:
            return True
        return self._clock.monotonic() - self._following_at.get(device, -math.inf) <= GRACE_SECONDS

    def expect(self, devices: set[str]) -> None:
        """Who has a part at the table. Whoever is new to this server counts as just seen."""
        now = self._clock.monotonic()
        self._seen = {device: self._seen.get(device, now) for device in devices}

    def report(self) -> list[str]:
        """The devices that this server has seen since its last report."""
        here, self._unreported = self._unreported | self._sockets.keys(), set()
        return sorted(here & self._seen.keys())

    def is_attended(self, table: Table) -> bool:
        """Whether a player or the host is here. Where only bots play, an onlooker counts too."""
        if self.is_cut_off and any(_is_guests(seat, table) for seat in table.setup.seats):
            return False
        if table.setup.has_no_hurry and _people_wait_for_each_other(table):
            return True
        since = self._clock.monotonic() - GRACE_SECONDS
        here = {device for device, at in self._asked_at.items() if at > since}
        if all(seat.level for seat in table.setup.seats):
            return bool(here or self._all_sockets)
        return any(device in here or device in self._sockets for device in table.setup.devices)

    def missing_for(self, device: str) -> float:
        if device in self._sockets:
            return 0.0
        return self._clock.monotonic() - self._seen.get(device, -math.inf)

    def is_away(self, device: str) -> bool:
        return self.missing_for(device) > GRACE_SECONDS

    def is_gone(self, device: str) -> bool:
        return self.missing_for(device) > max(self.patience, GRACE_SECONDS)

    def attendance(self, table: Table) -> Attendance:
        away, replaceable = set(), set()
        waited = self._clock.now() - max(table.ready_at, self._resumed_at)
        overdue = table.actor if waited > self.patience else None
        may_replace = table.status == "playing" and not table.setup.has_no_hurry
        for index, seat in enumerate(table.setup.seats):
            if seat.device is None:
                continue
            if is_away := (seat.left or self.is_away(seat.device)):
                away.add(seat.player)
            stalls = index == overdue or (is_away and self.is_gone(seat.device))
            if may_replace and stalls and not seat.stand_in:
                replaceable.add(seat.player)
        return Attendance(frozenset(away), frozenset(replaceable), self.big_screens.any_is_on())


def _people_wait_for_each_other(table: Table) -> bool:
    """Then a bot between them must not wait too, or it would be nobody's turn."""
    return len({seat.device for seat in table.setup.seats if seat.device and not seat.stand_in}) > 1


def _is_guests(seat: Seat, table: Table) -> bool:
    return seat.device not in (None, table.setup.party_host) and not seat.stand_in
