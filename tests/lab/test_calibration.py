"""Verdicts and remedies are wrong no more often than stated, on games whose answer is known.

The lab decides as it always does. Only the games are replaced, by draws with set chances.
"""

import functools
from collections import Counter

import numpy as np
import pytest

from crocgames.core.engine import constants
from crocgames.core.stats import columns
from crocgames.games.halloween_crocs.stats.measures import STATISTICS
from crocgames.lab import fairness
from crocgames.lab.aims import Aims, Outcome
from crocgames.lab.fairness import Verdict
from crocgames.lab.remedies import Remedies
from crocgames.lab.report import Comparison, DesignReport
from crocgames.lab.study import MORE_GAMES, Study, play
from crocgames.lab.totals import Totals, of_rows
from tests.lab.studies import study_of
from tests.support.seeds import announced

GAMES, SHORT, LONG = 5000, 10, 50
# Of 400 runs, 1 in 20 and two standard errors.
RUNS, MOST_WRONG = 400, 28
JUST_IN, JUST_OUT = 0.0999, 0.1001


@functools.cache
def single_games(players):
    """The totals of one short and one long game that each seat wins."""
    own = len(columns.NAMES) + len(STATISTICS.columns)
    found = []
    for turns in (SHORT, LONG):
        for winner in range(players):
            row = [0] * (own + players)
            row[columns.GAMES], row[columns.TURNS], row[own + winner] = 1, turns, constants.WIN
            found.append(of_rows(row, STATISTICS, players).products)
    return [*found[0]], np.array([[*each.values()] for each in found])


def player(seed, gap_of, turns=30):
    """Plays studies in which the last seat's share is short of an equal one by `gap_of(trial)`."""
    rng, done, long = np.random.default_rng(announced(seed)), {}, (turns - SHORT) / (LONG - SHORT)

    def run(wanted):
        for trial, numbers in wanted.items():
            players, gap = trial.game.players, gap_of(trial)
            shares = np.array([1 + gap / (players - 1)] * (players - 1) + [1 - gap]) / players
            counts = rng.multinomial(len(numbers), np.outer([1 - long, long], shares).ravel())
            pairs, table = single_games(players)
            lengths = dict(zip((SHORT, LONG), counts.reshape(2, -1).sum(1).tolist(), strict=True))
            products = dict(zip(pairs, (counts @ table).tolist(), strict=True))
            yield trial, Totals(products, Counter(lengths))

    return lambda studies: play(studies, done, run)


def table(players, games=GAMES, **options):
    return study_of("halloween-crocs", [players], "medium", games, check="easy", **options)


def outcomes(study, gap_of, runs=RUNS, turns=30):
    return [study.figures(player(seed, gap_of, turns)([study]))[0] for seed in range(runs)]


def verdicts(players, gap_of):
    found = outcomes(table(players), gap_of)
    spent = {max(bot.games for bot in each.bots) for each in found if fairness.is_open(each)}
    assert spent == {GAMES * MORE_GAMES}
    return Counter(map(fairness.verdict, found))


def advised(players, gaps, runs):
    """The remedies that each report names, where `gaps` has the gap for each `catch_up`."""
    study, found = table(players), []
    for seed in range(runs):
        remedies, plays = Remedies(study), player(seed, lambda t: gaps[t.game.options["catch_up"]])
        remedies.search(plays)
        report = DesignReport(study, plays([]), remedies)
        assert report.played == report.planned
        assert ("--set" in " ".join(report.summary)) == bool(report.confirmed)
        found += [(each.name, fairness.verdict(each.after)) for each in report.confirmed]
    return Counter(found)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 8])
@pytest.mark.parametrize("bots", [["medium"], ["easy"], ["medium", "easy"]], ids="+".join)
@pytest.mark.parametrize(("gap", "wrong"), [(JUST_IN, Verdict.UNFAIR), (JUST_OUT, Verdict.FAIR)])
def test_at_the_edge_of_the_band_a_verdict_is_wrong_once_in_20_at_most(players, bots, gap, wrong):
    found = verdicts(players, lambda trial: gap * (trial.bot in bots))
    assert found[wrong] <= MOST_WRONG
    assert found[Verdict.CLOSE] >= RUNS - 2 * MOST_WRONG


@pytest.mark.parametrize(
    ("players", "gap", "right"),
    [
        (2, 0.075, Verdict.FAIR),
        (2, 0.126, Verdict.UNFAIR),
        (8, 0.02, Verdict.FAIR),
        (8, 0.18, Verdict.UNFAIR),
    ],
)
def test_a_verdict_that_the_first_games_leave_open_is_settled_by_more(players, gap, right):
    found = outcomes(table(players), lambda trial: gap, 40)
    assert sum(fairness.verdict(each) is right for each in found) >= 36
    assert sum(each.games > GAMES for each in found) >= 30


def test_games_stop_once_a_verdict_is_sure_or_the_budget_is_spent():
    def games(gap_of, games=GAMES):
        (found,) = outcomes(table(2, games), gap_of, 1)
        return fairness.verdict(found), found.games, found.check.games

    assert games(lambda trial: 0) == (Verdict.FAIR, GAMES, GAMES)
    assert games(lambda t: 0.1 if t.bot == "easy" else 0.3) == (Verdict.UNFAIR, GAMES, GAMES)
    assert games(lambda t: 0.1 * (t.bot == "easy")) == (Verdict.CLOSE, GAMES, GAMES * MORE_GAMES)
    assert games(lambda trial: 0, 50) == (Verdict.UNCLEAR, 50, 50)


@pytest.mark.slow
def test_a_seats_interval_holds_wherever_the_games_stopped():
    lasts = [each.seats[-1] for each in outcomes(table(2), lambda trial: 0.085)]
    assert len({each.games for each in lasts}) > 2
    assert sum(not each.low <= (1 - 0.085) / 2 <= each.high for each in lasts) <= MOST_WRONG


@pytest.mark.slow
@pytest.mark.parametrize(("players", "gap"), [(2, 0.1), (8, 0.088), (8, 0.25)])
def test_a_change_that_does_nothing_is_seldom_named_as_a_remedy(players, gap):
    assert advised(players, [gap] * 3, RUNS).total() <= MOST_WRONG


@pytest.mark.slow
def test_a_remedy_that_falls_just_short_is_seldom_said_to_make_it_fair():
    found = advised(2, [0.3, JUST_OUT, JUST_OUT], RUNS)
    assert found.total() == RUNS
    assert sum(n for (_, verdict), n in found.items() if verdict is Verdict.FAIR) <= MOST_WRONG


@pytest.mark.parametrize(("players", "gap"), [(2, 0.1), (2, 0.13), (8, 0.25)])
def test_a_remedy_that_works_is_named_also_where_the_verdict_is_close(players, gap):
    found = advised(players, [gap, gap, 0], 30)
    assert sum(n for (name, _), n in found.items() if name == "catch_up=2") >= 26


def test_a_remedy_that_suits_one_bot_alone_is_not_named():
    study = table(2)
    remedies = Remedies(study)
    plays = player(0, lambda t: 0 if t.bot == "medium" and t.game.options["catch_up"] else 0.2)
    remedies.search(plays)
    assert remedies.confirmations
    assert remedies.confirmed(plays([])) == []


@pytest.mark.slow
def test_the_luckiest_of_many_unfair_sets_is_seldom_called_fair():
    first = table(2)
    sets = [Study(str(n), first.games, first.settings, rivals=7) for n in range(8)]
    plays = (player(seed, lambda trial: JUST_OUT * (trial.bot == "easy")) for seed in range(200))
    openings = [" ".join(Comparison(sets, each(sets)).summary) for each in plays]
    assert sum("they are fair" in opening for opening in openings) <= 16
    assert sum("That is surely" in opening for opening in openings) <= 16


@pytest.mark.slow
@pytest.mark.parametrize(("turns", "wrong"), [(31.49, Outcome.MISSED), (31.51, Outcome.MET)])
def test_a_length_at_the_edge_of_its_aim_is_seldom_misjudged(turns, wrong):
    aims, first = Aims(range(30, 31), False, range(90, 91), {}), table(2)
    study = Study("", first.games, first.settings, is_open=aims.is_open)
    found = outcomes(study, lambda trial: 0, turns=turns)
    assert sum(aims.length(each) is wrong for each in found) <= MOST_WRONG
