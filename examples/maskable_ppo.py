"""Trains MaskablePPO at Halloween Crocs for two, and plays the result as a bot.

pip install ".[rl]" sb3-contrib
python examples/maskable_ppo.py
crocgames simulate halloween-crocs --bots examples/maskable_ppo.py:Trained,random
"""

from functools import cache
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import crocgames.rl.gymnasium  # noqa: F401 (it registers the environments)
from crocgames.rl.encoding import Encoding

MODEL = Path("maskable_ppo.zip")
STEPS = 300_000

# The network is so small that more threads only get in each other's way.
torch.set_num_threads(1)


def make() -> gymnasium.Env[Any, Any]:
    env = gymnasium.make("crocgames/HalloweenCrocs-v0", bots="easy")
    # Counts go up to 90, and a network learns best from numbers near 1.
    return TransformObservation(env, np.log1p, env.observation_space)


def train() -> None:
    envs = make_vec_env(make, n_envs=16, seed=1)
    model = MaskablePPO(
        "MlpPolicy", envs, 1e-3, n_steps=256, batch_size=512, n_epochs=4, ent_coef=0.005, seed=1
    )
    model.learn(STEPS).save(MODEL)
    print(f"Saved {MODEL}")


@cache
def trained_model() -> MaskablePPO:
    return MaskablePPO.load(MODEL, device="cpu")


class Trained:
    def __init__(self, game: Any, seed: int) -> None:
        self.encoding = Encoding(game)

    def choose(self, observation: Any) -> Any:
        tensor, mask = self.encoding.tensor(observation), self.encoding.mask(observation)
        action, _ = trained_model().predict(np.log1p(tensor), action_masks=mask, deterministic=True)
        return self.encoding.move(observation.seat, action)


if __name__ == "__main__":
    train()
