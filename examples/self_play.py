"""Learns Halloween Crocs for two by playing itself, with REINFORCE and nothing but NumPy.

pip install ".[rl]"
python examples/self_play.py [ITERATIONS]
"""

import sys

import gymnasium
import numpy as np

import crocgames.rl.gymnasium  # noqa: F401 (it registers the environments)
from crocgames.rl.self_play import SelfPlayEnv

GAMES, STEPS, UNITS, LEARNING_RATE, TEST_GAMES = 256, 96, 64, 0.01, 2500
rng = np.random.default_rng(1)


def forward(weights, tensors, masks):
    """The inputs, the hidden layer and each action's probability."""
    inputs = np.log1p(tensors)  # Counts go up to 90, and a network learns best from numbers near 1.
    hidden = np.maximum(inputs @ weights[0], 0)
    scores = np.where(masks, hidden @ weights[1], -np.inf)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return inputs, hidden, odds / odds.sum(1, keepdims=True)


def play(weights, envs):
    """Each decision's tensor, mask and action, and the reward that its seat got in the end."""
    (tensors, info), steps = envs.reset(), []
    for _ in range(STEPS):
        seen, masks, seats = tensors, info["action_mask"], info["seat"]
        summed = forward(weights, seen, masks)[2].cumsum(1)
        actions = (summed > rng.random((GAMES, 1)) * summed[:, -1:]).argmax(1)
        tensors, rewards, terminated, truncated, info = envs.step(actions)
        steps.append((seen, masks, actions, seats, rewards, terminated | truncated))
    outcomes, decisions = np.zeros_like(rewards), []  # An unfinished game teaches nothing.
    for seen, masks, actions, seats, rewards, ended in reversed(steps):
        outcomes[ended] = rewards[ended]
        decisions.append((seen, masks, actions, outcomes[np.arange(GAMES), seats]))
    return map(np.concatenate, zip(*decisions, strict=True))


def gradients(weights, tensors, masks, actions, rewards):
    """Towards making the winners' actions more likely, and the losers' less."""
    inputs, hidden, odds = forward(weights, tensors, masks)
    odds[np.arange(len(actions)), actions] -= 1
    by_score = -odds * rewards[:, None].astype(np.float32)
    return inputs.T @ (by_score @ weights[1].T * (hidden > 0)), hidden.T @ by_score


def win_share(weights, level):
    """Of each environment's first game. Stopping all at once would favour short games."""
    envs = gymnasium.make_vec("crocgames/HalloweenCrocs-v0", TEST_GAMES, bots=level)
    (tensors, info), results = envs.reset(seed=10**6), np.full(TEST_GAMES, np.nan)
    while (playing := np.flatnonzero(np.isnan(results))).size:
        actions = info["action_mask"].argmax(1)
        odds = forward(weights, tensors[playing], info["action_mask"][playing])[2]
        actions[playing] = odds.argmax(1)
        tensors, rewards, terminated, truncated, info = envs.step(actions)
        results = np.where(np.isnan(results) & (terminated | truncated), rewards, results)
    return (results.mean() + 1) / 2


def train(iterations):
    envs = SelfPlayEnv("halloween-crocs", GAMES)
    envs.reset(seed=1)
    shapes = (envs.encoding.size, UNITS), (UNITS, envs.encoding.actions)
    weights = [0.1 * rng.standard_normal(shape, np.float32) for shape in shapes]
    means, squares = [0.0, 0.0], [0.0, 0.0]
    for done in range(iterations):
        rate = LEARNING_RATE * (1 - done / iterations)
        for layer, gradient in enumerate(gradients(weights, *play(weights, envs))):  # Adam
            means[layer] = 0.9 * means[layer] + 0.1 * gradient
            squares[layer] = 0.9 * squares[layer] + 0.1 * gradient**2
            weights[layer] += rate * means[layer] / (np.sqrt(squares[layer]) + 1e-8)
    return weights


if __name__ == "__main__":
    trained = train(int(sys.argv[1]) if sys.argv[1:] else 200)
    for level in ("random", "easy", "medium"):
        print(f"Against {level}: {win_share(trained, level):.1%}")
