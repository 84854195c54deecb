"""An effect in words, with a word on every player count."""

from collections.abc import Sequence

from crocgames.lab.effects import Effect
from crocgames.lab.findings import wording


def told(effect: Effect, up: str, down: str, unit: str, unsure: str) -> str | None:
    """As in "up by 5 points with 2 players, and down by 2 with 4". None if nothing is sure."""

    def where(side: int) -> list[int]:
        return [players for players in effect.by_players if effect.side(players) == side]

    clauses = [
        f"{verb} {wording.sizes({n: effect.by_players[n] for n in counts}, unit)}"
        for verb, counts in ((up, where(1)), (down, where(-1)))
        if counts
    ]
    if clauses:
        rest = where(0)
        return ", and ".join(clauses) + (f". {unsure} with {wording.counts(rest)}" if rest else "")
    if (overall := effect.overall) and overall.side(0, effect.among):
        return (
            f"{up if overall.value > 0 else down} by {wording.size(overall, unit)} "
            f"on average over {wording.counts([*effect.by_players])}"
        )
    return None


def dispute(effect: Effect, about: str, bots: Sequence[str], unit: str) -> str:
    """With the figures of the count at which the bots are furthest apart."""
    counts = effect.disputed
    worst = max(counts, key=lambda n: abs(effect.by_players[n].value - effect.checked[n].value))
    first, second = (
        wording.figure(each[worst], not unit, signed=True)
        for each in (effect.by_players, effect.checked)
    )
    where = f" depends on the bot with {wording.counts(counts)}"
    example = f". With {worst}" if counts[1:] else ":"
    return (
        f"{about}{where}{example} it is "
        f"{first} {unit or 'points'} for {bots[0]} and {second} for {bots[1]}."
    )
