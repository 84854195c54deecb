"""Asks a bot for a move, and tells what a user's own bot did wrong."""

import json
import tempfile
import time
from collections.abc import Sequence
from typing import NamedTuple

from crocgames.core import contract
from crocgames.core.engine.notation import Move
from crocgames.core.errors import IllegalMove
from crocgames.core.game import Game, State
from crocgames.core.spec import Json
from crocgames.simulation.bot_loading import Bot, describe, find


class Answer(NamedTuple):
    seconds: float
    move: str | None = None
    error: str | None = None


class BotFailed(ValueError):
    def __init__(self, what: str, record: Json) -> None:
        super().__init__(what, record)
        self.what = what
        self.record = record

    def save(self) -> str:
        """Writes the record to a new file that only this user can read, and returns its path."""
        with tempfile.NamedTemporaryFile(
            "w", prefix="bot-failure-", suffix=".json", delete=False
        ) as file:
            json.dump({"error": self.what, **self.record}, file)
        return file.name


def is_own(name: str) -> bool:
    return ":" in name or name.endswith(".py")


class SeatedBot:
    """One bot in one seat of one game. Whatever it does wrong becomes a `BotFailed`."""

    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self.seed = seed
        self._bot: Bot | None = None

    def build(self, game: Game) -> Bot:
        if is_own(self.name):
            return find(self.name)(game, self.seed)
        return game.bot(self.name, self.seed)

    def move(self, state: State, played: Sequence[str] | None = None) -> Move:
        """`played` is the game's moves, if at hand. A bot in another process needs them."""
        assert state.actor is not None
        try:
            if self._bot is None:
                self._bot = self.build(state.game)
            choice = self._bot.choose(state.observe(state.actor))
        except (Exception, SystemExit) as error:
            raise self._failure(state, f"raised {describe(error)}.") from None
        try:
            return contract.legal_move(state, choice)
        except IllegalMove as error:
            raise self._failure(state, f"chose badly. {error}") from None

    def answer(self, state: State, played: Sequence[str] | None = None) -> Answer:
        started = time.perf_counter()
        try:
            move = self.move(state)
        except BotFailed as failure:
            return Answer(time.perf_counter() - started, error=failure.what)
        return Answer(time.perf_counter() - started, str(move))

    def _failure(self, state: State, deed: str) -> BotFailed:
        return BotFailed(blame(self.name, self.seed, state, deed), state.record())


def blame(name: str, seed: int, state: State, deed: str) -> str:
    return f"The bot {name}, with seed {seed} in seat {state.actor}, {deed}"
