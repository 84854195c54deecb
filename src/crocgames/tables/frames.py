"""Every answer and pushed frame that a device can get. docs/http.md describes their fields."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from crocgames.core.spec import Json
from crocgames.core.tournament import Tournament
from crocgames.tables.requests import Picture
from crocgames.tables.table import NoHurry, Status, TableRules


class SeatSummary(Struct):
    kind: Literal["person", "bot", "open"]
    player: int
    name: str
    avatar: int
    level: str | None
    hosts: bool
    away: bool
    replaceable: bool
    stand_in: bool
    helper: bool
    profile: str | UnsetType = UNSET
    """Only for the seat's own device."""


class Latecomer(SeatSummary, kw_only=True):
    yours: bool


class Standings(Struct):
    rounds: int | None
    target: int | None
    scores: list[list[int | None]]
    totals: list[int]
    over: bool
    winners: list[int]


class Tally(Struct):
    games: int
    wins: list[int]


class RoundResult(Struct):
    round: int
    names: list[str]
    avatars: list[int]
    scores: list[int]
    winners: list[int]
    tournament_winners: list[int]


class Reaction(Struct, frozen=True):
    reaction: Picture
    player: int
    at: int
    """In milliseconds since 1970. It rises with each reaction at a table."""


class TutorialStep(Struct):
    topic: str
    """What the coming move teaches. It may be empty."""
    about: Json


class Snapshot(Struct, kw_only=True):
    """A table as one device may know it."""

    # Moves leave these as they are.
    id: str
    game: str
    options: Json
    seats: list[SeatSummary]
    yours: list[int]
    latecomers: list[Latecomer]
    hosting: bool
    start: Literal["full", "host"]
    short_code: str | None
    has_room: bool
    pace: float
    clock: int | NoHurry | None
    hints: bool
    round: int
    tournament: Standings | None
    tally: Tally | UnsetType = UNSET
    next_rules: TableRules | UnsetType = UNSET
    big_screen: bool | UnsetType = UNSET
    reactions_off: bool | UnsetType = UNSET
    removed: list[int] | UnsetType = UNSET
    missed: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    kept_out: int | UnsetType = UNSET
    party_host: int | UnsetType = UNSET

    version: int
    played_version: int
    status: Status
    actor: int | None
    seconds_left: float | None
    moves: list[str]
    views: dict[str, Json]
    events: dict[str, list[Json]]

    cursor: int | UnsetType = UNSET
    glowing: list[str] | UnsetType = UNSET
    tutorial: TutorialStep | UnsetType = UNSET
    praise: list[Json] | UnsetType | None = UNSET
    timed_out: int | UnsetType = UNSET
    log: list[Json] | UnsetType = UNSET
    log_secrets: dict[str, dict[int, Json]] | UnsetType = UNSET
    last_result: RoundResult | UnsetType = UNSET
    greetings: list[Reaction] | UnsetType = UNSET
    changed_at: float | UnsetType = UNSET
    reactions: list[Reaction] | UnsetType = UNSET


class Memory(Struct):
    chances: int = 0
    """The flips at which a match had been shown before."""
    found: int = 0
    """Those that turned such a card."""
    luck: float = 0
    """How many of them blind taps would have, on average."""


class MissedMove(Struct):
    """With neither snapshot, no move was missed."""

    before: Snapshot | UnsetType = UNSET
    after: Snapshot | UnsetType = UNSET
    left: int = 0


class FinishedPlayer(Struct):
    name: str
    avatar: int
    level: str | None
    yours: bool
    score: int
    won: bool
    helper: bool
    stickers: list[str] = []
    chooses_sticker: bool | UnsetType = UNSET
    """Whether the player gets one of those. Up to release 0.2.0, they got them all."""
    memory: Memory | UnsetType = UNSET
    profile: str | UnsetType = UNSET
    """Only for a device that played."""


class Duel(Struct):
    """One round without house rules, between a person in seat 0 and a bot that sets a challenge."""

    challenge_met: bool


class FinishedGame(Struct):
    """The latest game that has ended at a table, or a tournament as far as it has come."""

    id: str
    """The same for every device and after each round. It does not lead to the table."""
    game: str
    players: list[FinishedPlayer]
    tournament: Tournament | None
    rounds: list[Json]
    clock: int | NoHurry | None
    hints: bool
    reactions: bool
    tutorial: bool | UnsetType = UNSET
    duel: Duel | UnsetType = UNSET


class MissedGame(Struct):
    """A game that ended while a bot had one of this device's seats."""

    table: str
    round: int
    """The number of its last round at that table."""
    game: FinishedGame


class Pong(Struct):
    pong: int


class Hint(Struct):
    version: int
    move: str
    reason: str
    obvious: str | None = None
    why_not: str | None = None


class OfferedSeat(Struct):
    player: int


class Invitation(Struct):
    """It has either `can_open`, if no other device can reach the server, or the next three."""

    url: str | None
    can_open: bool | UnsetType = UNSET
    address: str | UnsetType = UNSET
    same_network_only: bool | UnsetType = UNSET
    qr: list[str] | UnsetType = UNSET
    secret: str | UnsetType = UNSET
    other_addresses: list[str] | UnsetType = UNSET
    """For a browser on the server's machine: that machine's addresses on its other networks."""


class FoundTable(Struct):
    id: str


class PlayerCount(Struct):
    least: int
    most: int


class GameFacts(Struct):
    title: str
    players: PlayerCount
    levels: list[str]
    styles: list[str]
    own_levels: list[str]
    has_hints: bool
    has_helper: bool
    has_tutorial: bool
    options: dict[str, Json]
    details: Json
    longest_tournament: dict[str, int]
    """The most `rounds`, and the highest `target`."""
    keep_days: float | UnsetType = UNSET
    """After how many days without a change the server deletes a table, if it deletes games."""


class ReplayPage(Struct):
    game: str
    options: Json
    players: list[str]
    avatars: list[int] | None
    rounds: int
    steps: int
    frames: list[Json]
