"""Games between bots that are all set up alike."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, takewhile
from typing import Any

from crocgames.core import contract
from crocgames.core.bots.playouts import Playouts
from crocgames.core.bots.policy import Policy
from crocgames.core.engine.position import COMPILED
from crocgames.core.engine.rng import Rng
from crocgames.core.game import Game
from crocgames.core.reveal import reveal_secrets
from crocgames.core.stats.measures import Statistics, Treatment
from crocgames.lab.totals import Totals, of_rows
from crocgames.simulation import lineups
from crocgames.simulation.workers import Workers

UNTREATED = Treatment("", "")
# Jobs are short, so that a run that is stopped has something of every trial.
COMPILED_GAMES_A_JOB = 500 if COMPILED else 10


@dataclass(frozen=True, eq=False)
class Trial:
    game: Game
    bot: str
    games: int
    """At first. A study may ask for more."""
    seed: str
    treatment: Treatment = UNTREATED

    @property
    def statistics(self) -> Statistics[Any]:
        spec = contract.spec_of(self.game)
        return spec.require(spec.statistics, "measures for the lab")

    def key(self, *more: object) -> int:
        """Trials that differ in any way get independent seeds, as their intervals assume."""
        spec, options = contract.spec_of(self.game), self.game.options
        for name in spec.require(spec.statistics, "lab").later_options:
            if options[name] == spec.options[name].default:
                del options[name]
        parts = self.seed, self.game.players, options, self.treatment.key, *more
        return int.from_bytes(hashlib.sha256(json.dumps(parts).encode()).digest()[:8])

    def policy(self) -> tuple[Policy, list[int]] | None:
        """With each seat's level, the subject's first. None if it must be played from Python."""
        game = self.game
        if self.treatment.levels:
            subject, others = self.treatment.levels
            levels = [subject] + [others] * (game.players - 1)
            mixed = contract.new_policy(game)
            for level in {*levels}:
                mixed.prepare(level, wait=True)
            return mixed, levels
        if self.bot in self.statistics.levels:
            level, studied = self.statistics.levels[self.bot], contract.new_policy(game)
            studied.prepare(level, wait=True)
            return studied, [level] * game.players
        policy = lineups.policy_for(game, [self.bot])
        return (
            (policy, [contract.spec_of(game).bots.level(self.bot)] * game.players)
            if policy
            else None
        )


def run(wanted: Mapping[Trial, range], workers: Workers) -> Iterator[tuple[Trial, Totals]]:
    """Plays the games of these numbers, all trials together. Gives each job's totals when done."""
    trials = [*wanted]
    sizes = [COMPILED_GAMES_A_JOB if trial.policy() else 1 for trial in trials]

    def round_of_jobs(number: int) -> list[partial[tuple[int, Totals]]]:
        return [
            partial(_job, workers.run, index, trial, numbers)
            for index, (trial, size) in enumerate(zip(trials, sizes, strict=True))
            if (numbers := wanted[trial][number * size : (number + 1) * size])
        ]

    jobs = (job for jobs in takewhile(bool, map(round_of_jobs, count())) for job in jobs)
    for index, totals in workers.results(jobs):
        yield trials[index], totals


def _job(run: str, index: int, trial: Trial, numbers: range) -> tuple[int, Totals]:
    return index, of_rows(_cells(run, trial, numbers), trial.statistics, trial.game.players)


def _cells(run: str, trial: Trial, numbers: range) -> Sequence[int]:
    if (compiled := trial.policy()) is None:
        return lineups.play_job(run, [trial.bot], partial(_rows_in_python, trial, numbers))
    policy, levels = compiled
    game_counter = trial.statistics.counter(policy.position, len(numbers))
    Playouts(policy, levels, trial.key(), game_counter).run(numbers.start, numbers.stop)
    return game_counter.rows


def _rows_in_python(trial: Trial, numbers: range, seater: lineups.Seater) -> list[int]:
    return [cell for number in numbers for cell in _row_in_python(trial, number, seater)]


def _row_in_python(trial: Trial, number: int, seater: lineups.Seater) -> Sequence[int]:
    game, key = trial.game, trial.key(number)
    state, chance, moves = game.new_state(), Rng(key), contract.spec_of(game).notation.by_id
    game_counter = trial.statistics.counter(reveal_secrets(state).position, 1)
    game_counter.start_game(number % game.players)
    bots = [trial.bot] * game.players
    for _ in lineups.play_in_python(
        state, bots, str(key), lambda: moves[game_counter.draw_move(chance)], seater
    ):
        game_counter.count_move()
    return game_counter.rows
