"""Who sits where. Each function returns a change, and leaves its table as it was."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from crocgames.core.tournament import Tournament
from crocgames.games import registry
from crocgames.tables import play
from crocgames.tables.refusal import Refusal
from crocgames.tables.table import Change, Seat, Setup, Table


@dataclass(frozen=True)
class SeatWish:
    kind: Literal["here", "open", "bot"]
    name: str = ""
    level: str | None = None
    avatar: int | None = None


def open_table(
    device: str,
    game: str,
    options: Mapping[str, object],
    wishes: Sequence[SeatWish],
    start: Literal["full", "host"],
    tournament: Tournament | None,
    pace: float,
) -> Change:
    checked = registry.seated(game, len(wishes), options)
    wanted = {wish.avatar for wish in wishes}
    spare = (avatar for avatar in count() if avatar not in wanted)
    seats: list[Seat] = []
    for player, wish in enumerate(wishes):
        if wish.kind == "bot":
            checked._level(wish.level)
        taken = wish.avatar is None or any(seat.avatar == wish.avatar for seat in seats)
        seats.append(
            Seat(
                player=player,
                avatar=next(spare) if taken else wish.avatar or 0,
                name=wish.name,
                device=device if wish.kind == "here" else None,
                level=wish.level,
            )
        )
    setup = Setup(checked.name, checked.options, device, tuple(seats), start, tournament, pace)
    return _start_if_full(Table(secrets.token_urlsafe(12), 0, setup))


def join(table: Table, device: str, name: str) -> Change:
    seats = list(table.setup.seats)
    free = next((index for index, seat in enumerate(seats) if seat.kind == "open"), None)
    if free is None:
        raise Refusal("table_full", "Every seat at this table is taken.")
    seats[free] = replace(seats[free], name=name, device=device)
    return _start_if_full(table.with_setup(seats=tuple(seats)))


def start(table: Table, device: str) -> Change:
    if device != table.setup.host:
        raise Refusal("forbidden", "Only the host can start the game.")
    if table.status != "waiting":
        raise Refusal("not_now", "The game has already begun.")
    if _has_open_seat(table):
        raise Refusal("not_now", "A seat is still open.")
    return play.deal(table)


def _start_if_full(table: Table) -> Change:
    waits = table.setup.start == "host" or _has_open_seat(table)
    return Change(table) if waits else play.deal(table)


def _has_open_seat(table: Table) -> bool:
    return any(seat.kind == "open" for seat in table.setup.seats)
