"""All the tables of one server: which are in memory, and the sweep for overdue bots."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

from crocgames.core import record
from crocgames.core.entry import Json
from crocgames.tables.refusal import Refusal
from crocgames.tables.room import Room
from crocgames.tables.store.store import Conflict, Store
from crocgames.tables.table import Change, Table

SWEEP_SECONDS = 1.0
IDLE_SECONDS = 300.0


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}

    @contextlib.asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(self._keep_sweeping())
        try:
            yield
        finally:
            sweeper.cancel()
            for room in self.rooms.values():
                room.stop_bot()
            await self.store.close()

    async def create(self, change: Change, key: str | None) -> Room:
        try:
            await self.store.create(change, key)
        except Conflict:
            return await self.room(await self.store.created_with(key))
        return self._admit(change.table)

    async def room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is None:
            table = await self.store.load(table_id)
            if table is None:
                raise Refusal("not_found", "There is no such table.")
            room = self._admit(table)
        room.used_at = time.monotonic()
        return room

    async def records(self, table: Table) -> Json | list[Json]:
        """The finished game's record, or the list of a tournament's."""
        if table.status != "over":
            raise Refusal("not_now", "A record shows every card, so it waits for the game's end.")
        setup = table.setup
        moves = await self.store.moves_by_round(table.id, setup.rounds[0].number)
        records = [
            record.write(setup.new_state(played).game, played.names, moves[played.number])
            for played in setup.rounds
        ]
        return records if setup.tournament else records[0]

    def _admit(self, table: Table) -> Room:
        """Another request may have loaded the same table meanwhile, and its room is kept."""
        if table.id not in self.rooms:
            self.rooms[table.id] = Room(table, self.store)
        return self.rooms[table.id]

    async def _keep_sweeping(self) -> None:
        while True:
            # The store has logged its trouble, and the next sweep tries again.
            with contextlib.suppress(Refusal):
                await self._sweep()
            await asyncio.sleep(SWEEP_SECONDS)

    async def _sweep(self) -> None:
        for table_id, room in list(self.rooms.items()):
            idle = time.monotonic() - room.used_at > IDLE_SECONDS
            if idle and not room.watchers and room.table.due_at is None:
                del self.rooms[table_id]
        for table_id, version in await self.store.overdue():
            with contextlib.suppress(Refusal):
                room = await self.room(table_id)
                if version > room.table.version:
                    await room.refresh()
                room.wake_bot()
