"""Where a server's bots think: on threads, with reviews in a process of their own."""

import asyncio
import os
import threading
from collections.abc import Callable, Sequence

from crocgames.analysis.review import Review
from crocgames.core import contract
from crocgames.core.game import Game, State
from crocgames.server.fair_queue import FairQueue
from crocgames.server.hosted_bots import HostedBots
from crocgames.server.reviewer import Reviewer
from crocgames.tables.interfaces.thinker import Result, Thinker


class ThreadedThinker(Thinker):
    def __init__(self, own_bots: Sequence[str] = ()) -> None:
        self._own = HostedBots(own_bots)
        self._reviewer = Reviewer()
        # One core is left to the event loop.
        self._searching = FairQueue(max((os.cpu_count() or 1) - 1, 1))
        self._reading = FairQueue(1)
        self._solving = threading.Thread()

    def close(self) -> None:
        self._own.close()

    async def run(self, job: Callable[[], Result]) -> Result:
        return await asyncio.to_thread(job)

    async def search(self, owner: str, job: Callable[[], Result]) -> Result:
        return await self._searching.run(owner, job)

    async def read(self, owner: str, job: Callable[[], Result]) -> Result:
        return await self._reading.run(owner, job)

    async def review(self, owner: str, content: bytes, index: int) -> Review:
        return await self._reviewer.review(owner, content, index)

    def load_solution(self, game: Game) -> None:
        solver = contract.spec_of(game).solver
        if solver is not None and not self._solving.is_alive():
            # A daemon, since uncompiled it takes minutes and must not hold up the server's exit.
            arguments = game.players, game.options
            self._solving = threading.Thread(target=solver.load, args=arguments, daemon=True)
            self._solving.start()

    def own_levels(self, game: str) -> Sequence[str]:
        return self._own.levels(game)

    async def own_move(self, level: str, seed: int, state: State) -> str | None:
        return await self._own.move(level, seed, state)
