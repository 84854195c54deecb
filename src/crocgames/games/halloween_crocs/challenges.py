"""The ladder's challenges: a way to win against each opponent that answers its habit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from crocgames.core.spec import Json

TRICKS = ("ghost", "bat", "werewolf", "frankenstein")


class Win(NamedTuple):
    """A duel as its winner played it."""

    events: list[Json]
    points: int
    lead: int

    def count_of(self, *types: str, cards: Sequence[str] = ()) -> int:
        return sum(e["type"] in types and (not cards or e["card"] in cards) for e in self.events)


# By the opponent's level. The client's sentences quote these goals, so they are among the details.
GOALS = {"random": 10, "prankster": 2, "sweet-tooth": 14, "medium": 2, "hard": 7}
CHALLENGES: dict[str, Callable[[Win], bool]] = {
    "random": lambda win: win.lead >= GOALS["random"],
    "prankster": lambda win: win.count_of("play", "replay", cards=TRICKS) >= GOALS["prankster"],
    "sweet-tooth": lambda win: win.points >= GOALS["sweet-tooth"],
    "hoarder": lambda win: win.count_of("snatch") > 0,
    "apple-thrower": lambda win: win.count_of("cure") > 0,
    "bully": lambda win: win.count_of("block") > 0,
    "medium": lambda win: win.count_of("loot", "spill") >= GOALS["medium"],
    "hard": lambda win: win.count_of("turn") <= GOALS["hard"],
}


def is_met(level: str, events: Sequence[Json], scores: Sequence[int]) -> bool | None:
    """By seat 0, against that level in seat 1. None if the level sets no challenge."""
    if level not in CHALLENGES:
        return None
    own = [event for event in events if event.get("seat") == 0]
    win = Win(own, scores[0], scores[0] - scores[1])
    return win.lead > 0 and CHALLENGES[level](win)
