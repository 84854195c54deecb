"""Games that were really played, beside games of bots with the same rules."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property

from crocgames.core import contract
from crocgames.core.game import Game
from crocgames.core.spec import Json
from crocgames.lab.findings import people
from crocgames.lab.findings.finding import Finding
from crocgames.lab.real_games import Group, RealGames
from crocgames.lab.report import Report, rows_of
from crocgames.lab.study import Done, Settings, Study

# Bots must play each, and a page must stay readable.
MOST_RULE_SETS = 12
# A rule set that changes more is known by a number.
MOST_CHANGES_NAMED = 3


def studies_for(real: RealGames, settings: Settings) -> list[Study]:
    sets, studies = real.rule_sets[:MOST_RULE_SETS], []
    for number, groups in enumerate(sets, 1):
        games = [*{group.game.players: group.game for group in groups}.values()]
        changed = changes(games[0])
        name = f"rule set {number}" if changed[MOST_CHANGES_NAMED:] else ", ".join(changed)
        studies.append(Study(name or "the default rules", games, settings, is_open=None))
    return studies


def changes(game: Game) -> list[str]:
    """From the default rules, as --set takes them."""
    spec = contract.spec_of(game)
    usual, found = Game(spec, game.players, {}).options, []
    for name, value in game.options.items():
        if isinstance(value, dict):
            counts = {card: value.get(card, 0) for card in usual[name]}
            found += [f"{name}.{c}={n}" for c, n in counts.items() if n != usual[name][c]]
        elif value != usual[name]:
            found.append(f"{name}={value if isinstance(value, str) else json.dumps(value)}")
    return found


class RecordsReport(Report):
    def __init__(self, real: RealGames, studies: Sequence[Study], done: Done) -> None:
        super().__init__(studies, done)
        self.real = real
        self.groups: list[list[Group]] = real.rule_sets[: len(studies)]
        self.recorded = _count(self.groups)
        self.of_rarer_rules = _count(real.rule_sets) - self.recorded

    @property
    def is_empty(self) -> bool:
        return False

    @property
    def summary(self) -> list[str]:
        sets = zip(self.results, self.groups, strict=True)
        result, groups = max(sets, key=lambda each: max(group.games for group in each[1]))
        return [*people.summary(*result, groups)]

    @cached_property
    def findings(self) -> list[Finding]:
        return [
            finding
            for (study, figures), groups in zip(self.results, self.groups, strict=True)
            for finding in people.of_rule_set(study, figures, groups)
        ]

    @property
    def caveats(self) -> list[str]:
        left_out = {
            "Unfinished games": self.real.unfinished,
            "Repeats of a game earlier in the file": self.real.repeated,
            "Games of another kind or player count than was asked for": self.real.not_asked_for,
            f"Games beyond the {MOST_RULE_SETS} most played rule sets": self.of_rarer_rules,
        }
        numbered = [
            f"{study.name.capitalize()} has {', '.join(changed)}."
            for study, _ in self.results
            if (changed := changes(study.games[0]))[MOST_CHANGES_NAMED:]
        ]
        notes = [f"{what} were left out: {count:,}." for what, count in left_out.items() if count]
        if self.real.alike:
            notes.append(
                "Games with the same moves as an earlier one, but so short that luck may have "
                f"repeated them, were counted: {self.real.alike:,}."
            )
        return [*notes, *numbered, *super().caveats]

    def as_json(self) -> Json:
        counts = {
            "games": self.recorded,
            "unfinished": self.real.unfinished,
            "repeated": self.real.repeated,
            "alike": self.real.alike,
            "not_asked_for": self.real.not_asked_for,
            "of_rarer_rules": self.of_rarer_rules,
        }
        found = super().as_json()
        del found["verdicts"]  # They would be on the bots' games, and not on those recorded.
        for rules, (study, _) in zip(found["rules"], self.results, strict=True):
            rules["name"] = study.title
        return found | {"records": counts}

    def rows(self) -> Iterator[Json]:
        for (study, figures), groups in zip(self.results, self.groups, strict=True):
            for group in groups:
                yield from rows_of(study.title, group.figures, f"{group.company.value}_")
            for each in figures:
                yield from rows_of(study.title, each)


def _count(sets: Sequence[Sequence[Group]]) -> int:
    return sum(group.games for groups in sets for group in groups)
