"""Runs the lab on our own deck: the plots and figures of docs/findings.md."""

from pathlib import Path

import crocgames
from crocgames.cli import game_options
from crocgames.cli.lab import runs
from crocgames.lab import plots
from crocgames.lab.report import Report
from crocgames.lab.study import Study

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
HOUSE_RULES = {
    "devil_takes": "fours",
    "overflow": "stay",
    "steal_apples": True,
    "skeleton_replays": "actions",
}


def study(name: str, counts: list[int], size: int, **options: object) -> Study:
    games = [crocgames.load("halloween-crocs", players, **options) for players in counts]
    return Study(name, games, "medium", size, seed=1)


def report_on(*studies: Study) -> Report:
    with runs.session(None, None, sum(each.planned for each in studies)) as session:
        report = Report(studies, session.play(studies))
    for finding in report.findings:
        print(finding.topic, *finding.sentences, sep="\n- ")
    return report


def main() -> None:
    file = ROOT / "examples" / "fairer-deck.csv"
    decks = {
        "our deck": {},
        file.name: game_options.options_from("halloween-crocs", None, file, ()),
    }
    reports = [report_on(study(name, [*range(2, 17)], 100_000, **decks[name])) for name in decks]
    (IMAGES / "seats.svg").write_text(plots.seats([each.results[0][1] for each in reports]))
    changes = [{}, *({option: value} for option, value in HOUSE_RULES.items())]
    report = report_on(*(study(str(each), [2, 4, 6, 8], 40_000, **each) for each in changes))
    columns = ("turns", "first_seat", "nothing_playable")
    shown = [measure for measure in report.first.measures if measure.column in columns]
    plot = plots.measures([figures for _, figures in report.results], shown)
    (IMAGES / "house-rules.svg").write_text(plot)


if __name__ == "__main__":
    main()
