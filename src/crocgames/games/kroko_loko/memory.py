"""What one flip shows of a player's memory."""

from collections.abc import Sequence

from crocgames.core.engine import constants
from crocgames.games.kroko_loko import animals, moves, phases
from crocgames.games.kroko_loko.rules import Rules


def trial(seen: Rules, move: int, glowing: Sequence[int]) -> tuple[bool, float] | None:
    """Whether it finds a match that has been shown before, and how often a blind tap would.

    None if there is no such card, or if nothing else could have been turned.
    """
    if seen.phase != phases.FLIP:
        return None
    faces, flips = seen.faces, seen.legal_moves()
    shown = (flip for flip in flips if faces[flip - moves.FLIP] != constants.NONE)
    matches = {
        flip for flip in shown if animals.habitat_of(faces[flip - moves.FLIP]) == seen.rolled
    }
    # To follow the helper takes no memory, and to ignore it shows no lack of one.
    alike = [flip for flip in flips if (flip in glowing) == (move in glowing)]
    luck = len(matches.intersection(alike)) / len(alike)
    return (move in matches, luck) if matches and luck < 1 else None
