"""The network's inputs: what the actor knows, in numbers that mean the same at any table."""

from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.games.halloween_crocs import cards, phases
from crocgames.games.halloween_crocs.bots.trained import sizes
from crocgames.games.halloween_crocs.bots.trained.evidence import Evidence
from crocgames.games.halloween_crocs.rules import Rules


class Features:
    """`seen` has the other hands wiped. `seats` are the others, in the order of play."""

    def __init__(self, seen: Rules, evidence: Evidence) -> None:
        self.seen, self.evidence = seen, evidence
        if not COMPILED:
            self.table = zeros(sizes.TRUNK_INPUTS)
            self.seats = [zeros(sizes.SEAT_INPUTS) for _ in range(seen.players - 1)]
            self.places = zeros(seen.players)
            self.scores, self.points = zeros(seen.players), zeros(seen.players)
        self.cells = self.table
        self.at = self.best_score = self.best_points = 0

    def write(self) -> None:
        me = self.seen.actor
        self.best_score = self.best_points = 0
        for seat in range(self.seen.players):
            self.scores[seat], self.points[seat] = self.seen.score(seat), self.seen.points(seat)
            if seat != me:
                self.best_score = max(self.best_score, self.scores[seat])
                self.best_points = max(self.best_points, self.points[seat])
        self.cells, self.at = self.table, 0
        self.write_moment()
        self.write_own(me)
        self.write_unseen()
        self.write_rules()
        seat = me
        self.places[me] = constants.NONE
        for place in range(self.seen.players - 1):
            seat = self.seen.neighbour(seat)
            self.places[seat] = place
            self.cells, self.at = self.seats[place], 0
            self.write_other(seat, place, me)

    def write_moment(self) -> None:
        players, phase = self.seen.players, self.seen.phase
        self.flag(phase == phases.ANSWER)
        self.flag(phase == phases.TAKE)
        self.flag(sizes.known_as(self.seen.thief) == cards.DRACULA)
        self.flag(self.seen.thief == cards.REAPER)
        self.flag(self.seen.takes_left > 1)
        self.steps(players, 3, 5)
        self.flag(players > 6)
        self.flag(players > 9)
        turns_left = self.seen.turn_limit - self.seen.turns
        self.flag(turns_left <= players)
        self.flag(turns_left <= 3 * players)
        self.flag(self.seen.deck_size < 2 * players)
        replayed = self.seen.acts_as(cards.SKELETON) if phase == phases.PLAY else constants.NONE
        for card in range(sizes.KINDS):
            self.flag(card == sizes.known_as(replayed))

    def write_own(self, me: int) -> None:
        for card in range(sizes.KINDS):
            self.steps(self.seen.hands[me][card], 1, 2)
        self.amount(self.seen.hand_sizes[me], 5)
        self.write_slots(me)
        self.write_lead(self.scores[me] - self.best_score)
        self.amount(self.points[me] - self.best_points + 12, 6)

    def write_unseen(self) -> None:
        unseen = 1
        for card in range(cards.KINDS):
            unseen += self.seen.deck[card]
        for card in range(sizes.KINDS):
            self.amount(12 * self.seen.deck[card], unseen)
        for card in range(cards.APPLE, cards.FRANKENSTEIN):
            self.flag(self.seen.deck[card] > 0)

    def write_rules(self) -> None:
        self.flag(not self.seen.devil_takes_all)
        self.flag(self.seen.loot_stays)
        self.flag(self.seen.steal_apples)
        self.flag(not self.seen.skeleton_fills_slots)
        self.flag(self.seen.free_discard)
        self.steps(self.seen.slot_count, 4, 8)
        self.flag(self.seen.apple_penalty < 2)
        self.flag(self.seen.apple_penalty < 5)
        self.flag(self.seen.apple_penalty < 10)

    def write_other(self, seat: int, place: int, me: int) -> None:
        self.write_slots(seat)
        self.write_lead(self.scores[seat] - self.scores[me])
        self.flag(self.scores[seat] == self.best_score)
        self.flag(self.points[seat] == self.best_points)
        self.flag(place == 0)
        self.flag(place == 1)
        self.flag(place == self.seen.players - 2)
        self.flag(seat == self.opponent())
        self.flag(self.seen.hand_sizes[seat] == 0)
        self.amount(self.seen.hand_sizes[seat], 5)
        # The share of its hand that the seat already held when it seemed to lack that card.
        held = max(self.seen.hand_sizes[seat], 1)
        self.amount(max(held - self.evidence.since_no_mummy[seat], 0), held)
        self.amount(max(held - self.evidence.since_no_zombie[seat], 0), held)
        self.steps(self.evidence.turns_without_candy[seat], 1, 3)

    def write_slots(self, seat: int) -> None:
        free = self.seen.slot_count - self.seen.filled[seat]
        self.steps(free, 1, 5)
        is_unspoilt = not self.seen.has_apple(seat)
        self.flag(is_unspoilt & (free == 1))
        self.flag(is_unspoilt & (free == 2))
        for card in range(cards.SLOT_KINDS):
            self.steps(self.seen.slots[seat][card], 1, 2)
        self.amount(self.seen.candies(seat), 3)
        self.amount(self.points[seat], 8)
        self.amount(self.scores[seat], 8)

    def write_lead(self, lead: int) -> None:
        """A candy is worth up to 4, so each point within that reach has an input of its own."""
        self.steps(lead, -4, 5)
        self.flag(lead < -11)
        self.flag(lead < -7)
        self.flag(lead > 7)
        self.flag(lead > 11)
        self.amount(max(lead, 0), 8)
        self.amount(max(-lead, 0), 8)
        self.flag(lead == 0)

    def opponent(self) -> int:
        """The other party to a theft that is under way, or NONE."""
        return self.seen.seat if self.seen.phase == phases.ANSWER else self.seen.victim

    def flag(self, holds: bool) -> None:
        self.cells[self.at] = sizes.ONE * holds
        self.at += 1

    def steps(self, value: int, least: int, most: int) -> None:
        """A flag for each number from `least` to `most`, set if the value reaches it."""
        for step in range(least, most + 1):
            self.flag(value >= step)

    def amount(self, value: int, unit: int) -> None:
        self.cells[self.at] = min(sizes.ONE * max(value, 0) // unit, sizes.MAX_UNIT)
        self.at += 1
