"""What the adapters share."""

import random
from collections.abc import Mapping

from crocgames.core import contract
from crocgames.core.engine import constants
from crocgames.core.errors import InvalidOptions, unknown
from crocgames.core.game import Game, State
from crocgames.core.learning import episodes

RENDER_MODES = ["ansi", "human"]
SETTINGS = ("players", "recall", "bots", "seat", "render_mode")


def rewards(state: State) -> list[float]:
    winners, players = state.winners(), state.game.players
    return [
        episodes.reward(constants.WIN // len(winners) * (seat in winners), players)
        if winners
        else 0.0
        for seat in range(players)
    ]


def let_chance_act(state: State, rng: random.Random) -> None:
    while state.actor == constants.CHANCE:
        state.apply(state.random_move(rng))


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise InvalidOptions(unknown("render_mode", mode, RENDER_MODES))
    return mode


def check_reset_options(game: Game, options: Mapping[str, object] | None) -> None:
    """Other keys pass, since wrappers and the libraries' own tests send theirs."""
    for name in options or ():
        if name in SETTINGS or name in game.options:
            raise InvalidOptions(f"Give {name} when the environment is made, not to reset().")


def rendered(state: State, seat: int | None, mode: str | None) -> str | None:
    names = [f"player_{each:<2}" for each in range(state.game.players)]
    lines = contract.spec_of(state.game).text_board.draw(
        state.view(seat), state.game.options, names, True
    )
    text = "\n".join("".join(words for words, _ in line).rstrip() for line in lines)
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None
