"""Shares short jobs out among processes. Only a few are in hand at once, however many there are."""

import multiprocessing
import os
import signal
import sys
import threading
import uuid
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from crocgames.core.extras import needing
from crocgames.core.options import whole_number
from crocgames.simulation import bot_process

MAX_WORKERS = 256
# On Windows, ProcessPoolExecutor refuses more.
MAX_WINDOWS_WORKERS = 61
JOBS_A_WORKER = 3

Result = TypeVar("Result")


@dataclass(frozen=True)
class Workers:
    executor: Executor | None = None
    """With none, this process does the work."""
    size: int = 1
    run: str = field(default_factory=lambda: uuid.uuid4().hex)
    """Jobs of one run share the processes of users' bots. The next run loads the bots afresh."""

    def results(self, jobs: Iterable[Callable[[], Result]]) -> Iterator[Result]:
        """In the order in which they are done."""
        if self.executor is None:
            yield from (job() for job in jobs)
            return
        in_hand: set[Future[Result]] = set()
        for job in jobs:
            in_hand.add(self.executor.submit(job))
            if len(in_hand) >= JOBS_A_WORKER * self.size:
                done, in_hand = wait(in_hand, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        yield from (future.result() for future in in_hand)


@contextmanager
def started_workers(workers: int | None, cluster: str | None = None) -> Iterator[Workers]:
    """No count means one for each core."""
    with _started(workers, cluster) as started:
        try:
            yield started
        except RuntimeError as error:
            # Ctrl-C can strike `threading` between two steps of a wait, whose error then hides it.
            if isinstance(error.__context__, KeyboardInterrupt):
                raise error.__context__ from None
            raise
        finally:
            bot_process.stop_idle(started.run)


@contextmanager
def _started(workers: int | None, cluster: str | None) -> Iterator[Workers]:
    if cluster is not None:
        if workers is not None:
            raise ValueError("A cluster brings its own workers: leave --workers out.")
        with needing("cluster"):
            from crocgames.simulation.cluster import connected
        with connected(cluster) as (executor, size):
            yield Workers(executor, size)
        return
    if workers is None:
        workers = min(os.cpu_count() or 1, MAX_WORKERS)
    if whole_number("workers", workers, 1, MAX_WORKERS) == 1:
        yield Workers()
        return
    if sys.platform == "win32":
        workers = min(workers, MAX_WINDOWS_WORKERS)  # The results are the same with any number.
    pool = ProcessPoolExecutor(workers, initializer=_set_up_worker)
    try:
        yield Workers(pool, workers)
    except BrokenProcessPool:
        raise ValueError("A worker process died. Was memory short?") from None
    finally:
        # They may be in the middle of a job that nobody waits for any more.
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown()


def ignore_ctrl_c() -> None:
    """A worker leaves it to the process that began it, which then ends it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _set_up_worker() -> None:
    ignore_ctrl_c()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot end its workers, which would wait for jobs for ever."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
