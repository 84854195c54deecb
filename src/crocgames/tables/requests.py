"""Every request that a device can make, and what it may hold."""

import hashlib
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from crocgames.core.engine import constants
from crocgames.core.errors import Mistake
from crocgames.core.record import MAX_NAME, PORTRAITS
from crocgames.tables import names
from crocgames.tables.refusal import Refusal
from crocgames.tables.table import NoHurry

# `names.checked` holds the limit, since spaces around a name do not count.
Name = Annotated[str, Meta(extra_json_schema={"maxLength": MAX_NAME})]
Word = Annotated[str, Meta(max_length=100)]
Profile = Annotated[str, Meta(pattern=r"^[0-9A-Za-z_-]{1,64}$(?!\n)")]
Avatar = Annotated[int, Meta(ge=0, lt=PORTRAITS)]
Pace = Annotated[float, Meta(ge=0, le=3)]
PlayerNumber = Annotated[int, Meta(gt=-(2**31), lt=2**31)]
Version = Annotated[int, Meta(ge=0, lt=2**31)]
TurnClock = Annotated[int, Meta(ge=1, le=3600)] | NoHurry
Cursor = Annotated[int, Meta(ge=0, lt=2**31)]
# By language and then by portrait: what a player with no name is shown as. The first are stored.
PortraitName = Annotated[str, Meta(max_length=MAX_NAME, pattern=r"^[^\x00-\x1f\x7f-\x9f]+$")]
PortraitNames = Annotated[
    tuple[Annotated[tuple[PortraitName, ...], Meta(min_length=1)], ...], Meta(max_length=32)
]
Picture = Literal["laugh", "wow", "cry", "angry", "love", "clap", "wave", "kiss", "hooray"]


class Request(Struct, forbid_unknown_fields=True):
    def key_for(self, device: str) -> str | None:
        return None


class Keyed(Request, kw_only=True):
    """A request that is safe to repeat. Stored keys depend on each subclass's name: keep it."""

    key: Annotated[str, Meta(min_length=1, max_length=200)] | None = None

    def key_for(self, device: str) -> str | None:
        """The key as it is stored: another device's, or one for another action, never matches."""
        if self.key is None:
            return None
        scoped = f"{device} {type(self).__name__} {self.key}"
        return hashlib.blake2b(scoped.encode(), digest_size=12).hexdigest()


class PersonSeat(Request, tag_field="kind", tag="here"):
    name: Name = ""
    avatar: Avatar | None = None
    helper: bool = False
    profile: Profile | None = None

    def __post_init__(self) -> None:
        self.name = names.checked(self.name)


class OpenSeat(Request, tag_field="kind", tag="open"):
    pass


class BotSeat(Request, tag_field="kind", tag="bot"):
    level: Word
    name: Name = ""
    avatar: Avatar | None = None
    memory: Annotated[int, Meta(ge=0, le=100)] | None = None

    def __post_init__(self) -> None:
        self.name = names.checked(self.name)


SeatRequest = PersonSeat | OpenSeat | BotSeat


class TournamentPlan(Request):
    rounds: int | None = None
    target: int | None = None


class NewTable(Keyed):
    game: Word
    options: dict[str, Any] = msgspec.field(default_factory=dict)
    seats: list[SeatRequest] = msgspec.field(default_factory=list)
    start: Literal["full", "host"] = "full"
    tournament: TournamentPlan | None = None
    pace: Pace = 1.0
    clock: TurnClock | None = None
    hints: bool = True
    reactions: bool = True
    helped_guests: Annotated[tuple[Word, ...], Meta(max_length=32)] = ()
    """Whoever joins under one of these names has a helper."""
    portrait_names: PortraitNames = ()
    tutorial: bool = False
    """Asks for the game's scripted first game."""


class NewMove(Keyed):
    version: Version
    move: str


class AtVersion(Keyed):
    """Asks for the next round, or a rematch."""

    version: Version


class Joining(Keyed):
    name: Name
    avatar: Avatar | None = None
    default_names: tuple[Name, ...] = ()
    """By portrait, for an empty name. The portrait that was asked for may be taken by now."""
    portrait_names: PortraitNames = ()
    helper: bool = False
    profile: Profile | None = None

    def __post_init__(self) -> None:
        self.name = names.checked(self.name)
        self.default_names = tuple(map(names.checked, self.default_names))


class NewBot(Keyed):
    level: Word
    name: Name = ""
    avatar: Avatar | None = None
    portrait_names: PortraitNames = ()

    def __post_init__(self) -> None:
        self.name = names.checked(self.name)


class Order(Request):
    players: list[PlayerNumber]


class Remove(Request):
    player: PlayerNumber


class Start(Request):
    pass


class Leave(Request):
    pass


class Return(Request):
    pass


class StandIn(Request):
    player: PlayerNumber


class Handover(Request):
    player: PlayerNumber


class Claim(Keyed):
    secret: Word


class NewPace(Request):
    pace: Pace


class SwitchHints(Request):
    on: bool


class SwitchHelper(Request):
    player: PlayerNumber
    on: bool


class SwitchReactions(Request):
    on: bool


class SwitchLock(Request):
    on: bool


class Readmit(Request):
    """Lets a party's removed guests come back."""


class React(Request):
    player: PlayerNumber
    picture: Picture


class Skip(Request):
    pass


class NewRules(Request):
    """What it leaves out stays as it is."""

    options: dict[str, Any] = msgspec.field(default_factory=dict)
    tournament: TournamentPlan | UnsetType | None = UNSET
    clock: TurnClock | UnsetType | None = UNSET
    even_in_play: bool = False


class Collect(Request):
    game: Word


class CatchUp(Request):
    """Asks for the oldest move that this device has missed."""

    round: Version | None = None
    """The one that the cursors are of."""
    after: Cursor | None = None
    """How far the device has shown the round, if it knows."""
    until: Cursor | None = None
    """From where on its line brings the moves."""
    before: bool = False
    """Asks only for the table before that move, and leaves the move to be had."""


class ProposedRules(Request):
    game: Word
    players: Annotated[int, Meta(ge=0, le=constants.MAX_SEATS)]
    options: dict[str, Any]


# The requests that act on a table and are answered with its snapshot, by the end of their route.
ACTIONS: dict[str, type[Request]] = {
    "moves": NewMove,
    "next": AtVersion,
    "join": Joining,
    "bots": NewBot,
    "order": Order,
    "remove": Remove,
    "start": Start,
    "leave": Leave,
    "return": Return,
    "stand-in": StandIn,
    "claim": Claim,
    "pace": NewPace,
    "hints": SwitchHints,
    "helper": SwitchHelper,
    "rules": NewRules,
    "reactions": SwitchReactions,
    "skip": Skip,
    "lock": SwitchLock,
    "readmit": Readmit,
}

Kind = TypeVar("Kind", bound=Request)


class NestedTooDeeply(Refusal):
    pass


def read(kind: type[Kind], text: str | bytes) -> Kind:
    """A request from its JSON, or a refusal that names the first fault."""
    try:
        return msgspec.convert(msgspec.json.decode(text), kind)
    except msgspec.ValidationError as error:
        cause = error.__cause__ if isinstance(error.__cause__, Mistake) else Mistake()
        raise Refusal("bad_request", f"{error}.", cause.reason, **cause.values) from None
    except ValueError:
        raise Refusal("bad_request", "The body is not valid JSON.") from None
    except RecursionError:
        raise NestedTooDeeply("bad_request", "The body is nested far too deeply.") from None
