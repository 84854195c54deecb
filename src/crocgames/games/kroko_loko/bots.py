"""Bots that differ in memory.

Each sighting of a card lasts for a number of later flips. That number follows from the bot's seed
and the sighting, so what a bot has forgotten stays forgotten although it keeps no state.
"""

from crocgames.core import stream, terms
from crocgames.core.tactics import Tactics
from crocgames.games.kroko_loko import die, moves, phases
from crocgames.games.kroko_loko.rules import Rules

# A sighting outlasts from none up to this many later flips, each as likely.
CHILD_SPAN = 4
ADULT_SPAN = 40
# An adult never forgets the last few cards.
ADULT_FLOOR = 6


class Bots(Tactics):
    def __init__(self, position: Rules) -> None:
        super().__init__(position)
        self.rules = position

    def think(self, level: int) -> int:
        if self.rules.phase == phases.FLIP:
            return self.choose_card(level)
        if self.rules.phase == phases.KEEP:
            return moves.LEAVE if level == terms.MEDIUM and self.last_card_loses() else moves.KEEP
        if self.rules.phase == phases.STEAL and level == terms.MEDIUM:
            return self.rob_leader()
        return self.choose(terms.RANDOM)

    def remembers(self, place: int, level: int) -> bool:
        sighting = self.rules.turned_at[place]
        if sighting == terms.NONE:
            return False
        age = self.rules.flips - sighting
        luck = stream.mix(self.nature, sighting * moves.MAX_SEATS + self.rules.seat) >> 40
        if level == terms.EASY:
            return age < luck % (CHILD_SPAN + 1)
        return age < ADULT_FLOOR + luck % (ADULT_SPAN + 1)

    def appeal(self, place: int, level: int) -> int:
        """A remembered match beats a guess, which beats a card remembered as wrong."""
        if not self.remembers(place, level):
            return 1
        if self.rules.rolled == die.ANY:
            return 0  # Anything is a find now, so the known cards are saved for later.
        return 2 if self.rules.habitat_at(place) == self.rules.rolled else 0

    def choose_card(self, level: int) -> int:
        self.shortlist()
        for place in range(self.rules.places):
            if self.rules.on_table[place]:
                self.consider(moves.FLIP + place, self.appeal(place, level))
        return self.favourite

    def rob_leader(self) -> int:
        self.shortlist()
        for victim in range(self.rules.players):
            if self.rules.can_be_robbed(victim):
                self.consider(moves.STEAL + victim, self.rules.pieces[victim])
        return self.favourite

    def last_card_loses(self) -> bool:
        if self.rules.cards_left > 1:
            return False
        for other in range(self.rules.players):
            if self.rules.pieces[other] > self.rules.pieces[self.rules.seat] + 1:
                return True
        return False
