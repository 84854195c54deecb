"""Figures with their margins."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from statistics import NormalDist

from scipy import special

from crocgames.lab.totals import Totals
from crocgames.simulation.win_shares import interval

RISK = 0.05
# With fewer games an interval can be far too narrow, so no finding rests on one.
FEWEST_GAMES = 30


@dataclass(frozen=True)
class Estimate:
    value: float
    games: int
    bounds: Callable[[float], Sequence[float]]
    """The interval that misses the truth with the given risk."""

    def __reduce__(self) -> tuple[type["Estimate"], tuple[object, ...]]:
        """A process that draws it gets only the usual interval, since `bounds` cannot be sent."""
        return Estimate, (self.value, self.games, {RISK: (self.low, self.high)}.__getitem__)

    @cached_property
    def low(self) -> float:
        return min(self.bounds(RISK)[0], self.value)

    @cached_property
    def high(self) -> float:
        return max(self.bounds(RISK)[1], self.value)

    @property
    def is_enough(self) -> bool:
        return self.games >= FEWEST_GAMES

    def side(self, of: float, among: int) -> int:
        """1 or -1 if it is surely above or below, though picked among so many (Bonferroni)."""
        low, high = self.bounds(RISK / among)
        return (low > of + 1e-12) - (high < of - 1e-12) if self.is_enough else 0

    def with_risk(self, part: float) -> "Estimate":
        """Its interval takes only this part of any risk, which leaves the rest for other looks."""
        return Estimate(self.value, self.games, lambda risk: self.bounds(risk * part))

    def __sub__(self, other: "Estimate") -> "Estimate":
        return blend([(1, self), (-1, other)])

    def __mul__(self, factor: float) -> "Estimate":
        return blend([(factor, self)])

    def __abs__(self) -> "Estimate":
        return self * math.copysign(1, self.value)


def exactly(value: float) -> Estimate:
    return Estimate(value, 10**18, lambda risk: (value, value))


def blend(parts: Sequence[tuple[float, Estimate]]) -> Estimate:
    """A weighted sum of independent estimates. Their margins add in squares, side by side."""
    value = sum(weight * part.value for weight, part in parts)

    def bounds(risk: float) -> tuple[float, float]:
        reaches = [
            sorted(weight * (bound - part.value) for bound in part.bounds(risk))
            for weight, part in parts
        ]
        below, above = (math.hypot(*side) for side in zip(*reaches, strict=True))
        return value - below, value + above

    return Estimate(value, min(part.games for _, part in parts), bounds)


def average(parts: Sequence[Estimate]) -> Estimate:
    return blend([(1 / len(parts), part) for part in parts])


def mean(totals: Totals, column: str, out_of: str = "games") -> Estimate | None:
    """With Student's interval, over the games that `out_of` counts."""
    if not (games := totals.product(out_of)):
        return None
    value, variance = _ratio(totals, column, out_of)

    def bounds(risk: float) -> tuple[float, float]:
        if games == 1:
            return 0, math.inf
        t = special.stdtrit(games - 1, 1 - risk / 2)
        reach = float(t) * math.sqrt(variance * games / (games - 1))
        return max(value - reach, 0), value + reach

    return Estimate(value, games, bounds)


def share(totals: Totals, column: str, out_of: str = "games", scale: int = 1) -> Estimate | None:
    """With Wilson's interval, for the number of coin tosses that would vary as much.

    That is the number of games for plain yes or no. It also holds for split wins, and for shares
    of turns, which are alike within a game.
    """
    if not (whole := totals.product(out_of)):
        return None
    value, variance = _ratio(totals, column, out_of)
    value, variance = value / scale, variance / scale**2
    games = min(whole, totals.games)
    tosses = value * (1 - value) / variance if variance and games >= FEWEST_GAMES else games
    return Estimate(value, games, lambda risk: interval(value, tosses, _z(risk)))


def quantile(lengths: Counter[int], part: float, longest: int) -> Estimate:
    """Bounded by the games whose ranks enclose it, whatever the shape of the distribution."""
    games, ordered = lengths.total(), sorted(lengths)
    ranks = [*accumulate(lengths[length] for length in ordered)]

    def up_to(rank: int) -> float:
        """The binomial distribution. Importing scipy.stats for it would take half a second."""
        return float(special.betainc(games - rank, rank + 1, 1 - part))

    def at(rank: float) -> int:
        reached = (length for length, last in zip(ordered, ranks, strict=True) if last >= rank)
        return next(reached, longest) if rank >= 1 else 1

    def bounds(risk: float) -> tuple[float, float]:
        low, high = (bisect_left(range(games), p, key=up_to) for p in (risk / 2, 1 - risk / 2))
        return at(low), at(high + 1)

    return Estimate(at(math.ceil(part * games)), games, bounds)


def _ratio(totals: Totals, column: str, out_of: str) -> tuple[float, float]:
    """One total over another, and its variance by the delta method, in exact arithmetic."""
    top, bottom = totals.product(column), totals.product(out_of)
    squares = (
        totals.product(column, column) * bottom**2
        - 2 * totals.product(column, out_of) * top * bottom
        + totals.product(out_of, out_of) * top**2
    )
    return top / bottom, squares / bottom**4


def _z(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)
