"""Searches for card counts and house rules that meet a designer's aims, and checks the winner."""

import contextlib
import copy
import math
import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace

import optuna

from crocgames.core import contract
from crocgames.core.card_catalogue import Deck
from crocgames.core.errors import InvalidOptions
from crocgames.core.game import Game
from crocgames.core.spec import Json
from crocgames.lab.aims import Aims
from crocgames.lab.study import Play, Settings, Study

# The search is told of this many decks at a time, however many workers there are.
BATCH = 8
FINALISTS = 5
# A finalist and the winner get this many times the games of a try.
FINAL_GAMES, CHECK_GAMES = 4, 8
# What halving or doubling every count weighs, and changing one rule, beside 1 for a near miss.
CHANGE_WEIGHT, RULE_WEIGHT = 0.5, 0.05
# The search begins with this many decks near the first, whose counts stray by about this part.
NEIGHBOURS, STRAY = 15, 0.4


@dataclass(frozen=True)
class Edition:
    deck: Deck
    rules: Json
    """The house rules that the search may change."""


class Tuning:
    def __init__(
        self, games: Sequence[Game], aims: Aims, settings: Settings, rules: dict[str, list[object]]
    ) -> None:
        """`rules` has the values that each house rule may take."""
        self.games, self.aims, self.settings, self.rules = games, aims, settings, rules
        spec, options = contract.spec_of(games[0]), games[0].options
        self.catalogue = spec.require(spec.catalogue, "deck")
        self.start = Edition(
            self.catalogue.counts(options), {name: options[name] for name in rules}
        )
        self.tried: list[tuple[float, Edition]] = []
        self.chosen: Edition | None = None
        # A card stays in the game, or out of it, and its count changes threefold at most.
        self.ranges = {
            card: range(math.ceil(count / 3), 3 * count + 1)
            for card, count in self.start.deck.items()
            if count and card not in aims.held
        }
        self._as_it_is = self._study("", self.start, settings.size, "start")
        self.size = self._as_it_is.size
        if not (self.ranges or rules):
            raise InvalidOptions("Every count is held, so there is nothing to tune.")
        least = sum(aims.held.values()) + sum(counts[0] for counts in self.ranges.values())
        most = sum(aims.held.values()) + sum(counts[-1] for counts in self.ranges.values())
        if aims.size[-1] < least or aims.size[0] > most:
            raise InvalidOptions(f"From this deck the search reaches {least} to {most} cards.")

    def planned(self, tries: int) -> int:
        bots, checked = len(self._as_it_is.bots), FINALISTS * FINAL_GAMES + 2 * CHECK_GAMES
        return self.size * len(self.games) * bots * (1 + tries + checked)

    def search(self, tries: int, play: Play) -> None:
        self.aims = replace(self.aims, before=self._as_it_is.figures(play([self._as_it_is])))
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        sampler = optuna.samplers.TPESampler(seed=self.settings.seed % 2**32, constant_liar=True)
        search = optuna.create_study(sampler=sampler)
        as_now = {
            name: values.index(now)
            for name, values in self.rules.items()
            if (now := self.start.rules[name]) in values
        }
        search.enqueue_trial({card: self.start.deck[card] for card in self.ranges} | as_now)
        rng = random.Random(self.settings.seed)
        for _ in range(NEIGHBOURS):
            search.enqueue_trial({card: self._near(card, rng) for card in self.ranges})
        for done_so_far in range(0, tries, BATCH):
            asked = [search.ask() for _ in range(min(BATCH, tries - done_so_far))]
            editions = [self._suggested(trial) for trial in asked]
            misses = self._judge(editions, self.size, f"try {done_so_far}", play)
            for trial, edition, miss in zip(asked, editions, misses, strict=True):
                search.tell(trial, miss)
                self.tried.append((miss, edition))

    def winner(self, play: Play) -> Edition:
        """The best tries were partly lucky, so they play again. So does the least changed."""
        editions = self.best(FINALISTS)
        if (first := self.tried[0][1]) not in editions:
            editions.append(first)
        misses = self._judge(editions, self.size * FINAL_GAMES, "final", play)
        self.chosen = editions[misses.index(min(misses))]
        return self.chosen

    def best(self, count: int) -> list[Edition]:
        """One that was tried twice goes by its mean, or luck would favour it."""
        misses: dict[str, list[float]] = {}
        for miss, edition in self.tried:
            misses.setdefault(repr(edition), []).append(miss)
        playable = {repr(edition): edition for miss, edition in self.tried if miss < math.inf}
        if not playable:
            raise InvalidOptions("No deck that was tried can be played. Try another --size.")
        ranked = sorted(playable, key=lambda key: statistics.fmean(misses[key]))
        return [playable[key] for key in ranked[:count]]

    def confirmation(self, edition: Edition) -> list[Study]:
        """The first deck and the tuned one, on seeds that had no part in the choice."""
        name, size = "the starting deck", self.size * CHECK_GAMES
        start = self._study(name, self.start, size, name, is_check=True)
        name = "the tuned deck"
        if edition != self.start:
            return [start, self._study(name, edition, size, name, is_check=True)]
        # With games of its own, luck could give the one deck a second verdict.
        same = copy.copy(start)
        same.name = name
        return [start, same]

    def options(self, edition: Edition) -> Json:
        return self.games[0].options | edition.rules | self.catalogue.as_options(edition.deck)

    def _near(self, card: str, rng: random.Random) -> int:
        wanted = self.start.deck[card] * rng.lognormvariate(0, STRAY)
        return min(self.ranges[card], key=lambda count: abs(count - wanted))

    def _change(self, edition: Edition) -> float:
        """Of two that meet the aims, the designer wants the one more like their own."""
        steps = [math.log2(edition.deck[card] / self.start.deck[card]) for card in self.ranges]
        changed = sum(value != self.start.rules[name] for name, value in edition.rules.items())
        counts = statistics.fmean([step**2 for step in steps] or [0])
        return CHANGE_WEIGHT * counts + RULE_WEIGHT * changed

    def _suggested(self, trial: optuna.Trial) -> Edition:
        free = {
            card: trial.suggest_int(card, counts[0], counts[-1], log=True)
            for card, counts in self.ranges.items()
        }
        rules = {
            name: values[trial.suggest_int(name, 0, len(values) - 1)]
            for name, values in self.rules.items()
        }
        return Edition(self.start.deck | self.aims.held | self._fitted(free), rules)

    def _fitted(self, free: Deck) -> Deck:
        """Scales the counts to the nearest size that is allowed, a card at a time."""
        fitted, held = dict(free), sum(self.aims.held.values())
        while (size := held + sum(fitted.values())) not in self.aims.size:
            step = 1 if size < self.aims.size[0] else -1
            movable = (card for card in fitted if fitted[card] + step in self.ranges[card])
            fitted[
                min(movable, key=lambda card: step * (fitted[card] + step / 2) / free[card])
            ] += step
        return fitted

    def _judge(self, editions: Sequence[Edition], size: int, stage: str, play: Play) -> list[float]:
        studies = {}
        for index, edition in enumerate(editions):
            with contextlib.suppress(InvalidOptions):
                studies[index] = self._study("", edition, size, f"{stage} {index}")
        done = play([*studies.values()])
        return [
            self.aims.miss(studies[index].figures(done)) + self._change(edition)
            if index in studies
            else math.inf
            for index, edition in enumerate(editions)
        ]

    def _study(
        self, name: str, edition: Edition, size: int | None, stage: str, is_check: bool = False
    ) -> Study:
        spec, settings = contract.spec_of(self.games[0]), replace(self.settings, size=size)
        games = [Game(spec, game.players, self.options(edition)) for game in self.games]
        is_open = self.aims.is_open if is_check else None
        return Study(name, games, settings, stage=stage, with_cards=is_check, is_open=is_open)
