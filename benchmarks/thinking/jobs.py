"""Does the job that each line of its input names, and answers with a digest of the result.

It runs on earlier releases too, and in Pyodide.
"""

import hashlib
import json
import random
import sys
from functools import cache

import crocgames
from crocgames.analysis import mistakes, replays, review
from crocgames.core import contract
from crocgames.core.bots.playouts import Playouts

HALLOWEEN = "halloween-crocs"


def games(level: str, players: int, count: int) -> object:
    game = crocgames.load(HALLOWEEN, players)
    policy, number = contract.new_policy(game), contract.spec_of(game).bots.level(level)
    policy.prepare(number, True)
    playouts = Playouts(policy, [number] * players, 1)
    playouts.run(0, count)
    return playouts.moves, playouts.turns, playouts.seat_shares


@cache
def record(name: str, players: int) -> bytes:
    game = crocgames.load(name, players)
    state, rng, bot = game.new_state(), random.Random(1), game.bot("medium", seed=1)
    while state.actor is not None:
        is_chance = state.actor == crocgames.CHANCE
        state.apply(state.random_move(rng) if is_chance else bot.choose(state.observe(state.actor)))
    return json.dumps(state.record()).encode()


def chart(name: str, players: int) -> object:
    *_, found = review.review_gradually(record(name, players), 0, may_solve=False)
    return found["points"]


def costliest(players: int) -> object:
    """Of the first two seats."""
    played = replays.read(record(HALLOWEEN, players))[0]
    return [[*mistakes.costliest_gradually(played, seat)][-1] for seat in range(2)]


if __name__ == "__main__":
    for line in sys.stdin:
        job, *arguments = json.loads(line)
        result = {"games": games, "chart": chart, "costliest": costliest}[job](*arguments)
        print(hashlib.sha256(json.dumps(result).encode()).hexdigest(), flush=True)
