"""The app's size, start and memory, beside the served page and a bare Pyodide. Linux only.

Run it from the repository's root, after `make app`: python -m benchmarks.app
With `--beside FOLDER`, starts are also compared with another build of the app.
"""

import argparse
import contextlib
import json
import shutil
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, BrowserType, Page, sync_playwright

from benchmarks.slow_host import slow_host
from scripts.app.build import PYODIDE
from tests.browser.support.static_host import APP, StaticHost, download_megabytes
from tests.browser.support.visitor import PROGRAMS
from tests.support.local_server import LocalServer

PROGRAM = next(filter(None, map(shutil.which, PROGRAMS)), None)
SLICE_SECONDS = 0.01
BARE_WORKER = """
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
const stdLibURL = new URL("library.zip", import.meta.url).href;
const lockFileContents = %s;
const settings = { indexURL: "./", stdLibURL, lockFileContents, createPyodideModule };
loadPyodide(settings).then(() => postMessage(0));
"""
BARE_PAGE = """<link rel="icon" href="data:,"><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.ended = performance.now());
</script>"""
# Taps each of these as soon as it is there, and notes when the last has appeared.
TAP_THROUGH = """(steps) => new MutationObserver(() => {
    const found = steps.length && document.querySelector(steps[0]);
    if (!found) return;
    steps.shift();
    window.began ??= performance.now();
    if (steps.length) found.click();
    else window.ended = performance.now();
}).observe(document, { childList: true, subtree: true, attributes: true })"""
PAST_THE_TUTORIAL = """localStorage.crocgames ??= '{"tutorialsSeen": ["kroko-loko"]}'"""
TO_SET_UP = ["[data-game=kroko-loko] [data-key=set-up]", "setup-screen"]
TO_FIRST_ROLL = [
    "[data-game=kroko-loko] [data-key=play-bot]",
    ".die[aria-disabled=false]",
    ".die[data-face]",
]
# Plays a game against `hard`, which does not pause, and then has it charted.
THINK = """async (game) => {
    const { api } = await import(new URL("web/transports/api.js", document.baseURI));
    const timed = async (work) => {
        const started = performance.now();
        return [await work(), performance.now() - started];
    };
    const seats = [{ kind: "here" }, { kind: "bot", level: "hard" }];
    let table = await api.create({ game, seats, pace: 0 });
    const longest = { bot: 0, hint: 0, request: 0 };
    const note = (what, [, ms]) => (longest[what] = Math.max(longest[what] ?? 0, ms));
    const hints = [];
    while (table.status !== "over") {
        if (table.moves.length) {
            if (table.hints) hints.push(await timed(() => api.hint(table.id)));
            const move = table.moves[table.version % table.moves.length];
            table = await api.act(table.id, "moves", { version: table.version, move });
        } else {
            const { version } = table;
            note("bot", await timed(async () => {
                while (table.version === version) table = await api.look(table.id);
            }));
        }
    }
    hints.sort((one, other) => one[1] - other[1]).forEach((each) => note("hint", each));
    if (hints.length) note("median hint", hints[hints.length >> 1]);
    const record = new Blob([JSON.stringify(await api.record(table.id))]);
    const stop = new AbortController().signal;
    timed(() => api.review(record, 0, stop)).then(([, ms]) => (longest.chart = ms));
    while (!longest.chart) {
        note("request", await timed(() => api.look(table.id)));
        await new Promise((resolve) => setTimeout(resolve, 500));
    }
    return longest;
}"""


def write_bare_pyodide(folder: Path) -> None:
    shutil.copytree(next(APP.glob("*/python")), folder)
    subprocess.run(["node", "scripts/app/library.mjs", folder / "library.zip"], check=True)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "worker.js").write_text(BARE_WORKER % json.dumps(lock))
    (folder / "index.html").write_text(BARE_PAGE)


def browser_processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


@contextlib.contextmanager
def slowed(factor: int) -> Iterator[None]:
    """Stops the browser for most of each moment. DevTools' own throttle leaves workers alone."""
    done = threading.Event()

    def signal_all(
        processes: list[psutil.Process], signal: Callable[[psutil.Process], None]
    ) -> None:
        for process in processes:
            with contextlib.suppress(psutil.NoSuchProcess):
                signal(process)

    def throttle() -> None:
        processes: list[psutil.Process] = []
        while factor > 1 and not done.wait(SLICE_SECONDS):
            signal_all(processes, psutil.Process.suspend)
            until = time.monotonic() + SLICE_SECONDS * (factor - 1)
            with contextlib.suppress(psutil.NoSuchProcess):
                found = browser_processes()
            time.sleep(max(until - time.monotonic(), 0))
            signal_all(processes, psutil.Process.resume)
            processes = found

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def seconds(context: BrowserContext, url: str, steps: list[str], factor: int) -> float:
    """From the start of the navigation, in a new tab."""
    with context.new_page() as page:
        page.add_init_script(f"({TAP_THROUGH})({steps})")
        with slowed(factor):
            page.goto(url, wait_until="commit")
            return (
                float(page.wait_for_function("() => window.ended", polling=200).json_value()) / 1000
            )


def megabytes(page: Page) -> float:
    """Of the largest renderer, which holds the page and its worker. Shared pages count in part."""
    page.wait_for_timeout(1000)
    renderers = [
        each for each in browser_processes() if "--type=renderer" in " ".join(each.cmdline())
    ]
    return max(int(each.memory_full_info().pss) for each in renderers) / 1e6


def report(title: str, ours: list[float], theirs: list[float], peer: str) -> None:
    ratio = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
    middles = statistics.median(ours), statistics.median(theirs)
    print(
        f"  {title}: {middles[0]:.2f} s; {peer} {middles[1]:.2f} s; ratio {ratio:.2f}", flush=True
    )


def installed(chromium: BrowserType, profile: str, apps: list[str]) -> BrowserContext:
    """With a profile on disk, since only then does the browser keep compiled code."""
    context = chromium.launch_persistent_context(profile, executable_path=PROGRAM)
    context.set_default_timeout(300_000)
    context.add_init_script(PAST_THE_TUTORIAL)
    for app in apps:
        with context.new_page() as page:
            page.goto(app)
            page.locator("about-the-app[data-state=ready]").wait_for(state="attached")
    return context


def warm_starts(chromium: BrowserType, given: argparse.Namespace) -> None:
    with contextlib.ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        write_bare_pyodide(Path(scratch, "bare"))
        folders = [Path(scratch, "bare"), APP, *given.beside]
        bare, app, *others = (f"{stack.enter_context(StaticHost(f)).url}/" for f in folders)
        served = stack.enter_context(LocalServer()).url
        context = stack.enter_context(installed(chromium, f"{scratch}/profile", [app, *others]))
        starts = [(app, TO_SET_UP), (served, TO_SET_UP), (bare, [])]
        starts += [(url, TO_FIRST_ROLL) for url in (app, *others)]
        for url, steps in starts * 2:
            seconds(context, url, steps, 1)
        for factor in given.slowed:
            print(f"A warm start, with the processor slowed {factor} times")
            runs = [[seconds(context, *each, factor) for each in starts] for _ in range(given.runs)]
            set_up, served_set_up, boot, roll, *beside = map(list, zip(*runs, strict=True))
            report("To set-up", set_up, served_set_up, "served")
            report("To the first roll", roll, boot, "bare Pyodide")
            for folder, theirs in zip(given.beside, beside, strict=True):
                report("To the first roll", roll, theirs, str(folder))


def first_visit(chromium: BrowserType, url: str) -> tuple[float, float]:
    """The seconds until "Play a bot" can be tapped, and until the first roll."""
    with chromium.launch(executable_path=PROGRAM) as browser:
        page = browser.new_page()
        page.add_init_script(f"{PAST_THE_TUTORIAL}; ({TAP_THROUGH})({TO_FIRST_ROLL})")
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => window.ended", polling=200, timeout=300_000)
        return page.evaluate("began / 1000"), page.evaluate("ended / 1000")


def first_visits(chromium: BrowserType, given: argparse.Namespace) -> None:
    print("A first visit, at 10 Mbit/s with 100 ms of delay")
    with contextlib.ExitStack() as stack:
        urls = [stack.enter_context(slow_host(folder)) for folder in (APP, *given.beside)]
        runs = [[first_visit(chromium, url) for url in urls] for _ in range(given.runs)]
    for step, title in enumerate(["To home", "To the first roll"]):
        ours, *beside = ([run[app][step] for run in runs] for app in range(len(urls)))
        if not beside:
            print(f"  {title}: {statistics.median(ours):.2f} s")
        for folder, theirs in zip(given.beside, beside, strict=True):
            report(title, ours, theirs, str(folder))


def thinking(chromium: BrowserType, given: argparse.Namespace) -> None:
    with (
        tempfile.TemporaryDirectory() as profile,
        StaticHost() as host,
        installed(chromium, profile, [f"{host.url}/"]) as context,
    ):
        for factor in given.slowed:
            print(f"Thinking, with the processor slowed {factor} times")
            with context.new_page() as page:
                page.goto(f"{host.url}/")
                page.locator(".home").wait_for()
                for game in ("kroko-loko", "halloween-crocs"):
                    with slowed(factor):
                        longest = page.evaluate(THINK, game)
                    print(f"  {game}, longest ms:", {k: round(ms) for k, ms in longest.items()})
                print(f"  Memory after both: {megabytes(page):.0f} MB", flush=True)


def main() -> None:
    parts = {"warm": warm_starts, "first": first_visits, "thinking": thinking}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, action="append", default=[], metavar="FOLDER")
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--slowed", type=int, nargs="+", default=[1, 4], metavar="FACTOR")
    given = parser.parse_args()
    print(f"Download, compressed: {download_megabytes():.2f} MB")
    with sync_playwright() as playwright:
        for name in [given.only] if given.only else parts:
            parts[name](playwright.chromium, given)


if __name__ == "__main__":
    main()
