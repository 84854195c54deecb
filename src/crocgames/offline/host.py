"""The app's table service, for its own page and for the guests of its parties."""

import asyncio
import random
from collections.abc import Callable
from typing import Protocol

from crocgames.offline import party_routes
from crocgames.offline.browser_store import BrowserStore
from crocgames.offline.channel import Channel
from crocgames.offline.clock import AwakeClock
from crocgames.offline.database import Database
from crocgames.offline.guests import Guests
from crocgames.offline.thinker import WorkerThinker
from crocgames.tables.api.limits import Limits
from crocgames.tables.api.messages import Messages
from crocgames.tables.interfaces.chance import Chance
from crocgames.tables.runtime.dependencies import Dependencies
from crocgames.tables.service import TableService

# The page's own. Stored tables name it.
DEVICE = "this"
TICK_SECONDS = 1


class Bytes(Protocol):
    """A JavaScript array of them."""

    def to_bytes(self) -> bytes: ...


class Host:
    def __init__(
        self, database: Database, tell_tabs: Callable[[str], None], post: Callable[[str], None]
    ) -> None:
        """`post` sends the page an answer, or word of whether all is saved."""
        page = Channel(post)
        self.store = BrowserStore(database, tell_tabs, lambda state: page.send({"saving": state}))
        thinker = WorkerThinker(self._has_requests)
        chance = Chance(random.SystemRandom())
        self._service = TableService(Dependencies(self.store, AwakeClock(), chance, thinker))
        limits = Limits(enforced=False)
        self._messages = Messages(self._service, limits, DEVICE, page, party_routes.FOR_HOST)
        self.guests = Guests(self._service, page.send)

    async def run(self) -> None:
        async with self._service.running():
            while True:
                await asyncio.sleep(TICK_SECONDS)
                self.guests.wake_page()
                await self.store.save_unsaved()

    def receive(self, text: str, file: Bytes | None = None) -> None:
        self._messages.receive(text, file.to_bytes() if file else None)

    def _has_requests(self) -> bool:
        return self._messages.brief_requests + self.guests.brief_requests > 0
