"""The findings on how rule sets differ from the first of them."""

from collections.abc import Iterator, Sequence

from crocgames.analysis.narration import listed
from crocgames.lab import effects, fairness
from crocgames.lab.effects import Contrast, Results
from crocgames.lab.fairness import Verdict
from crocgames.lab.figures import Figures
from crocgames.lab.findings import differences, seats, wording
from crocgames.lab.findings.finding import TOO_FEW, Finding
from crocgames.lab.study import Study


def summary(results: Results) -> Iterator[str]:
    """The first set, and of the others the one that is fair at the most player counts."""
    (first, before), *others = results
    played = [(study, figures) for study, figures in others if figures]
    if not (before and played):
        yield TOO_FEW
        return
    study, after = min(played, key=lambda result: _rank(result[1]))
    best = ", which looks the fairest of the others," if others[1:] else ""
    yield f"With {first.name} the seats are {seats.in_short(before)}."
    yield f"With {study.name}{best} they are {seats.in_short(after)}."
    yield f"That is {_gain(before, after)}."
    yield f"A game then takes {_length(before, after)}."


def of_results(results: Results) -> list[Finding]:
    first, figures = results[0]
    findings = [
        _fairest(results),
        seats.of_study(f"Is it fair with {first.name}?", first, figures),
        *(_changes(first, figures, contrast) for contrast in effects.against_the_first(results)),
    ]
    return [finding for finding in findings if finding.told]


def _rank(figures: Sequence[Figures]) -> tuple[int, float]:
    fair = sum(fairness.verdict(each) is Verdict.FAIR for each in figures)
    return -fair, max(map(fairness.gap, figures))


def _gain(before: Sequence[Figures], after: Sequence[Figures]) -> str:
    pairs = [(was, now) for was in before for now in after if was.players == now.players]
    sides = {
        "fairer": [now.players for was, now in pairs if fairness.is_fairer(now, was)],
        "less fair": [now.players for was, now in pairs if fairness.is_fairer(was, now)],
    }
    clauses = [f"surely {word} with {wording.counts(some)}" for word, some in sides.items() if some]
    return ", and ".join(clauses) or "not surely fairer or less fair"


def _length(before: Sequence[Figures], after: Sequence[Figures]) -> str:
    changes = [
        new.measures["turns"] - old.measures["turns"]
        for was in before
        for now in after
        if was.players == now.players
        for old, new in zip(was.bots, now.bots, strict=False)
    ]
    if any(change.side(0, len(changes)) for change in changes):
        return f"{wording.turns(after)} instead of {wording.turns(before)}"
    return f"{wording.turns(after)}, which is not surely longer or shorter"


def _changes(first: Study, before: Sequence[Figures], contrast: Contrast) -> Finding:
    study, topic = contrast.study, f"{contrast.study.name}, against {first.name}"
    changes = (each for effect in contrast.measures.values() for each in effect.by_players.values())
    if not any(change.is_enough for change in changes):
        return Finding(topic, [TOO_FEW])
    after = contrast.figures
    sentences, doubts = [f"Seats: {seats.in_short(after)}. That is {_gain(before, after)}."], []
    for measure, effect in contrast.measures.items():
        if measure.column in ("first_seat", "minutes"):
            continue  # The seats and the length tell them.
        if clause := differences.told(effect, "up", "down", measure.unit, "No sure change"):
            sentences.append(f"{measure.title}: {clause}.")
        if effect.disputed:
            about = f"The change in {measure.title}"
            doubts.append(differences.dispute(effect, about, study.bots, measure.unit))
    sentences.append("Luck could explain every other change.")
    return Finding(topic, sentences, doubts, "the size of some changes")


def _fairest(results: Results) -> Finding:
    first, sentences = results[0][0], []
    for players in first.players:
        rivals = {
            study.name: each
            for study, figures in results
            for each in figures
            if each.players == players and each.is_enough
        }
        if len(rivals) < 2:
            continue
        name = min(rivals, key=lambda name: fairness.gap(rivals[name]))
        best = rivals.pop(name)
        alike = [other for other, each in rivals.items() if not fairness.is_fairer(best, each)]
        told = f"it looks to be {name}" if alike else f"it is {name}"
        if all(fairness.verdict(each) is Verdict.UNFAIR for each in [best, *rivals.values()]):
            told = f"none is fair. The closest is {name}"
        luck = f" Luck could explain its lead over {listed(alike)}." if alike else ""
        shares = seats.best_and_worst(best, first)
        sentences.append(f"With {players} players {told}: {shares}.{luck}")
    return Finding("Which is fairest?", sentences)
