# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Scores the actor's moves. training/model.py is the same network in PyTorch."""

from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.games.halloween_crocs import limits
from crocgames.games.halloween_crocs.bots.trained import sizes
from crocgames.games.halloween_crocs.bots.trained.choices import Choices
from crocgames.games.halloween_crocs.bots.trained.evidence import Evidence
from crocgames.games.halloween_crocs.bots.trained.features import Features
from crocgames.games.halloween_crocs.bots.trained.weights import Weights
from crocgames.games.halloween_crocs.rules import Rules


class Network:
    """`evidence` must be given every event, and `seen` be the position as its actor sees it."""

    def __init__(self, weights: Weights, seen: Rules) -> None:
        layers = weights.layers
        self.seat, self.first, self.second = layers["seat"], layers["first"], layers["second"]
        self.context, self.target, self.score = layers["context"], layers["target"], layers["score"]
        self.kinds, self.remarks = weights.kinds, weights.remarks
        self.others = seen.players - 1
        self.evidence = Evidence()
        self.features = Features(seen, self.evidence)
        self.choices = Choices(seen)
        if not COMPILED:
            self.seat_units = [zeros(sizes.SEAT_UNITS) for _ in range(self.others)]
            self.largest, self.totals = zeros(sizes.SEAT_UNITS), zeros(sizes.SEAT_UNITS)
            self.shared = zeros(constants.MAX_SEATS * sizes.MOVE_UNITS)
            self.first_units, self.scratch = zeros(sizes.FIRST_UNITS), zeros(sizes.FIRST_UNITS)
            self.second_units = zeros(sizes.SECOND_UNITS)
            self.situation, self.move_units = zeros(sizes.MOVE_UNITS), zeros(sizes.MOVE_UNITS)
            self.scores = zeros(limits.MAX_LEGAL)

    def best_move(self) -> int:
        self.choices.gather()
        best = 0
        if self.choices.count > 1:
            self.score_choices()
        for index in range(1, self.choices.count):
            if self.scores[index] > self.scores[best]:
                best = index
        return self.choices.moves[best]

    def scored_moves(self) -> dict[int, int]:
        """For Python: the score of each move that it would consider, in the order of the moves."""
        self.choices.gather()
        self.score_choices()
        return {self.choices.moves[at]: self.scores[at] for at in range(self.choices.count)}

    def score_choices(self) -> None:
        self.features.write()
        for place in range(self.others):
            self.seat.activate(self.features.seats[place], self.scratch, self.seat_units[place])
        self.sum_up_seats()
        self.first.activate(self.features.table, self.scratch, self.first_units)
        self.second.activate(self.first_units, self.scratch, self.second_units)
        self.context.project(self.second_units, self.situation)
        prepared = 0  # a bit for each place that some move has concerned
        for index in range(self.choices.count):
            party = self.choices.other_party(self.choices.moves[index])
            place = self.others if party == constants.NONE else self.features.places[party]
            if not prepared >> place & 1:
                prepared |= 1 << place
                self.prepare_moves_at(place)
            self.scores[index] = self.score_choice(index, place)

    def sum_up_seats(self) -> None:
        for unit in range(sizes.SEAT_UNITS):
            self.largest[unit] = self.totals[unit] = self.seat_units[0][unit]
        for place in range(1, self.others):
            for unit in range(sizes.SEAT_UNITS):
                self.largest[unit] = max(self.largest[unit], self.seat_units[place][unit])
                self.totals[unit] += self.seat_units[place][unit]
        # Vectors cannot divide whole numbers. For every possible total, this gives the same.
        reciprocal = (1 << sizes.RECIPROCAL_BITS) // self.others + 1
        for unit in range(sizes.SEAT_UNITS):
            at = sizes.TABLE_INPUTS + unit
            mean = self.totals[unit] * reciprocal >> sizes.RECIPROCAL_BITS
            self.features.table[at] = self.largest[unit]
            self.features.table[at + sizes.SEAT_UNITS] = mean
            self.features.table[at + 2 * sizes.SEAT_UNITS] = self.seat_units[0][unit]

    def prepare_moves_at(self, place: int) -> None:
        """Sums what all moves that concern one seat share. The last place stands for no seat."""
        if place < self.others:
            self.target.project(self.seat_units[place], self.scratch)
        shared_at, most = place * sizes.MOVE_UNITS, sizes.MAX_SHARED
        for unit in range(sizes.MOVE_UNITS):
            total = self.situation[unit] + (self.scratch[unit] if place < self.others else 0)
            # Uncompiled, min() and max() would double the time of this loop and the next.
            total = total if total < most else most
            self.shared[shared_at + unit] = total if total > -most else -most

    def score_choice(self, index: int, place: int) -> int:
        kind = self.choices.kind_of(self.choices.moves[index])
        kind_at = kind * sizes.MOVE_UNITS
        remark_at = self.choices.remarks[index] * sizes.MOVE_UNITS
        shared_at, most = place * sizes.MOVE_UNITS, sizes.MAX_UNIT
        for unit in range(sizes.MOVE_UNITS):
            total = self.shared[shared_at + unit]
            total += self.kinds[kind_at + unit] + self.remarks[remark_at + unit]
            self.move_units[unit] = 0 if total < 0 else total if total < most else most
        return self.score.output(kind, self.move_units)
