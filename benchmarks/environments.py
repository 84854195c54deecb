"""Decisions a second on one core with observations and masks, beside OpenSpiel's Crazy Eights."""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
import pyspiel

import crocgames.rl.gymnasium  # noqa: F401 (it registers the environments)

RUNS = 9
ENVS = 256


def peer(games: int = 400) -> float:
    """Every seat's decisions count, and choosing among the legal actions is not timed."""
    game = pyspiel.load_game("crazy_eights", {"players": 4, "use_special_cards": True})
    rng, scripts = random.Random(1), []
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        scripts.append(state.full_history())
    moves = [[(step.player >= 0, step.action) for step in script] for script in scripts]
    started = time.process_time()
    for script in moves:
        state = game.new_initial_state()
        for is_decision, action in script:
            if is_decision:
                state.observation_tensor()
                state.legal_actions_mask()
            state.apply_action(action)
    seconds = time.process_time() - started
    return sum(is_decision for script in moves for is_decision, _ in script) / seconds


def ours(name: str, steps: int = 1000, **settings: Any) -> float:
    """Only the learner's decisions count: no bot's, and no step that begins a new game."""
    envs = gymnasium.make_vec(f"crocgames/{name}-v0", ENVS, **settings)
    rng, script, decisions = np.random.default_rng(1), [], 0
    _, info = envs.reset(seed=1)
    ended = np.zeros(ENVS, bool)
    for _ in range(steps):
        script.append((info["action_mask"] * (1 + rng.random(info["action_mask"].shape))).argmax(1))
        decisions += ENVS - int(ended.sum())
        _, _, terminated, truncated, info = envs.step(script[-1])
        ended = terminated | truncated
    envs.reset(seed=1)
    started = time.process_time()
    for actions in script:
        envs.step(actions)
    return decisions / (time.process_time() - started)


MEASURES: dict[str, Callable[[], float]] = {
    "OpenSpiel": peer,
    "Halloween Crocs, 2 players": partial(ours, "HalloweenCrocs"),
    "Halloween Crocs, 4 players": partial(ours, "HalloweenCrocs", players=4),
    "Halloween Crocs, 2, medium": partial(ours, "HalloweenCrocs", bots="medium"),
    "Kroko Loko, 2 players": partial(ours, "KrokoLoko"),
}


def main() -> None:
    runs = [{name: measure() for name, measure in MEASURES.items()} for _ in range(RUNS)]
    for name in MEASURES:
        rate = statistics.median(run[name] for run in runs)
        ratio = statistics.median(run[name] / run["OpenSpiel"] for run in runs)
        print(f"{name:<32}{rate / 1e6:6.2f} million decisions a second{ratio:7.2f} x")


if __name__ == "__main__":
    main()
