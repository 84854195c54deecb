"""A game's spec: all that the rest of the package knows about that game."""

import pkgutil
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from crocgames.core import capabilities
from crocgames.core.bots.policy import Policy
from crocgames.core.capabilities import Json as Json
from crocgames.core.card_catalogue import CardCatalogue
from crocgames.core.engine import constants, journal
from crocgames.core.engine.journal import Event
from crocgames.core.engine.notation import Notation
from crocgames.core.engine.position import Position
from crocgames.core.errors import InvalidOptions, not_known
from crocgames.core.options import Option
from crocgames.core.stats.measures import Statistics
from crocgames.core.text_board import PLAIN_BOARD, TextBoard
from crocgames.core.tutorial import Tutorial

P = TypeVar("P", bound=Position)
Capability = TypeVar("Capability")

ENDINGS = {
    constants.NOT_ENDED: None,
    constants.BY_RULES: "rules",
    constants.BY_TURN_LIMIT: "turn_limit",
}


@dataclass(frozen=True, kw_only=True)
class Bots(Generic[P]):
    """A game's built-in bots. Without its own, a game has one that moves at random."""

    policy: capabilities.PolicyFactory[P] = Policy
    levels: Mapping[str, int] = field(default_factory=lambda: {"random": constants.RANDOM})
    styles: Mapping[str, int] = field(default_factory=dict)
    """More levels, each with a habit. Set-up does not offer them."""
    growing: Mapping[str, Callable[[int], int]] = field(default_factory=dict)
    """For a level that can be told its opponent's memory: the level that suits a percent."""
    opponent: str = "random"
    """The level that the terminal seats unless it is told otherwise."""
    stand_in: str = "random"
    """The level that plays for a person who is away or out of time."""

    @property
    def by_name(self) -> dict[str, int]:
        return {**self.levels, **self.styles}

    def level(self, name: object) -> int:
        if not isinstance(name, str) or name not in self.by_name:
            raise not_known("bot", name, self.by_name)
        return self.by_name[name]


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec(Generic[P]):
    # With these, a game plays in the library, in the terminal and over HTTP.
    home: str
    """Where the spec is found, as `module:NAME`, so that a pickle need not hold it."""
    name: str
    title: str
    players: range
    options: Mapping[str, Option]
    rules: type[P]
    notation: Notation
    views: capabilities.Views[P]
    events: capabilities.Events

    # How it is played at a table.
    has_secrets: bool = False
    """Whether a seat ever knows what another does not."""
    shows_past: bool = True
    """Whether people may look back over earlier turns while the game lasts."""
    automatic_moves: Collection[int] = ()
    """A table makes one of these for a seat that has no other move."""
    event_seconds: Callable[[Json], float] = lambda event: 0
    """How long people need to take in a public event. A bot waits that long."""
    details: Json = field(default_factory=dict)
    """What the game's client needs to know of its rules and timings. It is sent with its facts."""
    stickers: Callable[[Sequence[Json], int], list[str]] | None = None
    """Those that a seat may choose from, from the public events of a finished game."""

    # Capabilities. Each is described in capabilities.py or beside its class.
    check_options: capabilities.OptionCheck = lambda players, options: None
    refusals: capabilities.Refusals[P] | None = None
    text_board: TextBoard = PLAIN_BOARD
    bots: Bots[P] = field(default_factory=Bots)
    search: capabilities.Search[P] | None = None
    solver: capabilities.Solver[P] | None = None
    sampler: capabilities.Sampler | None = None
    hints: capabilities.Hints[P] | None = None
    move_values: capabilities.MoveValues[P] | None = None
    helper: capabilities.Helper[P] | None = None
    tutorial: Tutorial[P] | None = None
    memory: capabilities.MemoryMeasure[P] | None = None
    praise: capabilities.Praise | None = None
    catalogue: CardCatalogue | None = None
    statistics: Statistics[P] | None = None
    encoder: capabilities.EncoderFactory[P] | None = None
    small_variants: Mapping[str, Json] = field(default_factory=dict)
    """By title, options under which the whole tree can be walked. OpenSpiel gets each as a game."""

    def __post_init__(self) -> None:
        # Compiled code has a cell for each seat, and does not check the index.
        if self.players[-1] > constants.MAX_SEATS:
            raise ValueError(f"A game can have {constants.MAX_SEATS} seats at most.")

    def require(self, capability: Capability | None, what: str) -> Capability:
        """One of this spec's capabilities, or an error that tells a user what is missing."""
        if capability is None:
            raise InvalidOptions(f"{self.title} has no {what}.")
        return capability

    def view(self, position: P, viewer: int) -> Json:
        return self.public_view(position) | self.private_view(position, viewer)

    def private_view(self, position: P, viewer: int) -> Json:
        seat = None if viewer == constants.NONE else viewer
        return {"seat": seat, **self.views.private_view(position, viewer)}

    def public_view(self, position: P) -> Json:
        return {
            "turn": position.seat,
            "turns": position.turns,
            "actor": None if position.actor == constants.OVER else position.actor,
            "scores": position.scores(),
            "winners": position.winners(),
            "ended_by": ENDINGS[position.ending],
            **self.views.public_view(position),
        }

    def describe_all(self, entries: Iterable[int]) -> list[Json]:
        return [self.describe(event) for event in journal.events_in(entries)]

    def describe(self, event: Event) -> Json:
        if event.kind == constants.TURN:
            return {"type": "turn", "seat": event.seat}
        if event.kind == constants.END:
            return {"type": "end", "by": ENDINGS[event.value]}
        return self.events.describe(event)

    def __reduce__(self) -> tuple[Callable[[str], Any], tuple[str]]:
        return pkgutil.resolve_name, (self.home,)


# What the layers outside core hold: they never look inside a position.
Spec = GameSpec[Any]
