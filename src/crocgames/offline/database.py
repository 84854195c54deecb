"""The rows that the app keeps in IndexedDB. Users hold them, so a new field needs a default."""

import contextlib
import json
from typing import Any, Literal, Protocol

import msgspec
from msgspec import Struct


class TableRow(Struct, omit_defaults=True):
    id: str
    version: int
    played_version: int
    setup: str
    """As JSON that is read only with its own table, so that damage harms no other."""
    ready_at: float
    changed_at: float
    # IndexedDB has an index on each of these, and leaves out of it a row that lacks the field.
    key: str | None = None
    code: str | None = None
    unfinished: Literal[1] | None = None

    @property
    def is_damaged(self) -> bool:
        return self.version < 0


class StepRow(Struct):
    table: str
    version: int
    round: int
    moves: tuple[str, ...]
    key: str | None


def read_tables(text: str) -> list[TableRow]:
    """Each by itself. Of one that is damaged, only its id is left."""
    return [_table(row) for row in json.loads(text) if isinstance(row["id"], str)]


def read_steps(text: str) -> list[StepRow]:
    """One that is damaged is left out, and so counts as missing."""
    steps = []
    for row in json.loads(text):
        with contextlib.suppress(ValueError):
            steps.append(msgspec.convert(row, StepRow))
    return steps


def _table(row: dict[str, Any]) -> TableRow:
    try:
        return msgspec.convert(row, TableRow)
    except ValueError:
        return TableRow(row["id"], -1, -1, "", 0, 0, unfinished=1)


class Database(Protocol):
    """What database.js does. Rows are JSON, and any call raises if the browser refuses."""

    async def add(self, table: str, steps: str) -> bool:
        """All or nothing. False if the steps do not follow on from what is stored."""

    async def tables(self, index: str | None, value: str | int | None) -> str:
        """Those with this value in `id` or in an indexed field. With no index, all of them."""

    async def steps(self, table_id: str, first: int) -> str:
        """In order, from a version on."""
