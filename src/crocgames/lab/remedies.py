"""Looks for a change that evens out the seats, and has fresh games confirm it."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from crocgames.core.errors import InvalidOptions
from crocgames.core.game import Game
from crocgames.lab import estimates, fairness
from crocgames.lab.fairness import Verdict
from crocgames.lab.figures import Figures
from crocgames.lab.study import NO_CHECK, Done, Play, Study

# Each candidate gets this part of the games, and the most promising then gets that part.
TRIED, CONFIRMED = 2 / 5, 3 / 2
# A smaller change is preferred unless its gap looks wider by this much.
NEARLY = 0.02


@dataclass(frozen=True)
class Remedy:
    name: str
    before: Figures
    after: Figures


@dataclass(frozen=True)
class Confirmation:
    """Fresh games with a candidate and without. The seat to look at is chosen beforehand."""

    before: Figures
    changed: Study
    control: Study
    """The present rules, with the bot whose seats looked worst."""
    place: int
    side: int
    """1 if the worst seat, at that place, won too often, and -1 if too seldom."""

    def remedy(self, done: Done) -> Remedy | None:
        """If with it every seat of both bots is surely nearer an equal share than that one."""
        if self.changed.games_left(done) or self.control.games_left(done):
            return None
        (after,), (control,) = self.changed.figures(done), self.control.figures(done)
        equal = estimates.exactly(1 / after.players)
        worst = (control.seats[self.place] - equal) * self.side
        gains = (worst - abs(seat - equal) for bot in after.bots for seat in bot.seats)
        is_sure = all(gain.side(0, 1) > 0 for gain in gains)
        return Remedy(self.changed.name, self.before, after) if is_sure else None


class Remedies:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.candidates: list[Study] = []
        self.confirmations: list[Confirmation] = []

    @property
    def studies(self) -> list[Study]:
        fresh = (study for each in self.confirmations for study in (each.changed, each.control))
        return [*self.candidates, *fresh]

    def search(self, play: Play) -> None:
        needy = [*filter(self._is_worth_trying, self.study.figures(play([self.study])))]
        self.candidates = [each for before in needy for each in self._candidates(before.players)]
        done = play(self.studies)
        for before in needy:
            gaps = {
                each: fairness.likely_gap(each.figures(done)[0])
                for each in self.candidates
                if each.players == [before.players]
            }
            nearly_best = [each for each in gaps if gaps[each] <= min(gaps.values()) + NEARLY]
            self.confirmations += [self._confirmation(each, before) for each in nearly_best[:1]]
        play(self.studies)

    def confirmed(self, done: Done) -> list[Remedy]:
        return [remedy for each in self.confirmations if (remedy := each.remedy(done))]

    def _is_worth_trying(self, figures: Figures) -> bool:
        """Where the verdict is open, the gap must be so wide that closing it would show."""
        if fairness.is_open(figures):
            finest = fairness.finest_gap(figures.players, self._size(CONFIRMED))
            return fairness.likely_gap(figures) > 2 * finest
        return fairness.verdict(figures) is Verdict.UNFAIR

    def _candidates(self, players: int) -> Iterator[Study]:
        study = self.study
        settings = replace(study.settings, size=self._size(TRIED))
        for change in study.statistics.remedies(study.options):
            name = ", ".join(f"{option}={value}" for option, value in change.items())
            with contextlib.suppress(InvalidOptions):
                game = Game(study.spec, players, study.options | dict(change))
                yield Study(name, [game], settings, stage="try", is_open=None)

    def _confirmation(self, candidate: Study, before: Figures) -> Confirmation:
        study, worse = self.study, max(before.bots, key=fairness.gap)
        leans = [seat.value - 1 / before.players for seat in worse.seats]
        lean = max(leans, key=abs)
        settings = replace(study.settings, size=self._size(CONFIRMED))
        alone = replace(settings, bot=study.bots[worse.bot_number], check=NO_CHECK)
        games = [game for game in study.games if game.players == before.players]
        return Confirmation(
            before,
            Study(candidate.name, candidate.games, settings, stage="confirm", is_open=None),
            Study(study.name, games, alone, stage="confirm", is_open=None),
            leans.index(lean),
            1 if lean > 0 else -1,
        )

    def _size(self, part: float) -> int:
        return max(round(self.study.size * part), 2)
