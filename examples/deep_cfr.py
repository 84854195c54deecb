"""Runs OpenSpiel's Deep CFR on Mini Crocs, and prints the result's exploitability.

pip install ".[openspiel]" torch dm-tree
python examples/deep_cfr.py

Each traversal tries every move of one seat to the end of the game. So a whole game is far too
deep, and ends in a RecursionError. `halloween_crocs(turn_limit=6,history=32)` is within reach.
"""

import pyspiel
import torch
from open_spiel.python.algorithms.exploitability import exploitability
from open_spiel.python.policy import tabular_policy_from_callable
from open_spiel.python.pytorch.deep_cfr import DeepCFRSolver

import crocgames.rl.openspiel  # noqa: F401 (it registers the games)

# The networks are so small that more threads only get in each other's way.
torch.set_num_threads(1)


def train(game, iterations=5, traversals=100):
    solver = DeepCFRSolver(
        game,
        policy_network_layers=(32,),
        advantage_network_layers=(32,),
        num_iterations=iterations,
        num_traversals=traversals,
        learning_rate=0.01,
        # By default it sets aside a million tensors, and learns even from the unfilled ones.
        memory_capacity=10_000,
        batch_size_advantage=64,
        batch_size_strategy=64,
        advantage_network_train_steps=60,
        policy_network_train_steps=300,
    )
    solver.solve()

    def policy(state):
        """The network leaves some probability on illegal actions."""
        odds = {action: float(each) for action, each in solver.action_probabilities(state).items()}
        return {action: each / sum(odds.values()) for action, each in odds.items()}

    return policy


if __name__ == "__main__":
    game = pyspiel.load_game("mini_crocs")
    found = exploitability(game, tabular_policy_from_callable(game, train(game)))
    print(f"Exploitability: {found:.3f}")
