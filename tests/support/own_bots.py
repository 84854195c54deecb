"""Bots as users might write them, well and badly."""

import os
from pathlib import Path

FILE = Path(__file__)


class First:
    def __init__(self, game, seed):
        pass

    def choose(self, observation):
        print("thinking aloud")
        return str(observation.moves[0])


class OnlyKroko(First):
    def __init__(self, game, seed):
        assert game.name == "kroko-loko"

    def choose(self, observation):
        return observation.moves[0]


class Raises(First):
    def choose(self, observation):
        return observation.moves[0] if observation.view["turns"] < 3 else 1 / 0


class Cheats(First):
    def choose(self, observation):
        return "pass"


class Forgets(First):
    def choose(self, observation):
        pass


class Vanishes(First):
    def choose(self, observation):
        os._exit(1)
