"""Rounds of one game, with every seat's scores added up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from crocgames.core.errors import InvalidOptions
from crocgames.core.game import Game
from crocgames.core.options import whole_number

MAX_ROUNDS = 100
MAX_TARGET = 500


@dataclass(frozen=True)
class Tournament:
    """Played for a number of rounds, or until a round ends with some total at the target."""

    rounds: int | None = None
    target: int | None = None
    scores: tuple[tuple[int, ...], ...] = ()

    def __post_init__(self) -> None:
        if (self.rounds is None) == (self.target is None):
            raise InvalidOptions("A tournament has either a number of rounds or a target.")
        if self.rounds is not None:
            whole_number("rounds", self.rounds, 1, MAX_ROUNDS)
        else:
            whole_number("target", self.target, 1, MAX_TARGET)

    def after(self, scores: Sequence[int]) -> "Tournament":
        """The tournament once another round has ended with these scores."""
        return replace(self, scores=(*self.scores, tuple(scores)))

    @property
    def totals(self) -> list[int]:
        return add_up(self.scores)

    @property
    def over(self) -> bool:
        if self.target is None:
            return len(self.scores) == self.rounds
        return max(self.totals, default=0) >= self.target

    @property
    def winners(self) -> list[int]:
        return leaders(self.totals) if self.over else []


def game_of_round(opening: Game, index: int) -> Game:
    """The game of a later round, in which `first` has moved on one seat a round."""
    options = opening.options
    options["first"] = (options["first"] + index) % opening.players
    return Game(opening._entry, opening.players, options)


def add_up(rounds: Sequence[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*rounds, strict=True)]


def leaders(totals: Sequence[int]) -> list[int]:
    return [seat for seat, total in enumerate(totals) if total == max(totals)]
