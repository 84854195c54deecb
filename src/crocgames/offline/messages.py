"""Translates between the page's messages and the table service, as a server's routes do."""

import asyncio
import logging
import random
from collections.abc import Callable
from typing import Any, Protocol

import msgspec
from msgspec import Struct

from crocgames.offline.browser_store import BrowserStore
from crocgames.offline.database import Database
from crocgames.offline.thinker import WorkerThinker
from crocgames.tables import requests
from crocgames.tables.interfaces.chance import Chance
from crocgames.tables.interfaces.clock import SystemClock
from crocgames.tables.refusal import Refusal
from crocgames.tables.runtime.dependencies import Dependencies
from crocgames.tables.service import TableService

log = logging.getLogger("crocgames")

# There is only ever one.
DEVICE = "this"
SAVE_AGAIN_SECONDS = 3


class Message(Struct):
    number: int
    """Its answers carry it too."""
    method: str
    table: str = ""
    action: str = ""
    body: str = ""
    round: int = 0
    start: int = 0
    seat: int = 0


class Bytes(Protocol):
    """A JavaScript array of them."""

    def to_bytes(self) -> bytes: ...


class Messages:
    def __init__(
        self, database: Database, tell_tabs: Callable[[str], None], post: Callable[[str], None]
    ) -> None:
        """`post` sends the page an answer, a pushed snapshot, or whether all is saved."""
        self._post_text = post
        self.store = BrowserStore(
            database, tell_tabs, lambda saving: self._post({"saving": saving})
        )
        self._quick_requests: set[int] = set()
        thinker = WorkerThinker(lambda: bool(self._quick_requests))
        chance = Chance(random.SystemRandom())
        self.service = TableService(Dependencies(self.store, SystemClock(), chance, thinker))
        self._tasks: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        async with self.service.running():
            while True:
                await asyncio.sleep(SAVE_AGAIN_SECONDS)
                await self.store.save_unsaved()

    def hear_from_tab(self, notice: str) -> None:
        self.store.hear_from_tab(notice)

    def receive(self, text: str, file: Bytes | None = None) -> None:
        message = msgspec.json.decode(text, type=Message)
        if message.method == "ping":
            self._post({})
        elif message.method != "cancel":
            self._tasks[message.number] = asyncio.ensure_future(
                self._answer(message, file.to_bytes() if file else b"")
            )
        elif task := self._tasks.pop(message.number, None):
            task.cancel()

    def _post(self, news: object) -> None:
        self._post_text(msgspec.json.encode(news).decode())

    async def _answer(self, message: Message, file: bytes) -> None:
        if message.method not in ("follow", "review", "costliest-move", "forecast"):
            self._quick_requests.add(message.number)
        try:
            self._post({"number": message.number, "frame": await self._frame(message, file)})
        except Refusal as refusal:
            self._post({"number": message.number, "error": refusal.as_frame()})
        except Exception:  # Whatever it is, the page must not wait for ever.
            log.exception("A request failed.")
            self._post({"number": message.number, "error": {"code": "not_now"}})
        finally:
            self._quick_requests.discard(message.number)
            self._tasks.pop(message.number, None)

    async def _frame(self, message: Message, file: bytes) -> Any:
        service, table = self.service, message.table
        match message.method:
            case "unfinished":
                return await service.unfinished(DEVICE)
            case "damaged":
                return await service.damaged(DEVICE)
            case "create":
                return await service.create(DEVICE, requests.read(requests.NewTable, message.body))
            case "look":
                return await service.look(DEVICE, table)
            case "act":
                request = requests.read(requests.ACTIONS[message.action], message.body)
                return await service.act(DEVICE, table, request)
            case "hint":
                return await service.hint(DEVICE, table)
            case "record":
                return await service.record(DEVICE, table)
            case "finished":
                return await service.finished(DEVICE, table)
            case "costliest-move":
                return await service.costliest_move(DEVICE, file, message.round, message.seat)
            case "forecast":
                rules = requests.read(requests.ProposedRules, message.body)
                return await service.forecast(DEVICE, rules)
            case "replay":
                return await service.replay(DEVICE, file, message.round, message.start)
            case "review":
                return await service.review(DEVICE, file, message.round)
            case "follow":
                return await self._follow(message)
        raise Refusal("bad_request", f"There is no method {message.method}.")

    async def _follow(self, message: Message) -> None:
        """Pushes the table's snapshots until it is cancelled."""

        def push(snapshot: object) -> None:
            self._post({"number": message.number, "frame": snapshot})

        async with self.service.connect(DEVICE, message.table, push):
            await asyncio.Event().wait()
