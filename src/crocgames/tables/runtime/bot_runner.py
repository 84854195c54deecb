"""Makes the moves at one table that no person makes: a bot's, a stand-in's and the turn clock's.

It makes them only while someone is there to see them.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from crocgames.core.bots.built_in import BuiltInBot
from crocgames.tables import play, tutorials
from crocgames.tables.interfaces.clock import Clock
from crocgames.tables.interfaces.thinker import Thinker
from crocgames.tables.presence import Presence
from crocgames.tables.refusal import Refusal
from crocgames.tables.table import Table


class BotRunner:
    def __init__(
        self,
        thinker: Thinker,
        clock: Clock,
        presence: Presence,
        make: Callable[[int, str], Awaitable[object]],
    ) -> None:
        """`make` is given the table's version and the move."""
        self._thinker = thinker
        self._clock = clock
        self._presence = presence
        self._make = make
        self._planned: asyncio.Task[None] | None = None
        self._attended_since: float | None = None
        self._skipping_for: str | None = None

    def plan(self, table: Table) -> None:
        """Plans the move that is due, unless one is planned already or nobody is there."""
        if self._skipping_for and not _can_skip_move(table, self._skipping_for):
            self._skipping_for = None
        if (seconds := table.seconds_to_move) is None:
            return
        if not self._presence.is_attended(table):
            self._attended_since = None
            self.cancel()
        elif self._planned is None or self._planned.done():
            self._attended_since = self._attended_since or self._clock.now()
            due_at = self._clock.now() + seconds - self.seconds_waited(table)
            due_at = self._clock.now() if self._skipping_for else due_at
            self._planned = asyncio.create_task(self._move(table, due_at))

    def skip(self, table: Table, device: str) -> None:
        """Bots stop waiting, until that device's player must act."""
        if not play.may_skip(table, device):
            message = "Only someone alone against bots can skip, and never in a memory game."
            raise Refusal("forbidden", message)
        if not self._skipping_for and _can_skip_move(table, device):
            self._skipping_for = device
            self.cancel()
            self.plan(table)

    def seconds_waited(self, table: Table) -> float:
        """For the next move. After a time with nobody there, the count starts afresh."""
        now = self._clock.now()
        return now - max(table.ready_at, self._attended_since or now)

    def cancel(self) -> None:
        if self._planned is not None and self._planned is not asyncio.current_task():
            self._planned.cancel()
        self._planned = None

    async def _move(self, table: Table, due_at: float) -> None:
        # It thinks first and waits afterwards, so its timing says nothing of its hand.
        move = await self._choose(table)
        await self._clock.sleep(due_at - self._clock.now())
        if not self._presence.is_attended(table):
            return
        # Refused if the table has moved on, or if the store is down, when maintenance tries again.
        with contextlib.suppress(Refusal):
            await self._make(table.version, move)

    async def _choose(self, table: Table) -> str:
        state, seat, spec = table.state, table.actor, table.setup.spec
        assert state is not None
        assert seat is not None
        if cue := tutorials.cue(table.setup, state):
            return cue.moves[0]
        level = table.setup.seats[seat].level or spec.bots.stand_in
        # One seed for the whole game, since it decides what a forgetful bot has forgotten.
        seed = table.setup.bot_seed + table.round_number
        is_own = level in self._thinker.own_levels(spec.name)
        if is_own and (move := await self._thinker.own_move(level, seed, state)):
            return move
        # An own bot may have failed, or the server may have restarted without it.
        level = level if level in spec.bots.by_name else spec.bots.stand_in
        bot = BuiltInBot(spec, level, seed, wait=False, memory=table.setup.seats[seat].memory)

        def choose() -> object:
            return bot.choose(state.observe(seat))

        if level == "hard":
            self._thinker.load_solution(state.game)
            return str(await self._thinker.search(table.id, choose))
        return str(await self._thinker.run(choose))


def _can_skip_move(table: Table, device: str) -> bool:
    is_bots = table.actor is not None and table.setup.seats[table.actor].kind == "bot"
    return is_bots and play.may_skip(table, device)
