"""The arguments that every command about a game takes."""

import json
from collections.abc import Sequence
from typing import Annotated

import typer

from crocgames.core.errors import InvalidOptions, quote
from crocgames.core.game import Game
from crocgames.games import registry

GameName = Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(registry.ENTRIES))]
Players = Annotated[int | None, typer.Option(help="How many play.", show_default=False)]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="An option or house rule; may be repeated."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


def game_from(name: str, players: int, settings: Sequence[str] | None) -> Game:
    return registry.seated(name, players, dict(map(_setting, settings or ())))


def _setting(text: str) -> tuple[str, object]:
    """A value is JSON where it can be read so (3, true, {"bat": 2}), and otherwise a word."""
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise InvalidOptions(f"--set takes OPTION=VALUE, not {quote(text)}.")
    try:
        return name, json.loads(value.lower())
    except (ValueError, RecursionError):
        return name, value
