"""One learner against bots, for Gymnasium."""

import operator
import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from crocgames.core.engine import constants
from crocgames.core.errors import IllegalMove, InvalidOptions
from crocgames.core.learning import episodes
from crocgames.core.options import whole_number
from crocgames.games import registry
from crocgames.rl import common
from crocgames.rl.encoding import Encoding, Layout
from crocgames.simulation import lineups

Tensor = NDArray[np.float32]
Info = dict[str, Any]


class Lineup:
    """A learner's game and opponents, checked. `bots` sit clockwise from the learner."""

    def __init__(
        self,
        game: str,
        players: int = 2,
        bots: str | Sequence[str] = "random",
        seat: int | None = None,
        recall: bool = True,
        **options: object,
    ) -> None:
        self.game = registry.load(game, players, **options)
        named = [bot.strip() for bot in bots.split(",")] if isinstance(bots, str) else bots
        if not isinstance(named, Sequence) or not all(isinstance(bot, str) for bot in named):
            raise InvalidOptions('Give bots by name, such as "easy" or "module:Class".')
        if len(named) not in (1, players - 1):
            raise InvalidOptions(f"Name one bot, or one for each of the {players - 1} other seats.")
        lineups.load_for_program(self.game, named)
        self.bots = [*named] * ((players - 1) // len(named))
        self.seat = constants.NONE if seat is None else whole_number("seat", seat, 0, players - 1)
        self.layout = Layout(self.game, recall)

    def __reduce__(self) -> tuple[Callable[[], "Lineup"], tuple[()]]:
        """By way of `__init__`, so that everything is checked again."""
        game, seat = self.game, None if self.seat == constants.NONE else self.seat
        settings = game.name, game.players, self.bots, seat, self.layout.recall
        return partial(Lineup, *settings, **game.options), ()


class LearnerEnv(gymnasium.Env[Tensor, Any]):
    """An illegal action forfeits the game."""

    metadata = {"render_modes": common.RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (inherited)

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        lineup = Lineup(**settings)
        self._game, self._bots, self._wanted_seat = lineup.game, lineup.bots, lineup.seat
        self.render_mode = common.checked_mode(render_mode)
        self.encoding = Encoding(self._game, lineup.layout.recall)
        self.observation_space = spaces.Box(0, lineup.layout.most)
        self.action_space = spaces.Discrete(self.encoding.actions)
        self._state = self._game.new_state()
        self._seat = 0
        self._has_ended = True

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Tensor, Info]:
        common.check_reset_options(self._game, options)
        super().reset(seed=seed)
        self._rng = random.Random(self.np_random.bytes(16))
        players = self._game.players
        self._seat = self._rng.randrange(players) if self._wanted_seat < 0 else self._wanted_seat
        self._others = {
            (self._seat + steps) % players: lineups.seat_for_program(bot, self._rng.getrandbits(32))
            for steps, bot in enumerate(self._bots, 1)
        }
        self._state, self._has_ended = self._game.new_state(), False
        self._play_the_others()
        return self._observed(is_illegal=False)

    def step(self, action: Any) -> tuple[Tensor, float, bool, bool, Info]:
        if self._has_ended:
            raise gymnasium.error.ResetNeeded("The game is over. Call reset() for the next.")
        state, is_illegal = self._state, False
        if state.actor is not None:
            try:
                state.apply(self.encoding.move(self._seat, operator.index(action)))
            except IllegalMove:
                is_illegal = True
            self._play_the_others()
        self._has_ended = is_illegal or state.actor is None
        loss = episodes.reward(0, self._game.players)
        reward = loss if is_illegal else common.rewards(state)[self._seat]
        tensor, info = self._observed(is_illegal)
        terminated = is_illegal or state.ended_by == "rules"
        return tensor, reward, terminated, state.ended_by == "turn_limit", info

    def action_masks(self) -> NDArray[np.bool_]:
        """When nothing is legal it marks action 0, since samplers fail on an empty mask."""
        mask = self.encoding.mask(self._state.observe(self._seat)).astype(bool)
        mask &= not self._has_ended
        mask[0] |= not mask.any()
        return mask

    def render(self) -> Any:
        return common.rendered(self._state, self._seat, self.render_mode)

    def record(self) -> Info:
        return self._state.record()

    def _play_the_others(self) -> None:
        common.let_chance_act(self._state, self._rng)
        while (actor := self._state.actor) is not None and actor != self._seat:
            self._state.apply(self._others[actor].move(self._state))
            common.let_chance_act(self._state, self._rng)

    def _observed(self, is_illegal: bool) -> tuple[Tensor, Info]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal_action": is_illegal}
        return self.encoding.tensor(self._state.observe(self._seat)), info
