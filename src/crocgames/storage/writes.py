"""Changes to the database. These functions block, so the store runs them in threads."""

import functools
import uuid
from collections.abc import Sequence
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from crocgames.storage import notices
from crocgames.storage.reads import IDS_A_QUERY
from crocgames.storage.schema import MISSED, clock_log, members, past_rounds, setups, steps, tables
from crocgames.tables.interfaces.clock_log import ClockLog
from crocgames.tables.interfaces.store import Notice, Step
from crocgames.tables.table import Setup, Table

UPDATE_SETUP = setups.update().where(setups.c.table_id == sa.bindparam("id"))


def write(connection: sa.Connection, group: Sequence[Step]) -> None:
    # In one order everywhere, or two servers' groups could deadlock.
    group = sorted(group, key=lambda step: step.table.id)
    for new in (step for step in group if step.before is None):
        table = new.table
        row = {"id": table.id, "version": 0, "ready_at": 0, "changed_at": new.at}
        connection.execute(tables.insert(), row)
        row = {"table_id": table.id, "key": new.key, "code": table.setup.code}
        connection.execute(setups.insert(), row | _setup(table.setup))
    rows = {"group": msgspec.json.encode([_row(step) for step in group]).decode()}
    for statement in _statements(connection.dialect.name):
        connection.execute(statement, rows)
    for step in group:
        if step.before is None or step.before.setup is not step.table.setup:
            _write_setup(connection, step.before, step.table)
    if notices.supported(connection.engine):
        notices.send(connection, [Notice(step.table.id, step.table.version) for step in group])


def expire(connection: sa.Connection, before: float, played_too: bool = True) -> list[str]:
    """Few at a time, so as not to hold up moves."""
    old = sa.select(tables.c.id).where(tables.c.changed_at < before).limit(IDS_A_QUERY)
    if not played_too:
        # A round's first step is its deal, whose moves are those of chance.
        earlier = steps.alias()
        move = sa.exists().where(
            steps.c.table_id == tables.c.id,
            steps.c.moves != "",
            earlier.c.table_id == steps.c.table_id,
            earlier.c.version == steps.c.version - 1,
            earlier.c.round == steps.c.round,
        )
        old = old.where(~move)
    # PostgreSQL checks this again for a row that a move has changed meanwhile.
    deletion = tables.delete().where(tables.c.id.in_(old), tables.c.changed_at < before)
    return list(connection.scalars(deletion.returning(tables.c.id)))


def keep_clock_log(connection: sa.Connection, log: ClockLog) -> None:
    connection.execute(clock_log.update().values(log=msgspec.json.encode(log).decode()))


def probe(connection: sa.Connection) -> None:
    """Writes a table and a step, and takes them away again, so it fails wherever a move would."""
    table_id = f"probe {uuid.uuid4()}"
    connection.execute(
        tables.insert(), {"id": table_id, "version": 0, "ready_at": 0, "changed_at": 0}
    )
    connection.execute(
        steps.insert(), {"table_id": table_id, "version": 0, "round": 0, "moves": ""}
    )
    connection.execute(tables.delete().where(tables.c.id == table_id))


def _row(step: Step) -> tuple[object, ...]:
    table, moves = step.table, "\n".join(step.moves)
    times = table.ready_at, step.at, step.seconds
    return table.id, table.version, table.round_number, moves, step.key, *times, step.by_bot


@functools.cache
def _statements(dialect: str) -> tuple[sa.Insert, sa.Update]:
    """Both take a whole group of steps as one JSON array.

    With executemany, SQLite's driver would hand the GIL back and forth for every row.
    """
    group = sa.bindparam("group", type_=sa.Text)
    if dialect == "sqlite":
        elements = sa.func.json_each(group)
    else:
        elements = sa.func.json_array_elements(sa.cast(group, sa.JSON))
    row = elements.table_valued(sa.column("value", sa.JSON)).c.value
    table_id, version = row[0].as_string(), row[1].as_integer()
    ready_at, at, seconds = (sa.cast(row[index].as_string(), sa.Double) for index in (5, 6, 7))
    added = {
        "table_id": table_id,
        "version": version,
        "round": row[2].as_integer(),
        "moves": row[3].as_string(),
        "key": row[4].as_string(),
        "seconds": seconds,
        "by_bot": row[8].as_boolean(),
    }
    return (
        steps.insert().from_select(list(added), sa.select(*added.values())),
        tables.update()
        .where(tables.c.id == table_id)
        .values(version=version, ready_at=ready_at, changed_at=at),
    )


def _setup(setup: Setup) -> dict[str, Any]:
    return {"setup": msgspec.json.encode(setup).decode(), "finished": setup.finished}


def _write_setup(connection: sa.Connection, before: Table | None, table: Table) -> None:
    had = set() if before is None else _members(before.setup)
    if before is not None:
        connection.execute(UPDATE_SETUP, {"id": table.id, **_setup(table.setup)})
        _keep_past_rounds(connection, before.setup, table)
    if gone := had - _members(table.setup):
        connection.execute(
            members.delete().where(members.c.table_id == table.id, members.c.device.in_(gone))
        )
    if come := _members(table.setup) - had:
        connection.execute(members.insert(), [{"table_id": table.id, "device": d} for d in come])


def _members(setup: Setup) -> set[str]:
    return setup.devices | {MISSED + device for device in setup.missed_by}


def _keep_past_rounds(connection: sa.Connection, before: Setup, table: Table) -> None:
    """Without its seats and rules, a round's moves would not replay."""
    held = {played.number for played in table.setup.recent_rounds}
    rows = [
        {
            "table_id": table.id,
            "number": played.number,
            "round": msgspec.json.encode(replace(played, rules=before.rules_of(played))).decode(),
        }
        for played in before.recent_rounds
        if played.number not in held
    ]
    if rows:
        connection.execute(past_rounds.insert(), rows)
