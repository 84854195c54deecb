"""Reviews games one at a time, each in a process of the lowest priority, so that no table waits."""

import hashlib
import json
import logging
import signal
import subprocess
import sys
import threading
from functools import partial

import psutil

from crocgames.analysis.review import Review, review
from crocgames.child_process import run_module
from crocgames.server.fair_queue import FairQueue
from crocgames.tables.refusal import Refusal
from crocgames.tables.runtime.shared_work import SharedWork

log = logging.getLogger("crocgames")

REVIEWS_KEPT = 64
MAX_WAITING = 60
MAX_SECONDS = 120
TOO_BUSY = "The server is too busy to review that game now."


class Reviewer:
    def __init__(self) -> None:
        self._queue = FairQueue(1)
        # Everyone at a table asks for the same game.
        self._reviews = SharedWork[Review](REVIEWS_KEPT)

    async def review(self, owner: str, content: bytes, index: int) -> Review:
        key = hashlib.sha256(content).digest(), index
        return await self._reviews.result(key, partial(self._take_turn, owner, content, index))

    async def _take_turn(self, owner: str, content: bytes, index: int) -> Review:
        if len(self._queue) >= MAX_WAITING:
            raise Refusal("too_many", TOO_BUSY)
        unwanted = threading.Event()
        try:
            return await self._queue.run(owner, partial(_run, content, index, unwanted))
        finally:
            unwanted.set()


def _run(content: bytes, index: int, unwanted: threading.Event) -> Review:
    try:
        found: Review = json.loads(
            run_module([__name__, str(index)], content, MAX_SECONDS, unwanted)
        )
    except OSError as error:
        log.error("Cannot start the process for a chart: %s", error.strerror)
        raise Refusal("too_many", TOO_BUSY) from None
    except subprocess.SubprocessError:
        raise Refusal("too_many", TOO_BUSY) from None
    return found


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # On Windows, the server's Ctrl-C reaches it.
    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    json.dump(review(sys.stdin.buffer.read(), int(sys.argv[1])), sys.stdout)
