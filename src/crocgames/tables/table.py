"""A table at one version. It never changes: each transaction makes a new one."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from crocgames.core.entry import Entry
from crocgames.core.state import State
from crocgames.core.tournament import Tournament
from crocgames.games import registry

Status = Literal["waiting", "playing", "over"]

# Seconds that a bot seems to think, after people have taken in the latest events.
BOT_PAUSE = 0.6


@dataclass(frozen=True, slots=True)
class Seat:
    player: int
    """Stays with a player when seats are rearranged."""
    avatar: int
    name: str = ""
    device: str | None = None
    level: str | None = None

    @property
    def kind(self) -> Literal["bot", "person", "open"]:
        return "bot" if self.level else "person" if self.device else "open"


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    """Counts every game at the table, rematches too."""
    first: int
    players: tuple[int, ...]
    names: tuple[str, ...]
    scores: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    """All but the moves. It is stored as one JSON document, so a new field needs a default."""

    game: str
    options: dict[str, Any]
    host: str
    seats: tuple[Seat, ...]
    start: Literal["full", "host"]
    tournament: Tournament | None
    pace: float
    """How long bots wait, as a multiple of the usual."""
    rounds: tuple[Round, ...] = ()
    """Those since the latest rematch."""

    @property
    def entry(self) -> Entry:
        return registry.ENTRIES[self.game]

    @property
    def devices(self) -> set[str]:
        return {self.host} | {seat.device for seat in self.seats if seat.device}

    @property
    def played(self) -> list[dict[int, int]]:
        """Each finished round's scores by player."""
        return [dict(zip(r.players, r.scores, strict=True)) for r in self.rounds if r.scores]

    @property
    def finished(self) -> bool:
        if not self.rounds or self.rounds[-1].scores is None:
            return False
        return self.tournament is None or self.tournament.is_over(self.played)

    def new_state(self, played: Round) -> State:
        options = self.options | {"first": played.first}
        return registry.seated(self.game, len(played.players), options).new_state()


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    version: int
    setup: Setup
    state: State | None = None
    ready_at: float = 0.0
    """When people will have taken in the latest events, in seconds since 1970."""

    @property
    def status(self) -> Status:
        if self.state is None:
            return "waiting"
        return "over" if self.state.actor is None else "playing"

    @property
    def actor(self) -> int | None:
        return None if self.state is None else self.state.actor

    @property
    def round_number(self) -> int:
        return self.setup.rounds[-1].number if self.setup.rounds else 0

    @property
    def due_at(self) -> float | None:
        """When a bot next moves, unless something else happens first."""
        if self.actor is None or self.setup.seats[self.actor].kind != "bot":
            return None
        return self.ready_at + BOT_PAUSE * self.setup.pace

    def seats_of(self, device: str | None) -> list[int]:
        return [i for i, seat in enumerate(self.setup.seats) if device and seat.device == device]

    def with_setup(self, **changes: Any) -> "Table":
        return replace(self, setup=replace(self.setup, **changes))


@dataclass(frozen=True, slots=True)
class Change:
    """What leads to a table from the one before."""

    table: Table
    moves: tuple[str, ...] = ()
    mark: int | None = None
    """Where its events start in the state's journal, if it has any."""
