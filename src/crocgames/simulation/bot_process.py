"""A user's bot in a process of its own, where it has its own modules and can be stopped.

It is a plain subprocess, because `multiprocessing` may not start one from a Dask worker.
"""

import itertools
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import Any, TypeVar

from crocgames.child_process import EXIT_SECONDS, ChildProcess
from crocgames.core import contract
from crocgames.core.engine.notation import Move
from crocgames.core.errors import InvalidOptions
from crocgames.core.game import State
from crocgames.simulation import bot_main, own_bots
from crocgames.simulation.bot_main import Request
from crocgames.simulation.own_bots import Answer, BotFailed, SeatedBot

# Where moves have a time limit, so has loading.
LOAD_SECONDS = 120
# The process ends itself at the time limit. It is killed if it has not done so this much later.
GRACE_SECONDS = 2
CHECK_SECONDS = 1
# A cluster's worker is never told that a run is over, so it ends a process that has had no work.
IDLE_SECONDS = 15

ENDED = object()

Result = TypeVar("Result")


class NoAnswer(Exception):
    """Its text says what the bot did instead."""


class BotProcess:
    """It starts when it is needed, and again after it has ended."""

    def __init__(self, name: str, time_limit: float | None = None) -> None:
        self.name = name
        self._time_limit = time_limit
        self._process: ChildProcess | None = None
        self._is_closed = False
        self._asking = threading.RLock()
        self._starting = threading.Lock()
        self._moves_sent: dict[int, list[str]] = {}  # by instance of the bot
        self._discarded: list[int] = []

    def load(self) -> None:
        """Raises `InvalidOptions` if the bot cannot be loaded."""
        with self._asking:
            if self._process is not None and self._process.poll() is None:
                return
            self._start()
            limit = self._time_limit and max(LOAD_SECONDS, self._time_limit)
            try:
                self._ask(partial(bot_main.load, self.name), limit)
            except NoAnswer as deed:
                raise InvalidOptions(f"Cannot load the bot {self.name}: it {deed}.") from None
            except InvalidOptions:
                self._stop()
                raise

    def call(self, function: Callable[[], Result], limit: float | None = None) -> Result:
        """Runs a function there, and passes on its result or its `ValueError`."""
        with self._asking:
            self.load()
            result: Result = self._ask(function, limit)
        return result

    def answer(self, instance: int, seed: int, state: State, moves: list[str]) -> Answer:
        with self._asking:
            self.load()
            sent = self._moves_sent.get(instance)
            if sent is not None and moves[: len(sent)] == sent:
                request = Request(instance, self.name, seed, None, moves[len(sent) :])
            else:
                request = Request(instance, self.name, seed, state.game, moves)
            self._moves_sent[instance] = moves
            discarded = [self._discarded.pop() for _ in range(len(self._discarded))]
            started = time.perf_counter()
            try:
                answer: Answer = self._ask(
                    partial(bot_main.answer, request, discarded), self._time_limit
                )
            except NoAnswer as deed:
                error = own_bots.blame(self.name, seed, state, f"{deed}.")
                return Answer(time.perf_counter() - started, error=error)
        return answer

    def discard(self, instance: int) -> None:
        """The garbage collector calls this, on any thread."""
        self._moves_sent.pop(instance, None)
        self._discarded.append(instance)

    def close(self) -> None:
        """For good, with whatever the bot has started. Another thread may be waiting for it."""
        with self._starting:
            self._is_closed = True
        self._stop(EXIT_SECONDS)

    def _start(self) -> None:
        self._stop()
        program = f"from {bot_main.__name__} import main; main()"
        # A fixed hash seed gives a set of strings the same order in every process.
        settings = {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"}
        with self._starting:
            if self._is_closed:
                raise InvalidOptions(f"The bot {self.name} has been stopped.")
            try:
                self._process = ChildProcess(
                    [sys.executable, "-P", "-u", "-c", program],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | settings,
                )
            except OSError as error:
                message = f"Cannot start the bot {self.name}: {error.strerror}."
                raise InvalidOptions(message) from None
        self._moves_sent = {}
        self._answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=_read, args=(self._process, self._answers), daemon=True).start()

    def _stop(self, patience: float = 0) -> int | None:
        if (process := self._process) is None:
            return None
        status = process.stop(patience)
        assert process.stdin is not None
        with suppress(OSError):
            process.stdin.close()
        return status

    def _ask(self, function: Callable[[], object], limit: float | None) -> Any:
        assert self._process is not None
        assert self._process.stdin is not None
        started = time.perf_counter()
        try:
            with suppress(OSError, ValueError):  # It has ended, which the reader tells.
                bot_main.send(self._process.stdin, (function, limit))
            answer = self._wait(self._process, limit)
        except BaseException:  # After Ctrl-C, its answer would be taken for that to the next.
            self._stop()
            raise
        if isinstance(answer, ValueError):
            raise answer
        if answer is not ENDED:
            return answer
        is_late = limit is not None and time.perf_counter() - started >= limit
        status = self._stop()
        raise NoAnswer(
            f"took more than {limit:g} s" if is_late else f"ended its process with status {status}"
        )

    def _wait(self, process: ChildProcess, limit: float | None) -> Any:
        # In parts, so that an answer that came while Ctrl-Z held this process still counts.
        waited = 0
        while limit is None or waited < limit + GRACE_SECONDS:
            try:
                return self._answers.get(timeout=CHECK_SECONDS)
            except queue.Empty:
                waited += CHECK_SECONDS
            if process.poll() is not None:  # A process that it forked may hold the pipe open.
                break
        return ENDED


class RemoteBot(SeatedBot):
    """The instance that is in the bot's process lasts as long as this one."""

    _instances = itertools.count()

    def __init__(self, process: BotProcess, seed: int) -> None:
        super().__init__(process.name, seed)
        self.process = process
        self._instance = next(self._instances)
        weakref.finalize(self, process.discard, self._instance)

    def move(self, state: State, played: Sequence[str] | None = None) -> Move:
        answer = self.answer(state, played)
        if answer.move is None:
            raise BotFailed(str(answer.error), state.record())
        return contract.legal_move(state, answer.move)

    def answer(self, state: State, played: Sequence[str] | None = None) -> Answer:
        moves = state.record()["moves"] if played is None else [*played]
        return self.process.answer(self._instance, self.seed, state, moves)

    def __reduce__(self) -> tuple[Callable[[str, int], SeatedBot], tuple[str, int]]:
        """A copy is built afresh."""
        return seated, (self.name, self.seed)


def seated(name: str, seed: int) -> SeatedBot:
    """For a game that is no job of a run."""
    return RemoteBot(lasting(name), seed) if own_bots.is_own(name) else SeatedBot(name, seed)


def lasting(name: str) -> BotProcess:
    """The bot's process for as long as this one lives."""
    return _lasting(name, os.getpid())


@cache
def _lasting(name: str, _pid: int) -> BotProcess:
    """By process, since one that was forked must not use its parent's pipes."""
    return BotProcess(name)


def _read(process: ChildProcess, answers: "queue.SimpleQueue[Any]") -> None:
    """On a thread, since Windows cannot wait on a pipe with a timeout."""
    assert process.stdout is not None
    with process.stdout, suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            answers.put(pickle.load(process.stdout))
    # The pipe closes a moment before the exit status is there.
    with suppress(subprocess.TimeoutExpired):
        process.wait(GRACE_SECONDS)
    process.stop()
    answers.put(ENDED)


_idle: dict[BotProcess, tuple[str, str, threading.Timer]] = {}
_idle_lock = threading.Lock()


@contextmanager
def borrowed(run: str, name: str, time_limit: float | None = None) -> Iterator[BotProcess]:
    """Jobs of the same run take turns with a process, since a bot may be slow to load."""
    process = _take_idle(run, name) or BotProcess(name, time_limit)
    try:
        yield process
    except BaseException:
        process.close()
        raise
    expiry = threading.Timer(IDLE_SECONDS, _expire, [process])
    expiry.daemon = True
    with _idle_lock:
        _idle[process] = run, name, expiry
        expiry.start()


def stop_idle(run: str) -> None:
    while process := _take_idle(run):
        process.close()


def _take_idle(run: str, name: str | None = None) -> BotProcess | None:
    with _idle_lock:
        for process, (its_run, its_name, expiry) in _idle.items():
            if its_run == run and name in (None, its_name):
                expiry.cancel()
                del _idle[process]
                return process
    return None


def _expire(process: BotProcess) -> None:
    with _idle_lock:
        if _idle.pop(process, None):
            process.close()
