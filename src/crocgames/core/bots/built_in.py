"""The bot that `Game.bot` returns."""

import operator
import zlib
from typing import Any, cast

from crocgames.core.capabilities import MoveSearch
from crocgames.core.engine import rng
from crocgames.core.engine.notation import Move
from crocgames.core.errors import quote
from crocgames.core.observation import BaseObservation
from crocgames.core.spec import Spec

RECENT = 64


class BuiltInBot:
    """Keeps no memory: the same seed and observation always give the same move."""

    def __init__(
        self, spec: Spec, level: str, seed: int, wait: bool = True, memory: int | None = None
    ) -> None:
        """Without `wait` it never computes a solution: it uses one in memory, or none.

        `memory` is the opponent's in percent, for a level that grows with it.
        """
        self._spec = spec
        self._level = spec.bots.level(level)
        if memory is not None:
            self._level = spec.bots.growing[level](memory)
        self._wait = wait
        self._key = rng.key_of(operator.index(seed))

    def choose(self, observation: BaseObservation) -> Move:
        spec = self._spec
        if not isinstance(observation, BaseObservation):
            raise TypeError(f"A bot chooses from state.observe(seat), not {quote(observation)}.")
        if observation._spec is not spec:
            raise ValueError(f"This bot plays {spec.name}, not {observation._spec.name}.")
        if not observation.moves:
            raise ValueError(f"Seat {observation.seat} has no move to make now.")
        seen, past = observation._position, observation._journal
        policy = spec.bots.policy(seen)
        # The latest events tell positions apart well enough, and cost the same all game long.
        salt = zlib.crc32(past[-RECENT:], len(past))
        if not policy.prepare(self._level, self._wait):
            search = cast(MoveSearch[Any], spec.require(spec.search, "search"))
            return spec.notation.by_id[search.best_move(seen, past, rng.key_of(self._key + salt))]
        if policy.listener is not None:
            policy.listener.on_entries(past)
        return spec.notation.by_id[policy.decide(self._level, self._key, salt)]
