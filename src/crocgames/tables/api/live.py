"""A line on which a device follows a table and moves. A table never waits for its reader."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Protocol

from crocgames.tables.api.route import Call
from crocgames.tables.api.table_routes import TABLE, Follower
from crocgames.tables.refusal import Refusal

PATH = f"{TABLE}/live"
# A reader that is this many bytes behind is sent nothing more, and later one fresh snapshot.
MAX_BACKLOG = 2**17


class Writer(Protocol):
    def send(self, frame: object) -> None:
        """As JSON. It does not wait."""

    def backlog(self) -> int:
        """The bytes that have been sent, and have yet to leave."""

    async def drain(self) -> None:
        """Returns once there is room, or raises `ConnectionError`."""


async def converse(
    call: Call,
    follower: Follower,
    writer: Writer,
    receive: Callable[[], Awaitable[str | bytes | None]],
) -> None:
    """Until `receive` gives None. A refusal that ends the line is raised, and any other is sent."""
    outbox = Outbox(writer, lambda: connection.full_snapshot())
    with call.limits.line(call.client), contextlib.closing(outbox):
        async with call.service.connect(
            follower.device(call),
            call.table_id,
            outbox.push,
            big_screen=follower.big_screen,
            push_reaction=outbox.push if follower.reactions else None,
            for_json=True,
        ) as connection:
            while (message := await receive()) is not None:
                try:
                    call.limits.requests.spend(call.client)
                    if (answer := await connection.answer(message)) is not None:
                        await outbox.reply(answer)
                except Refusal as refusal:
                    await outbox.reply(refusal.as_frame())


class Outbox:
    def __init__(self, writer: Writer, fresh_snapshot: Callable[[], object]) -> None:
        self._writer = writer
        self._fresh_snapshot = fresh_snapshot
        self._catching_up: asyncio.Task[None] | None = None

    def push(self, frame: object) -> None:
        if self._catching_up:
            return
        if self._writer.backlog() > MAX_BACKLOG:
            self._catching_up = asyncio.create_task(self._catch_up())
        else:
            self._writer.send(frame)

    async def reply(self, frame: object) -> None:
        """Waits for room, so a device that asks without reading is no longer listened to."""
        await self._writer.drain()
        self._writer.send(frame)

    def close(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()

    async def _catch_up(self) -> None:
        with contextlib.suppress(ConnectionError):
            await self._writer.drain()
            self._catching_up = None
            self._writer.send(self._fresh_snapshot())
