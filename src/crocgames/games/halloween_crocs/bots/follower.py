"""Goes through the events that one seat saw, and calls a subclass whenever a hidden card moves."""

from collections import Counter
from collections.abc import Iterable, Sequence

from crocgames.core.engine import constants
from crocgames.core.engine.journal import Event
from crocgames.games.halloween_crocs import cards, events


class Follower:
    def __init__(self, viewer: int) -> None:
        self.viewer = viewer
        self.pile: list[int] = []
        self.moves: list[int] = []

    # What a subclass supplies.

    def new_deck(self, contents: Iterable[int]) -> None:
        raise NotImplementedError

    def follow_draw(self, seat: int, card: int) -> None:
        raise NotImplementedError

    def follow_snatch(self, thief: int, victim: int, card: int) -> None:
        raise NotImplementedError

    def show(self, seat: int, card: int) -> None:
        """Another seat gives up a card that the viewer sees."""
        raise NotImplementedError

    # What drives it.

    def follow_all(self, first_deck: list[int], seen: Sequence[Event]) -> None:
        self.new_deck(Counter(dict(enumerate(first_deck))).elements())
        for event in seen:
            self.follow(event)

    def follow(self, event: Event) -> None:
        kind, seat, other, card = event
        if kind == constants.MOVED:
            self.moves.append(event.value)
        elif kind in (events.DEAL, events.DRAW, events.FETCH):
            self.follow_draw(seat, card)
        elif kind == events.SNATCH:
            self.follow_snatch(seat, other, card)
        elif kind in (events.PLAY, events.DISCARD, events.BLOCK) and seat != self.viewer:
            self.show(seat, card)
        self.follow_pile(kind, card)

    def follow_pile(self, kind: int, card: int) -> None:
        thrown = kind in (events.DISCARD, events.BLOCK, events.SPILL, events.CURE)
        if thrown or (kind == events.PLAY and not cards.fills_slot(card)):
            self.pile.append(card)
        elif kind == events.REPLAY and cards.fills_slot(card):
            self.pile.remove(card)
        elif kind == events.RESHUFFLE:
            self.new_deck(self.pile[:-1])
            self.pile = self.pile[-1:]
