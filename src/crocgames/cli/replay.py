"""`crocgames replay`"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

import typer

from crocgames.analysis import replays
from crocgames.cli.terminal import mistakes_told, say
from crocgames.core import tournament


def replay(
    file: Annotated[
        typer.FileBinaryRead,
        typer.Argument(metavar="FILE", help="A record, or a tournament's list of them."),
    ],
) -> None:
    """Check a saved game and tell it in words."""
    with mistakes_told():
        rounds = replays.read(file.read(replays.MAX_BYTES + 1))
    for number, played in enumerate(rounds, 1):
        if len(rounds) > 1:
            say(f"Round {number}")
        for line in _story(played):
            say(line)
        if len(rounds) > 1:
            say()
    if len(rounds) > 1 and (totals := replays.totals(rounds)):
        say(f"Totals: {_scores((name, total) for (name, _), total in totals.items())}.")
        say(f"Highest total: {_listed([name for name, _ in tournament.leaders(totals)])}.")


def _story(played: replays.Replay) -> Iterator[str]:
    names, last = played.record.players, played.last
    entry = last.game._entry
    yield f"{entry.title}: {_listed(names)}."
    turn: list[str] = []
    for state in played.states():
        for event in state._open_events():
            if event["type"] not in ("turn", "end"):
                turn.append(entry.narrate(event, names))
            elif turn:
                yield " ".join(filter(None, turn))
                turn = []
    if any(turn):
        yield " ".join(filter(None, turn))
    if last.ended_by == "turn_limit":
        yield "The turn limit ends the game."
    yield f"Scores: {_scores(zip(names, last.scores(), strict=True))}."
    winners = [names[seat] for seat in last.winners()]
    if not winners:
        yield "The game is not finished."
    else:
        yield f"{_listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}."


def _scores(scores: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {score}" for name, score in scores)


def _listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
