from functools import partial

import crocgames
from crocgames.lab import fairness, trials
from crocgames.lab.remedies import Remedies
from crocgames.lab.report import Comparison, DesignReport
from crocgames.lab.study import Settings, Study, play
from crocgames.simulation.workers import Workers
from tests.support.seeds import announced


def study_of(
    name,
    players=(2,),
    bot="random",
    games=400,
    seed=0,
    experiments=False,
    check="none",
    is_open=fairness.is_open,
    **options,
):
    chosen = [crocgames.load(name, players=count, **options) for count in players]
    settings = Settings(bot, check, games, announced(seed), 10)
    return Study(f"set {seed}", chosen, settings, with_experiments=experiments, is_open=is_open)


def played(*studies, done=None):
    return play(studies, {} if done is None else done, partial(trials.run, workers=Workers()))


def figures_of(*arguments, **more):
    """Of a fixed number of games."""
    study = study_of(*arguments, is_open=None, **more)
    return study.figures(played(study))


def report_on(*studies, with_remedies=False):
    done = played(*studies)
    if studies[1:]:
        return Comparison(studies, done)
    remedies = Remedies(studies[0])
    if with_remedies:
        remedies.search(lambda more: played(*more, done=done))
    return DesignReport(studies[0], done, remedies)


def text_of(report):
    return " ".join(sentence for finding in report.findings for sentence in finding.told)


def told(*studies):
    return text_of(report_on(*studies))
