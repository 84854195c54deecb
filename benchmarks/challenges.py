"""How often a good player earns the ladder's stars, without aiming for a challenge."""

import random

import crocgames
from crocgames.core import contract
from crocgames.games.halloween_crocs import challenges

DUELS = 500
PLAYERS = ("trained", "medium")


def rates(player: str, level: str, duels: int) -> tuple[float, float]:
    """The shares of the duels that are won, and in which the challenge is met."""
    game = crocgames.load("halloween-crocs", players=2)
    won = met = 0
    for seed in range(duels):
        state, rng = game.new_state(), random.Random(seed)
        bots = game.bot(player, seed=seed), game.bot(level, seed=duels + seed)
        while (actor := state.actor) is not None:
            is_chance = actor == crocgames.CHANCE
            state.apply(
                state.random_move(rng) if is_chance else bots[actor].choose(state.observe(actor))
            )
        won += state.winners() == [0]
        met += bool(challenges.is_met(level, contract.events_since(state, 0, None), state.scores()))
    return won / duels, met / duels


if __name__ == "__main__":
    for level in challenges.CHALLENGES:
        for player in PLAYERS:
            won, met = rates(player, level, DUELS)
            print(f"{player} against {level}: won {won:.0%}, challenge met {met:.0%}", flush=True)
