"""Deletes the tables that have not changed for long."""

import logging
import math
from collections.abc import Callable

from crocgames.tables.interfaces.clock import Clock
from crocgames.tables.interfaces.clock_log import ClockLog
from crocgames.tables.interfaces.store import ExpiringStore

log = logging.getLogger("crocgames")

DAY = 24 * 3600
UNPLAYED_DAYS = 90
SECONDS_BETWEEN = 3600
# A clock that has moved by more is logged at once, since it may soon be put back.
DRIFT_SECONDS = 60


class Expiry:
    def __init__(
        self,
        store: ExpiringStore,
        clock: Clock,
        keep_days: float | None,
        forget: Callable[[str], None],
    ) -> None:
        """With no `keep_days`, only tables at which no move was made expire."""
        self._store = store
        self._clock = clock
        self._days = UNPLAYED_DAYS if keep_days is None else keep_days
        self._played_too = keep_days is not None
        self._forget = forget
        self._logged_at = clock.monotonic()
        self._ahead = math.inf  # of the monotonic clock, when last logged

    async def run_if_due(self) -> None:
        now, monotonic = self._clock.now(), self._clock.monotonic()
        running, keep = monotonic - self._logged_at, self._days * DAY
        if running < SECONDS_BETWEEN and abs(now - monotonic - self._ahead) < DRIFT_SECONDS:
            return
        clock_log = (await self._store.clock_log() or ClockLog(now)).after(now, running, keep)
        await self._store.keep_clock_log(clock_log)
        self._logged_at, self._ahead = monotonic, now - monotonic
        before = clock_log.earliest_reading(keep)
        while expired := await self._store.expire(before, self._played_too):
            which = "Tables" if self._played_too else "Tables with no move"
            log.info("%s deleted after %g days unchanged: %d", which, self._days, len(expired))
            for table_id in expired:
                self._forget(table_id)
