"""Help during a game, from one seat's knowledge."""

from typing import NamedTuple

from crocgames.core import contract
from crocgames.core.game import Observation


class Advice(NamedTuple):
    move: str
    reason: str
    obvious: str | None = None
    """The move that a beginner would make instead, if it is another."""
    why_not: str | None = None


def advise(seen: Observation) -> Advice:
    """What `hard` would do, why, and why not the obvious thing."""
    spec = contract.spec_of(seen.game)
    hints = spec.require(spec.hints, "hints")
    move = seen.game.bot("hard", seed=0).choose(seen)
    position = contract.knowledge_of(seen).position
    reason = hints.reason_for(position, int(move))
    if passed_over := hints.passed_over(position, int(move)):
        obvious, why_not = passed_over
        written = next(str(each) for each in seen.moves if int(each) == obvious)
        return Advice(str(move), reason, written, why_not)
    return Advice(str(move), reason)
