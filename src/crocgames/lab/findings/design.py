"""The findings on one rule set."""

from collections.abc import Iterator, Sequence

from crocgames.analysis.narration import listed
from crocgames.core.stats.measures import Experiment, Measure
from crocgames.lab import effects, fairness
from crocgames.lab.figures import Figures
from crocgames.lab.findings import differences, seats, wording
from crocgames.lab.findings.finding import TOO_FEW, Finding
from crocgames.lab.remedies import Remedy
from crocgames.lab.study import Study

CHANCE = "the chance of winning"
RARE, OFTEN = 0.005, 0.05
# Two bots disagree on a measure if it surely differs by this part, and a share by these points.
MUCH, FEWEST_POINTS = 0.2, 0.02


def summary(study: Study, figures: Sequence[Figures], remedies: Sequence[Remedy]) -> Iterator[str]:
    """Is it fair, how long is it, and what to change: five sentences at most."""
    if not (enough := [each for each in figures if each.is_enough]):
        yield TOO_FEW
        return
    yield f"The seats are {seats.in_short(enough)}."
    unfair = [each for each in enough if fairness.verdict(each) is fairness.Verdict.UNFAIR]
    if stuck := [each.players for each in enough if any(map(_is_stuck, each.bots))]:
        yield f"With {wording.counts(stuck)} many games never finish, so mend that first."
    elif unfair:
        worst = max(unfair, key=fairness.gap)
        yield f"At worst, with {worst.players} players, {seats.best_and_worst(worst, study)}."
    yield _length_in_short(study, enough)
    if remedies or unfair or not stuck:
        yield from seats.advice(enough, remedies)


def _length_in_short(study: Study, figures: Sequence[Figures]) -> str:
    ends = {wording.turns([each]): each.players for each in (figures[0], figures[-1])}
    lengths = listed(f"{turns} with {players} players" for turns, players in ends.items())
    lengths = lengths if len(ends) > 1 else wording.turns(figures)
    lengths += ", depending on the bot" if " to " in lengths else ""
    longest = max(bot.measures["minutes"].value for each in figures for bot in each.bots)
    pace = f"at {study.settings.turn_seconds:g} seconds a turn"
    return f"An average game takes {lengths}: up to {wording.minutes(longest)} {pace}."


def of_study(
    study: Study, figures: Sequence[Figures], remedies: Sequence[Remedy], tried: Sequence[Study]
) -> list[Finding]:
    enough = [each for each in figures if each.is_enough]
    if not enough:
        return [Finding("Too few games", ["No finding can rest on so few games. Play more."])]
    missing = [*{*study.players} - {each.players for each in enough}]
    gaps = [f"Nothing can be said of {wording.counts(missing)}."] if missing else []
    findings = [
        Finding("Too few games", gaps),
        _unfinished(study, enough),
        seats.of_study("Is it fair?", study, enough),
        seats.of_remedies(study, remedies, tried),
        _duration(study, enough),
        *(_experiment(study, each, enough) for each in study.experiments),
        _course(study, enough),
    ]
    return [finding for finding in findings if finding.told]


def _is_stuck(figures: Figures) -> bool:
    return figures.measures["turn_limit"].side(OFTEN, 1) > 0


def _unfinished(study: Study, figures: Sequence[Figures]) -> Finding:
    clause = "{} of games go on until the turn limit"
    sentences, doubts = [], []
    if stuck := {each.players: each.measures["turn_limit"] for each in figures if _is_stuck(each)}:
        sentences.append(wording.sentence(wording.by_players(clause, stuck, True)))
        sentences.append("That colours every other figure. Change the cards or the limit first.")
    if any(_is_stuck(bot) for each in figures for bot in each.bots):
        doubts = [*_dispute(study, _measure(study, "turn_limit"), clause, figures)]
    return Finding("Many games never finish", sentences, doubts, "how many games finish")


def _duration(study: Study, figures: Sequence[Figures]) -> Finding:
    pace, sentences = study.settings.turn_seconds, []
    for each in figures:
        mean, long = each.measures["turns"], each.measures["long_turns"]
        sentences.append(
            f"With {each.players} players a game takes {wording.with_margin(mean, False)} turns, "
            f"or about {wording.minutes(mean.value * pace / 60)}. Nine in ten are over by turn "
            f"{long.value}, or {wording.minutes(long.value * pace / 60)}."
        )
    sentences.append(f"Minutes suppose {pace:g} seconds a turn. Give yours with --turn-seconds.")
    doubts = _dispute(study, _measure(study, "turns"), "a game takes {} turns", figures)
    return Finding("How long does it take?", sentences, [*doubts], "the length", is_detail=True)


def _course(study: Study, figures: Sequence[Figures]) -> Finding:
    sentences, doubts, rare = [], list[str](), []
    for measure in filter(lambda measure: measure.finding, study.measures):
        known = {e.players: found for e in figures if (found := e.measures.get(measure.column))}
        doubts += _dispute(study, measure, measure.finding, figures)
        if measure.is_share and known and all(each.high < RARE for each in known.values()):
            rare.append(measure.title)
        elif known:
            clause = wording.by_players(measure.finding, known, measure.is_share)
            sentences.append(wording.sentence(clause))
    if rare:
        sentences.append(f"Rarer than one game in {1 / RARE:.0f}: {'; '.join(rare)}.")
    return Finding("How does a game go?", sentences, doubts, "how a game goes", is_detail=True)


def _measure(study: Study, column: str) -> Measure:
    return next(measure for measure in study.measures if measure.column == column)


def _dispute(
    study: Study, measure: Measure, clause: str, figures: Sequence[Figures]
) -> Iterator[str]:
    among, floor = len(study.measures) * len(figures), FEWEST_POINTS * measure.is_share
    pairs = {
        each.players: (first, second)
        for each in figures
        if each.check
        and (first := each.measures.get(measure.column))
        and (second := each.check.measures.get(measure.column))
        and (first - second).side(0, among)
        and abs(first.value - second.value) > max(MUCH * max(first.value, second.value), floor)
    }
    if pairs:
        others = {players: second for players, (_, second) in pairs.items()}
        told = wording.by_players(clause, others, measure.is_share)
        own = listed(wording.figure(first, measure.is_share) for first, _ in pairs.values())
        yield f"Among {study.check} bots, {told}. For {study.bot} it is {own}."


def _experiment(study: Study, experiment: Experiment, figures: Sequence[Figures]) -> Finding:
    titles = {each.key: each.title for each in experiment.treatments(study.options)}
    found = effects.of_experiment(study, experiment, figures)
    gains = [gain for effect in found.values() for gain in effect.by_players.values()]
    if not any(gain.is_enough for gain in gains):
        return Finding(experiment.title, [TOO_FEW], is_detail=True)
    sentences, doubts, unsure = [], [], []
    for key, effect in found.items():
        also_raises = 1 in map(effect.side, effect.by_players)
        verbs = f"raises {CHANCE}", f"lowers {'it' if also_raises else CHANCE}"
        clause = differences.told(effect, *verbs, "", "It has no sure effect")
        line = f"{experiment.subject.format(titles[key])} {clause or 'has no sure effect'}."
        if effect.disputed:
            doubt = differences.dispute(effect, f"The worth of {titles[key]}", study.bots, "")
            doubts.append(f"{doubt} For {study.bot}, {line[0].lower()}{line[1:]}")
        elif clause:
            sentences.append(line)
        else:
            unsure.append(titles[key])
    if disputed := [titles[key] for key, effect in found.items() if effect.disputed]:
        agreed = [titles[key] for key, effect in found.items() if not effect.disputed]
        is_nearly_all = 0 < 2 * len(agreed) < len(disputed)
        which = f"all but {listed(agreed)}" if is_nearly_all else listed(disputed)
        doubts.insert(
            0,
            f"At some player count, the two bots disagree on {which}. "
            "There, the figure depends on how the game is played.",
        )
    if unsure:
        blur = 50 * max(gain.high - gain.low for gain in gains)
        sentences.append(
            f"No sure effect at any player count: {listed(unsure)}. "
            f"These are too few games to rule out one of {blur:.0f} points."
        )
    if experiment.if_harmful and any(-1 in map(e.side, e.by_players) for e in found.values()):
        sentences.append(experiment.if_harmful)
    return Finding(experiment.title, sentences, doubts, f"the {experiment.key}", is_detail=True)
