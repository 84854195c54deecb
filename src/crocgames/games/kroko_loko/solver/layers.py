"""The positions of two players with perfect memory, and what each choice in one is worth.

A position is how many cards of each habitat are known and unknown, and the pieces of the seat about
to roll. Its value is that seat's share of the win. The positions with the same
cards form a layer. Layers are numbered so that each comes after all that it leads to.
"""

import math
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from crocgames.core.engine.nogil_task import NogilTask
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.games.kroko_loko import die


class Variant(NamedTuple):
    """The options that a solution depends on."""

    card_counts: tuple[int, ...]
    may_decline: bool


class Solution(NamedTuple):
    values: "array[float]"
    """By layer, and within it by the pieces of the seat about to roll."""
    starts: "array[int]"
    """Where each layer's values start."""


class Layers(NogilTask):
    """A cursor on one layer of a solution."""

    def __init__(self, variant: Variant, solution: Solution) -> None:
        self.may_decline = variant.may_decline
        self.values = solution.values
        self.starts = solution.starts
        self.layer = self.known_cards = self.unknown_cards = 0
        self.cards = self.pieces = sum(variant.card_counts)
        if not COMPILED:
            self.card_counts, self.strides = zeros(die.HABITATS), zeros(die.HABITATS)
            self.known, self.unknown = zeros(die.HABITATS), zeros(die.HABITATS)
        for habitat in range(die.HABITATS):
            self.card_counts[habitat] = variant.card_counts[habitat]
            self.strides[habitat] = count_layers(variant.card_counts[:habitat])

    def locate(self) -> None:
        """Moves to the layer of `known` and `unknown`."""
        self.layer = self.known_cards = self.unknown_cards = 0
        for habitat in range(die.HABITATS):
            unknown = self.unknown[habitat]
            with_fewer_unknown = unknown * (2 * self.card_counts[habitat] + 3 - unknown) // 2
            self.layer += self.strides[habitat] * (with_fewer_unknown + self.known[habitat])
            self.known_cards += self.known[habitat]
            self.unknown_cards += unknown
        self.pieces = self.cards - self.known_cards - self.unknown_cards

    def passing_turn(self, layer: int, theirs: int) -> float:
        return 1.0 - self.values[self.starts[layer] + theirs]

    def keeping_known(self, habitat: int, theirs: int) -> float:
        return self.passing_turn(self.layer - self.strides[habitat], theirs)

    def guessing(self, face: int, theirs: int) -> float:
        worth = 0.0
        for habitat in range(die.HABITATS):
            if self.unknown[habitat] > 0:
                turned = self.turning_unknown(habitat, die.matches(face, habitat), theirs)
                worth += turned * self.unknown[habitat] / self.unknown_cards
        return worth

    def turning_unknown(self, habitat: int, is_find: bool, theirs: int) -> float:
        one_unknown_fewer = self.card_counts[habitat] - self.unknown[habitat] + 2
        kept = self.layer - self.strides[habitat] * one_unknown_fewer
        put_back = self.passing_turn(kept + self.strides[habitat], theirs)
        if not is_find:
            return put_back
        keeping = self.passing_turn(kept, theirs)
        return max(keeping, put_back) if self.may_decline else keeping


def count_layers(card_counts: Sequence[int]) -> int:
    """Each of a habitat's cards is known, unknown or gone."""
    return math.prod((cards + 1) * (cards + 2) // 2 for cards in card_counts)


def count_positions(card_counts: Sequence[int]) -> int:
    """A layer has one for each split of the pieces, which on average are a third of the cards."""
    return count_layers(card_counts) * (sum(card_counts) + 3) // 3
