"""Whether the order of play gives every seat its share of the wins, with both bots."""

import math
import statistics
from enum import Enum

from crocgames.lab.estimates import RISK
from crocgames.lab.figures import Figures

# A seat counts as fair if its wins are within this part of an equal share.
TOLERANCE = 0.1


class Verdict(Enum):
    FAIR = "fair"
    UNFAIR = "not fair"
    CLOSE = "too close to call"
    UNCLEAR = "unclear from so few games"


def band(players: int) -> tuple[float, float]:
    return (1 - TOLERANCE) / players, (1 + TOLERANCE) / players


def gap(figures: Figures) -> float:
    """How far the worst seat of either bot is from an equal share, as a part of that share."""
    return max(abs(seat.value * bot.players - 1) for bot in figures.bots for seat in bot.seats)


def gap_bounds(figures: Figures) -> tuple[float, float]:
    """The least and the most that the true gap can be. Each is wrong with the usual risk."""
    seats = [seat for bot in figures.bots for seat in bot.seats]
    if not all(seat.is_enough for seat in seats):
        return 0, math.inf

    def leans(risk: float) -> list[list[float]]:
        # A seat can mislead at only one end of its interval, which has half the risk.
        return [[end * figures.players - 1 for end in seat.bounds(2 * risk)] for seat in seats]

    # Any seat of either bot can raise the least by luck, so they share its risk. To lower the
    # most, all must be lucky.
    least = max(max(low, -high, 0) for low, high in leans(RISK / (2 * figures.players)))
    return least, max(max(high, -low) for low, high in leans(RISK))


def finest_gap(players: int, games: int) -> float:
    """About the least that so many games can bound the gap by, even where all seats are equal."""
    return 3 * math.sqrt((players - 1) / games)


def verdict(figures: Figures) -> Verdict:
    least, most = gap_bounds(figures)
    if least > TOLERANCE:
        return Verdict.UNFAIR
    if most < TOLERANCE:
        return Verdict.FAIR
    could_tell = finest_gap(figures.players, max(bot.games for bot in figures.bots)) < TOLERANCE
    return Verdict.CLOSE if could_tell else Verdict.UNCLEAR


def is_open(figures: Figures) -> bool:
    return verdict(figures) not in (Verdict.FAIR, Verdict.UNFAIR)


def is_fairer(figures: Figures, other: Figures) -> bool:
    """Surely so."""
    return gap_bounds(figures)[1] < gap_bounds(other)[0]


def sure_differences(figures: Figures, other: Figures, among: int) -> dict[int, float]:
    """The size of each that is beyond luck, by place in the order of play."""
    changes = (one - two for one, two in zip(figures.seats, other.seats, strict=True))
    return {place: abs(each.value) for place, each in enumerate(changes) if each.side(0, among)}


def likely_gap(figures: Figures) -> float:
    """For choosing what to try, and never for a verdict.

    With few games and many seats most of a gap is luck, so it is shrunk by luck's part.
    """

    def shrunk(bot: Figures) -> float:
        squares = [(seat.value * bot.players - 1) ** 2 for seat in bot.seats]
        spread, luck = statistics.fmean(squares), (bot.players - 1) / bot.games
        return max(squares) * (1 - luck / spread) if spread > luck else 0

    return math.sqrt(max(map(shrunk, figures.bots)))
