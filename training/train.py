"""Makes the weights from a seed. `make train` runs it."""

import argparse
import csv
import random
import time
from pathlib import Path

import torch

import crocgames
from crocgames.core import contract
from crocgames.core.bots.playouts import Playouts
from crocgames.core.engine import constants
from crocgames.games.halloween_crocs.bots.trained import weights
from training import ppo, processes
from training.model import Model
from training.rules_mix import random_game
from training.tables import LEARNER, Lineup, Tables

SHIPPED = Path("src/crocgames/games/halloween_crocs/bots/trained", weights.FILE)
CURVE = Path("training/curve.csv")

ITERATIONS = 700
# For each process, by players: how many games run side by side, and how many decisions each makes
# in an iteration. The two processes have about equal work.
GAMES = [
    {2: (1280, 32), 3: (400, 36), 16: (40, 128)},
    {4: (960, 40), 6: (256, 56), 9: (96, 80)},
]
UPDATES = 24
LEARNING_RATE = 2e-3
FIRST_ENTROPY_WEIGHT, LAST_ENTROPY_WEIGHT = 0.04, 0.01
# After so many iterations, the games get new rules and opponents, and the network joins the pool.
SEASON = 25
SELF_PLAY_SHARE = 0.7
# Of the other games' opponents, these are earlier networks. The rest are the built-in bots.
POOL_SHARE = 0.6
BOTS = [constants.MEDIUM, constants.MEDIUM, constants.MEDIUM, constants.EASY]
CHECK_GAMES = 8000


def lineup(players: int, pool: list[weights.Weights], rng: random.Random) -> Lineup:
    game = random_game(players, rng)
    if rng.random() < SELF_PLAY_SHARE:
        return Lineup(game, [LEARNER] * players)
    earlier = rng.choice(pool[len(pool) // 3 :]) if pool and rng.random() < POOL_SHARE else None
    learners = rng.sample(range(players), rng.randint(1, players - 1))
    levels = [
        LEARNER if seat in learners else constants.TRAINED if earlier else rng.choice(BOTS)
        for seat in range(players)
    ]
    return Lineup(game, levels, earlier)


def share_against_medium(trained: weights.Weights, players: int) -> float:
    policy = contract.new_policy(crocgames.load("halloween-crocs", players))
    policy.play_by(trained)
    games = Playouts(policy, [constants.TRAINED, *[constants.MEDIUM] * (players - 1)], 0)
    games.run(0, CHECK_GAMES)
    return round(games.bot_shares[0] / constants.WIN / CHECK_GAMES, 4)


def train(rank: int, seed: int, iterations: int, target: Path, curve: Path) -> None:
    torch.manual_seed(seed)
    model = Model()  # The same in each process, whose games then differ.
    rng, games = random.Random(f"{seed} {rank}"), GAMES[rank]
    torch.manual_seed(rng.getrandbits(60))
    optimizer = torch.optim.Adam(model.parameters(), LEARNING_RATE, eps=1e-6, fused=True)
    pool: list[weights.Weights] = []
    started, decisions = time.monotonic(), 0
    rows: list[tuple[object, ...]] = [("decisions", "minutes", "two_seats", "four_seats")]
    for season in range(0, iterations, SEASON):
        tables = [
            Tables([lineup(players, pool, rng) for _ in range(count)], rng.getrandbits(60))
            for players, (count, _) in games.items()
        ]
        for iteration in range(season, min(season + SEASON, iterations)):
            done = iteration / iterations
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - done)
            entropy = FIRST_ENTROPY_WEIGHT + done * (LAST_ENTROPY_WEIGHT - FIRST_ENTROPY_WEIGHT)
            experiences = [ppo.play(model, each, games[each.players][1]) for each in tables]
            ppo.learn(model, optimizer, experiences, UPDATES, entropy)
            decisions += sum(len(each.usable) for each in experiences)
        pool.append(weights.read(model.exported()))
        own = share_against_medium(pool[-1], min(games))
        both = processes.total(own)
        minutes = round((time.monotonic() - started) / 60, 1)
        rows.append((int(processes.total(decisions)), minutes, own, round(both - own, 4)))
        if rank == 0:
            print(*rows[-1], flush=True)
            target.write_bytes(model.exported())
            with curve.open("w", newline="") as file:
                csv.writer(file, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--iterations", type=int, default=ITERATIONS)
    parser.add_argument("--weights", type=Path, default=SHIPPED)
    parser.add_argument("--curve", type=Path, default=CURVE)
    given = parser.parse_args()
    processes.run(train, given.seed, given.iterations, given.weights, given.curve)
