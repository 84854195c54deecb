"""Differences at each player count: what a treatment gains, or what a rule set changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from crocgames.core.stats.measures import Experiment, Measure
from crocgames.lab import estimates
from crocgames.lab.estimates import Estimate
from crocgames.lab.figures import Figures
from crocgames.lab.study import Study

Results = Sequence[tuple[Study, list[Figures]]]


@dataclass(frozen=True)
class Effect:
    by_players: dict[int, Estimate]
    checked: dict[int, Estimate]
    """The same for the second bot."""
    among: int
    """How many are looked at together, each a chance for luck to pass as a finding."""

    def side(self, players: int) -> int:
        return self.by_players[players].side(0, self.among)

    @property
    def of_the_second(self) -> "Effect":
        return Effect(self.checked, {}, self.among)

    @property
    def overall(self) -> Estimate | None:
        """The average over the counts, unless opposite effects would cancel in it."""
        parts = [*self.by_players.values()]
        is_one_way = min(part.value for part in parts) * max(part.value for part in parts) >= 0
        return estimates.average(parts) if parts[1:] and is_one_way else None

    @property
    def disputed(self) -> list[int]:
        """The counts at which one bot's effect is surely not the other's, nor even half of it."""
        return [
            players
            for players, second in self.checked.items()
            if (first := self.by_players.get(players))
            and (first - second).side(0, self.among)
            and abs(first.value - second.value) > max(abs(first.value), abs(second.value)) / 2
        ]


@dataclass(frozen=True)
class Contrast:
    """How one rule set differs from the first."""

    study: Study
    figures: list[Figures]
    measures: dict[Measure, Effect]


def of_experiment(
    study: Study, experiment: Experiment, figures: Sequence[Figures]
) -> dict[str, Effect]:
    """By the key of each treatment that was played. Those with no order of their own are ranked."""
    keys = [treatment.key for treatment in experiment.treatments(study.options)]
    among = len(keys) * (len(figures) + 1)

    def gains(some: Sequence[Figures], key: str) -> dict[int, Estimate]:
        return {e.players: gain for e in some if (gain := e.gains[experiment.key].get(key))}

    effects = {
        key: Effect(gains(figures, key), gains(_checks(figures), key), among) for key in keys
    }
    played = [key for key in keys if effects[key].by_players]
    if not experiment.is_ordered:
        played.sort(key=lambda key: -max(each.value for each in effects[key].by_players.values()))
    return {key: effects[key] for key in played}


def against_the_first(results: Results) -> Iterator[Contrast]:
    (first, before), *others = results
    # Quantiles move in whole turns, and their margins do not add up as the others' do.
    measures = [measure for measure in first.measures if not measure.quantile]
    among = len(others) * len(measures) * (len(first.players) + 1)
    for study, after in others:
        changes = {m: _change(before, after, m.column, among) for m in measures}
        yield Contrast(study, after, {m: e for m, e in changes.items() if e.by_players})


def _change(before: Sequence[Figures], after: Sequence[Figures], column: str, among: int) -> Effect:
    def between(olds: Sequence[Figures], news: Sequence[Figures]) -> dict[int, Estimate]:
        return {
            new.players: new.measures[column] - old.measures[column]
            for old in olds
            for new in news
            if old.players == new.players and column in old.measures.keys() & new.measures
        }

    return Effect(between(before, after), between(_checks(before), _checks(after)), among)


def _checks(figures: Sequence[Figures]) -> list[Figures]:
    return [each.check for each in figures if each.check]
