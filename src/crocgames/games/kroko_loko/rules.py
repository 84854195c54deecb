"""The rules of Kroko Loko.

A seat rolls, and chance shows a face. For a habitat or `any` the seat flips a card, which chance
names if it was never turned before; a match joins the seat's crocodile. For `steal` the seat robs
another of a piece, and a toothache ends the turn. The game ends with the last card.

A position holds nothing that the players have not all seen, so a bot may read all of it. People
must do their own remembering: views.py shows them only the latest turn.
"""

from collections.abc import Mapping
from typing import Any

from crocgames.core.engine import constants
from crocgames.core.engine.position import Position, zeros
from crocgames.games.kroko_loko import animals, die, events, limits, moves, phases


class Rules(Position):
    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        self.use_buffers(self.legal_buffer, self.weight_buffer, self.event_buffer)
        for habitat in range(die.HABITATS):
            self.card_counts[habitat] = options[die.NAMES[habitat]]
        for face in range(die.FACES):
            self.on_die[face] = 1
        self.places: int = sum(self.card_counts)
        self.may_decline: bool = options["may_decline"]

    def make_arrays(self) -> None:
        super().make_arrays()
        self.legal_buffer = zeros(limits.MAX_LEGAL)
        self.weight_buffer = zeros(limits.MAX_OUTCOMES)
        self.event_buffer = zeros(limits.MAX_EVENTS)
        self.card_counts = zeros(die.HABITATS)
        self.on_die = zeros(die.FACES)
        self.never_turned = zeros(die.HABITATS)
        self.next_picture = zeros(die.HABITATS)
        self.pieces: list[int] = zeros(limits.MAX_SEATS)
        self.on_table = [False for _ in range(limits.MAX_PLACES)]
        self.faces = zeros(limits.MAX_PLACES)
        self.turned_at = zeros(limits.MAX_PLACES)  # the count of flips when a card was last seen

    def set_up(self) -> None:
        for habitat in range(die.HABITATS):
            self.never_turned[habitat] = self.card_counts[habitat]
            self.next_picture[habitat] = 0
        for seat in range(self.players):
            self.pieces[seat] = 0
        for place in range(self.places):
            self.on_table[place] = True
            self.faces[place] = self.turned_at[place] = constants.NONE
        self.cards_left = self.places
        self.flips = self.picture_seed = 0
        self.roller = self.rolled = self.flipped = constants.NONE
        self.await_move(phases.ROLL, self.first)

    def score(self, seat: int) -> int:
        return self.pieces[seat]

    def list_moves(self) -> None:
        if self.phase == phases.ROLL:
            self.offer(moves.ROLL)
        elif self.phase == phases.DIE:
            self.offer_counts(moves.DIE, self.on_die, die.FACES)
        elif self.phase == phases.FLIP:
            for place in range(self.places):
                self.offer_if(self.on_table[place], moves.FLIP + place)
        elif self.phase == phases.ANIMAL:
            self.offer_counts(moves.ANIMAL, self.never_turned, die.HABITATS)
        elif self.phase == phases.KEEP:
            self.offer(moves.KEEP)
            self.offer(moves.LEAVE)
        else:
            for victim in range(self.players):
                if self.can_be_robbed(victim):
                    self.offer(moves.STEAL + victim)

    def resolve(self, move: int) -> None:
        if self.phase == phases.ROLL:
            self.roll()
        elif self.phase == phases.DIE:
            self.land_die(move - moves.DIE)
        elif self.phase == phases.FLIP:
            self.flip(move - moves.FLIP)
        elif self.phase == phases.ANIMAL:
            self.name_card(move - moves.ANIMAL)
        elif self.phase == phases.STEAL:
            self.steal(move - moves.STEAL)
        elif move == moves.KEEP:
            self.keep()
        else:
            self.put_back(events.LEAVE)

    def roll(self) -> None:
        self.emit(events.ROLL, self.seat, constants.NONE, constants.NONE)
        self.roller = self.seat
        self.rolled = self.flipped = constants.NONE
        self.await_move(phases.DIE, constants.CHANCE)

    def land_die(self, face: int) -> None:
        self.emit(events.DIE, self.seat, constants.NONE, face)
        self.rolled = face
        self.picture_seed = (self.picture_seed * 7 + face * 13) % limits.PICTURE_STARTS
        if face == die.TOOTHACHE:
            self.end_turn()
        elif face != die.STEAL:
            self.await_move(phases.FLIP, self.seat)
        elif self.has_victim():
            self.await_move(phases.STEAL, self.seat)
        else:
            self.emit(events.NO_VICTIM, self.seat, constants.NONE, constants.NONE)
            self.end_turn()

    def flip(self, place: int) -> None:
        self.emit(events.FLIP, self.seat, constants.NONE, place)
        self.flipped = place
        if self.faces[place] == constants.NONE:
            self.await_move(phases.ANIMAL, constants.CHANCE)
        else:
            self.reveal()

    def name_card(self, habitat: int) -> None:
        # Animals come in a fixed order, so none repeats early or hints at a card's place.
        # The rolls so far choose the first one, so that games differ.
        if self.never_turned[habitat] == self.card_counts[habitat]:
            self.next_picture[habitat] = self.picture_seed
        self.faces[self.flipped] = self.next_picture[habitat] * die.HABITATS + habitat
        self.next_picture[habitat] += 1
        self.never_turned[habitat] -= 1
        self.reveal()

    def reveal(self) -> None:
        place = self.flipped
        self.emit(
            events.REVEAL, self.seat, constants.NONE, self.faces[place] * limits.MAX_PLACES + place
        )
        self.flips += 1
        self.turned_at[place] = self.flips
        if not die.matches(self.rolled, self.habitat_at(place)):
            self.put_back(events.MISS)
        elif self.may_decline:
            self.await_move(phases.KEEP, self.seat)
        else:
            self.keep()

    def keep(self) -> None:
        self.emit(events.KEEP, self.seat, constants.NONE, self.flipped)
        self.on_table[self.flipped] = False
        self.cards_left -= 1
        self.pieces[self.seat] += 1
        self.end_turn()

    def put_back(self, why: int) -> None:
        self.emit(why, self.seat, constants.NONE, self.flipped)
        self.end_turn()

    def steal(self, victim: int) -> None:
        self.emit(events.STEAL, self.seat, victim, constants.NONE)
        self.pieces[victim] -= 1
        self.pieces[self.seat] += 1
        self.end_turn()

    def end_turn(self) -> None:
        self.phase = phases.ROLL
        if self.close_turn(self.cards_left == 0):
            self.give_turn((self.seat + 1) % self.players)

    def habitat_at(self, place: int) -> int:
        """For a card that has been turned before."""
        return animals.habitat_of(self.faces[place])

    def can_be_robbed(self, victim: int) -> bool:
        return victim != self.seat and self.pieces[victim] > 0

    def has_victim(self) -> bool:
        return self.places - self.cards_left > self.pieces[self.seat]

    def count_known(self, habitat: int) -> int:
        """How many of the habitat's cards have been turned and still lie on the table."""
        count = 0
        for place in range(self.places):
            if self.on_table[place] and self.faces[place] != constants.NONE:
                count += self.habitat_at(place) == habitat
        return count

    def copy_from(self, source: "Rules") -> None:
        self.copy_turn(source)
        self.never_turned[:] = source.never_turned
        self.next_picture[:] = source.next_picture
        self.pieces[:] = source.pieces
        self.on_table[:] = source.on_table
        self.faces[:] = source.faces
        self.turned_at[:] = source.turned_at
        self.cards_left = source.cards_left
        self.flips, self.picture_seed = source.flips, source.picture_seed
        self.roller, self.rolled, self.flipped = source.roller, source.rolled, source.flipped

    def copy(self) -> "Rules":
        twin = Rules(self.players, self.options)
        twin.copy_from(self)
        return twin

    def seen_by(self, seat: int) -> "Rules":
        seen = self.copy()
        seen.hide_moves(seat)
        return seen
