"""The helper that a grown-up can switch on for one child."""

import random

from crocgames.core.engine import constants
from crocgames.games.kroko_loko import animals, moves, phases
from crocgames.games.kroko_loko.rules import Rules

GLOWING = 3


def narrow_down(seen: Rules, key: int) -> list[int]:
    """A few flips, among them a match that has been shown before; none if there is no such card."""
    if seen.phase != phases.FLIP:
        return []
    faces = seen.faces
    matches: list[int] = []
    others: list[int] = []
    for move in seen.legal_moves():
        face = faces[move - moves.FLIP]
        is_match = face != constants.NONE and animals.habitat_of(face) == seen.rolled
        (matches if is_match else others).append(move)
    if not matches:
        return []
    # Seeded by the turn. If a reload lit other cards, comparing them would give the match away.
    rng = random.Random(f"{key} {seen.turns}")
    rng.shuffle(matches)
    rng.shuffle(others)
    return sorted([matches[0], *others, *matches[1:]][:GLOWING])
