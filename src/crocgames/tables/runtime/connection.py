"""One device's open line to a table, whatever carries it."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from crocgames.tables import requests, snapshots
from crocgames.tables.frames import Pong, Reaction, Snapshot
from crocgames.tables.runtime.live_table import LiveTable
from crocgames.tables.snapshots import Broadcast
from crocgames.tables.table import Table


class Connection:
    def __init__(
        self,
        live: LiveTable,
        device: str | None,
        push: Callable[[Snapshot], None],
        push_reaction: Callable[[Reaction], None] | None,
        for_json: bool,
    ) -> None:
        """`push` must not wait: the table calls it for every change."""
        self._live = live
        self._device = device
        self._push = push
        self._push_reaction = push_reaction
        self._for_json = for_json
        self._make_blank(live.table)
        live.watchers.add(self._hear)
        if push_reaction:
            live.reactions.watchers.add(push_reaction)
        push(self.full_snapshot())

    def full_snapshot(self) -> Snapshot:
        return self._live.full_snapshot(self._device)

    async def answer(self, message: str | bytes) -> Pong | Snapshot | None:
        """For a ping or a move. A move that is made needs no answer: its snapshot is pushed."""
        if message == "ping":
            return Pong(self._live.table.version)
        change = await self._live.act(self._device or "", requests.read(requests.NewMove, message))
        return None if change.moves else self._live.snapshot(self._device, change)

    def close(self) -> None:
        self._live.watchers.discard(self._hear)
        if self._push_reaction:
            self._live.reactions.watchers.discard(self._push_reaction)

    def _hear(self, broadcast: Broadcast) -> None:
        setup, attendance = broadcast.table.setup, self._live.attendance
        if setup is not self._setup or attendance is not self._attendance:
            self._make_blank(broadcast.table)
        self._push(broadcast.fill_in(self._blank))

    def _make_blank(self, table: Table) -> None:
        self._setup, self._attendance = table.setup, self._live.attendance
        blank = snapshots.blank(table, self._device, self._attendance)
        if self._for_json:
            # These two are half of the work of encoding a snapshot.
            blank = replace(blank, options=_encoded(blank.options), seats=_encoded(blank.seats))
        self._blank = blank


def _encoded(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
