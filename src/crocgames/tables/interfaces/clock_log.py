"""What the clock has read over time, so that a table's age does not depend on a date that leapt.

Time is counted while a server runs. A **leap** is a change of date that is not explained by that:
the clock was set, or no server was running. The two look alike, so a leap is hardly counted.
"""

from msgspec import Struct

# A leap up to this size is believed. It covers the running time that a server has yet to log.
SMALL_LEAP_SECONDS = 2 * 3600
# No leap counts for more than this part of the time for which tables are kept.
LEAP_SHARE = 0.1
LEAPS_KEPT = 1000


class Leap(Struct, frozen=True, array_like=True):
    counted: float
    """The log's count when it happened."""
    seconds: float
    """Below 0 if the clock went back."""
    uncounted: float
    earliest: float
    """That the clock can have read since. The leap may have come a while before it was seen."""


class ClockLog(Struct, frozen=True):
    reading: float
    """The latest, in seconds since 1970."""
    counted: float = 0
    """The seconds that are believed to have passed since the log began."""
    leaps: tuple[Leap, ...] = ()

    def after(self, reading: float, running: float, keep: float) -> "ClockLog":
        """`running` is how long this server has run since it last added to the log, in seconds."""
        passed = reading - self.reading
        # Less has passed if another server has added to the log meanwhile.
        counted = min(max(passed, 0), running)
        leap, most = passed - counted, keep * LEAP_SHARE
        if abs(leap) <= min(SMALL_LEAP_SECONDS, most):
            return ClockLog(reading, self.counted + passed, self.leaps)
        # A server that is often off leaps forwards time after time, and a wrong clock only once.
        believed = max(min(leap, self.leaps[-1].seconds if self.leaps else 0, most), 0)
        counted += self.counted + believed
        leaps = *self.leaps, Leap(counted, leap, leap - believed, reading - running)
        return ClockLog(reading, counted, leaps[-LEAPS_KEPT:])

    def earliest_reading(self, seconds: float) -> float:
        """Within the last so many counted seconds. What bears an earlier time is older."""
        since, ahead = self.counted - seconds, self.reading - self.counted
        earliest = self.reading
        for leap in reversed(self.leaps):
            if leap.counted <= since:
                break
            earliest = min(earliest, leap.earliest)
            ahead -= leap.uncounted
        return min(earliest, since + ahead)
