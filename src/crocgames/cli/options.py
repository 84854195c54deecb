"""`crocgames options`"""

import json

import typer

from crocgames.cli import game_options as flags
from crocgames.cli.terminal import mistakes_told, say
from crocgames.config import rules_files


def options(
    game: flags.GameName,
    players: flags.Players = None,
    settings: flags.Settings = None,
    rules: flags.RulesFile = None,
    deck: flags.DeckFile = None,
    as_json: flags.AsJson = False,
) -> None:
    """Show the complete options that result, as a rules file."""
    with mistakes_told():
        chosen = flags.game_from(game, players, flags.options_from(game, rules, deck, settings))
    if as_json:
        typer.echo(json.dumps(chosen.options))
        return
    for line in rules_files.write(chosen.options).splitlines():
        say(line)
