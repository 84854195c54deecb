"""The parts of a game's spec that are code. A module with these functions can serve as one.

`P` is the game's own subclass of `Position`. Moves are ids, and a key is a seed.
"""

import random
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from crocgames.core.bots.policy import Policy
from crocgames.core.bots.search import Estimate
from crocgames.core.engine.journal import Entries, Event
from crocgames.core.engine.position import Position
from crocgames.core.learning.encoder import Encoder

Json = dict[str, Any]
P = TypeVar("P", bound=Position, contravariant=True)

# Every game has these two.


class Views(Protocol[P]):
    def public_view(self, position: P) -> Json:
        """What everyone sees now, beyond the scores and whose turn it is."""

    def private_view(self, position: P, viewer: int) -> Json:
        """What one seat sees besides. An onlooker's seat is NONE."""

    def revealed_view(self, position: P, last: P) -> Json:
        """What a replay shows besides. `last` is where the recorded game ends."""


class Events(Protocol):
    def describe(self, event: Event) -> Json: ...

    def narrate(self, event: Json, names: Sequence[str]) -> str: ...


# The rest are optional.


class OptionCheck(Protocol):
    def __call__(self, players: int, options: Mapping[str, Any]) -> None:
        """Raises `InvalidOptions` if options that are each in range do not fit together."""


class Refusals(Protocol[P]):
    def why_illegal(self, position: P, move: int) -> str: ...


class PolicyFactory(Protocol[P]):
    def __call__(self, position: P) -> Policy: ...


class MoveSearch(Protocol[P]):
    """What a game's `Search` also has if its policy leaves some level to it."""

    def best_move(self, seen: P, entries: Entries, key: int) -> int:
        """From one seat's copies of the position and the journal."""


class Search(Protocol[P]):
    def chart_playouts(self, players: int, points: int) -> int:
        """How many playouts each point of a chart can have."""

    def chances(self, position: P, entries: Entries, playouts: int) -> Estimate:
        """Each seat's chance of winning with all cards known, from at most so many playouts."""


class SolvedGame(Protocol[P]):
    positions: int

    def shares_after(self, position: P) -> dict[int, list[float]]:
        """For each legal move, chance's too, each seat's share of the win under perfect play."""


class Solver(Protocol[P]):
    def solve(self, players: int, options: Json) -> SolvedGame[P]:
        """Raises `InvalidOptions` for a game that is beyond it."""

    def load(self, players: int, options: Json) -> None:
        """Brings the solution into memory, if there is one, for bots that cannot wait for it."""

    def exact_chances(self, position: P) -> list[float] | None:
        """Each seat's as a turn begins, or None if that cannot be had quickly."""


class Sampler(Protocol):
    def sample_moves(
        self, options: Json, players: int, viewer: int, seen: Sequence[Event], rng: random.Random
    ) -> list[int]:
        """A whole game's moves, hidden ones made up, that agree with what the viewer has seen."""


class Hints(Protocol[P]):
    def reason_for(self, seen: P, move: int) -> str:
        """A word for which the client has a sentence."""

    def passed_over(self, seen: P, move: int) -> tuple[int, str] | None:
        """A more obvious move, if there is one, and such a word for why it is not the one."""


class MoveValues(Protocol[P]):
    """What moves are worth to the seat that must act, from its copies of position and journal."""

    def promising(self, seen: P, entries: Entries) -> list[int]:
        """The legal moves that could be best, the likeliest first."""

    def outcomes(
        self, seen: P, entries: Entries, moves: Sequence[int], key: int, playouts: int, depth: int
    ) -> list[list[float]]:
        """For each move, the seat's share of the win in each playout. It may afford fewer.

        Playout `n` has the same luck after every move. It is judged after about `depth` turns.
        """


class Helper(Protocol[P]):
    def narrow_down(self, seen: P, key: int) -> list[int]:
        """A few moves for a small child to choose among."""


class MemoryMeasure(Protocol[P]):
    def trial(self, seen: P, move: int, glowing: Sequence[int]) -> tuple[bool, float] | None:
        """If a move tests memory: whether it passes, and how often luck alone would."""


class Praise(Protocol):
    def praise(self, players: int, entries: Entries) -> list[Json]:
        """What each seat did well, from the public journal of a finished game."""


class EncoderFactory(Protocol[P]):
    def __call__(self, position: P, recall: bool) -> Encoder:
        """With `recall`, the learner is told what it once saw."""
