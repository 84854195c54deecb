"""A seat's costliest move in a recorded game, judged only on what that seat knew at the time.

Every decision gets a few playouts, and the worst-looking get many fresh ones. Only those count,
since the first were picked for looking bad.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypedDict

from crocgames.analysis.replays import Replay
from crocgames.core import contract
from crocgames.core.engine import rng
from crocgames.core.engine.position import COMPILED
from crocgames.core.game import Observation
from crocgames.core.spec import Json


class Effort(NamedTuple):
    first_playouts: int
    suspects: int
    batches: int
    """Each guesses the hidden cards afresh, and is a step after which other work may be done."""
    playouts_a_batch: int
    depth: int
    least_cost: float
    """In chance of winning. A short playout ends in a judgement, whose bias this must cover."""


FULL = Effort(60, suspects=3, batches=10, playouts_a_batch=150, depth=150, least_cost=0.03)
BRIEF = Effort(3, suspects=2, batches=16, playouts_a_batch=3, depth=2, least_cost=0.1)
FIRST_DEPTH = 2
# Far more than a usual round has. Of a longer one, the last are judged.
MAX_DECISIONS = 60
# A cost is sure if it still holds so many standard errors lower.
ERRORS = 3


class CostlyMove(TypedDict):
    turn: int
    view: Json
    move: str
    chance: float
    better: str
    better_chance: float
    reason: str


class Verdict(TypedDict):
    costliest: CostlyMove | None


class Comparison(NamedTuple):
    seen: Observation
    move: int
    better: int
    shares: list[float]
    better_shares: list[float]

    @property
    def cost(self) -> float:
        return _mean(self.better_shares) - _mean(self.shares)


def costliest_gradually(
    played: Replay, seat: int, effort: Effort = FULL if COMPILED else BRIEF
) -> Iterator[Verdict | None]:
    """Gives None after each step, so that a caller can do other work meanwhile."""
    spec = contract.spec_of(played.last.game)
    values = spec.require(spec.move_values, "way to judge moves")
    keys = map(rng.key_of, count())
    suspects = []
    for seen, move in _decisions(played, seat):
        known = contract.knowledge_of(seen)
        better = values.promising(*known)[0]
        if better != move:
            playouts = effort.first_playouts
            runs = values.outcomes(*known, [move, better], next(keys), playouts, FIRST_DEPTH)
            suspects.append(Comparison(seen, move, better, *runs))
        yield None
    sure = []
    for suspect in sorted(suspects, key=lambda each: -each.cost)[: effort.suspects]:
        retried = suspect._replace(shares=[], better_shares=[])
        known, moves = contract.knowledge_of(suspect.seen), [suspect.move, suspect.better]
        for _ in range(effort.batches):
            runs = values.outcomes(*known, moves, next(keys), effort.playouts_a_batch, effort.depth)
            retried.shares.extend(runs[0])
            retried.better_shares.extend(runs[1])
            yield None
        if least_lead(retried.better_shares, retried.shares) >= effort.least_cost:
            sure.append(retried)
    yield {"costliest": _describe(max(sure, key=lambda each: each.cost)) if sure else None}


def least_lead(better: Sequence[float], worse: Sequence[float]) -> float:
    """The low end of what one move gains on another, from playouts that share their luck."""
    gains = [one - other for one, other in zip(better, worse, strict=True)]
    mean = _mean(gains)
    variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return mean - ERRORS * math.sqrt(variance / len(gains))


def _decisions(played: Replay, seat: int) -> Iterator[tuple[Observation, int]]:
    """The moves that the seat's own player chose among others, each with all that it had seen."""
    wanted = [
        number
        for number, (state, _) in enumerate(played.choices())
        if state.actor == seat and len(state.moves()) > 1 and number not in played.record.played_for
    ][-MAX_DECISIONS:]
    for number, (state, move) in enumerate(played.choices()):
        if number in wanted:
            yield state.observe(seat), int(contract.legal_move(state, move))


def _describe(found: Comparison) -> CostlyMove:
    spec, view = contract.spec_of(found.seen.game), found.seen.view
    hints = spec.require(spec.hints, "hints")
    return {
        "turn": view["turns"] + 1,
        "view": view,
        "move": str(spec.notation.by_id[found.move]),
        "chance": round(_mean(found.shares), 3),
        "better": str(spec.notation.by_id[found.better]),
        "better_chance": round(_mean(found.better_shares), 3),
        "reason": hints.reason_for(contract.knowledge_of(found.seen).position, found.better),
    }


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
