"""Pictures that players show to the table. Only a table with no hurry stores any."""

from collections import deque
from collections.abc import Callable

from crocgames.tables.frames import Reaction
from crocgames.tables.interfaces.clock import Clock
from crocgames.tables.presence import Presence
from crocgames.tables.refusal import Refusal
from crocgames.tables.requests import React
from crocgames.tables.table import Change, Table

# A device may send this many in that time.
MOST = 5
SECONDS = 10
# Long enough to bridge the gap between two polls. One that is older has lost its point.
FRESH_SECONDS = 3


def switch(table: Table, device: str, on: bool) -> Change:
    table.check_host(device, "switch reactions on or off")
    return Change(table.with_setup(reactions=on))


def is_for_later(table: Table, presence: Presence) -> bool:
    """In a slow game, whoever is waved at is usually away."""
    setup = table.setup
    devices = {seat.device for seat in setup.seats if seat.device}
    return setup.clock == "no_hurry" and not all(map(presence.is_following, devices))


def keep_for_later(table: Table, reaction: Reaction) -> Change:
    kept = {reaction.player: (reaction.reaction, reaction.at)}
    return Change(table.with_setup(greetings=table.setup.greetings | kept))


class Reactions:
    """The recent ones at one table, and who wants to be told of the next."""

    def __init__(self, clock: Clock) -> None:
        self.watchers: set[Callable[[Reaction], None]] = set()
        self._clock = clock
        self._recent: deque[tuple[float, Reaction]] = deque()  # Each with when it arrived.

    def make(self, table: Table, device: str, request: React) -> Reaction:
        own = {table.setup.seats[seat].player for seat in table.seats_of(device)}
        if request.player not in own or table.player(request.player).left:
            raise Refusal("forbidden", "Only a seated player can react, and only as themselves.")
        if not table.setup.reactions:
            raise Refusal("forbidden", "The host has switched reactions off.")
        recent = self._within(SECONDS)
        if sum(reaction.player in own for reaction in recent) >= MOST:
            raise Refusal("too_many", f"A device may send {MOST} reactions in {SECONDS} seconds.")
        latest = max((reaction.at for reaction in recent), default=0)
        at = max(int(self._clock.now() * 1000), latest + 1)
        reaction = Reaction(request.picture, request.player, at)
        self.show(reaction)
        return reaction

    def show(self, reaction: Reaction) -> None:
        """Once, although a server also hears its own notices."""
        now = self._clock.monotonic()
        while self._recent and self._recent[0][0] <= now - SECONDS:
            self._recent.popleft()
        if reaction not in self._within(SECONDS):
            self._recent.append((now, reaction))
            for watcher in self.watchers:
                watcher(reaction)

    def after(self, at: int) -> list[Reaction]:
        return [reaction for reaction in self._within(FRESH_SECONDS) if reaction.at > at]

    def _within(self, seconds: float) -> list[Reaction]:
        since = self._clock.monotonic() - seconds
        return [reaction for arrived, reaction in self._recent if arrived > since]
