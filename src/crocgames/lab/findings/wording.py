"""Figures in words, each with its margin."""

import math
from collections.abc import Mapping, Sequence
from enum import Enum

from crocgames.analysis.narration import listed
from crocgames.lab.estimates import Estimate
from crocgames.lab.figures import Figures

MOST_LISTED = 3


def figure(estimate: Estimate, is_share: bool = True, signed: bool = False) -> str:
    return _written(estimate.value, estimate, is_share, signed)


def margin(estimate: Estimate, is_share: bool = True, signed: bool = False) -> str:
    if estimate.games == 1:
        return "one game"
    low, high = (_written(end, estimate, is_share, signed) for end in (estimate.low, estimate.high))
    return f"{low} to {high}"


def with_margin(estimate: Estimate, is_share: bool = True, signed: bool = False) -> str:
    return f"{figure(estimate, is_share, signed)} ({margin(estimate, is_share, signed)})"


def size(difference: Estimate, unit: str) -> str:
    """Its sign is for the sentence to give. Between shares, which have no unit, it is in points."""
    bare, ends = (write(abs(difference), not unit).replace("%", "") for write in (figure, margin))
    return f"{bare} {unit or 'points'} ({ends})"


def sizes(differences: Mapping[int, Estimate], unit: str) -> str:
    """By player count, as in "by 5 points with 2 players and 3 with 4"."""
    bare = {n: figure(abs(each), not unit).rstrip("%") for n, each in differences.items()}
    first, *rest = differences
    if not rest:
        return f"by {size(differences[first], unit)} with {first} players"
    unit = unit or "points"
    if len(differences) <= MOST_LISTED:
        more = (f"{bare[players]} with {players}" for players in rest)
        return listed([f"by {bare[first]} {unit} with {first} players", *more])
    least, *_, most = sorted(differences, key=lambda players: abs(differences[players].value))
    return (
        f"with {counts([*differences])}: most with {most} (by {bare[most]} {unit}) "
        f"and least with {least} ({bare[least]})"
    )


def by_players(clause: str, estimates: Mapping[int, Estimate], is_share: bool) -> str:
    """As in "3% of games tie with 2 players, 4% with 3 and 5% with 4"."""
    (first, estimate), *rest = estimates.items()
    opening = clause.format((figure if rest else with_margin)(estimate, is_share))
    more = (f"{figure(each, is_share)} with {players}" for players, each in rest)
    return listed([f"{opening} with {first} players", *more])


def by_verdict(verdicts: Mapping[int, Enum]) -> str:
    """As in "fair with 3 players, and not fair with 2 and 8 players"."""
    *rest, last = (
        f"{verdict.value} with {counts(players)}"
        for verdict in type(next(iter(verdicts.values())))
        if (players := [count for count, each in verdicts.items() if each is verdict])
    )
    return ", ".join([*rest, f"and {last}"]) if rest else last


def turns(figures: Sequence[Figures]) -> str:
    """The range of the mean lengths, over the player counts and both bots."""
    means = [bot.turns for each in figures for bot in each.bots]
    return " to ".join(dict.fromkeys(f"{end(means):.0f}" for end in (min, max))) + " turns"


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def minutes(amount: float) -> str:
    """Roughly, since the pace is."""
    rounded = round(amount, 1 if amount < 10 else 0)
    return f"{rounded:,g} minute{'s' * (rounded != 1)}"


def counts(players: Sequence[int]) -> str:
    """As in "2 to 5 and 8 players"."""
    runs: list[list[int]] = []
    for count in sorted(players):
        if runs and runs[-1][-1] == count - 1:
            runs[-1].append(count)
        else:
            runs.append([count])
    parts = ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run) for run in runs)
    return f"{listed(word for part in parts for word in part)} players"


def ordinal(place: int) -> str:
    """Of a place in the order of play, from 0."""
    return f"{place + 1}{('st', 'nd', 'rd')[place] if place < 3 else 'th'}"


def _written(value: float, estimate: Estimate, is_share: bool, signed: bool) -> str:
    """With the decimals that the margin calls for."""
    scale = 100 if is_share else 1
    width = min((estimate.high - estimate.low) * scale, 1)
    is_whole = all(isinstance(end, int) for end in (estimate.value, estimate.low, estimate.high))
    decimals = (
        0 if is_whole or not value else min(max(math.ceil(-math.log10(width / 2 or 1)), 1), 3)
    )
    text = f"{value * scale:{'+' if signed else ''}z,.{decimals}f}".replace("-", "\u2212")
    return text + ("%" if is_share and not signed else "")
