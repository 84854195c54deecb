"""`crocgames lab report`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crocgames.cli import game_options as flags
from crocgames.cli.lab import arguments
from crocgames.cli.terminal import bot_failures_told
from crocgames.core.engine import constants
from crocgames.core.errors import InvalidOptions
from crocgames.core.extras import needing
from crocgames.games import registry

if TYPE_CHECKING:
    from crocgames.lab.real_games import RealGames


def report(
    given: arguments.Paged,
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME",
            help=f"{' or '.join(registry.SPECS)}. With --records it may be left out.",
            autocompletion=lambda: [*registry.SPECS],
        ),
    ] = None,
    records: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Games from crocgames export, to set beside bots."),
    ] = None,
) -> None:
    """Write a page on one deck, or on real games: seats, length, skill and each card."""
    with bot_failures_told():
        with needing("lab"):
            from crocgames.cli.lab import runs
            from crocgames.lab import records_report
            from crocgames.lab.remedies import Remedies
            from crocgames.lab.report import DesignReport
            from crocgames.lab.study import Study
        inputs = [*flags.files_read(given.rules, given.deck), records]
        page, how = runs.page_to_write(given, "report.html", inputs), runs.settings_of(given)
        if records:
            if given.rules or given.deck or given.settings:
                raise InvalidOptions(
                    "Records bring their rules. Leave out --rules, --deck and --set."
                )
            real = _real_games(records, game, given.players)
            studies = records_report.studies_for(real, how)
        elif game is None or game.endswith(".jsonl"):
            raise InvalidOptions(f"Name a game, {' or '.join(registry.SPECS)}, or give --records.")
        else:
            options = given.options(game)
            counts = arguments.player_counts(game, given.players, options)
            name = arguments.name_of([given.rules, given.deck], given.settings)
            chosen = arguments.games_for(game, counts, options)
            studies = [Study(name, chosen, how, with_experiments=True)]
    if records:
        runs.publish(studies, partial(records_report.RecordsReport, real, studies), given, page)
    else:
        remedies = Remedies(studies[0])
        on_the_design = partial(DesignReport, studies[0], remedies=remedies)
        runs.publish(studies, on_the_design, given, page, remedies.search)


def _real_games(path: Path, game: str | None, players: str | None) -> "RealGames":
    from crocgames.lab.real_games import RealGames

    allowed = range(2, constants.MAX_SEATS + 1) if game is None else registry.find(game).players
    real = RealGames(
        path, game, None if players is None else arguments.listed_counts(players, allowed)
    )
    if not real.rule_sets:
        asked = " of the kind asked for" if real.not_asked_for else ""
        raise InvalidOptions(f"{path} has no finished game{asked}.")
    return real
