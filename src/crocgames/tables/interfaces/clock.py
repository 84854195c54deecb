"""Time, as tables read it and wait for it."""

import asyncio
import time
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970, for times that are stored."""

    def monotonic(self) -> float:
        """For how long something has lasted. It does not jump when the date is set."""

    async def sleep(self, seconds: float) -> None: ...


class SteadyClock:
    """Takes the date from another clock once. After that, setting the date does not move it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.monotonic = clock.monotonic
        self._ahead = clock.now() - clock.monotonic()

    def now(self) -> float:
        return self.monotonic() + self._ahead

    async def sleep(self, seconds: float) -> None:
        await self._clock.sleep(seconds)


class SystemClock:
    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
