"""What bots, charts and the lab's report cost, beside an earlier release with the same results.

Install that release with `pip install --no-deps --target FOLDER CHECKOUT`, and name the folder.
The part `app` needs `make app` first.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import psutil

import crocgames

HERE = Path(__file__).parent
Timed = tuple[float, str]
"""Seconds, and the result."""

COMPILED_JOBS = [
    *(["games", "trained", players, 40_000 // players] for players in (2, 4, 8, 16)),
    *(["games", "medium", players, 160_000 // players] for players in (2, 4)),
    ["chart", "halloween-crocs", 4],
]
APP_JOBS = [
    *(["chart", "halloween-crocs", players] for players in (2, 4)),
    *(["costliest", players] for players in (2, 4)),
    ["chart", "kroko-loko", 2],
]


def compare(title: str, sides: Sequence[Callable[[], Timed]], runs: int) -> None:
    """In turn, so that a busy spell of the machine falls on both sides of a ratio."""
    ours, theirs = zip(*([side() for side in sides] for _ in range(runs)), strict=True)
    ratio = median(one[0] / other[0] for one, other in zip(ours, theirs, strict=True))
    now, before = (median(seconds for seconds, _ in side) for side in (ours, theirs))
    results = "the same" if len({result for _, result in ours + theirs}) == 1 else "DIFFERENT"
    print(f"{title}: {now:.2f} s; before {before:.2f} s; ratio {ratio:.2f}; results {results}")
    sys.stdout.flush()


def importing_from(folder: Path) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(folder)}


@contextmanager
def worker(folder: Path, in_pyodide: bool) -> Iterator[Callable[[object], Timed]]:
    """Gives a function that has a job done, in CPU-seconds."""
    command: list[str | Path] = [sys.executable, HERE / "jobs.py"]
    if in_pyodide:
        msgspec = max((HERE.parents[1] / "build").glob("msgspec-*"))
        command = ["node", HERE / "in-pyodide.mjs", folder, msgspec]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with psutil.Popen(command, env=importing_from(folder), **pipes) as process:

        def do(job: object) -> Timed:
            started = sum(process.cpu_times()[:2])
            print(json.dumps(job), file=process.stdin, flush=True)
            digest = process.stdout.readline() or sys.exit(f"{job} failed in {folder}.")
            return sum(process.cpu_times()[:2]) - started, digest

        do(["chart", "halloween-crocs", 2])  # It imports, and Node optimizes.
        yield do


def compare_jobs(folders: Sequence[Path], runs: int, in_pyodide: bool) -> None:
    with ExitStack() as stack:
        workers = [stack.enter_context(worker(folder, in_pyodide)) for folder in folders]
        for job in APP_JOBS if in_pyodide else COMPILED_JOBS:
            title = " ".join(map(str, ["In Pyodide," if in_pyodide else "Compiled,", *job]))
            compare(title, [partial(do, job) for do in workers], runs)


def report(folder: Path) -> Timed:
    """By the clock, on all cores."""
    command = [sys.executable, "-m", "crocgames", "lab", "report", "halloween-crocs"]
    with tempfile.TemporaryDirectory() as scratch:
        started = time.perf_counter()
        settings = {"cwd": scratch, "env": importing_from(folder), "capture_output": True}
        subprocess.run(command, check=True, **settings)
        return time.perf_counter() - started, Path(scratch, "report.html").read_text("utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=["compiled", "app", "lab"])
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    if not (given.folder / "crocgames").is_dir():
        parser.error(f"{given.folder} holds no crocgames.")
    folders = [Path(crocgames.__file__).parents[1], given.folder.resolve()]
    if given.only in (None, "compiled"):
        compare_jobs(folders, given.runs, in_pyodide=False)
    if given.only in (None, "app"):
        compare_jobs(folders, given.runs, in_pyodide=True)
    if given.only in (None, "lab"):
        compare("The lab's report", [partial(report, folder) for folder in folders], given.runs)


if __name__ == "__main__":
    main()
