"""OpenSpiel's Python ISMCTS as a bot. It is handed a made-up state, so it cannot peek."""

import random

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import crocgames.rl.openspiel  # noqa: F401 (it registers the games)
from crocgames.rl.encoding import Encoding

SIMULATIONS = 100


class Ismcts:
    def __init__(self, game, seed):
        self.game = pyspiel.load_game("halloween_crocs", {"players": game.players})
        self.encoding, self.rng = Encoding(game), random.Random(seed)
        luck = np.random.RandomState(seed)
        rollouts = mcts.RandomRolloutEvaluator(1, luck)
        self.search = ismcts.ISMCTSBot(self.game, rollouts, 1.0, SIMULATIONS, random_state=luck)
        self.search.set_resampler(
            lambda state, seat: state.resample_from_infostate(seat, luck.rand)
        )

    def choose(self, observation):
        state = self.game.new_initial_state()
        for move in observation.sample(self.rng).record()["moves"]:
            state.apply_action(state.string_to_action(move))
        return self.encoding.move(observation.seat, self.search.step(state))
