"""Judges from its flips whether each seat remembers every card, or forgets as a small child does.

Each flip updates the odds between those two by Bayes' rule. Finding a card that was shown long ago
is strong evidence of a good memory. Missing a match that has been shown, or turning a card that is
known to be wrong, is strong evidence against it.
"""

from crocgames.core.engine import constants, journal
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.games.kroko_loko import die, events, limits
from crocgames.games.kroko_loko.bots.recall import Recall

# A child keeps a card in mind for up to this many later flips.
CHILD_SPAN = 4
# How often even a good memory flips as a child would.
LAPSES = 0.05
# A seat counts as remembering once its odds reach 1 + CAUTION / cards. If this is too low, `hard`
# takes a child for a perfect player, which costs most in a short game. If it is too high, `hard`
# is slow to notice a perfect player.
CAUTION = 6.0
# The odds stay within this factor of 1, so that a few flips can always change the verdict.
MAX_ODDS = 1000.0


class MemoryEstimate(Recall):
    def __init__(self, places: int) -> None:
        self.places = places
        if not COMPILED:
            self.odds = [1.0 for _ in range(limits.MAX_SEATS)]
            self.turned_at, self.on_table = zeros(limits.MAX_PLACES), zeros(limits.MAX_PLACES)
        super().__init__()

    def restart(self) -> None:
        Recall.restart(self)
        self.flips = 0
        self.unknown_cards = self.places
        for seat in range(limits.MAX_SEATS):
            self.odds[seat] = 1.0
        for place in range(self.places):
            self.on_table[place] = True

    def on_entry(self, entry: int) -> None:
        kind, place = journal.kind_of(entry), journal.value_of(entry)
        if kind == events.FLIP:
            # After `any` every card is a find, so the choice shows nothing.
            if self.rolled != die.ANY:
                self.weigh_flip(journal.seat_of(entry), place)
            self.unknown_cards -= self.habitats[place] == constants.NONE
            self.flips += 1
            self.turned_at[place] = self.flips
        elif kind == events.KEEP:
            self.on_table[place] = False
        elif kind == events.LEAVE and self.unknown_cards > 0:
            # Leaving a find is good play only at the very end. Earlier, it counts as a slip.
            self.update(journal.seat_of(entry), 0.0)
        Recall.on_entry(self, entry)

    def weigh_flip(self, seat: int, place: int) -> None:
        if self.shown[self.rolled] == 0 and self.unknown_cards == 0:
            return  # No card is right.
        self.update(seat, self.chance_if_perfect(place) / self.chance_if_child(place))

    def update(self, seat: int, ratio: float) -> None:
        """After a choice that a perfect memory makes `ratio` times as often as a child."""
        odds = self.odds[seat] * (LAPSES + (1 - LAPSES) * ratio)
        self.odds[seat] = min(max(odds, 1 / MAX_ODDS), MAX_ODDS)

    def chance_if_perfect(self, flipped: int) -> float:
        matches = self.shown[self.rolled]
        if matches > 0:
            return 1.0 / matches if self.habitats[flipped] == self.rolled else 0.0
        return 1.0 / self.unknown_cards if self.habitats[flipped] == constants.NONE else 0.0

    def chance_if_child(self, flipped: int) -> float:
        """A child takes a match that it remembers, or else guesses among the forgotten cards."""
        guessing, candidates = 1.0, 0.0
        for place in range(self.places):
            if self.on_table[place] and self.habitats[place] == self.rolled:
                guessing *= self.chance_forgotten(place)
                candidates += 1
            elif self.on_table[place]:
                candidates += self.chance_forgotten(place)
        if self.habitats[flipped] == self.rolled:
            return (1 - guessing) / self.shown[self.rolled] + guessing / candidates
        return guessing * self.chance_forgotten(flipped) / candidates

    def chance_forgotten(self, place: int) -> float:
        if self.habitats[place] == constants.NONE:
            return 1.0
        return min((self.flips - self.turned_at[place] + 1.0) / (CHILD_SPAN + 1), 1.0)

    def remembers(self, seat: int) -> bool:
        return self.odds[seat] >= 1 + CAUTION / self.places
