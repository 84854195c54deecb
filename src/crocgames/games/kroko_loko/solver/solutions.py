"""Finds a solution in memory or in the cache, or else computes it."""

import sys
from array import array
from collections.abc import Mapping
from typing import Any

from crocgames.core.engine.position import COMPILED
from crocgames.games.kroko_loko import die
from crocgames.games.kroko_loko.solver import cache, value_iteration
from crocgames.games.kroko_loko.solver.layers import Solution, Variant, count_positions

# A position takes 8 bytes. The full game has 2 million, and a game of 32 cards 5 million.
MAX_POSITIONS_KEPT = 5_000_000
QUICK_UNCOMPILED = 30_000
SOLUTIONS_IN_MEMORY = 3
# Raise it when a solution's layout or values change, so that no old file is read.
CACHE_VERSION = 1

# The solver has a model of the rules of its own, which allows for these. A test holds that no other
# option is added unnoticed, since the solver would then call the wrong game's chances exact.
KNOWN_OPTIONS = ("land", "water", "air", "may_decline", "first", "turn_limit")

_in_memory: dict[Variant, Solution] = {}


def variant_of(options: Mapping[str, Any]) -> Variant:
    card_counts = tuple(options[name] for name in die.NAMES[: die.HABITATS])
    return Variant(card_counts, options["may_decline"])


def find(players: int, options: Mapping[str, Any], wait: bool) -> Solution | None:
    """The solution without a turn limit. None unless the game is small and for two.

    Without `wait`, only memory is tried.
    """
    variant = variant_of(options)
    if players != 2 or count_positions(variant.card_counts) > MAX_POSITIONS_KEPT:
        return None
    solution = _in_memory.get(variant)
    if solution is None and wait:
        for old in [*_in_memory][: 1 - SOLUTIONS_IN_MEMORY]:
            _in_memory.pop(old, None)
        solution = _in_memory[variant] = _load(variant)
    return solution


def is_quick(options: Mapping[str, Any]) -> bool:
    variant = variant_of(options)
    small = count_positions(variant.card_counts) <= QUICK_UNCOMPILED
    return COMPILED or small or cache.path(_name(variant)).exists()


def _name(variant: Variant) -> str:
    parts = (
        "kroko-loko",
        CACHE_VERSION,
        sys.byteorder,
        *variant.card_counts,
        int(variant.may_decline),
    )
    return "-".join(map(str, parts))


def _load(variant: Variant) -> Solution:
    name = _name(variant)
    if (stored := cache.read(name)) is None:
        solution = value_iteration.compute_solution(variant)
        cache.write(name, memoryview(b"".join(solution)))
        return solution
    solution = Solution(array("d"), array("i"))
    split = count_positions(variant.card_counts) * solution.values.itemsize
    solution.values.frombytes(stored[:split])
    solution.starts.frombytes(stored[split:])
    return solution
