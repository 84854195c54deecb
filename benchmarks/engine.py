"""Moves a second under random play for four, chance included, beside OpenSpiel's Crazy Eights."""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import psutil
import pyspiel

import crocgames

# Short runs in turn, so that a busy spell of the machine falls on both sides of a ratio.
RUNS = 11
PEER = pyspiel.load_game("crazy_eights", {"players": 4, "use_special_cards": True})
RNG = random.Random(1)


def simulated(game: str, games: int, workers: int) -> float:
    flags = ["--players=4", f"--games={games}", f"--workers={workers}", "--json"]
    output = subprocess.check_output([sys.executable, "-m", "crocgames", "simulate", game, *flags])
    result = json.loads(output)
    return float(result["moves"] / result["seconds"])


def peak_megabytes(games: int) -> float:
    command = ["crocgames", "simulate", "halloween-crocs", f"--games={games}", "--workers=1"]
    process = psutil.Popen([sys.executable, "-m", *command], stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.01)
    return peak / 1e6


def our_loop(games: int = 5000) -> float:
    game, moves, started = crocgames.load("halloween-crocs", players=4), 0, time.perf_counter()
    for _ in range(games):
        state = game.new_state()
        while state.actor is not None:
            state.apply(state.random_move(RNG))
            moves += 1
    return moves / (time.perf_counter() - started)


def peer_loop(games: int = 2500) -> float:
    moves, started = 0, time.perf_counter()
    for _ in range(games):
        state = PEER.new_initial_state()
        while not state.is_terminal():
            # Its chance is uniform, so it needs no odds.
            state.apply_action(RNG.choice(state.legal_actions()))
            moves += 1
    return moves / (time.perf_counter() - started)


def peer_native(deals: int = 20, playouts: int = 1000, samples: int = 100) -> float:
    """Only its search plays whole games in C++. It counts no moves, so a sample gives those."""
    rollouts = pyspiel.RandomRolloutEvaluator(playouts, 1)
    search = pyspiel.MCTSBot(PEER, rollouts, 2.0, 1, 1000, False, 1, False)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    moves = seconds = 0.0
    for _ in range(deals):
        dealt = PEER.new_initial_state()
        while dealt.is_chance_node():
            dealt.apply_action(RNG.choice(dealt.legal_actions()))
        for _ in range(samples):
            ended = dealt.clone()
            pyspiel.evaluate_bots(ended, bots, RNG.getrandbits(30))
            moves += (len(ended.history()) - len(dealt.history())) * playouts / samples
        started = time.perf_counter()
        search.mcts_search(dealt)
        seconds += time.perf_counter() - started
    return moves / seconds


MEASURES: dict[str, Callable[[], float]] = {
    "OpenSpiel in C++": peer_native,
    "Halloween Crocs, simulate": partial(simulated, "halloween-crocs", 200_000, 1),
    "Halloween Crocs, two workers": partial(simulated, "halloween-crocs", 400_000, 2),
    "Kroko Loko, simulate": partial(simulated, "kroko-loko", 100_000, 1),
    "OpenSpiel from Python": peer_loop,
    "Halloween Crocs from Python": our_loop,
}


def main() -> None:
    runs = [{name: measure() for name, measure in MEASURES.items()} for _ in range(RUNS)]
    peer = ""
    for name in MEASURES:
        peer = name if name.startswith("OpenSpiel") else peer
        rate = statistics.median(run[name] for run in runs)
        ratio = statistics.median(run[name] / run[peer] for run in runs)
        print(f"{name:<32}{rate / 1e6:6.2f} million moves a second{ratio:7.2f} x")
    for games in (10_000, 3_000_000):
        print(f"Memory for {games:,} games: {peak_megabytes(games):.0f} MB")


if __name__ == "__main__":
    main()
