"""Times the history with 10 games and with 5,000. Run it as `python -m benchmarks.history`."""

import time
from collections.abc import Callable
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from tests.browser.support.device_storage import past_game, with_history
from tests.browser.support.visitor import GAMES, Visitor, launch
from tests.support.local_server import LocalServer

RUNS = 5


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(browser: Browser, url: str, count: int) -> dict[str, float]:
    games = [past_game(game, ["Mia", "Noah", "Grandma", "Bo"], "Mia") for game in GAMES]
    visitor = with_history(Visitor(browser, url), games, count // len(games))
    found = {"open": median(seconds(lambda: visitor.open("history")) for _ in range(RUNS))}
    start = time.perf_counter()
    with visitor.page.expect_download() as download:
        visitor.press("back-up")
    file = download.value.path()
    found |= {"back up": time.perf_counter() - start, "MB": file.stat().st_size / 1e6}
    other = Visitor(browser, url).open("history")
    restoring = seconds(lambda: other("input[name=restore]").set_input_files(file))
    return found | {"restore": restoring + seconds(other("dialog").wait_for)}


if __name__ == "__main__":
    with LocalServer() as server, sync_playwright() as playwright:
        chromium = launch(playwright)
        few, many = (measure(chromium, server.url, count) for count in (10, 5000))
    for name in few:
        print(f"{name}: {few[name]:.2f} and {many[name]:.2f}, {many[name] / few[name]:.1f} times")
