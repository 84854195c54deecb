"""A seat's hand and the open table, as numbers."""

from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.core.learning.encoder import Encoder, Field, TensorWriter
from crocgames.games.halloween_crocs import cards, moves, phases, verbs
from crocgames.games.halloween_crocs.rules import Rules


class HalloweenEncoder(Encoder):
    def __init__(self, position: Rules, recall: bool) -> None:
        super().__init__(position, recall)
        self.rules = position
        # A later kind changes the tensor and the actions only for a deck that has it.
        in_deck = [cards.NAMES.index(name) + 1 for name in position.options["deck"]]
        self.kinds = max(cards.PRINTED_KINDS, *in_deck)
        if not COMPILED:
            self.in_pile = zeros(cards.KINDS)

    def own_fields(self) -> list[Field]:
        seats, kinds, in_play = (self.rules.players,), (self.kinds,), sum(self.rules.card_counts)
        return [
            Field("phase", (phases.COUNT,)),
            Field("hand", kinds, in_play, is_secret=True),
            Field("slots", (self.rules.players, cards.SLOT_KINDS), self.rules.slot_count),
            Field("hand_sizes", seats, in_play),
            Field("pile", kinds, in_play),
            Field("skeleton", kinds),
            Field("thief", kinds),
            Field("victim", seats),
            Field("takes_left", (1,), max(map(cards.takes_of, range(self.kinds)))),
            Field("deck_size", (1,), in_play),
            Field("clockwise", (1,)),
        ]

    def write_own(self, seat: int, writer: TensorWriter) -> None:
        writer.mark(constants.NONE if self.rules.ending else self.rules.phase, phases.COUNT)
        writer.put_all(self.rules.hands[seat], self.kinds)
        for steps in range(self.rules.players):
            writer.put_all(self.rules.slots[self.seat_at(steps, seat)], cards.SLOT_KINDS)
        for steps in range(self.rules.players):
            writer.put(self.rules.hand_sizes[self.seat_at(steps, seat)])
        self.count_the_pile()
        writer.put_all(self.in_pile, self.kinds)
        writer.mark(self.replayed(), self.kinds)
        writer.mark(self.rules.thief, self.kinds)
        writer.mark(self.steps_to(self.rules.victim, seat), self.rules.players)
        writer.put(self.rules.takes_left)
        writer.put(self.rules.deck_size)
        writer.put(self.rules.direction > 0)

    def count_the_pile(self) -> None:
        for card in range(cards.KINDS):
            self.in_pile[card] = 0
        for index in range(self.rules.pile_size):
            self.in_pile[self.rules.pile[index]] += 1

    def replayed(self) -> int:
        if self.rules.phase != phases.PLAY or self.rules.ending:
            return constants.NONE
        return self.rules.acts_as(cards.SKELETON)

    def moves_by_action(self, seat: int) -> list[int]:
        kinds = range(self.kinds)
        aimed = [card for card in kinds if cards.may_need_target(card)]
        targets = [self.seat_at(steps, seat) for steps in range(self.rules.players)]
        return [
            *(verbs.PASS, verbs.ALLOW, verbs.BLOCK),
            *[verbs.TAKE + card for card in range(cards.SLOT_KINDS)],
            *[verbs.DISCARD + card for card in kinds],
            *[moves.play(card, constants.NONE) for card in kinds],
            *[moves.play(card, target) for target in targets for card in aimed],
        ]
