"""Reviews games one at a time, each in a process of the lowest priority, so that no table waits."""

import hashlib
import json
import logging
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import psutil

from crocgames.analysis.review import Review, review
from crocgames.server.fair_queue import FairQueue
from crocgames.simulation.child_process import ChildProcess
from crocgames.tables.refusal import Refusal
from crocgames.tables.runtime.shared_work import SharedWork

log = logging.getLogger("crocgames")

REVIEWS_KEPT = 64
MAX_WAITING = 60
MAX_SECONDS = 120
CHECK_SECONDS = 0.05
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
    command = [sys.executable, "-P", "-m", __name__, str(index)]
    deadline = time.monotonic() + MAX_SECONDS
    try:
        process = ChildProcess(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    except OSError as error:
        log.error("Cannot start the process for a chart: %s", error.strerror)
        raise Refusal("too_many", TOO_BUSY) from None
    # Pipes need no room on the disk. A thread minds them, so that this one is free to give up.
    with ThreadPoolExecutor(1) as thread:
        output = thread.submit(process.communicate, content)
        while not (output.done() or unwanted.is_set() or time.monotonic() > deadline):
            wait([output], CHECK_SECONDS)
        if process.stop():
            raise Refusal("too_many", TOO_BUSY)
    found: Review = json.loads(output.result()[0])
    return found


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # On Windows, the server's Ctrl-C reaches it.
    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    json.dump(review(sys.stdin.buffer.read(), int(sys.argv[1])), sys.stdout)
