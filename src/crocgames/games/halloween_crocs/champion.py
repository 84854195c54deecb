"""`hard`: it deals hands that agree with all it has seen, and plays each move out with `medium`."""

import random
from array import array

from crocgames.core import journal, terms
from crocgames.core.position import COMPILED
from crocgames.core.search import Search
from crocgames.games.halloween_crocs import imagination, phases
from crocgames.games.halloween_crocs.bots import Bots
from crocgames.games.halloween_crocs.rules import Rules

PLAYOUTS = 8000 if COMPILED else 100
# A playout's cost grows with about this power of the players, so they get that many times fewer.
GROWTH = 1.3
PASTS = 6
# Each past is worked out from the start, so a long round affords fewer.
ENTRIES_FOLLOWED = 3000


class Guesses(Search):
    def __init__(self, root: Rules, pasts: list[list[imagination.Lot]], key: int) -> None:
        self.root = root
        self.rules = Rules(root.players, root.options)
        super().__init__(Bots(self.rules, imagined=True), terms.MEDIUM, key)
        pool: list[int] = []
        draws: list[int] = []
        for lot in (lot for past in pasts for lot in past):
            for offset, seat in enumerate(lot.holders):
                draws += seat, len(pool) + offset, len(lot.cards) - offset
            pool += lot.cards
        self.pool = array("i", pool)
        # For each card in a hidden hand: its holder, and where and among how many it is drawn.
        self.draws = array("i", draws)
        self.pasts = len(pasts)
        self.hidden = len(draws) // 3 // len(pasts)

    def deal(self) -> None:
        self.rules.copy_from(self.root)
        first = self.chance.below(self.pasts) * self.hidden
        for draw in range(first, first + self.hidden):
            self.rules.unhide(self.draws[3 * draw], self.pool[self.swap(draw)])
        self.rules.relist()
        for draw in range(first + self.hidden - 1, first - 1, -1):
            self.swap(draw)  # Undone, so that the same playout gets the same deal again.

    def swap(self, draw: int) -> int:
        """One step of a shuffle. Returns where the card that was drawn now lies."""
        place = self.draws[3 * draw + 1]
        other = place + self.chance.at(draw + 2, self.draws[3 * draw + 2])
        self.pool[place], self.pool[other] = self.pool[other], self.pool[place]
        return place


def search(seen: Rules, entries: "array[int]", key: int) -> int:
    favourite = Bots(seen).decide(terms.MEDIUM, key, 0)
    moves = [favourite, *(move for move in seen.legal_moves() if move != favourite)]
    # An answer always takes its time, or a quick one would show that it could not block.
    if len(moves) == 1 and seen.phase != phases.ANSWER:
        return favourite
    events = [*map(journal.unpack, entries)]
    count = max(min(PASTS, ENTRIES_FOLLOWED // len(events)), 1)
    pasts = imagination.lots(seen, events, count, random.Random(key))
    return Guesses(seen, pasts, key).best(
        seen.actor, moves, int(PLAYOUTS / float(seen.players) ** GROWTH)
    )


def chances(position: Rules, playouts: int) -> list[float]:
    """With all hands known, and `medium` in every seat."""
    wins = Guesses(position, [[]], 0).wins(terms.NONE, range(playouts))
    return [won / playouts for won in wins]
