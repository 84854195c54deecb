"""Tables in a browser's database. What the browser will not keep is kept in memory."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

import msgspec

from crocgames.offline.database import Database, StepRow, TableRow, read_steps, read_tables
from crocgames.tables.interfaces.store import Conflict, Notice, Step, Stored, Unreadable
from crocgames.tables.refusal import Refusal
from crocgames.tables.table import Setup

Saving = Literal["saved", "unsaved", "overtaken", "refused"]
"""Refused: a party's step could not be saved, and so was not made.

Overtaken: another tab has saved moves in place of unsaved ones, so this service must end.
"""


class BrowserStore:
    # Each tab has a service of its own, and the tabs share the database as servers would.
    is_shared = True

    def __init__(
        self, database: Database, tell_tabs: Callable[[str], None], report: Callable[[Saving], None]
    ) -> None:
        """`report` is told after each write how things stand."""
        self._database = database
        self._tell_tabs = tell_tabs
        self._report = report
        self._has_been_read = False
        self._hear: Callable[[Notice], None] | None = None
        # Each table that the browser has refused, with the steps that it has yet to take.
        self._unsaved: dict[str, tuple[TableRow, list[StepRow]]] = {}
        self._writing = asyncio.Lock()

    async def write(self, step: Step) -> None:
        async with self._writing:
            await self._write(step)

    async def save_unsaved(self) -> None:
        """There may be room by now, and a game that has ended gets no further write."""
        async with self._writing:
            for row, steps in list(self._unsaved.values()):
                with contextlib.suppress(Conflict):
                    await self._save(row, steps)

    async def _write(self, step: Step) -> None:
        table = step.table
        earlier, waiting = self._unsaved.get(table.id, (None, []))
        with contextlib.suppress(Refusal, Unreadable):
            earlier = await self._row(table.id)
        if earlier and table.version != earlier.version + 1:
            raise Conflict
        row = TableRow(
            id=table.id,
            version=table.version,
            played_version=_played_version(step, earlier),
            setup=msgspec.json.encode(table.setup).decode(),
            ready_at=table.ready_at,
            changed_at=step.at,
            key=earlier.key if earlier else step.key,
            code=table.setup.code,
            unfinished=None if table.setup.finished else 1,
        )
        latest = StepRow(table.id, table.version, table.round_number, step.moves, step.key)
        await self._save(row, [*waiting, latest], may_wait=not table.setup.party_host)

    async def _save(self, row: TableRow, steps: list[StepRow], *, may_wait: bool = True) -> None:
        try:
            is_saved = await self._database.add(_json(row), _json(steps))
        except Exception:  # Storage is blocked or full, and the game goes on without it.
            # A reload would take back a move that other devices have seen.
            if not may_wait:
                self._report("refused")
                message = "The host's browser cannot store the game just now."
                raise Refusal("unavailable", message, reason="host_storage") from None
            self._unsaved[row.id] = row, steps
        else:
            if not is_saved:
                if row.id in self._unsaved:
                    self._report("overtaken")
                raise Conflict
            self._unsaved.pop(row.id, None)
            self._tell_tabs(_json(Notice(row.id, row.version)))
        self._report("unsaved" if self._unsaved else "saved")

    async def read(self, table_id: str, after: int = -1) -> Stored | None:
        row = await self._row(table_id)
        if row is None and not self._has_been_read:
            raise _unavailable()
        if row is None or row.version <= after:
            return None
        try:
            setup = Setup.from_json(row.setup)
        except ValueError:
            raise Unreadable("its set-up cannot be read") from None
        number = setup.rounds[-1].number if setup.rounds else 0
        moves = (await self._moves(row, after + 1, number)).get(number, [])
        return Stored(row.version, row.played_version, setup, row.ready_at, moves)

    async def moves_by_round(self, table_id: str, since: int) -> dict[int, list[str]]:
        row = await self._row(table_id)
        return await self._moves(row, 0, since) if row else {}

    async def missed_by(self, device: str, most: int) -> list[str]:
        found = []
        for row in await self._rows(None, None):
            with contextlib.suppress(ValueError):  # It is refused when it is opened.
                if device in Setup.from_json(row.setup).missed_by:
                    found.append(row.id)
        return found[:most]

    async def moves_at(self, table_id: str, version: int) -> tuple[str, ...] | None:
        steps = await self._steps(table_id, version)
        return next((step.moves for step in steps if step.version == version), None)

    async def has_key(self, table_id: str, key: str) -> bool:
        return any(step.key == key for step in await self._steps(table_id))

    async def find_by_key(self, key: str) -> str | None:
        return next((row.id for row in await self._rows("key", key)), None)

    async def find_by_code(self, code: str) -> str | None:
        return next((row.id for row in await self._rows("code", code)), None)

    async def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        rows = [row for id_ in table_ids for row in await self._rows("id", id_)]
        return {row.id: row.version for row in rows}

    async def unfinished(self, device: str, most: int) -> dict[str, float]:
        rows = sorted(await self._rows("unfinished", 1), key=lambda row: -row.changed_at)
        return {row.id: row.changed_at for row in [*filter(_seats(device), rows)][:most]}

    async def ping(self) -> None:
        """A step can always be written, if only to memory."""

    async def announce(self, notices: Sequence[Notice], /) -> None:
        for notice in notices:
            self._tell_tabs(_json(notice))

    def hear_from_tab(self, notice: str) -> None:
        if self._hear:
            self._hear(msgspec.json.decode(notice, type=Notice))

    @contextlib.contextmanager
    def listening(self, hear: Callable[[Notice], None]) -> Iterator[None]:
        self._hear = hear
        try:
            yield
        finally:
            self._hear = None

    async def close(self) -> None:
        pass

    async def _row(self, table_id: str) -> TableRow | None:
        if table_id in self._unsaved:
            return self._unsaved[table_id][0]
        row = next(iter(await self._rows("id", table_id)), None)
        if row and row.is_damaged:
            raise Unreadable("its row cannot be read")
        return row

    async def _rows(self, field: str | None, value: str | int | None) -> list[TableRow]:
        try:
            saved = read_tables(await self._database.tables(field, value))
            self._has_been_read = True
        except Exception:
            if self._has_been_read:
                raise _unavailable() from None
            saved = []  # Storage is blocked, so memory has all there is.
        rows = {row.id: row for row in saved} | {
            id_: row for id_, (row, _) in self._unsaved.items()
        }
        return [row for row in rows.values() if field is None or getattr(row, field) == value]

    async def _moves(self, row: TableRow, first: int, since: int) -> dict[int, list[str]]:
        """By round, from a version and a round on. With a step missing they are another game's."""
        found: dict[int, list[str]] = {}
        due = first
        for step in await self._steps(row.id, first):
            if step.round < since:
                due = step.version + 1
            elif step.version == due <= row.version:
                due += 1
                if step.moves:
                    found.setdefault(step.round, []).extend(step.moves)
        if due <= row.version:
            raise Unreadable(f"its step {due} is missing or cannot be read")
        return found

    async def _steps(self, table_id: str, first: int = 0) -> list[StepRow]:
        _, waiting = self._unsaved.get(table_id, (None, []))
        saved = []
        if not waiting or first < waiting[0].version:
            try:
                text = await self._database.steps(table_id, first)
            except Exception:
                raise _unavailable() from None
            saved = read_steps(text)
        if waiting:  # Another tab may have saved other steps since.
            saved = [step for step in saved if step.version < waiting[0].version]
        return saved + [step for step in waiting if step.version >= first]


def _unavailable() -> Refusal:
    return Refusal(
        "unavailable", "The browser's storage cannot be read just now.", reason="storage"
    )


def _seats(device: str) -> Callable[[TableRow], bool]:
    def test(row: TableRow) -> bool:
        try:
            return device in Setup.from_json(row.setup).devices
        except ValueError:
            return True  # A browser has one device, and it is told of the damage.

    return test


def _played_version(step: Step, earlier: TableRow | None) -> int:
    is_same_round = step.before and step.before.round_number == step.table.round_number
    return (
        earlier.played_version
        if earlier and is_same_round and not step.moves
        else step.table.version
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
