"""The real web server on a thread of the test, with a memory store, and time and chance in hand."""

import asyncio
import contextlib
import logging
import threading
from concurrent.futures import Future

from crocgames.server.network import Network
from crocgames.server.runner import serving
from crocgames.server.settings import Settings
from crocgames.server.thinker import ThreadedThinker
from crocgames.tables.interfaces.memory_store import MemoryStore
from crocgames.tables.presence import GRACE_SECONDS
from crocgames.tables.runtime.dependencies import Dependencies
from tests.support.chance import ScriptedChance
from tests.support.clock import MovableClock
from tests.support.server import Device

PATIENCE = 60
USUAL = {"public_url": None, "keep_days": 0, "patience": PATIENCE, "limits": False, "defaults": {}}


class LocalServer:
    def __init__(self, **settings):
        self._settings = Settings(host="127.0.0.1", port=0, database=None, **USUAL | settings)
        self._network = Network(self._settings)
        self.port, self.url = self._network.port, self._network.local_url.rstrip("/")
        self.listener = self._network.listener
        self._clock, self._chance = MovableClock(runs=True), ScriptedChance()
        self.script = self._chance.script
        self._devices = []
        self._failures = Failures()
        logging.getLogger().addHandler(self._failures)
        ready = Future()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(ready)], daemon=True)
        self._thread.start()
        self._loop, self._stop = ready.result(30)

    async def _serve(self, ready):
        stop = asyncio.Event()
        dependencies = Dependencies(MemoryStore(), self._clock, self._chance, ThreadedThinker())
        async with serving(self._settings, self._network, dependencies):
            ready.set_result((asyncio.get_running_loop(), stop))
            await stop.wait()

    def skip(self, seconds):
        """Moves the server's clock on."""
        asyncio.run_coroutine_threadsafe(self._clock.advance(seconds), self._loop).result(30)

    def device(self):
        self._devices.append(Device(self.url))
        return self._devices[-1]

    @contextlib.contextmanager
    def lent(self):
        """For one of several tests that share it. Chance starts from its seed again."""
        # Until then, an earlier test's bots would play on, and take this one's rolls and draws.
        self.skip(GRACE_SECONDS + 1)
        self._chance.reset()
        yield self
        logged, self._failures.logged = self._failures.logged, []
        assert logged == []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for device in self._devices:
            device.close()
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(30)
        logging.getLogger().removeHandler(self._failures)
        assert self._failures.logged == []


class Failures(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        # Playwright shares the process, and logs a request that a test left unanswered on purpose.
        if "/playwright/" not in (line := self.format(record)):
            self.logged.append(line)
