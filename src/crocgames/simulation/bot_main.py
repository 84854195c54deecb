"""The program in which a user's bot runs. bot_process.py starts it, and holds the other end.

Both ends send pickles. This one is sent a function and a time limit, calls the function, and
answers with its result or its exception.
"""

import faulthandler
import os
import pickle
import random
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple

from crocgames.core.errors import InvalidOptions
from crocgames.core.game import Game, State
from crocgames.games import registry
from crocgames.simulation import bot_loading, own_bots
from crocgames.simulation.own_bots import Answer


class Request(NamedTuple):
    """For a move."""

    instance: int
    name: str
    seed: int
    game: Game | None
    """Given when the moves start from the beginning."""
    moves: list[str]
    """Otherwise those made since this instance's last request."""


class SeededBot(own_bots.SeatedBot):
    """A bot that uses the global generators would otherwise play differently in each run."""

    def build(self, game: Game) -> bot_loading.Bot:
        if own_bots.is_own(self.name):
            _seed_shared_generators(self.seed)
        return super().build(game)


_bots: dict[int, SeededBot] = {}
_states: dict[int, State] = {}


def load(name: str) -> None:
    _seed_shared_generators(0)
    bot_loading.prefer_own_folder(name)
    bot_loading.find(name)


def games_played_by(name: str) -> list[str]:
    """Those for which it can be built."""
    games, errors = [], []
    for game in registry.SPECS:
        try:
            bot_loading.find(name)(registry.load(game), 0)
        except Exception as error:
            errors.append(bot_loading.describe(error))
        else:
            games.append(game)
    if not games:
        raise InvalidOptions(f"Cannot build the bot {name} for any game: {errors[0]}.")
    return games


def answer(request: Request, discarded: Iterable[int]) -> Answer:
    for instance in discarded:
        _bots.pop(instance, None)
        _states.pop(instance, None)
    if request.instance not in _bots:
        _bots[request.instance] = SeededBot(request.name, request.seed)
    if request.game is not None:
        _states[request.instance] = request.game.new_state()
    state = _states[request.instance]
    for move in request.moves:
        state.apply(move)
    return _bots[request.instance].answer(state)


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = _take_the_pipes()
    with suppress(EOFError, BrokenPipeError), requests, answers:
        while True:
            function, time_limit = pickle.load(requests)
            try:
                with _ending_after(time_limit):
                    outcome = function()
            except ValueError as error:
                outcome = error
            send(answers, outcome)


def _take_the_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """From here on, whatever reads gets nothing, and whatever prints goes to standard error."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers


@contextmanager
def _ending_after(seconds: float | None) -> Iterator[None]:
    """This watchdog needs no GIL, so it ends a hang in C too. It prints where the bot was."""
    if seconds is not None:
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def _seed_shared_generators(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)
