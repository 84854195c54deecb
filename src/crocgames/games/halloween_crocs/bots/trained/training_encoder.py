"""The network's inputs as a tensor, for training. It ends with what only the critic may read."""

from crocgames.core.engine import constants
from crocgames.core.learning.encoder import Field, TensorWriter
from crocgames.games.halloween_crocs import cards
from crocgames.games.halloween_crocs.bots.trained import sizes
from crocgames.games.halloween_crocs.bots.trained.choices import Choices
from crocgames.games.halloween_crocs.bots.trained.evidence import Evidence
from crocgames.games.halloween_crocs.bots.trained.features import Features
from crocgames.games.halloween_crocs.encoder import HalloweenEncoder
from crocgames.games.halloween_crocs.rules import Rules


class TrainingEncoder(HalloweenEncoder):
    """A choice is its move, its kind, its remark, and 1 more than the place of its other party."""

    def __init__(self, position: Rules) -> None:
        super().__init__(position, True)
        self.needs_events = True
        self.seen = Rules(position.players, position.options)
        self.evidence = Evidence()
        self.features = Features(self.seen, self.evidence)
        self.choices = Choices(self.seen)
        aimed = sum(map(cards.may_need_target, range(cards.KINDS)))
        self.most_choices: int = 2 * cards.KINDS + aimed * (position.players - 1)

    def restart(self) -> None:
        self.evidence.restart()

    def on_entry(self, entry: int) -> None:
        self.evidence.on_entry(entry)

    def fields(self) -> list[Field]:
        others = self.rules.players - 1
        return [
            Field("table", (sizes.TABLE_INPUTS,)),
            Field("seats", (others, sizes.SEAT_INPUTS)),
            Field("choice_count", (1,)),
            Field("choices", (self.most_choices, 4)),
            Field("hands", (others, sizes.KINDS), is_secret=True),
        ]

    def write(self, seat: int, writer: TensorWriter) -> None:
        self.seen.copy_seen(self.rules, seat)
        self.features.write()
        for index in range(sizes.TABLE_INPUTS):
            writer.put(1.0 * self.features.table[index] / sizes.ONE)
        for place in range(self.rules.players - 1):
            for index in range(sizes.SEAT_INPUTS):
                writer.put(1.0 * self.features.seats[place][index] / sizes.ONE)
        self.write_choices(writer)
        other = seat
        for _ in range(self.rules.players - 1):
            other = self.rules.neighbour(other)
            for card in range(sizes.KINDS):
                writer.put(min(self.rules.hands[other][card], sizes.COPIES_COUNTED))

    def write_choices(self, writer: TensorWriter) -> None:
        self.choices.gather()
        writer.put(self.choices.count)
        for index in range(self.choices.count):
            move = self.choices.moves[index]
            party = self.choices.other_party(move)
            writer.put(move)
            writer.put(self.choices.kind_of(move))
            writer.put(self.choices.remarks[index])
            writer.put(0 if party == constants.NONE else self.features.places[party] + 1)
        writer.mark(constants.NONE, 4 * (self.most_choices - self.choices.count))
