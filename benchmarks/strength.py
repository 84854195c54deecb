"""How often each bot wins, with the seats shuffled. Words on the command line pick the rows."""

import json
import math
import random
import subprocess
import sys
import time
from pathlib import Path

import crocgames
from crocgames.core import contract
from crocgames.core.bots.playouts import Playouts
from crocgames.core.engine import constants
from crocgames.games.kroko_loko.bots import levels

FILES = {"Ismcts": "openspiel_ismcts.py"}
HOUSE_RULES = [
    *("devil_takes=fours", "overflow=stay", "steal_apples=true", "skeleton_replays=actions"),
    *("hand_size=3", "catch_up=2", "slots=3", "slots=8", "free_discard=true", "apple_penalty=2"),
]
# Each deck has over four times the usual count of some card, which training never deals.
DECKS = {
    "thieves": {"candy1": 10, "candy3": 10, "pirate": 30, "dracula": 15, "mummy": 8, "apple": 2},
    "orchard": {"candy2": 20, "candy4": 12, "apple": 26, "zombie": 30, "skeleton": 13, "bat": 2},
    "reapers": {"candy1": 8, "candy4": 36, "reaper": 9, "devil": 9, "frankenstein": 14, "ghost": 5},
}
# A bot that searches gets fewer games. "medium*3" is three of them.
ROWS = [
    ("halloween-crocs", "easy random", 20_000),
    ("halloween-crocs", "medium random", 20_000),
    ("halloween-crocs", "medium easy", 20_000),
    ("halloween-crocs", "medium Bully", 2500),
    ("halloween-crocs", "trained medium", 20_000),
    ("halloween-crocs", "trained medium*3", 20_000),
    ("halloween-crocs", "trained medium*7", 20_000),
    ("halloween-crocs", "trained medium*15", 20_000),
    ("halloween-crocs", "trained easy", 20_000),
    ("halloween-crocs", "trained Bully", 2500),
    ("halloween-crocs", "trained Bully*3", 2500),
    ("halloween-crocs", "hard trained", 12_000),
    ("halloween-crocs", "hard trained*3", 4000),
    ("halloween-crocs", "hard trained*5", 6000),
    ("halloween-crocs", "hard trained*7", 9600),
    ("halloween-crocs", "hard medium", 5000),
    ("halloween-crocs", "hard medium*3", 1600),
    ("halloween-crocs", "trained Ismcts", 200),  # Fewer, since it takes seconds a game.
    ("kroko-loko", "easy random", 20_000),
    ("kroko-loko", "medium easy", 20_000),
    ("kroko-loko", "medium random", 100_000),
    ("kroko-loko", "hard random", 100_000),
    ("kroko-loko", "hard easy", 100_000),
    ("kroko-loko", "hard medium", 100_000),
    ("kroko-loko", "hard easy easy", 20_000),
    ("kroko-loko", "gentle random", 20_000),
    ("kroko-loko", "gentle HoldsOne", 2500),
    ("kroko-loko", "gentle HoldsThree", 2500),
    ("kroko-loko", "gentle HoldsSix", 2500),
    ("kroko-loko", "gentle Greedy", 2500),
]


def win_share(game: str, bots: str, games: int, setting: str = "") -> str:
    names = []
    for bot, _, copies in (each.partition("*") for each in bots.split()):
        file = Path(__file__).with_name(FILES.get(bot, "opponents.py"))
        names += [bot if bot.islower() else f"{file}:{bot}"] * int(copies or 1)
    flags = [f"--bots={','.join(names)}", f"--games={games}", "--seed=1", "--json"]
    flags += [f"--set={setting}"] if setting else []
    output = subprocess.check_output([sys.executable, "-m", "crocgames", "simulate", game, *flags])
    result = json.loads(output)
    low, high = result["interval_by_bot"][0]
    return f"{result['win_share_by_bot'][0]:.1%} ({low:.1%} to {high:.1%}) of {games:,} games"


def hard_against_greedy(players: int, games: int = 400_000) -> str:
    """The gain is too small for Python's Greedy to show. With no solution, PERFECT plays alike."""
    policy = contract.new_policy(crocgames.load("kroko-loko", players))
    policy.prepare(constants.HARD, True)
    playouts = Playouts(policy, [constants.HARD, *[levels.PERFECT] * (players - 1)], 1)
    playouts.run(0, games)
    share = playouts.bot_shares[0] / constants.WIN / games
    margin = 1.96 * math.sqrt(share * (1 - share) / games)
    return f"{share:.1%} ({share - margin:.1%} to {share + margin:.1%}) of {games:,} games"


def thinking_time(name: str, players: int, decisions: int = 150) -> str:
    """Over decisions with a choice, in games between `hard`s."""
    game, rng, spent = crocgames.load(name, players=players), random.Random(1), []
    state, bot = game.new_state(), game.bot("hard", seed=1)
    while len(spent) < decisions:
        if state.actor is None:
            state = game.new_state()
        elif state.actor == crocgames.CHANCE or len(state.moves()) == 1:
            state.apply(state.random_move(rng))
        else:
            started = time.process_time()
            state.apply(bot.choose(state.observe(state.actor)))
            spent.append(time.process_time() - started)
    return f"{1000 * sum(spent) / decisions:.0f} ms a decision, and {1000 * max(spent):.0f} at most"


def cost_of_trained(players: int) -> str:
    """`simulate` with it in every seat, beside `medium`, without the time to start."""

    def seconds(bot: str, games: int) -> float:
        flags = [f"--bots={bot}", f"--players={players}", f"--games={games}", "--workers=1"]
        command = [sys.executable, "-m", "crocgames", "simulate", "halloween-crocs", *flags]
        started = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - started

    start, games = seconds("trained", 2), 40_000 // players
    ours = (seconds("trained", games) - start) / games
    theirs = (seconds("medium", 10 * games) - start) / games / 10
    return f"{1e6 * ours:.0f} microseconds a game, {ours / theirs:.1f} times medium's"


def main() -> None:
    timed = [("halloween-crocs", n) for n in (2, 4, 8)]
    measures = {f"{game}: {bots}": (win_share, game, bots, games) for game, bots, games in ROWS}
    measures |= {f"kroko-loko: hard Greedy*{n - 1}": (hard_against_greedy, n) for n in (3, 4)}
    decks = {name: f"deck={json.dumps(deck)}" for name, deck in DECKS.items()}
    for name, setting in ({rule: rule for rule in HOUSE_RULES} | decks).items():
        for bots in ("trained medium", "trained medium*3", "trained medium*7"):
            measures[f"with {name}: {bots}"] = win_share, "halloween-crocs", bots, 20_000, setting
    measures |= {f"halloween-crocs: cost for {n}": (cost_of_trained, n) for n in (2, 4, 8, 16)}
    measures |= {f"{game}: time for {n}": (thinking_time, game, n) for game, n in timed}
    for label, (measure, *arguments) in measures.items():
        if all(word in label for word in sys.argv[1:]):
            print(f"{label:<52}{measure(*arguments)}", flush=True)


if __name__ == "__main__":
    main()
