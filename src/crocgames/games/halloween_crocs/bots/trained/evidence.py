"""What each seat's open play says about its hand."""

from crocgames.core.engine import constants, journal
from crocgames.core.engine.listener import Listener
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.games.halloween_crocs import cards, events

# Evidence that a hand lacks a card is dropped once the hand has gained this many cards.
STALE = 9


class Evidence(Listener):
    """It reads nothing that an onlooker could not, so one serves every seat."""

    def __init__(self) -> None:
        if not COMPILED:
            self.since_no_mummy = zeros(constants.MAX_SEATS)
            self.since_no_zombie = zeros(constants.MAX_SEATS)
            self.turns_without_candy = zeros(constants.MAX_SEATS)
            self.apples = zeros(constants.MAX_SEATS)
        self.restart()

    def restart(self) -> None:
        self.played = constants.NONE
        for seat in range(constants.MAX_SEATS):
            self.since_no_mummy[seat] = self.since_no_zombie[seat] = STALE
            self.turns_without_candy[seat] = self.apples[seat] = 0

    def copy_from(self, source: "Evidence") -> None:
        self.played = source.played
        self.since_no_mummy[:] = source.since_no_mummy
        self.since_no_zombie[:] = source.since_no_zombie
        self.turns_without_candy[:] = source.turns_without_candy
        self.apples[:] = source.apples

    def on_entry(self, entry: int) -> None:
        kind, seat = journal.kind_of(entry), journal.seat_of(entry)
        if kind in (events.DRAW, events.FETCH, events.SNATCH):
            self.since_no_mummy[seat] = min(self.since_no_mummy[seat] + 1, STALE)
            self.since_no_zombie[seat] = min(self.since_no_zombie[seat] + 1, STALE)
        elif kind in (events.PLAY, events.DISCARD, events.REPLAY):
            self.on_card(kind, seat, journal.other_of(entry), journal.value_of(entry))
        elif kind == events.ALLOW and self.played != cards.REAPER:
            self.since_no_mummy[seat] = 0
        elif kind == events.CURE:
            self.apples[seat] -= 1
        elif kind in (events.LOOT, events.SPILL) and journal.value_of(entry) == cards.APPLE:
            self.apples[journal.other_of(entry)] -= 1
            self.apples[seat] += kind == events.LOOT

    def on_card(self, kind: int, seat: int, target: int, card: int) -> None:
        if kind != events.REPLAY:
            # A seat with an Apple may well play a Ghost or a Skeleton and still hold a Zombie.
            if self.apples[seat] > 0 and card not in (cards.ZOMBIE, cards.GHOST, cards.SKELETON):
                self.since_no_zombie[seat] = 0
            self.turns_without_candy[seat] += 1
        if kind != events.DISCARD:
            self.played = card
            if cards.is_candy(card):
                self.turns_without_candy[seat] = 0
            elif card == cards.APPLE:
                self.apples[target] += 1
