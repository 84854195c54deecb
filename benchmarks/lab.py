"""Time and memory of `crocgames lab report`, as the number of games grows."""

import contextlib
import subprocess
import sys
import tempfile
import time

import psutil


def measure(games: int) -> tuple[float, float]:
    """Seconds, and the most megabytes that any one of its processes held."""
    command = [sys.executable, "-m", "crocgames", "lab", "report", "halloween-crocs"]
    peak, started = 0, time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = psutil.Popen([*command, f"--games={games}"], cwd=folder, **quiet)
        while process.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, *(p.memory_info().rss for p in [process, *process.children()]))
            time.sleep(0.1)
    if process.returncode:
        sys.exit("The report failed.")
    return time.perf_counter() - started, peak / 1e6


if __name__ == "__main__":
    for games in (5000, 20_000, 80_000):
        print("--games {:,}: {:.0f} s, {:.0f} MB".format(games, *measure(games)))
