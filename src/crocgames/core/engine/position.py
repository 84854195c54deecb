"""The base of every game's rules: whose move it is, what is legal, and what just happened.

A position trusts its caller, because compiled it indexes C arrays unchecked. `Game` checks the
options and `State` checks every move and seat before they get here.

The legal moves, chance's weights and the latest events are kept in buffers that each game declares
and sizes from its own limits.
"""

from collections.abc import Mapping
from types import FunctionType
from typing import Any

from crocgames.core.engine import constants, journal


def zeros(length: int) -> list[int]:
    """Uncompiled, this stands in for a C array that a .pxd declares."""
    return [0] * length


# Whatever the file is called (.py, .pyc, or none in a frozen program), only Cython changes this.
COMPILED = not isinstance(zeros, FunctionType)


class Position:
    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        self.options = options
        self.players = players
        self.first: int = options["first"]
        self.turn_limit: int = options["turn_limit"]
        self.phase = 0
        self.actor = constants.CHANCE
        self.seat: int = self.first  # whose turn it is, which need not be who acts
        self.turns = 0
        self.ending = constants.NOT_ENDED
        self.legal_count = self.event_count = 0
        # Chance's odds: its move `verb + kind` has `weights[kind]` out of `total_weight`.
        self.verb = self.kinds = self.total_weight = 0
        self.records_events = True  # Playouts that nobody listens to turn this off.
        if not COMPILED:
            self.make_arrays()

    def make_arrays(self) -> None:
        """Compiled, the arrays are part of the object and this is not called."""
        self.shares = zeros(constants.MAX_SEATS)

    def use_buffers(self, legal: list[int], weights: list[int], events: list[int]) -> None:
        """A game's `__init__` must call this, with arrays of its own."""
        self.legal = legal
        self.weights = weights
        self.events = events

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
        self.ending = constants.NOT_ENDED
        self.set_up()
        self.relist()

    def started(self) -> "Position":
        """`restart`, for Python to call."""
        self.restart()
        return self

    def apply(self, move: int) -> None:
        self.event_count = 0
        self.resolve(move)
        self.legal_count = self.kinds = 0
        if self.actor != constants.OVER:
            self.list_moves()

    def relist(self) -> None:
        self.legal_count = self.kinds = 0
        self.list_moves()

    def is_legal(self, move: int) -> bool:
        if self.kinds > 0:
            return 0 <= move - self.verb < self.kinds and self.weights[move - self.verb] > 0
        for index in range(self.legal_count):
            if self.legal[index] == move:
                return True
        return False

    def tickets(self) -> int:
        """The sum of the legal moves' weights. Each move of a seat weighs 1."""
        return self.total_weight if self.kinds > 0 else self.legal_count

    def pick(self, ticket: int) -> int:
        """The move for a number below `tickets()`. A uniform number follows the odds."""
        if self.kinds == 0:
            return self.legal[ticket]
        move, passed = self.verb, 0
        for kind in range(self.kinds):
            passed += self.weights[kind]
            move += passed <= ticket
        return move

    def leads(self, seat: int) -> bool:
        score = self.score(seat)
        for other in range(self.players):
            if self.score(other) > score:
                return False
        return True

    def compute_shares(self) -> None:
        """Sets `shares` to each seat's part of the win, if the game ended now."""
        best = winners = 0
        for seat in range(self.players):
            self.shares[seat] = self.score(seat)
            best = max(best, self.shares[seat])
        for seat in range(self.players):
            winners += self.shares[seat] == best
        share = constants.WIN // winners
        for seat in range(self.players):
            self.shares[seat] = share if self.shares[seat] == best else 0

    # What the rules call.

    def offer(self, move: int) -> None:
        self.legal[self.legal_count] = move
        self.legal_count += 1

    def offer_if(self, allowed: bool, move: int) -> None:
        """Writes a cell even if not allowed: a branch would be mispredicted half of the time."""
        self.legal[self.legal_count] = move
        self.legal_count += allowed

    def offer_counts(self, verb: int, counts: list[int], kinds: int) -> None:
        """Offers chance each kind of which some are left, with odds by their counts."""
        total = 0
        for kind in range(kinds):
            self.weights[kind] = counts[kind]
            total += counts[kind]
        self.verb, self.kinds, self.total_weight = verb, kinds, total

    def await_move(self, phase: int, actor: int) -> None:
        self.phase = phase
        self.actor = actor

    def emit(self, kind: int, seat: int, other: int, value: int) -> None:
        """Records an event that everyone sees."""
        if self.records_events:
            self.events[self.event_count] = journal.pack(kind, seat, other, value, False)
            self.event_count += 1

    def emit_secret(self, kind: int, seat: int, other: int, value: int) -> None:
        """Records an event whose value only `seat` and `other` see."""
        if self.records_events:
            self.events[self.event_count] = journal.pack(kind, seat, other, value, True)
            self.event_count += 1

    def give_turn(self, seat: int) -> None:
        self.seat = self.actor = seat
        self.emit(constants.TURN, seat, constants.NONE, constants.NONE)

    def close_turn(self, decided: bool) -> bool:
        """Counts the turn, and says whether the game goes on or its rules or the limit end it."""
        self.turns += 1
        if not decided and self.turns < self.turn_limit:
            return True
        self.actor = constants.OVER
        self.ending = constants.BY_RULES if decided else constants.BY_TURN_LIMIT
        self.emit(constants.END, constants.NONE, constants.NONE, self.ending)
        return False

    def copy_turn(self, source: "Position") -> None:
        """Copies the fields that this class declares, except the latest events."""
        self.phase = source.phase
        self.actor = source.actor
        self.seat = source.seat
        self.turns = source.turns
        self.ending = source.ending
        self.event_count = 0
        self.legal_count = source.legal_count
        self.verb, self.kinds, self.total_weight = source.verb, source.kinds, source.total_weight
        for index in range(source.legal_count):
            self.legal[index] = source.legal[index]
        for kind in range(source.kinds):
            self.weights[kind] = source.weights[kind]

    def hide_moves(self, seat: int) -> None:
        """Forgets another actor's moves, which would give away a hand or the deck."""
        if self.actor != seat:
            for index in range(self.legal_count):
                self.legal[index] = 0
            for kind in range(self.kinds):
                self.weights[kind] = 0
            self.legal_count = self.kinds = self.total_weight = 0

    def legal_moves(self) -> list[int]:
        if self.kinds > 0:
            return [self.verb + kind for kind in range(self.kinds) if self.weights[kind] > 0]
        return [self.legal[index] for index in range(self.legal_count)]

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.players)]

    def winners(self) -> list[int]:
        if self.actor != constants.OVER:
            return []
        return [seat for seat in range(self.players) if self.leads(seat)]
