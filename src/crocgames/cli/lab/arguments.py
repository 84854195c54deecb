"""The arguments that the lab's commands share."""

import functools
import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from crocgames.cli import game_options as flags
from crocgames.config.deck_sources import Source
from crocgames.config.text_files import errors_in
from crocgames.core.errors import InvalidOptions, quote
from crocgames.core.game import Game
from crocgames.core.options import whole_number
from crocgames.core.spec import Json
from crocgames.games import registry

MOST_USUAL_PLAYERS = 8
# Neither rulebook gives a playing time, so this is our guess at a family's pace.
TURN_SECONDS = 10.0


@dataclass(frozen=True)
class Shared:
    """The flags of every command."""

    players: Annotated[
        str | None, typer.Option(metavar="2-8", help="Player counts: 4, 2-8 or 2,4,6.")
    ] = None
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="BOT",
            help="For every seat: a level or FILE.py:Class. By default trained, or else medium.",
        ),
    ] = None
    check: Annotated[
        str | None,
        typer.Option(metavar="BOT", help="A second bot that plays the games again, or none."),
    ] = None
    games: Annotated[
        int | None,
        typer.Option(
            help="Games for each player count and bot. A close verdict gets more.",
            show_default=False,
        ),
    ] = None
    turn_seconds: Annotated[
        float, typer.Option(help="How long a turn takes, for lengths in minutes.")
    ] = TURN_SECONDS
    seed: flags.Seed = 0
    workers: flags.Workers = None
    cluster: flags.Cluster = None
    settings: flags.Settings = None
    rules: flags.RulesFile = None
    deck: flags.DeckFile = None
    as_json: flags.AsJson = False

    def options(self, game: str) -> Json:
        return flags.options_from(game, self.rules, self.deck, self.settings)


@dataclass(frozen=True)
class Paged(Shared):
    """Those of a command that writes a page."""

    out: Annotated[Path | None, typer.Option(metavar="FILE.html", help="The page to write.")] = None
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print the figures as CSV and nothing else.")
    ] = False


def with_shared_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer each field of the command's first parameter, a dataclass, as a flag."""
    first, *own = inspect.signature(command).parameters.values()
    shared = inspect.signature(first.annotation).parameters

    @functools.wraps(command)
    def run(**given: Any) -> None:
        command(first.annotation(**{name: given.pop(name) for name in shared}), **given)

    parameters = [*own, *shared.values()]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def span(flag: str, text: str, least: int, most: int) -> range:
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*(?:(?:-|\u2013|\.\.)\s*(\d{1,9})\s*)?", text)):
        raise InvalidOptions(f"{flag} takes a number, or a range like 2-8, not {quote(text)}.")
    low, high = sorted(
        whole_number(flag, int(end or found[1]), least, most) for end in found.groups()
    )
    return range(low, high + 1)


def player_counts(game: str, text: str | None, options: Json) -> list[int]:
    allowed = registry.find(game).players
    if text is None:
        usual = [count for count in allowed if count <= MOST_USUAL_PLAYERS]
        return [options["players"]] if "players" in options else usual
    return listed_counts(text, allowed)


def listed_counts(text: str, allowed: range) -> list[int]:
    spans = (span("--players", part, allowed[0], allowed[-1]) for part in text.split(","))
    return sorted({count for counts in spans for count in counts})


def games_for(game: str, counts: Sequence[int], options: Json) -> list[Game]:
    games = []
    for players in counts:
        with errors_in(f"with {players} players"):
            games.append(flags.game_from(game, players, options))
    return games


def name_of(files: Sequence[str | Path | None], settings: Sequence[str] | None = None) -> str:
    """What a report calls a rule set."""
    parts = [*(Source.of(file).title for file in files if file), *(settings or ())]
    return ", ".join(parts) or "the default rules"
