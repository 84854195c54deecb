"""Time and memory of `crocgames lab report`, as the number of games grows."""

import contextlib
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

import crocgames


def measure(*arguments: str) -> str:
    """Seconds, and the most megabytes that any one of its processes held."""
    command = [sys.executable, "-m", "crocgames", "lab", "report", *arguments]
    peak, started = 0, time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = psutil.Popen(command, cwd=folder, **quiet)
        while process.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, *(p.memory_info().rss for p in [process, *process.children()]))
            time.sleep(0.1)
    if process.returncode:
        sys.exit("The report failed.")
    return f"{time.perf_counter() - started:.0f} s, {peak / 1e6:.0f} MB"


def random_record(seed: int) -> str:
    state, rng = crocgames.load("halloween-crocs", 2 + seed % 3).new_state(), random.Random(seed)
    while state.actor is not None:
        state.apply(state.random_move(rng))
    return json.dumps(state.record()) + "\n"


def main() -> None:
    for games in (1250, 5000, 20_000):
        print(f"--games {games:,}: {measure('halloween-crocs', f'--games={games}')}", flush=True)
    lines = [random_record(seed) for seed in range(1000)]
    with tempfile.TemporaryDirectory() as folder:
        for thousands in (10, 100):
            file = Path(folder, "games.jsonl")
            file.write_text("".join(lines) * thousands)
            print(f"--records, {thousands},000 lines: {measure(f'--records={file}')}", flush=True)


if __name__ == "__main__":
    main()
