"""Work that no request asks for: absent players, other servers' news, and tidying up."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine

from crocgames.tables.interfaces.clock import Clock
from crocgames.tables.interfaces.store import ExpiringStore, Notice, Store
from crocgames.tables.refusal import Refusal
from crocgames.tables.runtime.expiry import Expiry
from crocgames.tables.runtime.live_table import LiveTable
from crocgames.tables.runtime.table_manager import TableManager

log = logging.getLogger("crocgames")

IDLE_SECONDS = 300.0


class Maintenance:
    def __init__(
        self, tables: TableManager, store: Store, clock: Clock, keep_days: float | None
    ) -> None:
        self._tables = tables
        self._store = store
        self._clock = clock
        self._expiry = None
        if keep_days != 0 and isinstance(store, ExpiringStore):
            self._expiry = Expiry(store, clock, keep_days, tables.forget_deleted)
        self._tasks: set[asyncio.Task[None]] = set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        seconds_between = {
            self._plan_bots: 1.0,
            self._notice_attendance: 1.0,
            self._send_heartbeats: 2.0,
            self._check_versions: 2.0,
            self._drop_idle_tables: 30.0,
        }
        if self._expiry:
            seconds_between[self._expiry.run_if_due] = 1.0
        for job, seconds in seconds_between.items():
            self._begin(self._repeat(job, seconds))
        try:
            with self._store.listening(self._hear):
                yield
        finally:
            for task in self._tasks:
                task.cancel()
            for table_id in list(self._tables.in_memory):
                self._tables.forget(table_id)
            await self._store.close()

    async def _plan_bots(self) -> None:
        """Stops those whom nobody watches any more, and retries a move that the store refused."""
        for live in self._tables.in_memory.values():
            live.bots.plan(live.table)

    async def _notice_attendance(self) -> None:
        watched = self._watched()
        for live in watched:
            live.announce_attendance()
        for live in watched:
            await live.keep_hosted()

    async def _send_heartbeats(self) -> None:
        if self._store.is_shared:
            notices = [
                Notice(
                    id_, here=live.presence.report(), big_screen=live.presence.big_screens.report()
                )
                for id_, live in self._tables.in_memory.items()
            ]
            await self._store.announce([each for each in notices if each.here or each.big_screen])

    async def _check_versions(self) -> None:
        """A notice that is missed is never repeated, so watched tables are also checked."""
        watched = {live.table.id: live for live in self._watched()}
        for table_id, version in (await self._store.versions(list(watched))).items():
            if version > watched[table_id].table.version:
                self._hear(Notice(table_id, version))

    async def _drop_idle_tables(self) -> None:
        for table_id, live in list(self._tables.in_memory.items()):
            if self._clock.monotonic() - live.used_at > IDLE_SECONDS and not live.watchers:
                self._tables.forget(table_id)

    def _watched(self) -> list[LiveTable]:
        return [live for live in self._tables.in_memory.values() if live.watchers]

    def _hear(self, notice: Notice) -> None:
        live = self._tables.in_memory.get(notice.id)
        if live is None:
            return
        live.presence.hear_of(notice.here)
        live.presence.note_following(notice.here)
        if notice.big_screen:
            live.presence.big_screens.hear_of()
        if notice.reaction:
            live.reactions.show(notice.reaction)
        if notice.version > live.table.version:
            self._begin(live.learn_of(notice.version))

    async def _repeat(self, job: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            await _logging_failure(job())
            await self._clock.sleep(seconds)

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(_logging_failure(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        # A task that is cancelled before it starts never awaits its work.
        task.add_done_callback(lambda _: work.close())


async def _logging_failure(work: Awaitable[None]) -> None:
    try:
        await work
    except Refusal:
        pass  # The trouble has been logged, and the job will come round again.
    except Exception:
        log.exception("A maintenance job failed.")
