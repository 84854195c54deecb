"""The table service: the one place where a request about a table is decided.

It knows no transport. A caller names the device that asks, and gets a frame or a `Refusal`.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager
from functools import partial

from msgspec import UNSET

from crocgames.analysis import hints, mistakes, stalling
from crocgames.analysis.review import Review
from crocgames.core import contract
from crocgames.core.errors import InvalidOptions, not_known
from crocgames.core.spec import Json
from crocgames.games import registry
from crocgames.tables import (
    admission,
    coaching,
    missed_games,
    missed_moves,
    play,
    recap,
    records,
    requests,
    seat_links,
    seating,
    snapshots,
)
from crocgames.tables.frames import (
    FinishedGame,
    FoundTable,
    GameFacts,
    Hint,
    MissedGame,
    MissedMove,
    OfferedSeat,
    Reaction,
    ReplayPage,
    Snapshot,
)
from crocgames.tables.game_facts import game_facts
from crocgames.tables.interfaces.store import Notice
from crocgames.tables.presence import GRACE_SECONDS
from crocgames.tables.reactions import is_for_later, keep_for_later
from crocgames.tables.refusal import Refusal, refusing_invalid_options
from crocgames.tables.runtime.connection import Connection
from crocgames.tables.runtime.dependencies import Dependencies
from crocgames.tables.runtime.live_table import LiveTable
from crocgames.tables.runtime.maintenance import Maintenance
from crocgames.tables.runtime.shared_work import SharedWork
from crocgames.tables.runtime.table_manager import TableManager
from crocgames.tables.table import Change, Table

UNFINISHED_LISTED = 20
# Well within the time after which a device that asks nothing counts as away.
POLL_SECONDS = GRACE_SECONDS / 2


class TableService:
    def __init__(
        self,
        dependencies: Dependencies,
        *,
        patience: float = 60,
        keep_days: float | None = 0,
        defaults: Mapping[str, Json] | None = None,
    ) -> None:
        """The settings are those of `crocgames serve`. `defaults` are options, by game."""
        self._store, self._clock, self._chance, self._thinker = dependencies
        self._defaults = defaults or {}
        self._keep_days = keep_days
        self._tables = TableManager(dependencies, patience)
        self._maintenance = Maintenance(self._tables, self._store, self._clock, keep_days)
        self._hints = SharedWork[Hint]()

    def running(self) -> AbstractAsyncContextManager[None]:
        """Goes around all requests. Leaving it stops the bots and closes the store."""
        return self._maintenance.running()

    async def check_health(self) -> None:
        await self._store.ping()

    def games(self) -> dict[str, GameFacts]:
        return game_facts(self._thinker, self._defaults, self._keep_days)

    async def create(self, device: str, request: requests.NewTable, host_key: str = "") -> Snapshot:
        """With a host's key, it is the table of a party."""

        def opening() -> Change:
            defaults = self._defaults.get(request.game, {})
            table = seating.open_table(device, request, defaults, self._chance)
            if host_key:
                table = seating.for_party(table, host_key)
            return play.start_if_full(table, self._chance, self._clock.now())

        with refusing_invalid_options():
            for seat in request.seats:
                if isinstance(seat, requests.BotSeat):
                    self._check_level(request.game, seat.level, seat.memory)
            live, change = await self._tables.create(opening, request.key_for(device))
        await live.notice(device)
        return live.snapshot(device, change)

    async def unfinished(self, device: str) -> list[Snapshot]:
        found = []
        for table_id, when in (await self._store.unfinished(device, UNFINISHED_LISTED)).items():
            with _unless_damaged_or_gone():
                found.append((await self._tables.get(table_id)).snapshot(device))
                found[-1].changed_at = when
        return found

    async def damaged(self, device: str) -> list[str]:
        """The unfinished tables that `unfinished` leaves out, since they cannot be opened."""
        found = []
        for table_id in await self._store.unfinished(device, UNFINISHED_LISTED):
            try:
                await self._tables.get(table_id)
            except Refusal as refusal:
                if refusal.code == "damaged":
                    found.append(table_id)
        return found

    async def find(self, code: str) -> FoundTable:
        table_id = await self._store.find_by_code(code)
        if table_id is None:
            raise Refusal("not_found", "No table has that code.")
        return FoundTable(table_id)

    async def look(self, device: str | None, table_id: str) -> Snapshot:
        """No device is an onlooker, here and below."""
        live = await self._visit(device, table_id)
        await live.refresh()
        live.announce_attendance()
        await live.keep_hosted()
        return live.full_snapshot(device)

    async def poll(
        self,
        device: str | None,
        table_id: str,
        version: int,
        *,
        big_screen: bool = False,
        reactions_after: int | None = None,
    ) -> Snapshot:
        """What has happened since a version. If nothing has, it first waits a moment for news."""
        live = await self._visit(device, table_id)
        live.presence.note_following([device] if device else [])
        if big_screen:
            live.presence.big_screens.see()
            live.announce_attendance()

        def reactions() -> list[Reaction]:
            return [] if reactions_after is None else live.reactions.after(reactions_after)

        if version >= live.table.version and not reactions():
            await self._wait_for_news(live, with_reactions=reactions_after is not None)
        snapshot = live.snapshot_since(device, version)
        snapshot.reactions = reactions() or UNSET
        return snapshot

    async def check_exists(self, table_id: str) -> None:
        await self._tables.get(table_id)

    async def check_guest(self, device: str, table_id: str, *, has_been_here: bool) -> None:
        live = await self._tables.get(table_id)
        admission.check_may_watch(live.table.setup, device, has_been_here=has_been_here)

    def note_cut_off(self, table_id: str, is_cut_off: bool) -> None:
        """Whether a party's host has lost her network. Only a table in memory has a clock."""
        if live := self._tables.in_memory.get(table_id):
            live.presence.is_cut_off = is_cut_off
            live.bots.plan(live.table)

    async def act(self, device: str, table_id: str, request: requests.Request) -> Snapshot:
        """Carries out one of `requests.ACTIONS`."""
        live = await self._visit(device, table_id)
        with refusing_invalid_options():
            if isinstance(request, requests.NewBot):
                self._check_level(live.table.setup.game, request.level)
            is_skip = isinstance(request, requests.Skip)
            change = await (live.skip(device) if is_skip else live.act(device, request))
        await live.notice(device)  # It may have had no part at the table until now.
        return live.snapshot(device, change)

    async def react(self, device: str, table_id: str, request: requests.React) -> Reaction:
        live = await self._visit(device, table_id)
        reaction = live.reactions.make(live.table, device, request)
        if is_for_later(live.table, live.presence):
            await live.change(lambda table: keep_for_later(table, reaction))
        if self._store.is_shared:
            # It has been shown here already, so failing to reach other servers is no refusal.
            with contextlib.suppress(Refusal):
                await self._store.announce([Notice(table_id, reaction=reaction)])
        return reaction

    async def offer_seat(self, device: str, table_id: str, request: requests.Handover) -> str:
        """The secret that gives the seat to the first device that claims it."""
        live, secret = await self._visit(device, table_id), self._chance.token(22)
        player, presence, now = request.player, live.presence, live.link_time()
        await live.change(
            lambda table: seat_links.offer_seat(table, device, player, secret, presence, now)
        )
        return secret

    async def offered_seat(self, device: str, table_id: str, secret: str) -> OfferedSeat:
        """Whose seat a claim would take, so that a person can be asked first."""
        live = await self._visit(device, table_id)
        await live.refresh()
        seat = seat_links.offered_seat(live.table, device, secret, live.link_time())
        return OfferedSeat(seat.player)

    async def hint(self, device: str, table_id: str) -> Hint:
        live = await self._visit(device, table_id)
        await live.refresh()
        version, seen = live.table.version, coaching.observation_for_hint(live.table, device)

        async def advise() -> Hint:
            return Hint(version, *await self._thinker.search(table_id, partial(hints.advise, seen)))

        return await self._hints.result((table_id, version), advise)

    async def record(self, device: str, table_id: str) -> Json | list[Json]:
        live = await self._visit(device, table_id)
        await live.refresh()
        return await records.of_table(live.table, self._store)

    async def finished(self, device: str, table_id: str) -> FinishedGame:
        live = await self._visit(device, table_id)
        await live.refresh()
        return await records.finished_game(live.table, device, self._store)

    async def missed(self, device: str) -> list[MissedGame]:
        """The games that ended without this device, until it has collected them."""
        found = []
        for table_id in await self._store.missed_by(device, UNFINISHED_LISTED):
            with _unless_damaged_or_gone():
                live = await self._tables.get(table_id)
                await live.refresh()
                found += await records.missed(live.table, device, self._store)
        return found

    async def collect(self, device: str, table_id: str, request: requests.Collect) -> Snapshot:
        """It is no visit, which would give an absent host the hosting back."""
        live = await self._tables.get(table_id)
        await live.refresh()
        await live.change(lambda table: missed_games.collect(table, device, request.game))
        return live.snapshot(None)

    async def catch_up(self, device: str, table_id: str, request: requests.CatchUp) -> MissedMove:
        live = await self._visit(device, table_id)
        await live.refresh()
        missed: missed_moves.Missed | None = None

        def decide(table: Table) -> Change:
            nonlocal missed
            change, missed = missed_moves.hand_out(table, device, request)
            return change

        table = (await live.change(decide)).table
        if missed is None:
            return MissedMove()
        blank = snapshots.blank(table, device, live.attendance)
        if request.before:
            before = snapshots.of_the_past(Change(missed.before), blank)
            return MissedMove(before=recap.add_to(before, missed.before), left=missed.left)
        return MissedMove(after=snapshots.of_the_past(missed.change, blank), left=missed.left)

    async def forecast(self, device: str, rules: requests.ProposedRules) -> stalling.Forecast:
        with refusing_invalid_options():
            spec = registry.find(rules.game)
        steps = stalling.forecast_gradually(spec, rules.players, rules.options)
        return await self._thinker.gradually(device, steps)

    async def replay(
        self, device: str, content: bytes, index: int = 0, start: int = 0
    ) -> ReplayPage:
        """A page of one round's steps with all cards shown, from a record as it was saved."""
        return await self._thinker.read(device, partial(records.replay_page, content, index, start))

    async def review(self, device: str, content: bytes, index: int = 0) -> Review:
        """Each player's chances through one round, from a record as it was saved."""
        rounds = await self._thinker.read(device, partial(records.read, content, index))
        spec = contract.spec_of(rounds[index].last.game)
        with refusing_invalid_options():
            spec.require(spec.search, "review")
        return await self._thinker.review(device, content, index)

    async def costliest_move(
        self, device: str, content: bytes, index: int, seat: int
    ) -> mistakes.Verdict:
        """One seat's in one round, from a record as it was saved."""
        played = (await self._thinker.read(device, partial(records.read, content, index)))[index]
        if seat >= played.last.game.players:
            raise Refusal("not_found", f"That round has no seat {seat}.")
        with refusing_invalid_options():
            return await self._thinker.gradually(device, mistakes.costliest_gradually(played, seat))

    @contextlib.asynccontextmanager
    async def connect(
        self,
        device: str | None,
        table_id: str,
        push: Callable[[Snapshot], None],
        *,
        big_screen: bool = False,
        push_reaction: Callable[[Reaction], None] | None = None,
        for_json: bool = False,
    ) -> AsyncIterator[Connection]:
        """Pushes a snapshot now and one at each change. No device is an onlooker.

        With `for_json`, parts of a snapshot are encoded already, so it is good for nothing else.
        """
        live = await self._visit(device, table_id)
        showing = live.presence.big_screens.connected() if big_screen else contextlib.nullcontext()
        try:
            with live.presence.connected(device), showing:
                if device is not None:
                    # If that cannot be stored just now, they can still watch and ask again.
                    with contextlib.suppress(Refusal):
                        await live.act(device, requests.Return())
                live.announce_attendance()
                connection = Connection(live, device, push, push_reaction, for_json)
                with contextlib.closing(connection):
                    yield connection
        finally:
            live.bots.plan(live.table)

    async def _visit(self, device: str | None, table_id: str) -> LiveTable:
        live = await self._tables.get(table_id)
        await live.notice(device)
        return live

    async def _wait_for_news(self, live: LiveTable, with_reactions: bool) -> None:
        waiting = asyncio.ensure_future(self._clock.sleep(POLL_SECONDS))

        def wake(_: object) -> None:
            waiting.cancel()

        live.watchers.add(wake)
        if with_reactions:
            live.reactions.watchers.add(wake)
        try:
            await asyncio.wait([waiting])
        finally:
            live.watchers.discard(wake)
            live.reactions.watchers.discard(wake)

    def _check_level(self, game: str, level: str, memory: int | None = None) -> None:
        levels = [*registry.find(game).bots.by_name, *self._thinker.own_levels(game)]
        if level not in levels:
            raise not_known("bot", level, levels)
        if memory is not None and level not in registry.find(game).bots.growing:
            raise InvalidOptions(f"The bot {level} takes no memory.")


@contextlib.contextmanager
def _unless_damaged_or_gone() -> Iterator[None]:
    """For one table of a list, which must not hide the others."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in ("damaged", "not_found"):
            raise
