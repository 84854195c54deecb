"""Counts what is particular to a round of Halloween Crocs."""

from crocgames.core.engine import constants, journal
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.core.stats import card_columns
from crocgames.core.stats.counter import GameCounter
from crocgames.games.halloween_crocs import cards, events, moves, phases
from crocgames.games.halloween_crocs.rules import Rules
from crocgames.games.halloween_crocs.stats import columns


class RoundCounter(GameCounter):
    def __init__(self, position: Rules, games: int) -> None:
        super().__init__(position, columns.FIRST_CARD + cards.KINDS * card_columns.COUNT, games)
        self.rules = position
        if not COMPILED:
            self.tallies = [
                [zeros(card_columns.COUNT) for _ in range(cards.KINDS)]
                for _ in range(position.players)
            ]

    def count_own(self) -> None:
        for index in range(self.rules.event_count):
            entry = self.rules.events[index]
            kind = journal.kind_of(entry)
            self.follow_card(kind, journal.seat_of(entry), journal.value_of(entry))
            if kind == events.RESHUFFLE:
                self.mark(columns.RESHUFFLE)
            elif kind == constants.TURN and self.rules.phase == phases.PLAY:
                self.mark(columns.EMPTY_DECK)
        if self.rules.actor == constants.OVER:
            self.count_ending()
        elif self.rules.phase == phases.PLAY:
            self.count(columns.NOTHING_PLAYABLE, not self.can_play())

    def follow_card(self, kind: int, seat: int, card: int) -> None:
        if kind in (events.DEAL, events.DRAW, events.FETCH, events.SNATCH):
            self.tallies[seat][card][card_columns.GOT] += 1
        elif kind in (events.PLAY, events.BLOCK):
            self.tallies[seat][card][card_columns.PLAYED] += 1
        # Catch-up cards are left out: only the last seat gets them, which would bias their worth.
        if kind == events.DEAL and self.rules.hand_sizes[seat] <= self.rules.hand_size:
            self.tallies[seat][card][card_columns.DEALT] += 1

    def can_play(self) -> bool:
        for index in range(self.rules.legal_count):
            if moves.is_play(self.rules.legal[index]):
                return True
        return False

    def count_ending(self) -> None:
        self.rules.compute_shares()
        for seat in range(self.rules.players):
            self.count_cards(seat)
            if self.rules.candies(seat) == self.rules.slot_count:
                self.mark(columns.FILLED)
                self.count(columns.ENDER_LOSES, not self.rules.leads(seat))
            elif self.rules.score(seat) == 0 and self.rules.candies(seat) > 0:
                self.mark(columns.APPLE_WIPES)

    def count_cards(self, seat: int) -> None:
        """Moves a seat's tallies into the row, which leaves them empty for the next game."""
        for card in range(cards.KINDS):
            dealt = self.tallies[seat][card][card_columns.DEALT]
            self.tallies[seat][card][card_columns.WON_WITH] = dealt * self.rules.shares[seat]
            self.tallies[seat][card][card_columns.HELD] = self.rules.hands[seat][card]
            for what in range(card_columns.COUNT):
                if self.watched >> seat & 1:
                    column = columns.FIRST_CARD + card * card_columns.COUNT + what
                    self.count(column, self.tallies[seat][card][what])
                self.tallies[seat][card][what] = 0
