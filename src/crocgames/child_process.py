"""A subprocess that cannot outlive this process, however this one ends.

A process that is killed cannot end its children, and a child that hangs cannot end itself. So each
child has a guard: this file, run as a program. It waits for a pipe that closes when this process
ends, and then kills the child and all that the child has started.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import Any

# How long a child gets to end by itself, once its input has closed.
EXIT_SECONDS = 1
CHECK_SECONDS = 0.05


class ChildProcess(subprocess.Popen[bytes]):
    def __init__(self, command: Sequence[str], **settings: Any) -> None:
        self._stopping = threading.Lock()
        # Both have sessions of their own, so that a terminal's signals reach neither.
        self._guard = subprocess.Popen(
            [sys.executable, "-P", __file__],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            super().__init__(command, start_new_session=True, **settings)
        except OSError:
            self._end_guard()
            raise
        assert self._guard.stdin is not None
        self._guard.stdin.write(str(self.pid).encode())

    def stop(self, patience: float = 0) -> int:
        """Closes its input, and after so many seconds kills what is left. Gives the exit status.

        Call it soon after the child has ended, too, since another process may then get its number.
        """
        with self._stopping:
            if self._guard.returncode is None:
                with _then_killing(self.pid), suppress(OSError, subprocess.TimeoutExpired):
                    if patience and self.stdin:
                        self.stdin.close()
                        self.wait(patience)
                self._end_guard()
        self.kill()
        return self.wait()

    def _end_guard(self) -> None:
        with self._guard:
            self._guard.kill()


def run_module(
    arguments: Sequence[str],
    content: bytes,
    seconds: float,
    unwanted: threading.Event | None = None,
    stderr: int | None = None,
) -> bytes:
    """What `python -m` prints, given `content` as its input.

    Raises `TimeoutExpired` if it is late or unwanted, and `CalledProcessError` if it fails.
    """
    command, deadline = [sys.executable, "-P", "-m", *arguments], time.monotonic() + seconds
    process = ChildProcess(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr)
    # Another thread waits on the pipes, so that this one is free to give up.
    with ThreadPoolExecutor(1) as thread:
        try:
            output = thread.submit(process.communicate, content)
            while not wait([output], CHECK_SECONDS).done:
                if time.monotonic() > deadline or (unwanted and unwanted.is_set()):
                    raise subprocess.TimeoutExpired(command, seconds)
        finally:
            status = process.stop()
    if status:
        raise subprocess.CalledProcessError(status, command)
    return output.result()[0]


@contextmanager
def _then_killing(pid: int) -> Iterator[None]:
    """The descendants are listed first, since they cannot be found once their parent has ended."""
    import psutil  # Here, since every command imports this module.

    family = []
    with suppress(psutil.Error):
        family.append(psutil.Process(pid))
        family += family[0].children(recursive=True)
    try:
        yield
    finally:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)
        for process in family:
            with suppress(psutil.Error):
                process.kill()


def _guard() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows it shares the console.
    pid = int(sys.stdin.read())
    import psutil

    with _then_killing(pid), suppress(psutil.Error):
        psutil.Process(pid).wait(EXIT_SECONDS)


if __name__ == "__main__":
    _guard()
