"""Many learners' games in one Gymnasium environment, stepped in compiled code."""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from crocgames.core import contract
from crocgames.core.errors import InvalidOptions, quote
from crocgames.core.learning.episodes import Episode, Episodes
from crocgames.core.learning.status import CUT_SHORT, FINISHED, FORFEITED
from crocgames.core.options import whole_number
from crocgames.rl import common
from crocgames.rl.encoding import Encoding
from crocgames.rl.learner_env import Info, LearnerEnv, Lineup, Tensor
from crocgames.simulation import lineups

MAX_ENVS = 100_000

Flags = NDArray[np.bool_]


def make(
    num_envs: int, render_mode: str | None = None, **settings: Any
) -> VectorEnv[Any, Any, Any]:
    """Rendering, a bot that searches and a user's bot each need Python between moves."""
    whole_number("num_envs", num_envs, 1, MAX_ENVS)
    lineup, single = Lineup(**settings), partial(LearnerEnv, render_mode, **settings)
    if render_mode is None and lineups.policy_for(lineup.game, lineup.bots):
        return CompiledEnvs(lineup, single(), num_envs)
    return PythonEnvs(single, num_envs)


class PythonEnvs(SyncVectorEnv):
    def __init__(self, single: Callable[[], LearnerEnv], num_envs: int) -> None:
        super().__init__([single] * num_envs)
        self.encoding = self.get_attr("encoding")[0]

    def action_masks(self) -> Flags:
        return np.array(self.call("action_masks"))


class CompiledEnvs(VectorEnv[Tensor, Any, Any]):
    """It is seeded, reset and copied as a `SyncVectorEnv` is."""

    def __init__(self, lineup: Lineup, single: LearnerEnv, num_envs: int) -> None:
        self.metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, num_envs)
        self.action_space = batch_space(single.action_space, num_envs)
        self._set_up(lineup, num_envs)

    def _set_up(self, lineup: Lineup, num_envs: int) -> None:
        self._lineup, self.num_envs = lineup, num_envs
        self.encoding = Encoding(lineup.game, lineup.layout.recall)
        levels = [contract.spec_of(lineup.game).bots.level(bot) for bot in lineup.bots]
        episodes = [_episode(lineup) for _ in range(num_envs)]
        self._games = Episodes(episodes, levels, lineup.seat)
        self._seeds = [0] * num_envs
        self._masks: NDArray[np.int8] | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Tensor, Info]:
        """A game that is given no seed goes on with the random numbers that it has."""
        common.check_reset_options(self._lineup.game, options)
        chosen, seeds = self._games_to_reset(options), self._seed_of_each(seed)
        if self._masks is None:
            self._seed_all(self.np_random.integers(2**63, size=self.num_envs).tolist())
        for index in np.flatnonzero(chosen).tolist():
            episode = self._games.episodes[index]
            if (given := seeds[index]) is not None:
                self._seeds[index] = given
                episode.seed(given)
            self._games.restart(episode)
        tensors, info = self._observed(np.zeros(self.num_envs, bool))
        return tensors, info | {key: chosen.copy() for key in info if key.startswith("_")}

    def step(self, actions: Any) -> tuple[Tensor, NDArray[np.float64], Flags, Flags, Info]:
        self._check_started()
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "iu":
            raise ValueError(f"Give {self.num_envs} whole numbers, not {quote(actions)}.")
        rewards, statuses = np.zeros(self.num_envs), np.zeros(self.num_envs, np.int8)
        self._games.step(np.ascontiguousarray(chosen, np.int64), rewards, statuses)
        is_illegal = statuses == FORFEITED
        tensors, info = self._observed(is_illegal)
        return tensors, rewards, (statuses == FINISHED) | is_illegal, statuses == CUT_SHORT, info

    def action_masks(self) -> Flags:
        return self._check_started().astype(bool)

    def __getstate__(self) -> Info:
        """Positions are not stored, since nothing could check them. The games are played again."""
        state = vars(self).copy()
        episodes, is_started = state.pop("_games").episodes, state.pop("_masks") is not None
        played = [(episode.began_at, [*episode.actions]) for episode in episodes]
        return state | {"_played": played if is_started else None}

    def __setstate__(self, state: Info) -> None:
        vars(self).update(state)
        played = vars(self).pop("_played")
        self._set_up(state["_lineup"], whole_number("num_envs", state["num_envs"], 1, MAX_ENVS))
        if played is not None:
            self._seed_all(state["_seeds"])
            for episode, (began_at, actions) in zip(self._games.episodes, played, strict=True):
                self._games.resume(episode, began_at, actions)
            self._observed(np.zeros(self.num_envs, bool))

    def _seed_all(self, seeds: Sequence[int]) -> None:
        self._seeds = [*seeds]
        for episode, seed in zip(self._games.episodes, seeds, strict=True):
            episode.seed(seed)

    def _seed_of_each(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence | np.ndarray):
            super().reset(seed=(first := operator.index(seed)))
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise InvalidOptions(f"Give one seed, or {self.num_envs} of them.")
        return [None if each is None else int(each) for each in seed]

    def _games_to_reset(self, options: Info | None) -> Flags:
        if not options or "reset_mask" not in options:
            return np.ones(self.num_envs, bool)
        chosen = np.asarray(options["reset_mask"])
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool or not chosen.any():
            raise InvalidOptions(f"reset_mask must be {self.num_envs} booleans, not all false.")
        if not chosen.all():
            self._check_started()
        return chosen

    def _check_started(self) -> NDArray[np.int8]:
        if self._masks is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        return self._masks

    def _observed(self, is_illegal: Flags) -> tuple[Tensor, Info]:
        tensors = np.zeros((self.num_envs, self.encoding.size), np.float32)
        self._masks = np.zeros((self.num_envs, self.encoding.actions), np.int8)
        self._games.observe(tensors.reshape(-1), self._masks.reshape(-1))
        info = {"action_mask": self._masks.copy(), "illegal_action": is_illegal}
        return tensors, info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}


def _episode(lineup: Lineup) -> Episode:
    policy = lineups.policy_for(lineup.game, lineup.bots)
    assert policy is not None
    return Episode(policy, lineup.layout.encoder(policy.position))
