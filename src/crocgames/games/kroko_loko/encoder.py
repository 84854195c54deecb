"""The table as numbers. Without recall, a card shows only until its seat rolls again."""

from crocgames.core.engine import constants, journal
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.core.learning.encoder import Encoder, Field, TensorWriter
from crocgames.games.kroko_loko import die, events, limits, moves, phases
from crocgames.games.kroko_loko.rules import Rules


class KrokoEncoder(Encoder):
    def __init__(self, position: Rules, recall: bool) -> None:
        super().__init__(position, recall)
        self.rules = position
        self.needs_events = not recall
        if not COMPILED:
            self.last_turned = zeros(limits.MAX_SEATS)
        self.restart()

    def restart(self) -> None:
        for seat in range(limits.MAX_SEATS):
            self.last_turned[seat] = constants.NONE

    def on_entry(self, entry: int) -> None:
        if journal.kind_of(entry) == events.ROLL:
            self.last_turned[journal.seat_of(entry)] = constants.NONE
        elif journal.kind_of(entry) == events.REVEAL:
            self.last_turned[journal.seat_of(entry)] = journal.value_of(entry) % limits.MAX_PLACES

    def own_fields(self) -> list[Field]:
        places = self.rules.places
        return [
            Field("phase", (phases.COUNT,)),
            Field("die", (die.FACES,)),
            Field("pieces", (self.rules.players,), places),
            Field("flipped", (places,)),
            Field("cards", (places, die.HABITATS + 1)),
        ]

    def write_own(self, seat: int, writer: TensorWriter) -> None:
        writer.mark(constants.NONE if self.rules.ending else self.rules.phase, phases.COUNT)
        writer.mark(self.of_this_turn(self.rules.rolled), die.FACES)
        for steps in range(self.rules.players):
            writer.put(self.rules.pieces[self.seat_at(steps, seat)])
        writer.mark(self.of_this_turn(self.rules.flipped), self.rules.places)
        for place in range(self.rules.places):
            writer.mark(self.card_at(place), die.HABITATS + 1)

    def of_this_turn(self, value: int) -> int:
        return constants.NONE if self.rules.phase == phases.ROLL else value

    def card_at(self, place: int) -> int:
        """Its habitat. An unknown card gets the number after the habitats, and a taken one NONE."""
        if not self.rules.on_table[place]:
            return constants.NONE
        return self.rules.habitat_at(place) if self.is_known(place) else die.HABITATS

    def is_known(self, place: int) -> bool:
        if self.recall:
            return self.rules.faces[place] != constants.NONE
        for seat in range(self.rules.players):
            if self.last_turned[seat] == place:
                return True
        return False

    def moves_by_action(self, seat: int) -> list[int]:
        return [
            *[moves.FLIP + place for place in range(self.rules.places)],
            *(moves.ROLL, moves.KEEP, moves.LEAVE),
            *[moves.STEAL + self.seat_at(steps, seat) for steps in range(1, self.rules.players)],
        ]
