"""Bots against each other, with the seats rotated."""

import time
from collections.abc import Sequence

from crocgames.core.entry import Json
from crocgames.core.errors import InvalidOptions
from crocgames.core.game import Game
from crocgames.core.options import whole_number
from crocgames.core.playouts import Playouts

MAX_GAMES = 10**12
# Compiled code is deaf to Ctrl-C, so it gets this many games at a time.
BATCH = 500


def simulate(game: Game, bots: Sequence[str], games: int, seed: int) -> Json:
    """One bot fills every seat; otherwise there is one for each."""
    whole_number("games", games, 1, MAX_GAMES)
    if len(bots) not in (1, game.players):
        raise InvalidOptions(
            f"Name one bot, or one for each of the {game.players} players, not {len(bots)}."
        )
    lineup = list(bots) * (game.players // len(bots))
    tactics = game._entry.tactics(game._blank_position())
    playouts = Playouts(tactics, [game._level(bot) for bot in lineup], seed)
    started = time.perf_counter()
    for start in range(0, games, BATCH):
        playouts.run(start, min(start + BATCH, games))
    return {
        "game": game.name,
        "players": game.players,
        "options": game.options,
        "bots": lineup,
        "seed": seed,
        "games": games,
        "moves": playouts.moves,
        "seconds": time.perf_counter() - started,
        "turns": {"mean": playouts.turns / games, "max": playouts.longest},
        "ended_by_turn_limit": playouts.limited,
        "win_share_by_seat": _shares(playouts.seat_shares[: game.players]),
        "win_share_by_bot": _shares(playouts.bot_shares[: game.players]),
    }


def _shares(counts: Sequence[int]) -> list[float]:
    return [count / sum(counts) for count in counts]
