"""The base of every game's rules: whose move it is, what is legal, and what just happened.

A position trusts its caller, because compiled it indexes C arrays unchecked. `Game` checks the
options and `State` checks every move and seat before they get here.
"""

from collections.abc import Mapping
from typing import Any

from crocgames.core import journal, terms

COMPILED = not __file__.endswith(".py")


def zeros(length: int) -> list[int]:
    """Uncompiled, this stands in for a C array that a .pxd declares."""
    return [0] * length


class Position:
    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        self.options = options
        self.players = players
        self.first: int = options["first"]
        self.turn_limit: int = options["turn_limit"]
        self.phase = 0
        self.actor = terms.CHANCE
        self.seat: int = self.first  # whose turn it is, which need not be who acts
        self.turns = 0
        self.ending = terms.NOT_ENDED
        self.legal_count = self.total_weight = self.event_count = 0
        if not COMPILED:
            self.make_arrays()

    def make_arrays(self) -> None:
        """Compiled, the arrays are part of the object and this is not called."""
        self.legal = zeros(terms.MAX_LEGAL)
        self.weights = zeros(terms.MAX_LEGAL)
        self.events = zeros(terms.MAX_EVENTS)

    # What a game supplies.

    def set_up(self) -> None:
        """Lays the pieces out for a new game."""

    def list_moves(self) -> None:
        """Offers every legal move, in a fixed order."""

    def resolve(self, move: int) -> None:
        """Carries out a legal move."""

    def score(self, seat: int) -> int:
        return 0

    def copy(self) -> "Position":
        raise NotImplementedError

    def seen_by(self, seat: int) -> "Position":
        """A copy without what the seat may not know."""
        raise NotImplementedError

    # What drives a game.

    def restart(self) -> None:
        self.seat = self.first
        self.turns = self.event_count = 0
        self.ending = terms.NOT_ENDED
        self.set_up()
        self.relist()

    def apply(self, move: int) -> None:
        self.event_count = 0
        self.resolve(move)
        self.relist()

    def relist(self) -> None:
        self.legal_count = self.total_weight = 0
        if self.actor != terms.OVER:
            self.list_moves()

    def is_legal(self, move: int) -> bool:
        for index in range(self.legal_count):
            if self.legal[index] == move:
                return True
        return False

    def pick(self, ticket: int) -> int:
        """The move that a ticket below `total_weight` falls on."""
        if self.total_weight == self.legal_count:
            return self.legal[ticket]
        index = 0
        while ticket >= self.weights[index]:
            ticket -= self.weights[index]
            index += 1
        return self.legal[index]

    def leads(self, seat: int) -> bool:
        score = self.score(seat)
        for other in range(self.players):
            if self.score(other) > score:
                return False
        return True

    # What the rules call.

    def offer(self, move: int) -> None:
        self.legal[self.legal_count] = move
        self.weights[self.legal_count] = 1
        self.legal_count += 1
        self.total_weight += 1

    def offer_counts(self, verb: int, counts: list[int], kinds: int) -> None:
        """Offers chance each kind of which some are left, with odds by their counts."""
        listed = total = 0
        for kind in range(kinds):
            self.legal[listed] = verb + kind
            self.weights[listed] = counts[kind]
            listed += counts[kind] > 0
            total += counts[kind]
        self.legal_count, self.total_weight = listed, total

    def await_move(self, phase: int, actor: int) -> None:
        self.phase = phase
        self.actor = actor

    def tell(self, kind: int, seat: int, other: int, value: int) -> None:
        """Notes an event that everyone sees."""
        self.events[self.event_count] = journal.pack(kind, seat, other, value, False)
        self.event_count += 1

    def whisper(self, kind: int, seat: int, other: int, value: int) -> None:
        """Notes an event whose value only `seat` and `other` see."""
        self.events[self.event_count] = journal.pack(kind, seat, other, value, True)
        self.event_count += 1

    def give_turn(self, seat: int) -> None:
        self.seat = self.actor = seat
        self.tell(terms.TURN, seat, terms.NONE, terms.NONE)

    def close_turn(self, decided: bool) -> bool:
        """Counts the turn, and says whether the game goes on or its rules or the limit end it."""
        self.turns += 1
        if not decided and self.turns < self.turn_limit:
            return True
        self.actor = terms.OVER
        self.ending = terms.BY_RULES if decided else terms.BY_TURN_LIMIT
        self.tell(terms.END, terms.NONE, terms.NONE, self.ending)
        return False

    def copy_turn(self, source: "Position") -> None:
        """Copies this class's share of a position. The latest events are left behind."""
        self.phase = source.phase
        self.actor = source.actor
        self.seat = source.seat
        self.turns = source.turns
        self.ending = source.ending
        self.event_count = 0
        self.legal_count = source.legal_count
        self.total_weight = source.total_weight
        for index in range(source.legal_count):
            self.legal[index] = source.legal[index]
            self.weights[index] = source.weights[index]

    def hide_moves(self, seat: int) -> None:
        """Forgets another actor's moves, which would give away a hand or the deck."""
        if self.actor != seat:
            for index in range(self.legal_count):
                self.legal[index] = self.weights[index] = 0
            self.legal_count = self.total_weight = 0

    def legal_moves(self) -> list[int]:
        return [self.legal[index] for index in range(self.legal_count)]

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.players)]

    def winners(self) -> list[int]:
        if self.actor != terms.OVER:
            return []
        return [seat for seat in range(self.players) if self.leads(seat)]
