"""The database as the event loop uses it: nothing blocks, and writes are committed in groups."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from crocgames.tables.refusal import Refusal
from crocgames.tables.store import rows
from crocgames.tables.store.database import cause_of
from crocgames.tables.table import Change, Table

log = logging.getLogger("crocgames")

P = ParamSpec("P")
T = TypeVar("T")


class Conflict(Exception):
    """That version of the table, or that key, is stored already."""


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[rows.Write, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None
        self._trouble: str | None = None

    async def create(self, change: Change, key: str | None) -> None:
        await self._write(rows.Write(None, change, key))

    async def commit(self, before: Table, change: Change, key: str | None) -> None:
        await self._write(rows.Write(before, change, key))

    async def load(self, table_id: str) -> Table | None:
        change = await self._read(rows.read, table_id, None)
        return None if change is None else change.table

    async def catch_up(self, known: Table) -> Change | None:
        return await self._read(rows.read, known.id, known)

    async def moves_by_round(self, table_id: str, since: int) -> dict[int, list[str]]:
        return await self._read(rows.moves_by_round, table_id, since)

    async def has_key(self, table_id: str, key: str) -> bool:
        return await self._read(rows.has_key, table_id, key)

    async def created_with(self, key: str | None) -> str:
        return await self._read(rows.created_with, key)

    async def overdue(self) -> list[tuple[str, int]]:
        return await self._read(rows.overdue)

    async def unfinished(self, device: str) -> list[tuple[str, float]]:
        return await self._read(rows.unfinished, device)

    async def ping(self) -> None:
        await self._read(rows.ping)

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        self._writer.shutdown()
        self._engine.dispose()

    async def _read(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection, *args, **kwargs)

        try:
            return await asyncio.to_thread(run)
        except sa.exc.SQLAlchemyError as error:
            raise self._unavailable(error) from None

    async def _write(self, write: rows.Write) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        """Whatever arrives during one commit shares the next, and with it the wait for the disk."""
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            outcomes = await loop.run_in_executor(self._writer, self._commit, [w for w, _ in group])
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if done.cancelled():
                    continue
                if outcome is None:
                    done.set_result(None)
                else:
                    done.set_exception(outcome)

    def _commit(self, writes: Sequence[rows.Write]) -> list[Exception | None]:
        try:
            with self._engine.begin() as connection:
                rows.write(connection, writes)
        except sa.exc.IntegrityError:
            # A conflict must fail only its own write.
            return [Conflict()] if len(writes) == 1 else [self._commit([w])[0] for w in writes]
        except Exception as error:  # Whatever it is, every writer needs an answer.
            return [self._unavailable(error) for _ in writes]
        if self._trouble:
            self._trouble = None
            log.warning("The database is back.")
        return [None] * len(writes)

    def _unavailable(self, error: Exception) -> Refusal:
        cause = cause_of(error)
        if cause != self._trouble:
            self._trouble = cause
            log.error("The database fails, so moves are refused until it is back: %s", cause)
        return Refusal("unavailable", "The game cannot be saved or read just now. Try again soon.")
