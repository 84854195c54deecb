"""The findings on a tuned deck: whether it meets the aims, and which cards it changes in worth."""

from collections.abc import Iterator, Sequence

from crocgames.analysis.narration import listed
from crocgames.lab.aims import DRIFT, Aims
from crocgames.lab.figures import Figures
from crocgames.lab.findings import seats, wording
from crocgames.lab.study import Study

# A card's worth has moved far if it surely moved, and by this much. Most cards are worth less.
FAR = 0.03
OVERALL = {
    True: "meets every aim, at each player count and with each bot",
    False: "does not meet the aims",
    None: "may meet the aims, but it is too close to call",
}


def in_short(aims: Aims, figures: Sequence[Figures]) -> list[str]:
    low, high = aims.allowed(figures[0])
    aim = (
        f"{low:g} to {high:g} turns"
        if aims.turns
        else f"within {DRIFT:.0%} of the turns that it took"
    )
    lengths = {each.players: aims.length(each) for each in figures}
    return [
        f"A game should take {aim}, and takes {wording.turns(figures)}. "
        f"That {wording.by_verdict(lengths)}.",
        f"The seats are {seats.in_short(figures)}.",
    ]


def by_players(study: Study, figures: Sequence[Figures]) -> Iterator[str]:
    for each in figures:
        lengths = listed(
            f"{bot.turns:.1f} turns among {name} bots "
            f"({wording.minutes(bot.measures['minutes'].value)})"
            for name, bot in zip(study.bots, each.bots, strict=True)
        )
        verdict = wording.sentence(seats.judged(each, study).removesuffix("."))
        yield f"With {each.players} players a game takes {lengths}. {verdict}"


def moved_cards(
    study: Study, figures: Sequence[Figures], before: Sequence[Figures]
) -> Iterator[str]:
    """Each where it moved furthest, and the furthest first."""
    worths = [
        (card, name, new.players, old.gains["cards"][card], worth)
        for now, was in zip(figures, before, strict=True)
        for name, new, old in zip(study.bots, now.bots, was.bots, strict=True)
        for card, worth in new.gains.get("cards", {}).items()
        if card in old.gains["cards"]
    ]
    told = set()
    for card, name, players, first, last in sorted(worths, key=lambda w: -abs(w[4] - w[3]).value):
        change = last - first
        if card not in told and abs(change.value) >= FAR and change.side(0, len(worths)):
            told.add(card)
            one, other = (wording.figure(each, signed=True) for each in (first, last))
            yield (
                f"{study.catalogue.titles[card]}: from {one} to {other} points "
                f"with {players} players, among {name} bots."
            )
