"""Both games for PettingZoo, turn by turn."""

import random
from typing import Any

from crocgames.core.extras import needing
from crocgames.core.game import Game
from crocgames.games import registry

with needing("rl"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper

from crocgames.rl import common
from crocgames.rl.encoding import Encoding, Layout

__all__ = ["env"]


def env(
    game: str,
    /,
    players: int = 2,
    *,
    recall: bool = True,
    render_mode: str | None = None,
    **options: object,
) -> AECEnv:
    """An illegal action raises `crocgames.IllegalMove`, and changes nothing."""
    return OrderEnforcingWrapper(_Env(registry.load(game, players, **options), recall, render_mode))


class _Env(AECEnv):
    def __init__(self, game: Game, recall: bool, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"{game.name.replace('-', '_')}_v0",
            "render_modes": [*common.RENDER_MODES],
            "is_parallelizable": False,
        }
        self.render_mode = common.checked_mode(render_mode)
        self.encoding = Encoding(game, recall)
        layout = Layout(game, recall)
        most, self._is_secret = layout.most, layout.is_secret
        self._recalling = Encoding(game, recall=True)
        others = np.tile(most[self._is_secret], game.players - 1)
        self.state_space = spaces.Box(0, np.concatenate([most, others]))
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {
            agent: spaces.Discrete(self.encoding.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, most),
                action_mask=spaces.Box(0, 1, (self.encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._state = game.new_state()
        self._rng = random.Random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        common.check_reset_options(self._state.game, options)
        if seed is not None:
            self._rng.seed(int(seed))
        self._state = self._state.game.new_state()
        self.agents = [*self.possible_agents]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seen = self._state.observe(self.possible_agents.index(agent))
        return {"observation": self.encoding.tensor(seen), "action_mask": self.encoding.mask(seen)}

    def state(self) -> NDArray[np.float32]:
        """The first seat's observation with recall, and then each other seat's secrets."""
        first, *others = (
            self._recalling.tensor(self._state.observe(seat))
            for seat in range(self._state.game.players)
        )
        return np.concatenate([first, *(tensor[self._is_secret] for tensor in others)])

    def step(self, action: Any) -> None:
        if self._state.actor is None:
            self._was_dead_step(action)
        else:
            self._state.apply(self.encoding.move(self._state.actor, action))
            self._go_on()

    def render(self) -> str | None:
        return common.rendered(self._state, self._state.actor, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def record(self) -> dict[str, Any]:
        return self._state.record(self.possible_agents)

    def _go_on(self) -> None:
        state = self._state
        common.let_chance_act(state, self._rng)
        self.rewards = dict(zip(self.agents, common.rewards(state), strict=True))
        self.terminations = dict.fromkeys(self.agents, state.ended_by == "rules")
        self.truncations = dict.fromkeys(self.agents, state.ended_by == "turn_limit")
        self.agent_selection = self.agents[state.actor or 0]
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
