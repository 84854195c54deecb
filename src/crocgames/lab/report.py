"""The outcome of one study or several, which a page, JSON and CSV each tell in full."""

import csv
import io
import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib import metadata

from crocgames.analysis.narration import listed
from crocgames.core.spec import Json
from crocgames.lab import effects, fairness
from crocgames.lab.effects import Effect
from crocgames.lab.estimates import Estimate
from crocgames.lab.figures import Figures
from crocgames.lab.findings import comparison, design
from crocgames.lab.findings.finding import Finding
from crocgames.lab.remedies import Remedies
from crocgames.lab.study import NO_CHECK, Done, Study

FIELDS = ("rules", "players", "kind", "name", "value", "low", "high", "games")
FORMULA_STARTS = tuple("=+-@\t\r\n ")


class Report:
    """What every kind of report has. `more` are studies that back a finding up."""

    def __init__(self, studies: Sequence[Study], done: Done, more: Sequence[Study] = ()) -> None:
        self.first = studies[0]
        self.results = [(study, study.figures(done)) for study in studies]
        self.played = sum(totals.games for totals in done.values())
        left = (games for each in [*studies, *more] for games in each.games_left(done).values())
        self.planned = self.played + sum(map(len, left))

    @property
    def summary(self) -> list[str]:
        """The five sentences, at most, that it opens with."""
        raise NotImplementedError

    @cached_property
    def findings(self) -> list[Finding]:
        raise NotImplementedError

    @property
    def disputed(self) -> list[str]:
        """Every disagreement between the bots in one sentence, if there is any."""
        subjects = dict.fromkeys(each.subject for each in self.findings if each.disagreements)
        return [f"The bots disagree on {listed(subjects)}."] if subjects else []

    @property
    def is_empty(self) -> bool:
        return not self.played

    @property
    def caveats(self) -> list[str]:
        stopped = (
            f"The run was stopped after {self.played:,} of {self.planned:,} games, so the margins "
            "are wider and some figures may be missing."
        )
        guesses = (study.catalogue.guess for study, _ in self.results if study.has_our_counts)
        return [*[stopped] * (self.played < self.planned), *dict.fromkeys(guesses)]

    def as_json(self) -> Json:
        return {
            "game": self.first.spec.name,
            "version": metadata.version("crocgames"),
            "bot": self.first.bot,
            "check": None if self.first.check == NO_CHECK else self.first.check,
            "seed": self.first.settings.seed,
            "games": self.played,
            "complete": self.played == self.planned,
            "rules": [
                {
                    "name": study.name,
                    "game": study.spec.name,
                    "options": study.options,
                    "our_counts": study.has_our_counts,
                }
                for study, _ in self.results
            ],
            "summary": self.summary,
            "verdicts": [
                _verdict(study.name, each) for study, figures in self.results for each in figures
            ],
            "findings": [
                {"topic": each.topic, "sentences": each.told, "disagreements": each.disagreements}
                for each in self.findings
            ],
            "figures": [*self.rows()],
        }

    def as_csv(self) -> str:
        text = io.StringIO()
        writer = csv.DictWriter(text, FIELDS, lineterminator="\n")
        writer.writeheader()
        for each in self.rows():
            # A spreadsheet would run a file's name that looks like a formula.
            guard = "'" if each["rules"].startswith(FORMULA_STARTS) else ""
            writer.writerow(each | {"rules": guard + each["rules"]})
        return text.getvalue()

    def rows(self) -> Iterator[Json]:
        for study, figures in self.results:
            for each in figures:
                yield from rows_of(study.name, each)


class DesignReport(Report):
    """On one rule set."""

    def __init__(self, study: Study, done: Done, remedies: Remedies | None = None) -> None:
        remedies = remedies or Remedies(study)
        super().__init__([study], done, remedies.studies)
        self.figures = self.results[0][1]
        self.tried, self.confirmed = remedies.candidates, remedies.confirmed(done)
        changed = [each.changed for each in remedies.confirmations]
        self.remedies = [
            (one, [found for each in changed if each.name == name for found in each.figures(done)])
            for name, one in {each.name: each for each in changed}.items()
        ]

    @property
    def summary(self) -> list[str]:
        return [*design.summary(self.first, self.figures, self.confirmed)]

    @cached_property
    def findings(self) -> list[Finding]:
        return design.of_study(self.first, self.figures, self.confirmed, self.tried)

    def as_json(self) -> Json:
        remedies = [_verdict(each.name, each.after) for each in self.confirmed]
        return super().as_json() | {"remedies": remedies}

    def rows(self) -> Iterator[Json]:
        yield from super().rows()
        study = self.first
        for experiment in study.experiments:
            for name, effect in effects.of_experiment(study, experiment, self.figures).items():
                if effect.overall:
                    yield row(study.name, None, experiment.key, name, effect.overall)
        for remedy, figures in self.remedies:
            for each in figures:
                rows = rows_of(remedy.name, each, "remedy_")
                yield from (found for found in rows if found["kind"].endswith("seat"))


class Comparison(Report):
    """Of several rule sets. With `varied`, each is named OPTION=VALUE for that option.

    `present` names the one that changes nothing.
    """

    def __init__(
        self, studies: Sequence[Study], done: Done, varied: str = "", present: str = ""
    ) -> None:
        super().__init__(studies, done)
        self.varied, self.present = varied, present

    @property
    def summary(self) -> list[str]:
        return [*comparison.summary(self.results)]

    @cached_property
    def findings(self) -> list[Finding]:
        return comparison.of_results(self.results)

    def rows(self) -> Iterator[Json]:
        yield from super().rows()
        for contrast in effects.against_the_first(self.results):
            for measure, effect in contrast.measures.items():
                yield from _changes(contrast.study.name, measure.column, effect)


def rows_of(rules: str, figures: Figures, prefix: str = "") -> Iterator[Json]:
    for kind, name, estimate in figures.named():
        yield row(rules, figures.players, prefix + kind, name, estimate)
    if figures.check:
        yield from rows_of(rules, figures.check, f"{prefix}check_")


def row(rules: str, players: int | None, kind: str, name: str, estimate: Estimate) -> Json:
    high = estimate.high if math.isfinite(estimate.high) else None
    cells = rules, players, kind, name, estimate.value, estimate.low, high, estimate.games
    return dict(zip(FIELDS, cells, strict=True))


def _verdict(rules: str, figures: Figures) -> Json:
    return {"rules": rules, "players": figures.players, "seats": fairness.verdict(figures).value}


def _changes(rules: str, name: str, effect: Effect) -> Iterator[Json]:
    yield from (row(rules, n, "change", name, each) for n, each in effect.by_players.items())
    if effect.overall:
        yield row(rules, None, "change", name, effect.overall)
    yield from (row(rules, n, "check_change", name, each) for n, each in effect.checked.items())
