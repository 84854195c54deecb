"""Estimates the chances of a game with no solution at hand, with perfect memory in every seat."""

from crocgames.core.bots.search import Estimate, Search
from crocgames.core.engine.journal import Entries
from crocgames.core.engine.position import COMPILED
from crocgames.games.kroko_loko.bots import levels
from crocgames.games.kroko_loko.bots.policy import KrokoPolicy
from crocgames.games.kroko_loko.rules import Rules

# The moves that a playout may take on average: more than it does with the usual cards.
LENGTH = 300
# The playouts for a whole chart. They are divided by the players, who make a playout longer.
CHART_PLAYOUTS = 300_000 if COMPILED else 6000
FEWEST_PLAYOUTS, MOST_PLAYOUTS = 20, 4000


class KrokoSearch(Search):
    def __init__(self, root: Rules, key: int) -> None:
        self.root = root
        self.rules = Rules(root.players, root.options)
        super().__init__(KrokoPolicy(self.rules), levels.PERFECT, key, LENGTH, 0)

    def deal(self) -> None:
        self.rules.copy_from(self.root)


def chart_playouts(players: int, points: int) -> int:
    return min(max(CHART_PLAYOUTS // players // points, FEWEST_PLAYOUTS), MOST_PLAYOUTS)


def chances(position: Rules, entries: Entries, playouts: int) -> Estimate:
    return KrokoSearch(position, 0).estimate(playouts)
