"""A built-in bot as users hold it."""

import operator
import zlib

from crocgames.core import stream
from crocgames.core.errors import quote
from crocgames.core.notation import Move
from crocgames.core.observation import Observation

RECENT = 64


class BuiltInBot:
    """Keeps no memory: the same seed and observation always give the same move."""

    def __init__(self, game: str, level: int, seed: int) -> None:
        self._game = game
        self._level = level
        self._key = stream.key_of(operator.index(seed))

    def choose(self, observation: Observation) -> Move:
        if not isinstance(observation, Observation):
            raise TypeError(f"A bot chooses from state.observe(seat), not {quote(observation)}.")
        if observation.game.name != self._game:
            raise ValueError(f"This bot plays {self._game}, not {observation.game.name}.")
        if not observation.moves:
            raise ValueError(f"Seat {observation.seat} has no move to make now.")
        entry = observation.game._entry
        tactics = entry.tactics(observation._position)
        # The latest events tell positions apart well enough, and cost the same all game long.
        salt = zlib.crc32(observation._journal[-RECENT:], len(observation._journal))
        choice = tactics.decide(self._level, self._key, salt)
        return entry.notation.by_id[choice]
