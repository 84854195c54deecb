"""How often `gentle` ever leads a child who taps at random by four, and how often any bot must."""

import random
from itertools import product

import crocgames

LEAD = 4
GAMES = 5000
SIZES = {12: {"land": 4, "water": 4, "air": 4}, 28: {}}


def share_of_long_leads(options: dict[str, int], games: int) -> float:
    """The two take turns to start."""
    game, rng, long_leads = crocgames.load("kroko-loko", **options), random.Random(1), 0
    for number in range(games):
        state, bot, seat = game.new_state(), game.bot("gentle", seed=number), number % 2
        while state.actor is not None:
            is_bots = state.actor == seat and len(state.moves()) > 1
            state.apply(bot.choose(state.observe(seat)) if is_bots else state.random_move(rng))
            if state.scores()[seat] - state.scores()[1 - seat] >= LEAD:
                long_leads += 1
                break
    return long_leads / games


def least_share(cards: int, only_from_longer: bool = False) -> float:
    """For a bot that could find or miss at will. It must still steal, and take a card after `any`.

    The child finds a card on two faces in six: on `any`, and on one habitat for any card it turns.
    """
    chances: dict[tuple[int, int, bool], float] = {}

    def chance(bot: int, child: int, is_bots_turn: bool) -> float:
        return 1 if bot - child >= LEAD else chances.get((bot, child, is_bots_turn), 0)

    for taken, _ in product(reversed(range(cards)), range(200)):
        for bot in range(taken + 1):
            child = taken - bot
            same, found = chance(bot, child, False), chance(bot + 1, child, False)
            robs = child > (bot if only_from_longer else 0)
            stolen = chance(bot + 1, child - 1, False) if robs else same
            chances[bot, child, True] = (3 * min(same, found) + found + stolen + same) / 6
            same, found = chance(bot, child, True), chance(bot, child + 1, True)
            robs = bot > (child if only_from_longer else 0)
            stolen = chance(bot - 1, child + 1, True) if robs else same
            chances[bot, child, False] = (2 * found + stolen + 3 * same) / 6
    return (chances[0, 0, True] + chances[0, 0, False]) / 2


if __name__ == "__main__":
    for cards, options in SIZES.items():
        print(
            f"{cards} cards: gentle {share_of_long_leads(options, GAMES):.1%}, "
            f"any bot at least {least_share(cards):.1%}, or {least_share(cards, True):.1%} "
            "if only a longer crocodile could be robbed"
        )
