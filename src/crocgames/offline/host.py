"""The app's table service, and the channel on which its page reaches it."""

import asyncio
import random
from collections.abc import Callable
from typing import Protocol

import msgspec

from crocgames.offline.browser_store import BrowserStore
from crocgames.offline.database import Database
from crocgames.offline.thinker import WorkerThinker
from crocgames.tables.api.limits import Limits
from crocgames.tables.api.messages import Messages
from crocgames.tables.interfaces.chance import Chance
from crocgames.tables.interfaces.clock import SystemClock
from crocgames.tables.runtime.dependencies import Dependencies
from crocgames.tables.service import TableService

# The page's own. Stored tables name it.
DEVICE = "this"
SAVE_AGAIN_SECONDS = 3


class Bytes(Protocol):
    """A JavaScript array of them."""

    def to_bytes(self) -> bytes: ...


class PageChannel:
    """The page takes every message at once, so there is never a backlog."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post

    def send(self, frame: object) -> None:
        self._post(msgspec.json.encode(frame).decode())

    def backlog(self) -> int:
        return 0

    async def drain(self) -> None:
        pass


class Host:
    def __init__(
        self, database: Database, tell_tabs: Callable[[str], None], post: Callable[[str], None]
    ) -> None:
        """`post` sends the page an answer, or word of whether all is saved."""
        page = PageChannel(post)
        self.store = BrowserStore(database, tell_tabs, lambda state: page.send({"saving": state}))
        thinker = WorkerThinker(lambda: self._messages.brief_requests > 0)
        chance = Chance(random.SystemRandom())
        self._service = TableService(Dependencies(self.store, SystemClock(), chance, thinker))
        self._messages: Messages = Messages(self._service, Limits(enforced=False), DEVICE, page)

    async def run(self) -> None:
        async with self._service.running():
            while True:
                await asyncio.sleep(SAVE_AGAIN_SECONDS)
                await self.store.save_unsaved()

    def receive(self, text: str, file: Bytes | None = None) -> None:
        self._messages.receive(text, file.to_bytes() if file else None)
