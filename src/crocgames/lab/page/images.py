"""Draws a page's plots in several processes, since each takes up to a second."""

import base64
import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from crocgames.lab.page.plots import NARROW, WIDE
from crocgames.simulation.workers import started_workers

Plot = Callable[[float], str]


class Image(NamedTuple):
    """A plot as two data URLs."""

    wide: str
    narrow: str


def draw(plots: Sequence[Plot], workers: int | None) -> dict[Plot, Image]:
    """No count of workers means one for each core."""
    jobs = [partial(_url, at, *job) for at, job in enumerate(product(plots, (WIDE, NARROW)))]
    with started_workers(min(workers or os.cpu_count() or 1, len(jobs) or 1)) as pool:
        urls = dict(pool.results(jobs))
    return {plot: Image(urls[2 * at], urls[2 * at + 1]) for at, plot in enumerate(plots)}


def _url(number: int, plot: Plot, width: float) -> tuple[int, str]:
    return number, f"data:image/svg+xml;base64,{base64.b64encode(plot(width).encode()).decode()}"
