"""`crocgames solve`"""

import json

import typer

from crocgames.cli import game_options as flags
from crocgames.cli.terminal import fail, mistakes_told, say
from crocgames.core import contract


def solve(
    game: flags.GameName,
    players: flags.Players = None,
    settings: flags.Settings = None,
    rules: flags.RulesFile = None,
    deck: flags.DeckFile = None,
    as_json: flags.AsJson = False,
) -> None:
    """Work out exactly how a game goes between perfect players."""
    with mistakes_told():
        chosen = flags.game_from(game, players, flags.options_from(game, rules, deck, settings))
        spec = contract.spec_of(chosen)
        if spec.solver is None:
            fail(f"{spec.title} has no exact solution. Try: crocgames simulate {spec.name}")
        solution = chosen.solve()
    share = solution.value(chosen.new_state())[chosen.options["first"]]
    if as_json:
        found = {"first_seat_win_share": share, "positions": solution.positions}
        typer.echo(json.dumps({"game": chosen.name, "options": chosen.options, **found}))
    else:
        say(f"{spec.title} between perfect players, over {solution.positions:,} positions:")
        say(f"the first to play wins {share:.4%}, with a tie as half.")
