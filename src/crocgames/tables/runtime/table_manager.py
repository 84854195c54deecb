"""Which tables are in memory. It creates them, and loads them from the store when asked for."""

from collections.abc import Callable

from crocgames.tables.interfaces.store import Conflict, Step
from crocgames.tables.refusal import Refusal
from crocgames.tables.runtime import waits
from crocgames.tables.runtime.dependencies import Dependencies
from crocgames.tables.runtime.live_table import LiveTable
from crocgames.tables.runtime.loading import load
from crocgames.tables.table import Change, Table

# A new table's short code may be taken, and another is then drawn.
CODE_DRAWS = 20


class TableManager:
    def __init__(self, dependencies: Dependencies, patience: float) -> None:
        self.in_memory: dict[str, LiveTable] = {}
        self._dependencies = dependencies
        self._store, self._clock = dependencies.store, dependencies.clock
        self._patience = patience
        self._deletions = 0

    async def create(
        self, opening: Callable[[], Change], key: str | None
    ) -> tuple[LiveTable, Change]:
        for _ in range(CODE_DRAWS):
            change = opening()
            try:
                await self._store.write(
                    Step(None, change.table, change.moves, key, self._clock.now())
                )
            except Conflict:
                if key and (earlier := await self._store.find_by_key(key)):
                    live = await self.get(earlier)
                    return live, Change(live.table)
            else:
                live = self._keep(change.table)
                live.timer.start()
                return live, change
        raise Refusal("too_many", "This server has too many tables to give another a short code.")

    async def get(self, table_id: str) -> LiveTable:
        live = self.in_memory.get(table_id)
        while live is None:
            deletions = self._deletions
            # Not printable means not an id, and PostgreSQL would choke on a NUL.
            found = await load(self._store, table_id) if table_id.isprintable() else None
            if found is None:
                raise Refusal("not_found", "There is no such table.")
            found = await waits.after_loading(self._store, found, None, self._clock.now())
            # Otherwise it may have been deleted while it was being read.
            if deletions == self._deletions:
                live = self._keep(found.table)
        live.used_at = self._clock.monotonic()
        return live

    def forget(self, table_id: str) -> None:
        if live := self.in_memory.pop(table_id, None):
            live.bots.cancel()

    def forget_deleted(self, table_id: str) -> None:
        self._deletions += 1
        self.forget(table_id)

    def _keep(self, table: Table) -> LiveTable:
        """Another request may have loaded the same table meanwhile, and that one is kept."""
        if table.id not in self.in_memory:
            self.in_memory[table.id] = LiveTable(table, self._dependencies, self._patience)
        return self.in_memory[table.id]
