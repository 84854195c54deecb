"""The record: a game as JSON, which replays with no random generator."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from crocgames.core.errors import InvalidRecord, quote
from crocgames.core.spec import Json

FORMAT = 1
# Of a name that is typed at a table or a terminal.
MAX_NAME = 40
# Programs name their players too, and more wordily.
MAX_RECORDED_NAME = 200
# One for each seat of the largest table, and four that are earned.
PORTRAITS = 20


@dataclass(frozen=True)
class Record:
    """A record of the right shape. Its options and moves are checked when it is played."""

    game: str
    options: Json
    players: list[str]
    moves: list[Any]
    avatars: list[int] | None = None
    played_for: frozenset[int] = frozenset()
    """The indexes of the moves that a bot chose for a person."""


def write(
    game: str, players: int, options: Json, names: Sequence[str] | None, moves: list[str]
) -> Json:
    if names is None:
        names = [f"Seat {seat}" for seat in range(players)]
    if not _are_names(names) or len(names) != players:
        raise ValueError(f"A record needs a list of {players} names, not {quote(names)}.")
    _check_lengths(names)
    return {
        "format": FORMAT,
        "game": game,
        "options": options,
        "players": list(names),
        "moves": moves,
    }


def read(data: object) -> Record:
    if not isinstance(data, Mapping):
        raise InvalidRecord(f"A record is a JSON object, not {quote(data)}.")
    version = _field(data, "format", int, "a whole number")
    if version != FORMAT:
        advice = " Upgrade crocgames to open it." if version > FORMAT else ""
        raise InvalidRecord(
            f"The record has format {quote(version)}; this release reads format {FORMAT}.{advice}",
            reason="newer_format" if version > FORMAT else None,
        )
    record = Record(
        game=_field(data, "game", str, "a game's name"),
        options=dict(_field(data, "options", Mapping, "an object")),
        players=_field(data, "players", list, "a list of names"),
        moves=_field(data, "moves", list, "a list of moves"),
        avatars=_avatars(data),
        played_for=_played_for(data),
    )
    if not _are_names(record.players):
        raise InvalidRecord(f"The record's players must be names, not {quote(record.players)}.")
    _check_lengths(record.players)
    return record


def _avatars(data: Mapping[str, Any]) -> list[int] | None:
    """Release 0.1.0 ignored this field, so whatever else a file has there is still ignored."""
    avatars = data.get("avatars")
    if not isinstance(avatars, list) or len(avatars) != len(data["players"]):
        return None
    return avatars if all(type(a) is int and 0 <= a < PORTRAITS for a in avatars) else None


def _played_for(data: Mapping[str, Any]) -> frozenset[int]:
    """Earlier releases ignored this field too."""
    listed = data.get("played_for")
    return (
        frozenset(at for at in listed if type(at) is int) if type(listed) is list else frozenset()
    )


def _check_lengths(names: Sequence[str]) -> None:
    if any(len(name) > MAX_RECORDED_NAME for name in names):
        message = f"A name in a record has at most {MAX_RECORDED_NAME} characters."
        raise InvalidRecord(message, reason="long_name", most=MAX_RECORDED_NAME)


def _field(data: Mapping[str, Any], name: str, kind: type, described: str) -> Any:
    if name not in data:
        message = f"This is not a whole record: it has no '{name}'."
        raise InvalidRecord(message, reason="field", field=name)
    if isinstance(data[name], bool) or not isinstance(data[name], kind):
        message = f"The record's '{name}' must be {described}, not {quote(data[name])}."
        raise InvalidRecord(message, reason="field", field=name)
    return data[name]


def _are_names(names: object) -> bool:
    return isinstance(names, list | tuple) and all(isinstance(name, str) for name in names)
