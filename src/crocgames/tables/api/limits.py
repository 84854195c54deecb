"""What one client may ask for. On a server that is an address, so a class of 30 may be one."""

import contextlib
import time
from collections import Counter
from collections.abc import Iterator

from crocgames.tables.refusal import Refusal

MAX_LINES = 200


class Allowance:
    """So much for each client in each period. Starting afresh also keeps it small."""

    def __init__(self, most: float, seconds: int, what: str) -> None:
        self._most = most
        self._seconds = seconds
        self._what = what
        self._used: Counter[str] = Counter()
        self._ends = 0.0

    def spend(self, client: str, amount: int = 1) -> None:
        now = time.monotonic()
        if now >= self._ends:
            self._used, self._ends = Counter(), now + self._seconds
        if self._used[client] + amount > self._most:
            raise Refusal(
                "too_many",
                f"One address may have {self._most:,} {self._what} in {self._seconds} seconds. "
                f"Try again in {int(self._ends - now) + 1}.",
            )
        self._used[client] += amount

    def refund(self, client: str) -> None:
        self._used[client] = max(self._used[client] - 1, 0)


class Limits:
    def __init__(self, enforced: bool) -> None:
        def most(number: int) -> float:
            return number if enforced else float("inf")

        self.requests = Allowance(most(3000), 10, "requests and frames")
        self.tables = Allowance(most(300), 600, "new tables")
        self.guesses = Allowance(most(100), 600, "wrong codes")
        self.replayed = Allowance(most(40_000_000), 60, "bytes of records replayed")
        self.hints = Allowance(most(600), 60, "hints")
        self.forecasts = Allowance(most(300), 60, "sets of rules tried")
        self.reviews = Allowance(most(120), 60, "games reviewed")
        self._most_lines = most(MAX_LINES)
        self._lines: Counter[str] = Counter()

    @contextlib.contextmanager
    def line(self, client: str) -> Iterator[None]:
        if self._lines[client] >= self._most_lines:
            raise Refusal("too_many", f"One address may have {MAX_LINES} sockets open.")
        self._lines[client] += 1
        try:
            yield
        finally:
            self._lines[client] -= 1
            if not self._lines[client]:
                del self._lines[client]
