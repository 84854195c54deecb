"""A first game that teaches by playing: a real game for two, whose every move is scripted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from crocgames.core.capabilities import Json
from crocgames.core.engine.position import Position

P = TypeVar("P", bound=Position)


class Cue(NamedTuple):
    """What a tutorial wants of whoever must act now."""

    moves: list[str]
    """The learner may make any of them. Chance and the bot make the first."""
    topic: str
    about: Json
    is_automatic: bool


@dataclass(frozen=True)
class Step(Generic[P]):
    """One move of a tutorial, by a seat or by chance."""

    move: str | Callable[[P], list[str]]
    """A function lists the choices, where those depend on what the learner did."""
    topic: str = ""
    """A word for which the client has an explanation."""
    about: Callable[[P], Json] | None = None
    """What that explanation shows, beyond the view."""
    is_automatic: bool = False
    """Whether the table makes it at once, whoever's move it is."""

    def cue(self, position: P) -> Cue:
        moves = [self.move] if isinstance(self.move, str) else self.move(position)
        return Cue(moves, self.topic, self.about(position) if self.about else {}, self.is_automatic)


@dataclass(frozen=True)
class Tutorial(Generic[P]):
    """The learner has seat 0 and starts. Tables in play are stored by their place in `steps`."""

    steps: Sequence[Step[P]]
    options: Mapping[str, Any] = field(default_factory=dict)
