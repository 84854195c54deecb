"""Counts what happens in games, a row for each, so that a statistic needs no place in the rules."""

from array import array

from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED, Position, zeros
from crocgames.core.engine.rng import Rng
from crocgames.core.stats import columns


class GameCounter:
    """`subject` is the seat under test. `watched` has a bit for each seat whose cards count."""

    def __init__(self, position: Position, own_columns: int, games: int) -> None:
        self.position = position
        self.position.records_events = True
        self.watched = (1 << position.players) - 1
        self.first_seat = columns.FIRST_OWN + own_columns
        self.width = self.first_seat + position.players
        self.rows = self.cells = array("i", [0]) * (games * self.width)
        self.row = -self.width
        self.leaders = array("i", zeros(position.turn_limit + 1))  # a bit a seat, by turn
        self.subject = self.last_leader = self.turns = 0
        if not COMPILED:
            self.scores = zeros(constants.MAX_SEATS)

    # What a game supplies.

    def count_own(self) -> None:
        """Fills the game's own columns after a move."""

    def count(self, own_column: int, amount: int) -> None:
        self.cells[self.row + columns.FIRST_OWN + own_column] += amount

    def mark(self, own_column: int) -> None:
        """For what is counted once a game at most."""
        self.cells[self.row + columns.FIRST_OWN + own_column] = 1

    # What drives it.

    def begin(self, subject: int) -> None:
        self.subject = subject
        self.row += self.width
        self.last_leader = self.turns = 0
        self.leaders[0] = (1 << self.position.players) - 1

    def on_move(self) -> None:
        if self.position.turns > self.turns:
            self.turns = self.position.turns
            self.track_leaders()
        self.count_own()
        if self.position.actor == constants.OVER:
            self.finish()

    def track_leaders(self) -> None:
        best = leaders = 0
        for seat in range(self.position.players):
            self.scores[seat] = self.position.score(seat)
            best = max(best, self.scores[seat])
        for seat in range(self.position.players):
            leaders |= (self.scores[seat] == best) << seat
        self.leaders[self.turns] = leaders
        if is_one_seat(leaders):
            self.cells[self.row + columns.LEAD_CHANGES] += self.last_leader not in (0, leaders)
            self.last_leader = leaders

    def finish(self) -> None:
        winners = self.leaders[self.turns]
        self.cells[self.row + columns.GAMES] = 1
        self.cells[self.row + columns.TURNS] = self.turns
        self.cells[self.row + columns.TIES] = not is_one_seat(winners)
        self.cells[self.row + columns.COMEBACKS] = self.leaders[self.turns // 2] & winners == 0
        self.cells[self.row + columns.TURN_LIMIT] = self.position.ending == constants.BY_TURN_LIMIT
        self.position.compute_shares()
        self.cells[self.row + columns.SUBJECT] = self.position.shares[self.subject]
        for seat in range(self.position.players):
            self.cells[self.row + self.first_seat + seat] = self.position.shares[seat]

    # For games that are played from Python, which cannot call the C methods above.

    def start_game(self, subject: int) -> None:
        self.begin(subject)

    def draw_move(self, chance: Rng) -> int:
        return self.position.pick(chance.below(self.position.total_weight))

    def count_move(self) -> None:
        self.on_move()


def is_one_seat(seats: int) -> bool:
    return seats & seats - 1 == 0
