"""How often `gentle` ever leads a child by four, and how often any bot must."""

import random
from functools import cache
from itertools import product

import opponents

import crocgames
from crocgames.core import contract
from crocgames.core.bots.built_in import BuiltInBot
from crocgames.tables import memory

LEAD = 4
GAMES = 5000
REMATCHES = {12: 1000, 28: 500}
CHILDREN = ("Blind", "HoldsOne", "HoldsThree", "HoldsSix", "Greedy")
SIZES = {12: {"land": 4, "water": 4, "air": 4}, 28: {}}


def share_of_long_leads(options: dict[str, int], games: int, told: int | None = None) -> float:
    """Against a child who taps cards at random, and keeps her finds. They take turns to start."""
    game, rng, long_leads = crocgames.load("kroko-loko", **options), random.Random(1), 0
    for number in range(games):
        state, seat = game.new_state(), number % 2
        bot = BuiltInBot(contract.spec_of(game), "gentle", number, memory=told)
        while state.actor is not None:
            is_bots = state.actor == seat and len(state.moves()) > 1
            move = bot.choose(state.observe(seat)) if is_bots else state.random_move(rng)
            state.apply("keep" if str(move) == "leave" and not is_bots else move)
            if state.scores()[seat] - state.scores()[1 - seat] >= LEAD:
                long_leads += 1
                break
    return long_leads / games


def rematches(child: type[opponents.Child], options: dict[str, int], games: int) -> str:
    """As at a table: it takes her for a beginner at first, and then follows her memory."""
    game, rng = crocgames.load("kroko-loko", **options), random.Random(1)
    told = all_told = wins = long_leads = 0
    for number in range(games):
        state, seat, lead = game.new_state(), number % 2, 0
        bot = BuiltInBot(contract.spec_of(game), "gentle", number, memory=told)
        players = {seat: bot, 1 - seat: child(game, number)}
        while (actor := state.actor) is not None:
            is_choice = actor in players and len(state.moves()) > 1
            move = players[actor].choose(state.observe(actor)) if is_choice else None
            state.apply(state.random_move(rng) if move is None else move)
            lead = max(lead, state.scores()[seat] - state.scores()[1 - seat])
        wins += (seat in state.winners()) / len(state.winners())
        long_leads += lead >= LEAD
        told = memory.blended(told, memory.measured(game, state.record()["moves"])[1 - seat])
        all_told += told
    return (
        f"memory {all_told / games:.0f}%, gentle wins {wins / games:.0%} "
        f"and leads by four in {long_leads / games:.0%}"
    )


@cache
def least_shares(table: tuple[tuple[int, int], ...], cards: int) -> list[list[float]]:
    """For the bot that does all it can to avoid a long lead, but cannot see unturned cards.

    `table` has each habitat's unturned and known cards. The answer is by the bot's pieces, and then
    by whether it is the bot's turn.
    """
    left, unturned = sum(map(sum, table)), sum(new for new, _ in table)
    taken = cards - left
    shares = [[float(2 * bot - taken >= LEAD)] * 2 for bot in range(taken + 1)]

    def after(habitat: int, new: int, known: int) -> list[list[float]]:
        changed = (table[habitat][0] + new, table[habitat][1] + known)
        rest = table[:habitat] + table[habitat + 1 :]
        return least_shares(tuple(sorted([*rest, changed])), cards)

    def flip(face: int, bot: int, is_bots: bool) -> float:
        guess, choices = 0.0, []
        for habitat, (new, known) in enumerate(table):
            finds = face in (habitat, len(table))
            pieces = bot + (finds and is_bots)
            if new:
                guess += new / unturned * after(habitat, -1, not finds)[pieces][not is_bots]
            if known:
                following = after(habitat, 0, -1) if finds else shares
                choices += [following[pieces][not is_bots]] * known
        choices += [guess] * unturned
        return min(choices) if is_bots else sum(choices) / left

    for _, bot, is_bots in product(range(40 if left else 0), range(taken + 1), (False, True)):
        if 2 * bot - taken < LEAD:
            robbed = min(bot + 1, taken) if is_bots else max(bot - 1, 0)
            flips = sum(flip(face, bot, is_bots) for face in range(len(table) + 1))
            shares[bot][is_bots] = (
                flips + shares[robbed][not is_bots] + shares[bot][not is_bots]
            ) / 6
    return shares


if __name__ == "__main__":
    print(f"12 cards: any bot at least {sum(least_shares(((4, 0),) * 3, 12)[0]) / 2:.1%}")
    for cards, options in SIZES.items():
        declining = share_of_long_leads({**options, "may_decline": True}, GAMES, 0)
        print(
            f"{cards} cards: gentle {share_of_long_leads(options, GAMES):.1%}, "
            f"in a first game {share_of_long_leads(options, GAMES, 0):.1%}, "
            f"or {declining:.1%} if finds may be left"
        )
        for name in CHILDREN:
            print(f"  {name}: {rematches(getattr(opponents, name), options, REMATCHES[cards])}")
