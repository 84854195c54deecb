"""Changes to the database. These functions block, so the store runs them in threads."""

import uuid
from collections.abc import Sequence
from itertools import chain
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
# These two are text, since SQLAlchemy would compile a statement of many rows anew each time.
ADD_STEPS = (
    'INSERT INTO steps (table_id, version, round, moves, "key", seconds, by_bot) VALUES {rows}'
)
# It never inserts, because adding the steps fails for a table that is gone.
UPDATE_TABLES = (
    "INSERT INTO tables (id, version, ready_at, changed_at) VALUES {rows} ON CONFLICT (id) DO "
    "UPDATE SET version = excluded.version, ready_at = excluded.ready_at, "
    "changed_at = excluded.changed_at"
)
# Each number of rows makes another statement, and SQLite's driver keeps 128 of them prepared.
ROWS_A_STATEMENT = 50


def write(connection: sa.Connection, group: Sequence[Step]) -> None:
    # In one order everywhere, or two servers' groups could deadlock.
    group = sorted(group, key=lambda step: step.table.id)
    for new in (step for step in group if step.before is None):
        table = new.table
        row = {"id": table.id, "version": 0, "ready_at": 0, "changed_at": new.at}
        connection.execute(tables.insert(), row)
        row = {"table_id": table.id, "key": new.key, "code": table.setup.code}
        connection.execute(setups.insert(), row | _setup(table.setup))
    _execute_for_rows(connection, ADD_STEPS, [_row(step) for step in group])
    latest = {step.table.id: step for step in group}.values()
    rows = [(step.table.id, step.table.version, step.table.ready_at, step.at) for step in latest]
    _execute_for_rows(connection, UPDATE_TABLES, rows)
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
    return table.id, table.version, table.round_number, moves, step.key, step.seconds, step.by_bot


def _execute_for_rows(
    connection: sa.Connection, statement: str, rows: Sequence[tuple[object, ...]]
) -> None:
    """Many rows to a statement: executemany would hand the GIL back and forth for each."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[start : start + ROWS_A_STATEMENT]
        marks = ",".join([f"({','.join([mark] * len(some[0]))})"] * len(some))
        connection.exec_driver_sql(statement.format(rows=marks), tuple(chain.from_iterable(some)))


def _setup(setup: Setup) -> dict[str, Any]:
    return {"setup": msgspec.json.encode(setup).decode(), "finished": setup.finished}


def _write_setup(connection: sa.Connection, before: Table | None, table: Table) -> None:
    had = set() if before is None else _members(before.setup)
    has = _members(table.setup)
    if before is not None:
        connection.execute(UPDATE_SETUP, {"id": table.id, **_setup(table.setup)})
        _keep_past_rounds(connection, before.setup, table)
    if gone := had - has:
        connection.execute(
            members.delete().where(members.c.table_id == table.id, members.c.device.in_(gone))
        )
    if come := has - had:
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
