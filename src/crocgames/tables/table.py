"""A table at one version. It never changes: each change makes a new one."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from crocgames.core.game import Game, State
from crocgames.core.spec import Spec
from crocgames.core.tournament import Tournament
from crocgames.games import registry
from crocgames.tables.refusal import Refusal

Status = Literal["waiting", "playing", "over"]
# In place of a turn clock's seconds: the table waits for an absent person, however long.
NoHurry = Literal["no_hurry"]

# Seconds that a bot seems to think, after people have taken in the latest events.
BOT_PAUSE = 0.3


class Seat(Struct, frozen=True):
    player: int
    """Stays with a player when seats are rearranged."""
    avatar: int
    name: str = ""
    device: str | None = None
    level: str | None = None
    stand_in: bool = False
    """Whether a bot plays for this person until they return."""
    left: bool = False
    claim: str | None = None
    """The hash of a secret with which another device may take the seat over."""
    claim_expires_at: float | None = None
    claim_is_for_absence: bool = False
    """Whether the host made the secret, while this player was away."""
    helper: bool = False
    profile: str | None = None
    """The ID by which this person's device remembers them."""
    memory: int | None = None
    """For a bot that grows with its opponent: how well they remember, in percent."""

    @property
    def kind(self) -> Literal["bot", "person", "open"]:
        return "bot" if self.level else "person" if self.device else "open"


class TableRules(Struct, frozen=True):
    """What the host may change between games."""

    options: dict[str, Any]
    tournament: Tournament | None
    clock: int | NoHurry | None


class Round(Struct, frozen=True):
    number: int
    """Counts every game at the table, rematches too."""
    first: int
    players: tuple[int, ...]
    names: tuple[str, ...]
    scores: tuple[int, ...] | None = None
    avatars: tuple[int, ...] = ()
    rules: TableRules | None = None
    """Those that it was played by, if the table's have changed since."""
    bots: tuple[str | None, ...] = ()
    """Each seat's level at the deal, or None for a person. Release 0.1.0 did not note them."""
    played_for: tuple[int, ...] = ()
    """The indexes of the moves that a bot chose for a person."""


class Absence(Struct, frozen=True):
    """A game that went on without one of its players."""

    seat: Seat
    """As it was when they went."""
    game: int
    """The number of its first round."""


class Setup(Struct, frozen=True):
    """All but the moves. It is stored as one JSON document, so a new field needs a default."""

    game: str
    options: dict[str, Any]
    host: str | None
    seats: tuple[Seat, ...]
    start: Literal["full", "host"]
    tournament: Tournament | None
    pace: float
    """How long bots wait, as a multiple of the usual."""
    clock: int | NoHurry | None
    """Seconds that a person has for a move, after which a bot makes it."""
    code: str | None
    """The short code by which guests find the table, if any can join."""
    bot_seed: int
    admitted: int
    """How many players there have been, and so the next one's number."""
    latecomers: tuple[Seat, ...] = ()
    rounds: tuple[Round, ...] = ()
    """Those since the latest rematch."""
    hints: bool = True
    previous: tuple[Round, ...] = ()
    """The rounds that the latest rematch replaced, whose record can still be had."""
    absent_host: str | None = None
    """The device that lost the hosting by being away. It gets it back when it returns."""
    timed_out: tuple[int, int] | None = None
    """The version and the seat of the latest move that the turn clock made."""
    earlier_games: int = 0
    """How many games were finished before the latest rematch. A tournament is one."""
    earlier_wins: dict[int, int] = {}
    """How many of those each player won."""
    next_rules: TableRules | None = None
    """Those that the next deal brings in. Until then, the result stands under the old ones."""
    reactions: bool = True
    helped_guests: tuple[str, ...] = ()
    """Whoever joins under one of these names has a helper."""
    removed: tuple[Seat, ...] = ()
    """The latest people whom the host removed, as they were."""
    absences: tuple[Absence, ...] = ()
    """Those whose devices have yet to collect the game."""
    missed_games: tuple[tuple[Round, ...], ...] = ()
    """The rounds of each such game that a rematch has replaced."""
    locked: bool = False
    """Whether nobody new may join."""
    party_host: str | None = None
    """At a party, the device that runs the table. Another may have the host's part in the game."""
    kept_out: tuple[str, ...] = ()
    """At a party, the devices whose last player the host has removed."""
    tutorial: bool = False
    """Whether its games follow the script of the game's tutorial."""
    greetings: dict[int, tuple[str, int]] = {}
    """By player: the last reaction that someone was not there to see, and when it was made."""
    missed_from: dict[int, int] = {}
    """By player: the cursor in this round from which moves were made in their absence."""
    handed_out: dict[int, int] = {}
    """By player: the cursor up to which they have been given the moves that they missed."""

    @staticmethod
    def from_json(text: str | bytes) -> "Setup":
        """An option that is newer than what was stored has its default."""
        setup = msgspec.json.decode(text, type=Setup)
        if spec := registry.SPECS.get(setup.game):
            for name, option in spec.options.items():
                setup.options.setdefault(name, option.default)
                setup.coming_rules.options.setdefault(name, option.default)
        return setup

    @property
    def spec(self) -> Spec:
        return registry.SPECS[self.game]

    @property
    def has_no_hurry(self) -> bool:
        return self.clock == "no_hurry"

    @property
    def turn_seconds(self) -> int | None:
        return None if self.clock == "no_hurry" else self.clock

    @property
    def rules(self) -> TableRules:
        return TableRules(self.options, self.tournament, self.clock)

    @property
    def coming_rules(self) -> TableRules:
        return self.next_rules or self.rules

    @property
    def devices(self) -> set[str]:
        """Those that have a part at this table, and have not left it."""
        seated = {seat.device for seat in self.everyone if not seat.left}
        return {device for device in (self.host, self.absent_host, *seated) if device}

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return self.seats + self.latecomers

    @property
    def recent_rounds(self) -> tuple[Round, ...]:
        """All that it holds, in order. A deal pushes the older ones out."""
        return self.previous + self.rounds

    @property
    def played(self) -> list[dict[int, int]]:
        """Each finished round's scores by player."""
        return [dict(zip(r.players, r.scores, strict=True)) for r in self.rounds if r.scores]

    @property
    def finished(self) -> bool:
        if not self.rounds or self.rounds[-1].scores is None:
            return False
        return self.tournament is None or self.tournament.is_over(self.played)

    @property
    def collectable_games(self) -> tuple[tuple[Round, ...], ...]:
        return (*self.missed_games, self.rounds) if self.finished else self.missed_games

    @property
    def missed_by(self) -> set[str]:
        """The devices for which it keeps a finished game."""
        ended = {rounds[0].number for rounds in self.collectable_games}
        return {a.seat.device for a in self.absences if a.seat.device and a.game in ended}

    def rules_of(self, played: Round) -> TableRules:
        return played.rules or self.rules

    def with_own_rules(self, rounds: tuple[Round, ...]) -> tuple[Round, ...]:
        """So that they still replay once the table's rules have changed."""
        return tuple(replace(played, rules=self.rules_of(played)) for played in rounds)

    def game_of(self, played: Round) -> Game:
        options = self.rules_of(played).options | {"first": played.first}
        return registry.seated(self.game, len(played.players), options)


class Table(Struct, frozen=True):
    id: str
    version: int
    setup: Setup
    state: State | None = None
    ready_at: float = 0.0
    """When people will have taken in the latest events, in seconds since 1970."""
    played_version: int = 0
    """The version of the latest move or deal. Those since have changed only the set-up."""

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
    def seconds_to_move(self) -> float | None:
        """How long after `ready_at` a bot makes the next move, unless a person does first."""
        if self.actor is None:
            return None
        setup = self.setup
        seat = setup.seats[self.actor]
        return BOT_PAUSE * setup.pace if seat.level or seat.stand_in else setup.turn_seconds

    def seats_of(self, device: str | None) -> list[int]:
        return [i for i, seat in enumerate(self.setup.seats) if device and seat.device == device]

    def with_setup(self, **changes: Any) -> "Table":
        return replace(self, setup=replace(self.setup, **changes))

    def with_players(self, which: Callable[[Seat], bool], **changes: Any) -> "Table":
        def edited(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(replace(seat, **changes) if which(seat) else seat for seat in seats)

        setup = self.setup
        return self.with_setup(seats=edited(setup.seats), latecomers=edited(setup.latecomers))

    def player(self, number: int) -> Seat:
        for seat in self.setup.everyone:
            if seat.player == number:
                return seat
        raise Refusal("not_found", f"There is no player {number} at this table.")

    def check_host(self, device: str, deed: str) -> None:
        if device != self.setup.host:
            raise Refusal("forbidden", f"Only the host can {deed}.")

    def check_waiting(self) -> None:
        if self.status != "waiting":
            raise Refusal("not_now", "The game has already begun.")


class Change(Struct, frozen=True):
    """What leads to a table from the one before."""

    table: Table
    moves: tuple[str, ...] = ()
    cursor: int | None = None
    """Where its events start in the game, if it has any."""
    by_bot: bool = False
    """Whether a bot chose the first of the moves, for its own seat or a person's."""
