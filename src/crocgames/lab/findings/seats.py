"""Findings on the order of play: whether it is fair, and what would make it so."""

from collections.abc import Iterator, Sequence
from enum import Enum

from crocgames.lab import fairness
from crocgames.lab.fairness import Verdict
from crocgames.lab.figures import Figures
from crocgames.lab.findings import wording
from crocgames.lab.findings.finding import Finding
from crocgames.lab.remedies import Remedy
from crocgames.lab.study import Study

# Players would notice if a remedy changed a game's length by this part.
NOTICED = 1 / 10


class Outcome(Enum):
    FAIR = "fair"
    NEARER = "more even"


def in_short(figures: Sequence[Figures]) -> str:
    """As in "fair with 3 players, and not fair with 2 and 8 players"."""
    return wording.by_verdict({each.players: fairness.verdict(each) for each in figures})


def of_study(topic: str, study: Study, figures: Sequence[Figures]) -> Finding:
    lines = [f"With {each.players} players {judged(each, study)}" for each in figures]
    doubts = [doubt for each in figures for doubt in _disagreement(study, each, len(figures))]
    return Finding(topic, lines, doubts, "the seats")


def judged(figures: Figures, study: Study | None = None) -> str:
    verdict, worse = fairness.verdict(figures), _worse_bot(figures)
    band = "{:.3g}% to {:.3g}%".format(*(100 * end for end in fairness.band(figures.players)))
    after = f" after {worse.games:,} games" if verdict is Verdict.CLOSE else ""
    told = best_and_worst(figures, study)
    return f"the seats are {verdict.value}{after}: {told}, where {band} is fair."


def best_and_worst(figures: Figures, study: Study | None) -> str:
    """Of the bot whose seats are less even. An open verdict gets the margins that explain it."""
    worse = _worse_bot(figures)
    write = wording.with_margin if fairness.is_open(figures) else wording.figure
    best, *_, worst = sorted(range(worse.players), key=lambda place: -worse.seats[place].value)
    among = f"among {study.check if worse.bot_number else study.bot} bots " if study else ""
    return (
        f"{among}the {wording.ordinal(best)} to play wins {write(worse.seats[best])} "
        f"and the {wording.ordinal(worst)} {write(worse.seats[worst])}"
    )


def _worse_bot(figures: Figures) -> Figures:
    """The one that settles the verdict, or keeps it open."""
    end = 0 if fairness.verdict(figures) is Verdict.UNFAIR else 1
    return max(figures.bots, key=lambda bot: fairness.gap_bounds(bot)[end])


def _disagreement(study: Study, figures: Figures, counts: int) -> Iterator[str]:
    """Where the seats may be unfair, and one of them surely differs by enough to matter."""
    second, players = figures.check, figures.players
    if not second or fairness.verdict(figures) is Verdict.FAIR:
        return
    sure = fairness.sure_differences(figures, second, counts * players)
    if max(sure.values(), default=0) > fairness.TOLERANCE / 2 / players:
        place = max(sure, key=sure.__getitem__)
        one, other = (wording.figure(each.seats[place]) for each in (figures, second))
        yield (
            f"With {players} players the {wording.ordinal(place)} to play wins {one} among "
            f"{study.bot} bots, but {other} among {study.check} bots."
        )


def advice(figures: Sequence[Figures], remedies: Sequence[Remedy]) -> Iterator[str]:
    """What to change, in two sentences at most."""
    verdicts = {each.players: fairness.verdict(each) for each in figures}
    outcomes: dict[str, dict[int, Outcome]] = {}
    for remedy in remedies:
        is_fair = fairness.verdict(remedy.after) is Verdict.FAIR
        by_players = outcomes.setdefault(_flags(remedy), {})
        by_players[remedy.after.players] = Outcome.FAIR if is_fair else Outcome.NEARER
        del verdicts[remedy.after.players]
    longer = {_flags(remedy) for remedy in remedies if max(_growths(remedy)) > NOTICED}
    clauses = [
        f"{flags} makes the seats {wording.by_verdict(each)}"
        + ", but games longer" * (flags in longer)
        for flags, each in outcomes.items()
    ]
    if clauses:
        yield f"On fresh games, {'; '.join(clauses)}."
    if unfair := [players for players, each in verdicts.items() if each is Verdict.UNFAIR]:
        yield f"No remedy was confirmed with {wording.counts(unfair)}, so take turns to start."
    elif undecided := [players for players, each in verdicts.items() if each is not Verdict.FAIR]:
        yield f"With {wording.counts(undecided)}, play more --games before you change anything."
    elif not clauses:
        yield "Nothing needs to change."


def of_remedies(study: Study, remedies: Sequence[Remedy], tried: Sequence[Study]) -> Finding:
    sentences = [" ".join(_remedy(study, each)) for each in remedies]
    if tried:
        names = "; ".join(dict.fromkeys(each.name for each in tried))
        counts = wording.counts([*{each.players[0] for each in tried}])
        outcome = "" if remedies else ", and none was confirmed"
        sentences.append(f"These were tried with {counts}{outcome}: {names}.")
        sentences += [
            f"{label} ({option}): now {study.options[option]}."
            for option, label in study.statistics.option_labels.items()
            if any(f"{option}=" in each.name for each in remedies)
        ]
    return Finding("What would make it fairer?", sentences)


def _remedy(study: Study, remedy: Remedy) -> Iterator[str]:
    before, after = remedy.before, remedy.after
    yield f"With {after.players} players, {_flags(remedy)} surely helps."
    yield f"Then {judged(after, study)}"
    if max(map(abs, _growths(remedy))) > NOTICED:
        yield f"A game then takes {wording.turns([after])} instead of {wording.turns([before])}."


def _growths(remedy: Remedy) -> list[float]:
    """By what part it lengthens each bot's games."""
    pairs = zip(remedy.before.bots, remedy.after.bots, strict=False)
    return [now.turns / was.turns - 1 for was, now in pairs]


def _flags(remedy: Remedy) -> str:
    return " ".join(f"--set {change}" for change in remedy.name.split(", "))
