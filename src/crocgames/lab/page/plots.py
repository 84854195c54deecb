"""Plots as SVG."""

import io
import math
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from crocgames.core.stats.measures import Measure
from crocgames.lab import fairness
from crocgames.lab.estimates import Estimate, quantile
from crocgames.lab.figures import Figures

# After Okabe and Ito, so that they stay apart for colour-blind readers.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#8c6d31")
MARKERS = "osD^vP*X"
GREY, LIGHT_GREY, BAND = "#6b6b6b", "#a8a8a8", "#e3f1df"
MOST_TICKS = 7
WIDE, NARROW = 8.4, 4.2  # inches
STYLE: Any = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "font.family": "sans-serif",
    "svg.fonttype": "none",
    "svg.hashsalt": "crocgames",
    "text.parse_math": False,
}

Sets = Mapping[str, Sequence[Figures]]


@matplotlib.rc_context(STYLE)
def seats(sets: Sets, width: float = WIDE) -> str:
    figure, panels = _seat_panels(sets, width)
    for players, axes in panels.items():
        for index, (label, figures) in enumerate(sets.items()):
            shares = (each.seats for each in figures if each.players == players)
            points = dict(enumerate(next(shares, ()), 1))
            _series(axes, points, label, index, len(sets), COLOURS[index])
        axes.set_xlim(0.5, players + 0.5)
    figure.supxlabel("Place in the order of play", fontsize=10)
    return _svg(figure, len(sets) > 1)


@matplotlib.rc_context(STYLE)
def seats_by_value(sets: Sets, option: str, width: float = WIDE) -> str:
    """The first and the last to play in colour, and the others in grey."""
    figure, panels = _seat_panels(sets, width)
    for players, axes in panels.items():
        for place in [*range(1, players - 1), 0, players - 1]:
            points = {
                at: each.seats[place]
                for at, figures in enumerate(sets.values())
                for each in figures
                if each.players == players
            }
            ends = {0: ("First to play", 0), players - 1: ("Last to play", 1)}
            label, index = ends.get(place, ("Those between", 2))
            _series(axes, points, label, index, 1, (*COLOURS[:2], LIGHT_GREY)[index])
        _name_values(axes, [*sets])
    figure.supxlabel(option, fontsize=10)
    return _svg(figure, True)


@matplotlib.rc_context(STYLE)
def measures(sets: Sets, shown: Sequence[Measure], width: float = WIDE) -> str:
    figure, panels = _panels(width, len(shown), 2.8)
    for measure, axes in zip(shown, panels, strict=True):
        for index, (label, figures) in enumerate(sets.items()):
            points = {e.players: y for e in figures if (y := e.measures.get(measure.column))}
            _series(axes, points, label, index, len(sets), COLOURS[index])
        _name_measure(axes, measure, width)
    figure.supxlabel("Players", fontsize=10)
    return _svg(figure, len(sets) > 1)


@matplotlib.rc_context(STYLE)
def measures_by_value(
    sets: Sets, option: str, shown: Sequence[Measure], width: float = WIDE
) -> str:
    figure, panels = _panels(width, len(shown), 2.8)
    counts = _counts(sets)
    for measure, axes in zip(shown, panels, strict=True):
        for index, players in enumerate(counts):
            points = {
                at: each.measures[measure.column]
                for at, figures in enumerate(sets.values())
                for each in figures
                if each.players == players and measure.column in each.measures
            }
            _series(axes, points, f"{players} players", index, 1, _shade(index, len(counts)))
        _name_measure(axes, measure, width)
        _name_values(axes, [*sets])
    figure.supxlabel(option, fontsize=10)
    return _svg(figure, True)


@matplotlib.rc_context(STYLE)
def lengths(
    by_players: Mapping[int, Counter[int]], turn_seconds: float, width: float = WIDE
) -> str:
    figure, (axes,) = _panels(width, 1, width, height=3)
    for index, (players, games) in enumerate(by_players.items()):
        turns, weights = zip(*games.items(), strict=True)
        axes.ecdf(turns, weights, color=_shade(index, len(by_players)), label=str(players))
    # A few very long games would squeeze the rest into a corner.
    longest = max(quantile(games, 0.995, 0).value for games in by_players.values())
    axes.set(xlabel="Turns", ylabel="Games that are over", xlim=(0, longest + 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    pace = turn_seconds / 60
    scale = (lambda turns: np.multiply(turns, pace), lambda minutes: np.divide(minutes, pace))
    minutes = axes.secondary_xaxis("top", functions=scale)
    minutes.set_xlabel(f"Minutes, at {turn_seconds:g} seconds a turn")
    axes.grid(color="#e4e4e4")
    axes.legend(title="Players", ncols=math.ceil(len(by_players) / 8), frameon=False)
    return _svg(figure)


def _counts(sets: Sets) -> list[int]:
    return sorted({each.players for figures in sets.values() for each in figures})


def _shade(index: int, of: int) -> Any:
    return matplotlib.colormaps["viridis"].resampled(of + 1)(index)


def _seat_panels(sets: Sets, width: float) -> tuple[Figure, dict[int, Axes]]:
    counts = _counts(sets)
    figure, panels = _panels(width, len(counts), 2.1)
    for players, axes in zip(counts, panels, strict=True):
        axes.axhspan(*fairness.band(players), color=BAND)
        axes.axhline(1 / players, color=GREY, linewidth=0.8)
        axes.set_title(f"{players} players")
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 2):g}%")
    figure.supylabel("Share of the wins", fontsize=10)
    return figure, dict(zip(counts, panels, strict=True))


def _name_measure(axes: Axes, measure: Measure, width: float) -> None:
    axes.set(title=textwrap.fill(measure.title, int(4 * width)), ylabel=measure.unit)
    axes.set_ylim(0, max(axes.get_ylim()[1] * 1.08, 0.01))
    if measure.is_share:
        axes.yaxis.set_major_formatter(PercentFormatter(1))


def _name_values(axes: Axes, values: Sequence[str]) -> None:
    step = math.ceil(len(values) / MOST_TICKS)
    axes.set_xticks(range(0, len(values), step), values[::step])
    axes.set_xlim(-0.5, len(values) - 0.5)


def _panels(
    width: float, count: int, narrowest: float, height: float = 2.1
) -> tuple[Figure, list[Axes]]:
    rows = math.ceil(count / round(width / narrowest))
    across = math.ceil(count / rows)
    figure = Figure((width, 0.5 + height * rows), layout="constrained")
    panels = [*figure.subplots(rows, across, squeeze=False).flat]
    for axes in panels:
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
    for spare in panels[count:]:
        spare.remove()
    return figure, panels[:count]


def _series(
    axes: Axes, points: Mapping[int, Estimate], label: str, index: int, of: int, colour: Any
) -> None:
    """Each of `of` series stands a little aside, so that their margins do not cover each other."""
    aside = (index % of - (of - 1) / 2) * 0.4 / of
    known = {x: y for x, y in points.items() if math.isfinite(y.high)}
    axes.errorbar(
        [x + aside for x in known],
        [y.value for y in known.values()],
        [[y.value - y.low for y in known.values()], [y.high - y.value for y in known.values()]],
        color=colour,
        marker=MARKERS[index % len(MARKERS)],
        markersize=3.5,
        linewidth=1,
        label=label,
    )


def _svg(figure: Figure, has_legend: bool = False) -> str:
    if has_legend:
        named = (zip(*axes.get_legend_handles_labels(), strict=True) for axes in figure.axes)
        entries = {label: handle for pairs in named for handle, label in pairs}
        # About how many of the longest label fit side by side.
        across = int(figure.get_figwidth() / (0.7 + 0.08 * max(map(len, entries))))
        figure.legend(
            entries.values(), entries, loc="outside upper center", ncols=across, frameon=False
        )
    text = io.StringIO()
    figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()
