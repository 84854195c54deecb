"""Questions to the database. These functions block, so the store runs them in threads."""

import contextlib
from collections.abc import Sequence
from typing import Literal

import msgspec
import sqlalchemy as sa

from crocgames.storage.schema import MISSED, clock_log, members, setups, steps, tables
from crocgames.tables.interfaces.clock_log import ClockLog
from crocgames.tables.interfaces.store import Stored, Unreadable
from crocgames.tables.table import Setup

IDS_A_QUERY = 500


def read(connection: sa.Connection, table_id: str, after: int = -1) -> Stored | None:
    query = sa.select(tables, setups.c.setup).join(setups)
    row = connection.execute(query.where(tables.c.id == table_id, tables.c.version > after)).first()
    if row is None:
        return None
    try:
        setup = Setup.from_json(row.setup)
    except ValueError:
        raise Unreadable("its set-up cannot be read") from None
    if not isinstance(row.ready_at, float | int) or not isinstance(row.version, int):
        raise Unreadable("its version or its time is no number")
    stored = sa.select(sa.func.count()).where(
        steps.c.table_id == table_id, steps.c.version.between(after + 1, row.version)
    )
    if connection.scalar(stored) != row.version - after:
        raise Unreadable("some of its steps are missing")
    number = setup.rounds[-1].number if setup.rounds else 0
    wanted = (steps.c.round == number) & steps.c.version.between(after + 1, row.version)
    moves = _moves(connection, table_id, wanted).get(number, [])
    played = _played_version(connection, table_id, row.version, number)
    return Stored(row.version, played, setup, row.ready_at, moves)


def moves_by_round(connection: sa.Connection, table_id: str, since: int) -> dict[int, list[str]]:
    return _moves(connection, table_id, steps.c.round >= since)


def moves_at(connection: sa.Connection, table_id: str, version: int) -> tuple[str, ...] | None:
    query = sa.select(steps.c.moves).where(steps.c.table_id == table_id, steps.c.version == version)
    stored = connection.scalar(query)
    return None if stored is None else tuple(stored.splitlines())


def has_key(connection: sa.Connection, table_id: str, key: str) -> bool:
    query = sa.select(steps.c.version).where(steps.c.table_id == table_id, steps.c.key == key)
    return connection.scalar(query) is not None


def find(connection: sa.Connection, column: Literal["key", "code"], value: str) -> str | None:
    found: str | None = connection.scalar(
        sa.select(setups.c.table_id).where(setups.c[column] == value)
    )
    return found


def versions(connection: sa.Connection, table_ids: Sequence[str]) -> dict[str, int]:
    query = sa.select(tables.c.id, tables.c.version)
    return {
        table_id: version
        for start in range(0, len(table_ids), IDS_A_QUERY)
        for table_id, version in connection.execute(
            query.where(tables.c.id.in_(table_ids[start : start + IDS_A_QUERY]))
        )
    }


def unfinished(connection: sa.Connection, device: str, most: int) -> dict[str, float]:
    query = (
        sa.select(tables.c.id, tables.c.changed_at)
        .join_from(tables, members)
        .join_from(tables, setups)
        .where(members.c.device == device, ~setups.c.finished)
        .order_by(tables.c.changed_at.desc())
        .limit(most)
    )
    return {row.id: row.changed_at for row in connection.execute(query)}


def latest_clock_log(connection: sa.Connection) -> ClockLog | None:
    with contextlib.suppress(ValueError):  # There is none yet, or it is damaged.
        return msgspec.json.decode(connection.scalar(clock_log.select()) or "", type=ClockLog)
    latest = connection.scalar(sa.select(sa.func.max(tables.c.changed_at)))
    return ClockLog(latest) if isinstance(latest, float) else None


def missed_by(connection: sa.Connection, device: str, most: int) -> list[str]:
    query = sa.select(members.c.table_id).where(members.c.device == MISSED + device)
    return list(connection.scalars(query.limit(most)))


def _played_version(connection: sa.Connection, table_id: str, version: int, number: int) -> int:
    """Of the latest step with moves in this round, or else of the step that began the round."""
    found = connection.execute(
        sa.select(steps.c.version, steps.c.round)
        .where(steps.c.table_id == table_id, steps.c.version <= version)
        .where((steps.c.moves != "") | (steps.c.round != number))
        .order_by(steps.c.version.desc())
        .limit(1)
    ).first()
    return 0 if found is None else int(found.version) + (found.round != number)


def _moves(
    connection: sa.Connection, table_id: str, wanted: sa.ColumnElement[bool]
) -> dict[int, list[str]]:
    query = sa.select(steps.c.round, steps.c.moves).where(steps.c.table_id == table_id, wanted)
    found: dict[int, list[str]] = {}
    for number, moves in connection.execute(query.order_by(steps.c.version)):
        if moves:
            found.setdefault(number, []).extend(moves.splitlines())
    return found
