"""Carries one device's requests and lines as messages, over any channel that keeps their order."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from msgspec import Struct

from crocgames.tables import requests
from crocgames.tables.api import game_routes, live, table_routes
from crocgames.tables.api.limits import Limits
from crocgames.tables.api.route import Call, Routes, match, read_query
from crocgames.tables.refusal import Error, Refusal
from crocgames.tables.service import TableService

log = logging.getLogger("crocgames")

ROUTES = Routes([*table_routes.routes, *game_routes.routes])
# Requests and lines together. A page has a handful.
MAX_OPEN = 100
MAX_UNREAD = 20


class Message(requests.Request):
    """GET and POST are requests. OPEN begins a line, and SEND speaks on it. CLOSE ends either."""

    number: int
    """The device's own name for the request or the line. Its answers carry it too."""
    method: Literal["GET", "POST", "OPEN", "SEND", "CLOSE"]
    path: str = ""
    query: dict[str, str] = {}  # noqa: RUF012 (msgspec copies it)
    body: str = ""


class Answer(Struct, omit_defaults=True):
    """A request gets one. A line gets one for each frame, and an error ends it."""

    number: int
    frame: Any = None
    error: Error | None = None


class Messages:
    def __init__(
        self,
        service: TableService,
        limits: Limits,
        device: str,
        channel: live.Writer,
        routes: Routes = ROUTES,
        only_table: str | None = None,
    ) -> None:
        """Whoever owns the channel vouches for the device, and limits the size of a message."""
        self._routes, self._only_table = routes, only_table
        self._call = partial(Call, service, limits, device, device)
        self._spend = partial(limits.requests.spend, device)
        self._channel = channel
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._lines: dict[int, asyncio.Queue[str]] = {}
        self.brief_requests = 0
        """How many are being answered that a lengthy job should make way for."""

    def receive(self, text: str, file: bytes | None = None) -> None:
        """A file is the body of its message. It raises a `Refusal` for what is no message."""
        message = requests.read(Message, text)
        number = message.number
        if message.method == "CLOSE":
            if task := self._tasks.get(number):
                task.cancel()
        elif message.method == "SEND":
            # A device that outruns its line gets no answer, and sends it again.
            with contextlib.suppress(KeyError, asyncio.QueueFull):
                self._lines[number].put_nowait(message.body)
        elif number in self._tasks or len(self._tasks) >= MAX_OPEN:
            limit = f"A device may have {MAX_OPEN} requests open, each with its own number."
            self._channel.send(Answer(number, error=Error("too_many", limit)))
        elif message.method == "OPEN":
            self._lines[number] = asyncio.Queue(MAX_UNREAD)
            self._begin(number, partial(self._follow, message))
        else:
            content = message.body.encode() if file is None else file
            self._begin(number, partial(self._answer, message, content))

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def _call_at(self, in_path: dict[str, str]) -> Call:
        if self._only_table and in_path.get("table_id", self._only_table) != self._only_table:
            raise Refusal("not_found", "There is no such table.")
        return self._call(in_path)

    def _begin(self, number: int, work: Callable[[], Awaitable[None]]) -> None:
        def forget(_: object) -> None:
            del self._tasks[number]
            self._lines.pop(number, None)

        self._tasks[number] = asyncio.ensure_future(self._carry_out(number, work))
        self._tasks[number].add_done_callback(forget)

    async def _carry_out(self, number: int, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await self._channel.drain()
            self._spend()
            await work()
        except Refusal as refusal:
            self._channel.send(Answer(number, error=refusal.as_frame()))
        except ConnectionError:
            pass
        except Exception:  # Whatever it is, the device must not wait for ever.
            log.exception("A request failed.")
            self._channel.send(Answer(number, error=Error("not_now", "The request failed.")))

    async def _answer(self, message: Message, content: bytes) -> None:
        route, in_path = self._routes.find(message.method, message.path)
        self.brief_requests += not route.is_lengthy
        try:
            frame = await route.answer(self._call_at(in_path), content, message.query)
        finally:
            self.brief_requests -= not route.is_lengthy
        self._channel.send(Answer(message.number, frame))

    async def _follow(self, message: Message) -> None:
        if (in_path := match(live.PATH, message.path)) is None:
            raise Refusal("not_found", "There is no such line.")
        follower = read_query(message.query, table_routes.Follower)
        writer = _LineWriter(self._channel, message.number)
        receive = self._lines[message.number].get
        await live.converse(self._call_at(in_path), follower, writer, receive)


@dataclass(frozen=True)
class _LineWriter:
    channel: live.Writer
    number: int

    def send(self, frame: object) -> None:
        self.channel.send(Answer(self.number, frame))

    def backlog(self) -> int:
        return self.channel.backlog()

    async def drain(self) -> None:
        await self.channel.drain()
