"""A designer's aims. Each must hold at every player count and with both bots."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from crocgames.core.card_catalogue import Deck
from crocgames.lab import fairness
from crocgames.lab.figures import Figures
from crocgames.lab.study import MORE_GAMES

# One number as the aim is met within this part of it. With no aim the length may drift further.
LENGTH_TOLERANCE, DRIFT = 0.05, 0.25
# The search starts to mind this far within an aim, since its figures are blurred by luck.
NEAR = 0.05
# A length is looked at after each doubling of the games.
LOOKS = MORE_GAMES.bit_length()


class Outcome(Enum):
    MISSED = "misses the aim"
    MET = "meets the aim"
    CLOSE = "is too close to call"


@dataclass(frozen=True)
class Aims:
    turns: range | None
    fair: bool
    size: range
    held: Deck
    before: Sequence[Figures] = ()
    """The starting deck's, once it has played."""

    def allowed(self, bot: Figures) -> tuple[float, float]:
        """The mean lengths that meet the aim, for that bot and player count."""
        if self.turns:
            slack = 0 if self.turns[1:] else LENGTH_TOLERANCE
            return self.turns[0] * (1 - slack), self.turns[-1] * (1 + slack)
        # Endless games are the fairest, so the length is always held to something.
        (was,) = (each.bots[bot.bot_number] for each in self.before if each.players == bot.players)
        return was.turns * (1 - DRIFT), was.turns * (1 + DRIFT)

    def miss(self, figures: Sequence[Figures]) -> float:
        """The sum of each aim's worst miss. One is 1 at the edge of the aim, and 0 well within."""
        bots = [(bot.turns, *self.allowed(bot)) for each in figures for bot in each.bots]
        beyond = math.log(max(max(low / turns, turns / high) for turns, low, high in bots))
        gap = max(map(fairness.likely_gap, figures)) if self.fair else 0
        return sum(max(1 + each / NEAR, 0) ** 2 for each in (beyond, gap - fairness.TOLERANCE))

    def length(self, figures: Figures) -> Outcome:
        sides = {
            tuple(bot.measures["turns"].side(end, LOOKS) for end in self.allowed(bot))
            for bot in figures.bots
        }
        if sides & {(1, 1), (-1, -1)}:
            return Outcome.MISSED
        return Outcome.MET if sides == {(1, -1)} else Outcome.CLOSE

    def is_open(self, figures: Figures) -> bool:
        return self.length(figures) is Outcome.CLOSE or (self.fair and fairness.is_open(figures))

    def are_met(self, figures: Sequence[Figures]) -> bool | None:
        """None if none is surely missed, but one is too close to call."""
        is_unfair = self.fair and fairness.Verdict.UNFAIR in map(fairness.verdict, figures)
        if is_unfair or Outcome.MISSED in map(self.length, figures):
            return False
        return None if any(map(self.is_open, figures)) else True
