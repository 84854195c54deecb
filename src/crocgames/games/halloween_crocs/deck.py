"""The deck that a game is played with."""

from collections.abc import Mapping
from typing import Any

from crocgames.core.errors import InvalidOptions
from crocgames.games.halloween_crocs import cards

DEFAULT = {name: kind.copies for name, kind in cards.BY_NAME.items()}
PLAYERS_A_DECK = 8


def in_play(options: Mapping[str, Any], players: int) -> list[int]:
    """The count of each card, doubled for a large party."""
    copies = 1 if players <= PLAYERS_A_DECK else 2
    counts = options["deck"]
    return [counts.get(name, 0) * copies for name in cards.NAMES]


def check(players: int, options: Mapping[str, Any]) -> None:
    counts = in_play(options, players)
    size, candies, slots = sum(counts), sum(counts[: cards.CANDY_KINDS]), options["slots"]
    needed = options["hand_size"] * players + options["catch_up"] + 1
    deck = "The deck" if players <= PLAYERS_A_DECK else "The doubled deck"
    if size < needed:
        raise InvalidOptions(
            f"{deck} is too small: it has {size} cards, and {players} players need {needed}.",
            reason="small_deck",
            cards=size,
            players=players,
            needed=needed,
        )
    if size > cards.MAX_CARDS:
        raise InvalidOptions(
            f"{deck} is too large: it has {size:,} cards, and the most is {cards.MAX_CARDS:,}.",
            reason="large_deck",
            cards=size,
            players=players,
            most=cards.MAX_CARDS,
        )
    if candies < slots:
        raise InvalidOptions(
            f"{deck} has too few candies: {candies}, and it takes {slots} to end a round.",
            reason="few_candies",
            candies=candies,
            needed=slots,
        )
