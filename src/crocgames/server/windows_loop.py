"""The server's event loop on Windows.

The usual loop there closes the listener after one aborted connection (CPython's 93821). The other
uses select(), which raises an error that ends the loop when it is given more than 512 sockets.
"""

import asyncio
import selectors
from collections.abc import Collection

# FD_SETSIZE, in CPython's Modules/selectmodule.c.
MAX_SOCKETS = 512
# How long the other batches can go unwatched while one is waited for.
WAIT_SECONDS = 0.01

Sockets = tuple[list[int], list[int], list[int]]


class BatchingSelector(selectors.SelectSelector):
    """Hands select() the sockets in batches."""

    def _select(
        self, readers: Collection[int], writers: Collection[int], _: object, timeout: float | None
    ) -> Sockets:
        select = super()._select  # type: ignore[misc]
        reading, writing = list(readers), list(writers)
        batches: list[Sockets] = [
            (reading[start : start + MAX_SOCKETS], writing[start : start + MAX_SOCKETS], [])
            for start in range(0, max(len(reading), len(writing), 1), MAX_SOCKETS)
        ]
        ready: Sockets = [], [], []
        if len(batches) > 1 and (timeout is None or timeout > WAIT_SECONDS):
            timeout = WAIT_SECONDS
        # The first batch is a full one, so it is the one to wait for.
        for batch in reversed(batches):
            may_wait = batch is batches[0] and not any(ready)
            for found, more in zip(ready, select(*batch, timeout if may_wait else 0), strict=True):
                found.extend(more)
        return ready


def new_event_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(BatchingSelector())
