"""Bots against each other, with the seats shuffled."""

import math
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce
from operator import add

from crocgames.core import contract
from crocgames.core.bots.playouts import Playouts
from crocgames.core.bots.seating import Seating
from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED
from crocgames.core.game import Game
from crocgames.core.options import whole_number
from crocgames.core.spec import Json
from crocgames.simulation import lineups
from crocgames.simulation.lineups import Seater
from crocgames.simulation.workers import Workers

MAX_GAMES = 10**12
# Jobs are short, so that they share out evenly and Ctrl-C takes effect soon.
COMPILED_GAMES_A_JOB = 4000 if COMPILED else 40
OTHER_GAMES_A_JOB = 2
Z_95 = 1.959964


@dataclass(frozen=True)
class Tally:
    """Whole numbers only, so that how the games are shared out changes no result."""

    moves: int
    turns: int
    longest: int
    limited: int
    seat_shares: list[int]
    bot_shares: list[int]

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.moves + other.moves,
            self.turns + other.turns,
            max(self.longest, other.longest),
            self.limited + other.limited,
            [*map(add, self.seat_shares, other.seat_shares)],
            [*map(add, self.bot_shares, other.bot_shares)],
        )


def simulate(game: Game, bots: Sequence[str], games: int, seed: int, workers: Workers) -> Json:
    """One bot fills every seat; otherwise there is one for each."""
    whole_number("games", games, 1, MAX_GAMES)
    lineup = lineups.seat(game, bots)
    size = COMPILED_GAMES_A_JOB if lineups.policy_for(game, lineup) else OTHER_GAMES_A_JOB
    started = time.perf_counter()
    jobs = (
        partial(_play, workers.run, game, lineup, seed, range(start, min(start + size, games)))
        for start in range(0, games, size)
    )
    tally = reduce(add, (workers if games > size else Workers()).results(jobs))
    by_seat = [share / (games * constants.WIN) for share in tally.seat_shares]
    by_bot = [share / (games * constants.WIN) for share in tally.bot_shares]
    return {
        "game": game.name,
        "players": game.players,
        "options": game.options,
        "bots": lineup,
        "seed": seed,
        "games": games,
        "moves": tally.moves,
        "seconds": time.perf_counter() - started,
        "turns": {"mean": tally.turns / games, "max": tally.longest},
        "ended_by_turn_limit": tally.limited,
        "win_share_by_seat": by_seat,
        "win_share_by_bot": by_bot,
        "interval_by_seat": [interval(share, games) for share in by_seat],
        "interval_by_bot": [interval(share, games) for share in by_bot],
    }


def interval(share: float, games: float, z: float = Z_95) -> list[float]:
    """Wilson's. Split ties vary less than wins and losses, so then it errs on the wide side."""
    pull = z**2 / games
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
    return [max(middle - reach, 0.0), min(middle + reach, 1.0)]


def _play(run: str, game: Game, lineup: list[str], seed: int, numbers: range) -> Tally:
    policy = lineups.policy_for(game, lineup)
    if policy is None:
        return lineups.play_job(run, lineup, partial(_play_all, game, lineup, seed, numbers))
    playouts = Playouts(policy, [contract.spec_of(game).bots.level(bot) for bot in lineup], seed)
    playouts.run(numbers.start, numbers.stop)
    return Tally(
        playouts.moves,
        playouts.turns,
        playouts.longest,
        playouts.limited,
        playouts.seat_shares[: game.players],
        playouts.bot_shares[: game.players],
    )


def _play_all(game: Game, lineup: list[str], seed: int, numbers: range, seater: Seater) -> Tally:
    return reduce(add, (_play_in_python(game, lineup, seed, number, seater) for number in numbers))


def _play_in_python(game: Game, lineup: list[str], seed: int, number: int, seater: Seater) -> Tally:
    seated = Seating(game.players, seed).bots_by_seat(number)
    state = game.new_state()
    chance = partial(state.random_move, random.Random(f"chance {seed} {number}"))
    bots = [lineup[bot] for bot in seated]
    moves = sum(1 for _ in lineups.play_in_python(state, bots, f"{seed} {number}", chance, seater))
    winners = state.winners()
    shares = [constants.WIN // len(winners) * (seat in winners) for seat in range(game.players)]
    turns = contract.turns(state)
    limited = int(state.ended_by == "turn_limit")
    by_bot = [shares[seated.index(bot)] for bot in range(game.players)]
    return Tally(moves, turns, turns, limited, shares, by_bot)
