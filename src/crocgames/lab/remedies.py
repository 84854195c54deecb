"""Looks for a change that evens out the seats, and has fresh games confirm it."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from crocgames.core.errors import InvalidOptions
from crocgames.core.game import Game
from crocgames.lab import fairness
from crocgames.lab.fairness import Verdict
from crocgames.lab.figures import Figures
from crocgames.lab.study import MORE_GAMES, Done, Play, Study

# Each candidate gets this part of the games.
TRIED = 1 / 2
# A smaller change is preferred unless its gap looks wider by this much.
NEARLY = 0.03


@dataclass(frozen=True)
class Remedy:
    name: str
    before: Figures
    after: Figures


class Remedies:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.candidates: list[Study] = []
        self.picked: list[Study] = []
        """The most promising candidate at each player count, on seeds of its own."""

    def search(self, play: Play) -> None:
        for figures in self.study.figures(play([self.study])):
            if self._is_worth_trying(figures):
                self.candidates += self._candidates(figures.players)
        done = play(self.candidates)
        for figures in self.study.figures(done):
            if rivals := [each for each in self.candidates if each.players == [figures.players]]:
                self.picked.append(self._pick(rivals, figures, done))
        play(self.picked)

    def confirmed(self, done: Done) -> list[Remedy]:
        before = {each.players: each for each in self.study.figures(done)}
        return [
            Remedy(study.name, before[after.players], after)
            for study in self.picked
            for after in study.figures(done)
            if fairness.is_fairer(after, before[after.players])
        ]

    def _is_worth_trying(self, figures: Figures) -> bool:
        """Where the seats may be unfair, and by enough that the games could show a gain."""
        is_fair = fairness.verdict(figures) is Verdict.FAIR
        return not is_fair and fairness.gap_bounds(figures)[0] > self._finest_gap(figures.players)

    def _candidates(self, players: int) -> Iterator[Study]:
        study = self.study
        settings = replace(study.settings, size=max(round(study.size * TRIED), 2))
        for change in study.statistics.remedies(study.options):
            name = ", ".join(f"{option}={value}" for option, value in change.items())
            with contextlib.suppress(InvalidOptions):
                game = Game(study.spec, players, study.options | dict(change))
                yield Study(name, [game], settings, stage="try", is_open=None)

    def _pick(self, rivals: list[Study], before: Figures, done: Done) -> Study:
        scores = {each: fairness.likely_gap(each.figures(done)[0]) for each in rivals}
        best = next(each for each in rivals if scores[each] <= min(scores.values()) + NEARLY)
        # To be named it must beat doing nothing. Then it may be fair as well.
        to_beat = fairness.gap_bounds(before)[0]
        goals = to_beat, min(to_beat, fairness.TOLERANCE)
        margin = self._finest_gap(before.players) / 2

        def is_open(after: Figures) -> bool:
            """Giving up on a goal that looks out of reach can make no claim wrong."""
            hope, most = fairness.likely_gap(after) + margin, fairness.gap_bounds(after)[1]
            return any(hope < goal <= most for goal in goals)

        settings = replace(best.settings, size=self.study.size)
        return Study(best.name, best.games, settings, stage="confirm", is_open=is_open)

    def _finest_gap(self, players: int) -> float:
        return fairness.finest_gap(players, self.study.size * MORE_GAMES)
