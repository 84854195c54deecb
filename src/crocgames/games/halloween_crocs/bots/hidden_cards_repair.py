"""Repairs a sampled history in which more copies of a card were shown than there were.

Each unseen card came from a batch: the first deck, a reshuffled pile, or the one known card that
was snatched from the viewer. Its time in one hand is a holding. It passed through one or more, and
was then shown or is still held. A fault is a kind of card that was shown more often than its batch
allows. Two cards that were in a hand together can trade outcomes without changing what anyone saw,
and `repair` makes such trades until no fault is left.
"""

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

# Weighing a trade takes about as long as looking at this many holdings.
WORK_A_TRADE = 10


@dataclass(eq=False)
class Batch:
    left: Counter[int]
    """Its cards that have not been shown; below zero at a fault."""
    drawn: list["Holding"] = field(default_factory=list)
    penalties: Counter[int] = field(default_factory=Counter)
    """By kind of card: how often no trade could mend a fault."""

    def faults(self) -> list["Holding"]:
        return [each for each in self.drawn if each.card is not None and self.left[each.card] < 0]

    def cost_of_trade(self, lost: int | None, gained: int | None) -> int:
        cost = 0
        if gained is not None and self.left[gained] <= 0:
            cost += 1 + self.penalties[gained]
        if lost is not None and self.left[lost] < 0:
            cost -= 1 + self.penalties[lost]
        return cost


@dataclass(eq=False)
class Holding:
    """One card's time in one hand. It ends as a card shown or the next holding; None if held."""

    seat: int
    start: int
    batch: Batch
    end: float = math.inf
    outcome: "int | Holding | None" = None

    def onward(self) -> Iterator["Holding"]:
        holding: int | Holding | None = self
        while isinstance(holding, Holding):
            yield holding
            holding = holding.outcome

    @property
    def card(self) -> int | None:
        outcome = self.outcome
        while isinstance(outcome, Holding):
            outcome = outcome.outcome
        return outcome


def repair(
    batches: Sequence[Batch],
    holdings: Mapping[int, list[Holding]],
    rng: random.Random,
    max_work: int,
) -> bool:
    """A local search. A fault that no trade mends grows costlier, until moving it is worthwhile.

    Its work is counted in holdings looked at. False means that it took too much.
    """
    unchecked = list(batches)
    while unchecked:
        batch = unchecked.pop(rng.randrange(len(unchecked)))
        if not (faults := batch.faults()):
            continue
        if max_work < 0:
            return False
        unchecked.append(batch)
        fault = rng.choice(faults)
        trades = [
            (holding, other)
            for holding in fault.onward()
            for other in holdings[holding.seat]
            if other.start < holding.end and holding.start < other.end and other is not holding
        ]
        max_work -= len(unchecked) + len(batch.drawn) + WORK_A_TRADE * len(trades)
        max_work -= sum(len(holdings[holding.seat]) for holding in fault.onward())
        rng.shuffle(trades)
        best = min(trades, key=_cost, default=None)
        if best is None or _cost(best) >= 0:
            batch.penalties[fault.card or 0] += 1
        if best is not None and _cost(best) <= 0:
            _trade(*best)
            if best[1].batch not in unchecked:
                unchecked.append(best[1].batch)
    return True


def _cost(trade: tuple[Holding, Holding]) -> int:
    one, other = trade
    mine, theirs = one.card, other.card
    if one.batch is other.batch or mine == theirs:
        return 0
    return one.batch.cost_of_trade(mine, theirs) + other.batch.cost_of_trade(theirs, mine)


def _trade(one: Holding, other: Holding) -> None:
    for giver, receiver in ((one, other), (other, one)):
        if (card := giver.card) is not None:
            giver.batch.left[card] += 1
            receiver.batch.left[card] -= 1
    one.end, other.end = other.end, one.end
    one.outcome, other.outcome = other.outcome, one.outcome
    for holding in (one, other):
        for later in holding.onward():
            later.batch = holding.batch
