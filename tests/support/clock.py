"""A clock that tests move."""

import asyncio
import contextlib
import time

START = 1_800_000_000.0
# Turns of the event loop after a jump: enough for a chain of tasks to wake one another.
SETTLING = 30


class MovableClock:
    def __init__(self, runs=False):
        """One that runs also keeps real time, for a browser. Otherwise it stands still."""
        self._started = time.monotonic() if runs else None
        self._skipped = 0.0
        self._start = START
        self._jumped = asyncio.Event()

    def now(self):
        return self._start + self.monotonic()

    def leap(self, seconds):
        """Sets the date forwards or back, with no time passing."""
        self._start += seconds

    def monotonic(self):
        return self._skipped + (time.monotonic() - self._started if self._started else 0)

    async def sleep(self, seconds):
        until = self.monotonic() + seconds
        await asyncio.sleep(0)
        while (left := until - self.monotonic()) > 0:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(left if self._started else None):
                    await self._jumped.wait()

    async def advance(self, seconds):
        await settle()
        self._skipped += seconds
        self._jumped.set()
        self._jumped.clear()
        await settle()


async def settle():
    for _ in range(SETTLING):
        await asyncio.sleep(0)
