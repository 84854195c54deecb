"""It searches: crocgames simulate halloween-crocs --bots examples/sampler.py:Sampler,easy"""

import random


class Sampler:
    def __init__(self, game, seed):
        self.rng = random.Random(seed)

    def choose(self, observation):
        guesses = [observation.sample(self.rng) for _ in range(20)]
        return max(observation.moves, key=lambda move: sum(self.wins(g, move) for g in guesses))

    def wins(self, guess, move):
        state, seat = guess.copy(), guess.actor
        state.apply(move)
        while state.actor is not None:
            state.apply(state.random_move(self.rng))
        return seat in state.winners()
