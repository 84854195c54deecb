"""Tables in a SQL database. Nothing blocks the event loop, and steps are committed in groups."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from crocgames.storage import notices, reads, writes
from crocgames.storage.database import cause_of
from crocgames.storage.watchdog import Watchdog
from crocgames.tables.interfaces.store import Conflict, Notice, Step
from crocgames.tables.refusal import Refusal
from crocgames.tables.runtime.shared_work import SharedWork

log = logging.getLogger("crocgames")

# A commit has a fixed cost, so a busy server lets this long pass to make each group larger.
GATHER_SECONDS = 0.02
BUSY_GROUP = 3
READERS = 4

P = ParamSpec("P")
T = TypeVar("T")


class SqlStore:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = notices.supported(engine)
        self._writer = ThreadPoolExecutor(1, "writer")
        # Threads of its own, so that no bot's thinking holds up a query.
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._watchdog = Watchdog(engine)
        self._probes = SharedWork[None]()
        self._waiting: list[tuple[Step, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None
        self._trouble: str | None = None
        self.read = self._in_thread(reads.read)
        self.moves_by_round = self._in_thread(reads.moves_by_round)
        self.missed_by = self._in_thread(reads.missed_by)
        self.moves_at = self._in_thread(reads.moves_at)
        self.has_key = self._in_thread(reads.has_key)
        self.versions = self._in_thread(reads.versions)
        self.unfinished = self._in_thread(reads.unfinished)
        self.expire = self._in_thread(writes.expire)
        self.clock_log = self._in_thread(reads.latest_clock_log)
        self.keep_clock_log = self._in_thread(writes.keep_clock_log)
        self.announce = self._in_thread(notices.send)

    async def write(self, step: Step) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((step, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def find_by_key(self, key: str) -> str | None:
        return await self._in_thread(reads.find)("key", key)

    async def find_by_code(self, code: str) -> str | None:
        return await self._in_thread(reads.find)("code", code)

    async def ping(self) -> None:
        await self._probes.result(None, self._in_thread(writes.probe))

    def listening(self, hear: Callable[[Notice], None]) -> AbstractContextManager[None]:
        return notices.listening(self.engine, hear)

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        self._writer.shutdown()
        self._readers.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    def _in_thread(
        self, query: Callable[Concatenate[sa.Connection, P], T]
    ) -> Callable[P, Coroutine[None, None, T]]:
        """The query as a coroutine function, which runs it in a transaction of its own."""

        def transact(*args: P.args, **kwargs: P.kwargs) -> T:
            with self.engine.begin() as connection:
                return query(connection, *args, **kwargs)

        async def run(*args: P.args, **kwargs: P.kwargs) -> T:
            try:
                return await self._watchdog.run(self._readers, partial(transact, *args, **kwargs))
            except (sa.exc.SQLAlchemyError, TimeoutError) as error:
                raise self._unavailable(error) from None

        return run

    async def _flush(self) -> None:
        """Whatever arrives during one commit shares the next, and with it the wait for the disk."""
        while self._waiting:
            group, self._waiting = self._waiting, []
            commit = partial(self._commit, [step for step, _ in group])
            try:
                outcomes = await self._watchdog.run(self._writer, commit)
            except TimeoutError as error:
                outcomes = [self._unavailable(error) for _ in group]
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if done.cancelled():
                    continue
                if outcome is None:
                    done.set_result(None)
                else:
                    done.set_exception(outcome)
            if len(group) >= BUSY_GROUP:
                await asyncio.sleep(GATHER_SECONDS)

    def _commit(self, steps: Sequence[Step]) -> list[Exception | None]:
        try:
            with self.engine.begin() as connection:
                writes.write(connection, steps)
        except sa.exc.IntegrityError:
            # A conflict must fail only its own write.
            return [Conflict()] if len(steps) == 1 else [self._commit([s])[0] for s in steps]
        except Exception as error:  # Whatever it is, every writer needs an answer.
            return [self._unavailable(error) for _ in steps]
        if self._trouble:
            self._trouble = None
            log.warning("The database is back.")
        return [None] * len(steps)

    def _unavailable(self, error: Exception) -> Refusal:
        cause = cause_of(error)
        if cause != self._trouble:
            self._trouble = cause
            log.error("The database fails, so moves are refused until it is back: %s", cause)
        return Refusal("unavailable", "The game cannot be saved or read just now. Try again soon.")
