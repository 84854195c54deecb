"""A store that lasts as long as its process."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import pairwise

from crocgames.tables.interfaces.clock_log import ClockLog
from crocgames.tables.interfaces.store import Conflict, Notice, Step, Stored
from crocgames.tables.table import Table

# A step without its table, which holds a whole state: its round, its moves and its key.
Kept = tuple[int, tuple[str, ...], str | None]


class MemoryStore:
    is_shared = False

    def __init__(self) -> None:
        self._latest: dict[str, Step] = {}
        self._steps: dict[str, list[Kept]] = {}  # by version
        self._clock_log: ClockLog | None = None

    async def write(self, step: Step) -> None:
        table = step.table
        if table.version != len(self._steps.get(table.id, ())):
            raise Conflict
        if step.before is None and await self._is_taken(step.key, table.setup.code):
            raise Conflict
        self._steps.setdefault(table.id, []).append((table.round_number, step.moves, step.key))
        self._latest[table.id] = step

    async def read(self, table_id: str, after: int = -1) -> Stored | None:
        table = self._table(table_id)
        if table is None or table.version <= after:
            return None
        later = self._steps[table_id][after + 1 :]
        moves = [move for number, made, _ in later if number == table.round_number for move in made]
        return Stored(
            table.version, self._played_version(table), table.setup, table.ready_at, moves
        )

    async def moves_by_round(self, table_id: str, since: int) -> dict[int, list[str]]:
        found: dict[int, list[str]] = {}
        for number, moves, _ in self._steps.get(table_id, ()):
            if number >= since and moves:
                found.setdefault(number, []).extend(moves)
        return found

    async def missed_by(self, device: str, most: int) -> list[str]:
        return [table.id for table in self._tables() if device in table.setup.missed_by][:most]

    async def moves_at(self, table_id: str, version: int) -> tuple[str, ...] | None:
        steps = self._steps.get(table_id, [])
        return steps[version][1] if version < len(steps) else None

    async def has_key(self, table_id: str, key: str) -> bool:
        return any(key == kept for _, _, kept in self._steps.get(table_id, ()))

    async def find_by_key(self, key: str) -> str | None:
        return next((id_ for id_, steps in self._steps.items() if steps[0][2] == key), None)

    async def find_by_code(self, code: str) -> str | None:
        return next((table.id for table in self._tables() if table.setup.code == code), None)

    async def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        return {table.id: table.version for table in map(self._table, table_ids) if table}

    async def unfinished(self, device: str, most: int) -> dict[str, float]:
        latest_first = sorted(self._latest.values(), key=lambda step: -step.at)
        theirs = [step for step in latest_first if device in step.table.setup.devices]
        return {s.table.id: s.at for s in [s for s in theirs if not s.table.setup.finished][:most]}

    async def expire(self, before: float, played_too: bool = True) -> list[str]:
        old = [table_id for table_id, step in self._latest.items() if step.at < before]
        expired = [table_id for table_id in old if played_too or not self._is_played(table_id)]
        for table_id in expired:
            del self._latest[table_id], self._steps[table_id]
        return expired

    async def clock_log(self) -> ClockLog | None:
        if self._clock_log is None and self._latest:
            return ClockLog(max(step.at for step in self._latest.values()))
        return self._clock_log

    async def keep_clock_log(self, log: ClockLog, /) -> None:
        self._clock_log = log

    async def ping(self) -> None:
        pass

    async def announce(self, notices: Sequence[Notice]) -> None:
        pass

    def listening(self, hear: Callable[[Notice], None]) -> AbstractContextManager[None]:
        return nullcontext()

    async def close(self) -> None:
        pass

    async def _is_taken(self, key: str | None, code: str | None) -> bool:
        return bool(
            (key and await self.find_by_key(key)) or (code and await self.find_by_code(code))
        )

    def _is_played(self, table_id: str) -> bool:
        pairs = pairwise(self._steps[table_id])
        return any(moves and number == earlier for (earlier, _, _), (number, moves, _) in pairs)

    def _played_version(self, table: Table) -> int:
        for version in range(table.version, -1, -1):
            number, moves, _ = self._steps[table.id][version]
            if number != table.round_number:
                return version + 1
            if moves:
                return version
        return 0

    def _table(self, table_id: str) -> Table | None:
        return self._latest[table_id].table if table_id in self._latest else None

    def _tables(self) -> list[Table]:
        return [step.table for step in self._latest.values()]
