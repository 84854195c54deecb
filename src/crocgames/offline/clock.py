"""The app's clock. A phone stops its page in another app or when locked, and nobody can play."""

import asyncio
import time

from crocgames.tables.interfaces.clock import SystemClock

# Whoever sleeps reads the clock this often, and maintenance is always asleep.
READ_SECONDS = 1.0
LONGEST_GAP_SECONDS = 3.0


class AwakeClock(SystemClock):
    """Its monotonic time leaves out each stop, so that no turn clock runs out in one."""

    def __init__(self) -> None:
        self._awake = self._read_at = time.monotonic()

    def monotonic(self) -> float:
        now = time.monotonic()
        self._awake += min(now - self._read_at, LONGEST_GAP_SECONDS)
        self._read_at = now
        return self._awake

    async def sleep(self, seconds: float) -> None:
        until = self.monotonic() + seconds
        while True:
            await asyncio.sleep(min(until - self.monotonic(), READ_SECONDS))
            if self.monotonic() >= until:
                return
