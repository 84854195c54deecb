"""A table that is in memory: its changes one at a time, its watchers, and its bots."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace

from crocgames.tables import play
from crocgames.tables.refusal import Refusal
from crocgames.tables.store.store import Conflict, Store
from crocgames.tables.table import Change, Table

log = logging.getLogger("crocgames")

Watcher = Callable[[Change], None]


class Room:
    def __init__(self, table: Table, store: Store) -> None:
        self.table = table
        self.watchers: set[Watcher] = set()
        self.used_at = time.monotonic()
        self._store = store
        self._lock = asyncio.Lock()
        self._in_doubt = False  # whether a commit was tried and its outcome never learnt
        self._bot: asyncio.Task[None] | None = None
        self.wake_bot()

    async def change(self, transition: Callable[[Table], Change], key: str | None = None) -> Change:
        """Stores a change and only then publishes it. A repeated key has no second effect."""
        async with self._lock:
            if self._in_doubt:
                await self._catch_up()
            while True:
                try:
                    return await self._commit(transition(self.table), key)
                except (Refusal, Conflict) as error:
                    moved_on = await self._catch_up()
                    if key and await self._store.has_key(self.table.id, key):
                        return Change(self.table)
                    if isinstance(error, Refusal) and (error.code == "unavailable" or not moved_on):
                        raise

    async def refresh(self) -> None:
        """Learns what another process has stored."""
        async with self._lock:
            await self._catch_up()

    def wake_bot(self) -> None:
        """Plans the bot's move that is due, unless it is planned already."""
        if self.table.due_at is not None and (self._bot is None or self._bot.done()):
            self._bot = asyncio.create_task(self._move_bot(self.table, self.table.due_at))

    def stop_bot(self) -> None:
        if self._bot is not None and self._bot is not asyncio.current_task():
            self._bot.cancel()
        self._bot = None

    async def _commit(self, change: Change, key: str | None) -> Change:
        before = self.table
        change = replace(change, table=replace(change.table, version=before.version + 1))
        self._in_doubt = True
        await self._store.commit(before, change, key)
        self._in_doubt = False
        self._publish(change)
        return change

    async def _catch_up(self) -> bool:
        change = await self._store.catch_up(self.table)
        self._in_doubt = False
        if change is not None:
            self._publish(change)
        return change is not None

    def _publish(self, change: Change) -> None:
        self.table = change.table
        self.used_at = time.monotonic()
        for watcher in self.watchers:
            watcher(change)
        self.stop_bot()
        self.wake_bot()

    async def _move_bot(self, table: Table, due_at: float) -> None:
        # It thinks first and waits afterwards, so its timing says nothing of its hand.
        move = await asyncio.to_thread(play.bot_move, table)
        await asyncio.sleep(due_at - time.time())
        try:
            await self.change(lambda current: play.make(current, table.version, move))
        except Refusal as refusal:
            # The table has moved on, or the store is down and the hall's sweep will try again.
            log.debug("A bot's move was dropped: %s", refusal.message)
