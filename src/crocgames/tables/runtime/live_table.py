"""A table that is in memory. Each change is stored first, and only then shown to its watchers."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Awaitable, Callable

from crocgames.tables import actions, hosting, missed_moves, play, recap, seat_links, snapshots
from crocgames.tables.frames import Snapshot
from crocgames.tables.interfaces.clock import SteadyClock
from crocgames.tables.interfaces.store import Conflict, Step
from crocgames.tables.presence import Attendance, Presence
from crocgames.tables.reactions import Reactions
from crocgames.tables.refusal import Refusal
from crocgames.tables.requests import Claim, Request
from crocgames.tables.runtime import waits
from crocgames.tables.runtime.bot_runner import BotRunner
from crocgames.tables.runtime.dependencies import Dependencies
from crocgames.tables.runtime.loading import load
from crocgames.tables.runtime.move_timer import MoveTimer
from crocgames.tables.snapshots import Broadcast
from crocgames.tables.table import Change, Table

# Few, since in Kroko Loko the events of the past are for the players to remember.
CURSORS_KEPT = 8


class LiveTable:
    def __init__(self, table: Table, dependencies: Dependencies, patience: float) -> None:
        self._store, self._wall_clock, self._chance, thinker = dependencies
        # Every wait at the table goes by this one, `ready_at` too.
        self._clock = SteadyClock(self._wall_clock)
        self.table = table
        self.watchers: set[Callable[[Broadcast], None]] = set()
        self.presence = Presence(self._clock, patience)
        self.attendance = Attendance()
        self.reactions = Reactions(self._clock)
        self.used_at = self._clock.monotonic()
        self.bots = BotRunner(thinker, self._clock, self.presence, self._make_bot_move)
        self.timer = MoveTimer(self._clock, self.presence)
        self._lock = asyncio.Lock()
        self._in_doubt = False  # whether a commit was tried and its outcome never learnt
        # The first and the last version of each recent position, and its place in the game.
        self._cursors: deque[tuple[int, int, int]] = deque(maxlen=CURSORS_KEPT)
        self.presence.expect(table.setup.devices)
        self._update_attendance()

    def snapshot(self, device: str | None, change: Change | None = None) -> Snapshot:
        """With the events of a change, if one is given."""
        change = change or Change(self.table)
        broadcast = Broadcast(change, self.bots.seconds_waited(change.table))
        return broadcast.fill_in(snapshots.blank(broadcast.table, device, self.attendance))

    def full_snapshot(self, device: str | None) -> Snapshot:
        """For a device that has seen nothing yet."""
        return recap.add_to(self.snapshot(device), self.table)

    def snapshot_since(self, device: str | None, version: int) -> Snapshot:
        """With the events since that version if it is recent, and otherwise a full one."""
        if version >= self.table.played_version:
            return self.snapshot(device)
        for first, last, cursor in self._cursors:
            if first <= version <= last:
                return self.snapshot(device, Change(self.table, cursor=cursor))
        return self.full_snapshot(device)

    def link_time(self) -> float:
        """A seat link ends by the date too, since the steady clock stops while a laptop sleeps."""
        return max(self._clock.now(), self._wall_clock.now())

    def act(self, device: str, request: Request) -> Awaitable[Change]:
        def decide(table: Table) -> Change:
            now = self.link_time() if isinstance(request, Claim) else self._clock.now()
            return actions.decide(table, device, request, self.presence, self._chance, now)

        return self.change(decide, request.key_for(device))

    async def change(self, decide: Callable[[Table], Change], key: str | None = None) -> Change:
        """One at a time. A repeated key has no second effect."""
        async with self._lock:
            if self._in_doubt:
                await self._catch_up()
            while True:
                try:
                    return await self._commit(decide(self.table), key)
                except (Refusal, Conflict) as error:
                    # Another server may have moved the table on, perhaps with this very request.
                    moved_on = await self._catch_up()
                    if await self._has_key(key):
                        return Change(self.table)
                    if moved_on:
                        continue
                    if isinstance(error, Conflict):
                        raise Refusal("not_found", "This table has expired.") from None
                    raise

    async def skip(self, device: str) -> Change:
        """Under the lock, so that no bot's move is cancelled while it is being stored."""
        async with self._lock:
            await self._catch_up()
            self.bots.skip(self.table, device)
            return Change(self.table)

    async def refresh(self) -> None:
        """Learns what another server has stored."""
        async with self._lock:
            await self._catch_up()

    async def learn_of(self, version: int) -> None:
        async with self._lock:
            if version > self.table.version:
                await self._catch_up()

    def announce_attendance(self) -> None:
        """Tells the watchers if someone, or a big screen, has gone or come."""
        if self._update_attendance():
            self._broadcast(Change(self.table))

    async def keep_hosted(self) -> None:
        if hosting.pass_hosting(self.table, self.presence).table is not self.table:
            await self.change(lambda table: hosting.pass_hosting(table, self.presence))

    async def notice(self, device: str | None) -> None:
        """Call it at each sign of a device. No device is an onlooker."""

        def on_return(table: Table) -> Table:
            return hosting.restore_hosting(seat_links.on_return(table, device or ""), device or "")

        self.bots.plan(self.table)  # First, to learn of a time with nobody here.
        self.timer.check_for_pause(self.table)
        self.presence.see(device)
        self.bots.plan(self.table)
        if device is not None and on_return(self.table) is not self.table:
            # If that cannot be stored just now, the next sign will do it.
            with contextlib.suppress(Refusal):
                await self.change(lambda table: Change(on_return(table)))

    async def _make_bot_move(self, version: int, move: str) -> None:
        await self.change(
            lambda table: play.bot_move(table, version, move, self._chance, self._clock.now())
        )

    async def _commit(self, change: Change, key: str | None) -> Change:
        before, after = self.table, change.table
        if after is before:
            return change
        # A repeated move is out of date, but a repeated join looks like a new one.
        if after.setup.admitted > before.setup.admitted and await self._has_key(key):
            return Change(before)
        if change.cursor is None:
            after = waits.without_a_move(change, before, self._clock.now()).table
        else:
            after = missed_moves.noting_absent(before, change, self.presence)
        version = before.version + 1
        played = before.played_version if change.cursor is None else version
        after = Table(after.id, version, after.setup, after.state, after.ready_at, played)
        seconds = self.timer.seconds(before) if change.moves else None
        step = Step(
            before, after, change.moves, key, self._wall_clock.now(), seconds, change.by_bot
        )
        change = Change(after, change.moves, change.cursor)
        self._in_doubt = True
        try:
            await self._store.write(step)
        except Refusal:
            self.timer.discard()  # Waiting for the database to come back is not thinking.
            # The connection can fail after the database has committed.
            stored = await self._store.moves_at(after.id, after.version)
            if not change.moves or stored != change.moves:
                raise
        self._in_doubt = False
        if change.cursor is not None:
            self.timer.start()
        self._publish(change)
        return change

    async def _has_key(self, key: str | None) -> bool:
        return key is not None and await self._store.has_key(self.table.id, key)

    async def _catch_up(self) -> bool:
        change = await load(self._store, self.table.id, self.table)
        if change is not None:
            change = await waits.after_loading(self._store, change, self.table, self._clock.now())
        self._in_doubt = False
        if change is None:
            return False
        if change.table.played_version != self.table.played_version:
            # Only a watched table is sure to learn of another server's move soon after it.
            if self.watchers:
                self.timer.start()
            else:
                self.timer.discard()
        self._publish(change)
        return True

    def _publish(self, change: Change) -> None:
        before, self.table = self.table, change.table
        self.used_at = self._clock.monotonic()
        # Otherwise only time changes who is absent, and maintenance watches that.
        if self.table.setup is not before.setup or self.attendance.replaceable:
            self.presence.expect(self.table.setup.devices)
            self._update_attendance()
        if self.table.round_number != before.round_number:
            self._cursors.clear()
        elif change.cursor is not None:
            self._cursors.append((before.played_version, before.version, change.cursor))
        self.bots.cancel()
        self.bots.plan(self.table)
        self._broadcast(change)

    def _broadcast(self, change: Change) -> None:
        if self.watchers:
            broadcast = Broadcast(change, self.bots.seconds_waited(change.table))
            for watcher in self.watchers:
                watcher(broadcast)

    def _update_attendance(self) -> bool:
        attendance = self.presence.attendance(self.table)
        if attendance == self.attendance:
            return False
        self.attendance = attendance
        return True
