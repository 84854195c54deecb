"""The host's own bots, offered with `--bot`. They may be slow or wrong, and play goes on."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import lru_cache, partial

from crocgames.core.errors import InvalidOptions
from crocgames.core.game import State
from crocgames.games import registry
from crocgames.simulation import bot_main
from crocgames.simulation.bot_process import LOAD_SECONDS, BotProcess, NoAnswer, RemoteBot
from crocgames.simulation.own_bots import Answer, BotFailed

log = logging.getLogger("crocgames")

MAX_SECONDS = 10
# A process ends itself at that limit, and this leaves time to hear of it.
MARGIN_SECONDS = 0.5
PROCESSES_A_BOT = 4
SEATS_KEPT = 256


@dataclass
class Worker:
    """One of a bot's processes, and the thread that waits for it."""

    process: BotProcess
    thread: ThreadPoolExecutor = field(default_factory=partial(ThreadPoolExecutor, 1))
    in_hand: set[Future[Answer]] = field(default_factory=set)


@dataclass
class Seat:
    """It stays with one process, since its bot may remember things from move to move."""

    worker: Worker
    bot: RemoteBot
    has_failed: bool = False


class HostedBot:
    def __init__(self, name: str) -> None:
        self.name = name
        self._workers = [Worker(BotProcess(name, MAX_SECONDS)) for _ in range(PROCESSES_A_BOT)]
        self._seat = lru_cache(SEATS_KEPT)(self._new_seat)

    def games(self) -> list[str]:
        asking = partial(bot_main.games_played_by, self.name)
        try:
            return self._workers[0].process.call(asking, LOAD_SECONDS)
        except NoAnswer as deed:
            raise InvalidOptions(f"Cannot build the bot {self.name}: it {deed}.") from None

    async def move(self, seed: int, state: State) -> str | None:
        seat = self._seat(seed, state.actor)
        thinking = seat.worker.thread.submit(seat.bot.answer, state)
        seat.worker.in_hand.add(thinking)
        thinking.add_done_callback(seat.worker.in_hand.discard)
        try:
            async with asyncio.timeout(MAX_SECONDS + MARGIN_SECONDS):
                answer = await asyncio.wrap_future(thinking)
        except TimeoutError:
            log.warning("The bot %s took over %d seconds.", self.name, MAX_SECONDS)
            return None
        except InvalidOptions as error:  # Its process had ended, and its file no longer loads.
            answer = Answer(0, error=str(error))
        if answer.error and answer.seconds >= MAX_SECONDS:
            # It may hang again, so it moves to the process that the fewest other seats need.
            seat.worker = self._workers[-1]
            seat.bot = RemoteBot(seat.worker.process, seed)
        # Once a game is enough.
        if answer.error and not seat.has_failed:
            seat.has_failed = True
            await asyncio.to_thread(self._report, BotFailed(answer.error, state.record()))
        return answer.move

    def close(self) -> None:
        for worker in self._workers:
            worker.process.close()
            worker.thread.shutdown(cancel_futures=True)

    def _new_seat(self, seed: int, _seat: int | None) -> Seat:
        """A further process is started only while the earlier ones are busy."""
        worker = min(self._workers, key=lambda worker: len(worker.in_hand))
        return Seat(worker, RemoteBot(worker.process, seed))

    def _report(self, failure: BotFailed) -> None:
        """The details stay out of the log, since they may name cards."""
        try:
            where = f"are in {failure.save()}"
        except OSError as error:
            where = f"cannot be saved: {error.strerror}"
        log.warning("The bot %s failed. The game and the error %s", self.name, where)


class HostedBots:
    def __init__(self, names: Sequence[str]) -> None:
        """Requests know an own bot by its class name alone, so none can name code to run."""
        self._bots: dict[str, dict[str, HostedBot]] = {game: {} for game in registry.SPECS}
        with ExitStack() as started:
            for name in names:
                bot = HostedBot(name)
                started.callback(bot.close)
                self._offer(bot)
            self.close = started.pop_all().close

    def levels(self, game: str) -> list[str]:
        return list(self._bots[game])

    async def move(self, level: str, seed: int, state: State) -> str | None:
        return await self._bots[state.game.name][level].move(seed, state)

    def _offer(self, bot: HostedBot) -> None:
        """At each game for which it can be built."""
        games, level = bot.games(), bot.name.rpartition(":")[2]
        for game, spec in registry.SPECS.items():
            if level in (*spec.bots.by_name, *self._bots[game]):
                raise InvalidOptions(f"There is already a bot called {level}.")
        for game in games:
            self._bots[game][level] = bot
