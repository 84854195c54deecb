"""`crocgames simulate`"""

import json
from typing import Annotated

import typer

from crocgames.analysis import simulation
from crocgames.cli.game_options import AsJson, GameName, Players, Settings, game_from
from crocgames.cli.terminal import mistakes_told, say
from crocgames.core.entry import Json


def simulate(
    game: GameName,
    players: Players = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B,...", help="One bot for every seat, or one for each.")
    ] = "random",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, with the seats rotated."""
    lineup = [bot.strip() for bot in bots.split(",")]
    with mistakes_told():
        chosen = game_from(game, max(len(lineup), 2) if players is None else players, settings)
        result = simulation.simulate(chosen, lineup, games, seed)
    if as_json:
        typer.echo(json.dumps(result))
    else:
        _report(chosen._entry.title, result)


def _report(title: str, result: Json) -> None:
    say(f"{title}, {result['players']} players, seed {result['seed']}")
    say(f"Games: {result['games']:,}, with {result['moves']:,} moves in {result['seconds']:.2f} s")
    say(f"Turns a game: {result['turns']['mean']:.1f} on average, {result['turns']['max']} at most")
    if result["ended_by_turn_limit"]:
        say(f"Games that met the turn limit: {result['ended_by_turn_limit']:,}")
    say()
    say("Wins by bot")
    for bot, share in zip(result["bots"], result["win_share_by_bot"], strict=True):
        say(f"  {bot:<8} {share:6.1%}")
    say()
    say("Wins by seat")
    for seat, share in enumerate(result["win_share_by_seat"]):
        say(f"  seat {seat:<3} {share:6.1%}")
