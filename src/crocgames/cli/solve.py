"""`crocgames solve`"""

import json

import typer

from crocgames.cli.game_options import AsJson, GameName, Players, Settings, game_from
from crocgames.cli.terminal import fail, mistakes_told, say


def solve(
    game: GameName, players: Players = None, settings: Settings = None, as_json: AsJson = False
) -> None:
    """Work out exactly how a game goes between perfect players."""
    with mistakes_told():
        chosen = game_from(game, 2 if players is None else players, settings)
        entry = chosen._entry
        if entry.solve is None:
            fail(f"{entry.title} has no exact solution. Try: crocgames simulate {entry.name}")
        solution = entry.solve(chosen.players, chosen.options)
    if as_json:
        typer.echo(json.dumps({"game": chosen.name, "options": chosen.options, **solution}))
    else:
        say(f"{entry.title} between perfect players, over {solution['positions']:,} positions:")
        say(f"the first to play wins {solution['first_seat_win_share']:.4%}, with a tie as half.")
