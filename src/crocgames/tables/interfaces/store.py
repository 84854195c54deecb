"""What keeps tables. tests/tables/test_stores.py holds every store to this contract."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Protocol, runtime_checkable

from msgspec import Struct

from crocgames.tables.frames import Reaction
from crocgames.tables.interfaces.clock_log import ClockLog
from crocgames.tables.table import Setup, Table


class Step(Struct, frozen=True):
    """One version of a table, to be stored."""

    before: Table | None
    """None for a new table."""
    table: Table
    moves: tuple[str, ...]
    key: str | None
    """Identifies the request that caused it, so that a repeat can be recognised."""
    at: float
    seconds: float | None = None
    """How long the first of the moves took, if a seat chose it and that is known."""
    by_bot: bool = False


class Stored(Struct, frozen=True):
    """A table as it was last stored."""

    version: int
    played_version: int
    setup: Setup
    ready_at: float
    moves: list[str]
    """Those of its latest round that came after the version asked for."""


class Notice(Struct, frozen=True, omit_defaults=True):
    """News for the other servers that share a store."""

    id: str
    version: int = -1
    here: Sequence[str] = ()
    """Devices that are at the table."""
    big_screen: bool = False
    """Whether one is on at the table."""
    reaction: Reaction | None = None


class Conflict(Exception):
    """That version, key or short code is stored already, or the table is gone."""


class Unreadable(Exception):
    pass


class Store(Protocol):
    """While it is out of reach, any of these raises a `Refusal` with the code `unavailable`."""

    is_shared: bool
    """Whether notices reach other servers."""

    async def write(self, step: Step) -> None:
        """Returns once the step is durable, or raises `Conflict` and stores none of it."""

    async def read(self, table_id: str, after: int = -1) -> Stored | None:
        """None if the table has no later version than `after`, or does not exist.

        Raises `Unreadable` if what is stored is no table.
        """

    async def moves_by_round(self, table_id: str, since: int) -> Mapping[int, list[str]]:
        """For the rounds from `since` on that have any."""

    async def missed_by(self, device: str, most: int) -> Sequence[str]:
        """The tables that keep a finished game for a device to collect."""

    async def moves_at(self, table_id: str, version: int) -> tuple[str, ...] | None:
        """The moves of one step, or None if there is no such step."""

    async def has_key(self, table_id: str, key: str) -> bool: ...

    async def find_by_key(self, key: str) -> str | None:
        """The table that a request with this key created."""

    async def find_by_code(self, code: str) -> str | None: ...

    async def versions(self, table_ids: Sequence[str]) -> Mapping[str, int]: ...

    async def unfinished(self, device: str, most: int) -> Mapping[str, float]:
        """When each of a device's unfinished tables last changed, the latest first."""

    async def ping(self) -> None:
        """Raises unless a step could be written now."""

    async def announce(self, notices: Sequence[Notice], /) -> None:
        """A shared store also announces each step that it writes."""

    def listening(self, hear: Callable[[Notice], None]) -> AbstractContextManager[None]: ...

    async def close(self) -> None: ...


@runtime_checkable
class ExpiringStore(Protocol):
    """What a server's store can do besides. The app deletes no table by itself."""

    async def expire(self, before: float, played_too: bool = True) -> Sequence[str]:
        """Deletes some of the tables that last changed before then, and says which.

        A table is played once a person or a bot has made a move.
        """

    async def clock_log(self) -> ClockLog | None:
        """Until one is kept, the latest change of any table is all that is known of the clock."""

    async def keep_clock_log(self, log: ClockLog, /) -> None: ...
