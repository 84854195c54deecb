"""`crocgames lab compare`"""

from functools import partial
from typing import Annotated

import typer

from crocgames.cli import game_options as flags
from crocgames.cli.lab import arguments, rule_sets
from crocgames.cli.terminal import bot_failures_told
from crocgames.config.text_files import errors_in
from crocgames.core.errors import InvalidOptions
from crocgames.core.extras import needing


def compare(
    given: arguments.Paged,
    game: flags.GameName,
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[A.toml B.toml ...]",
            help="Rules files, or decks as for --deck. One file with several decks gives them all.",
        ),
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OPTION=0..2", help="Try each value of an option or deck.CARD; also as a,b,c."
        ),
    ] = None,
) -> None:
    """Set rule sets beside the first of them. A single one is set beside the defaults."""
    with bot_failures_told():
        with needing("lab"):
            from crocgames.cli.lab import runs
            from crocgames.lab.report import Comparison
            from crocgames.lab.study import Study
        rules, deck, settings, players = given.rules, given.deck, given.settings, given.players
        inputs = flags.files_read(rules, deck, *(files or ()))
        page, how = runs.page_to_write(given, "comparison.html", inputs), runs.settings_of(given)
        if not vary:
            varied, sets = "", rule_sets.named(game, files or (), rules, deck, settings)
        elif files or vary[1:]:
            raise InvalidOptions(
                "--vary tries one option. Fix the rest with --rules, --deck or --set."
            )
        else:
            base = given.options(game)
            varied, sets = rule_sets.varied(game, vary[0], base)
        stated = {options["players"] for _, options in sets if "players" in options}
        if len(stated) > 1 and not players:
            raise InvalidOptions("These differ in players. Say with --players where to compare.")
        counts = arguments.player_counts(game, players, {"players": min(stated)} if stated else {})
        studies = []
        for number, (name, options) in enumerate(sets):
            with errors_in(name):
                chosen = arguments.games_for(game, counts, options)
            studies.append(Study(name, chosen, how, stage=str(number or ""), rivals=len(sets) - 1))
        present = rule_sets.unchanged(game, sets, base) if varied else ""
    compared = partial(Comparison, studies, varied=varied, present=present)
    runs.publish(studies, compared, given, page)
