"""Joins a party in Firefox, and plays to the result. It runs in the guest's network namespace."""

import contextlib
import sys
from pathlib import Path

from tests.browser.other_engines.engines import Firefox
from tests.browser.other_engines.test_other_engines import click_in, found_in
from tests.browser.support.visitor import RESULT, STEPS
from tests.support.seeds import seeded


def play(link, folder):
    rng = seeded(1)
    with contextlib.ExitStack() as stack:
        firefox = Firefox(folder, stack)
        firefox.go(link)
        click_in(firefox, "join-form [data-key=join]")
        while (found := found_in(firefox, *STEPS))[0] != RESULT:
            firefox.click(*rng.choice(found[1]))
        (folder / "result.png").write_bytes(firefox.screenshot())


if __name__ == "__main__":
    play(sys.argv[1], Path(sys.argv[2]))
