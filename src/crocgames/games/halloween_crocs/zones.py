"""Where the cards are: deck, hands, slots and pile. Only the pile has an order."""

from collections.abc import Mapping
from typing import Any

from crocgames.core.engine.position import Position, zeros
from crocgames.games.halloween_crocs import cards, limits
from crocgames.games.halloween_crocs import deck as decks


class Zones(Position):
    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        self.use_buffers(self.legal_buffer, self.weight_buffer, self.event_buffer)
        self.card_counts: list[int] = decks.in_play(options, players)
        self.slot_count: int = options["slots"]

    def make_arrays(self) -> None:
        super().make_arrays()
        self.legal_buffer = zeros(limits.MAX_LEGAL)
        self.weight_buffer = zeros(limits.MAX_OUTCOMES)
        self.event_buffer = zeros(limits.MAX_EVENTS)
        self.deck = zeros(cards.KINDS)
        self.held = zeros(cards.KINDS)
        self.pile = zeros(cards.MAX_CARDS)
        self.hands = [zeros(cards.KINDS) for _ in range(self.players)]
        self.slots = [zeros(cards.KINDS) for _ in range(self.players)]
        self.hand_sizes = zeros(self.players)
        self.filled = zeros(self.players)

    def gather_cards(self) -> None:
        self.deck_size = self.pile_size = 0
        for card in range(cards.KINDS):
            self.deck[card] = self.card_counts[card]
            self.deck_size += self.card_counts[card]
        for seat in range(self.players):
            self.hand_sizes[seat] = self.filled[seat] = 0
            for card in range(cards.KINDS):
                self.hands[seat][card] = self.slots[seat][card] = 0

    def deck_to_hand(self, seat: int, card: int) -> None:
        self.deck[card] -= 1
        self.deck_size -= 1
        self.into_hand(seat, card)

    def into_hand(self, seat: int, card: int) -> None:
        self.hands[seat][card] += 1
        self.hand_sizes[seat] += 1

    def out_of_hand(self, seat: int, card: int) -> None:
        self.hands[seat][card] -= 1
        self.hand_sizes[seat] -= 1

    def into_slot(self, seat: int, card: int) -> None:
        self.slots[seat][card] += 1
        self.filled[seat] += 1

    def out_of_slot(self, seat: int, card: int) -> None:
        self.slots[seat][card] -= 1
        self.filled[seat] -= 1

    def onto_pile(self, card: int) -> None:
        self.pile[self.pile_size] = card
        self.pile_size += 1

    def out_of_pile(self, index: int) -> None:
        self.pile_size -= 1
        for above in range(index, self.pile_size):
            self.pile[above] = self.pile[above + 1]

    def pile_to_deck(self) -> None:
        """All but the top card."""
        for index in range(self.pile_size - 1):
            self.deck[self.pile[index]] += 1
        self.deck_size += self.pile_size - 1
        self.pile[0] = self.pile[self.pile_size - 1]
        self.pile_size = 1

    def list_kinds_held(self, seat: int) -> int:
        """Fills `held` with the kinds of card in the seat's hand, and returns their number."""
        kinds = 0
        for card in range(cards.KINDS):
            self.held[kinds] = card
            kinds += self.hands[seat][card] > 0
        return kinds

    def has_free_slot(self, seat: int) -> bool:
        return self.filled[seat] < self.slot_count

    def has_apple(self, seat: int) -> bool:
        return self.slots[seat][cards.APPLE] > 0

    def candies(self, seat: int) -> int:
        return self.filled[seat] - self.slots[seat][cards.APPLE]

    def points(self, seat: int) -> int:
        total = 0
        for candy in range(cards.CANDY_KINDS):
            total += self.slots[seat][candy] * cards.points_of(candy)
        return total

    def copy_zones(self, source: "Zones") -> None:
        self.deck_size = source.deck_size
        self.pile_size = source.pile_size
        self.deck[:] = source.deck
        self.hand_sizes[:] = source.hand_sizes
        self.filled[:] = source.filled
        for index in range(source.pile_size):
            self.pile[index] = source.pile[index]
        for seat in range(self.players):
            self.hands[seat][:] = source.hands[seat]
            self.slots[seat][:] = source.slots[seat]

    def hide_hands(self, viewer: int) -> None:
        """Afterwards `deck` counts every card that the viewer cannot see. Sizes stay true."""
        for seat in range(self.players):
            if seat != viewer:
                for card in range(cards.KINDS):
                    self.deck[card] += self.hands[seat][card]
                    self.hands[seat][card] = 0

    def unhide(self, seat: int, card: int) -> None:
        """Puts one of the cards that `hide_hands` took back in a hand."""
        self.deck[card] -= 1
        self.hands[seat][card] += 1

    def hand_of(self, seat: int) -> list[int]:
        return [card for card in range(cards.KINDS) for _ in range(self.hands[seat][card])]

    def slots_of(self, seat: int) -> list[int]:
        return [card for card in range(cards.SLOT_KINDS) for _ in range(self.slots[seat][card])]

    def points_by_seat(self) -> list[int]:
        return [self.points(seat) for seat in range(self.players)]

    def deck_cards(self) -> list[int]:
        return [card for card in range(cards.KINDS) for _ in range(self.deck[card])]

    def pile_cards(self) -> list[int]:
        """From the bottom up."""
        return [self.pile[index] for index in range(self.pile_size)]
