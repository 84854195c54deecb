"""Runs the lab on our own deck: the plots and figures of docs/findings.md."""

from collections.abc import Sequence
from pathlib import Path

import crocgames
from crocgames.cli import game_options
from crocgames.cli.lab import runs
from crocgames.lab.figures import Figures
from crocgames.lab.page import plots
from crocgames.lab.report import Comparison, DesignReport, Report
from crocgames.lab.study import Done, Settings, Study

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
GAMES = 40_000
# As in web/games/halloween-crocs/game.js.
NAMED = {
    "A fair duel": {"catch_up": 1},
    "A quick game": {"slots": 3, "catch_up": 1},
    "Gentle": {"devil_takes": "fours", "hand_size": 3, "free_discard": True, "apple_penalty": 2},
}
HOUSE_RULES = {
    "devil_takes": "fours",
    "overflow": "stay",
    "steal_apples": True,
    "skeleton_replays": "actions",
}


def study(name: str, counts: Sequence[int], options: dict, with_cards: bool = False) -> Study:
    games = [crocgames.load("halloween-crocs", players, **options) for players in counts]
    settings = Settings(None, None, GAMES, 1, 10)
    return Study(name, games, settings, with_experiments=with_cards, is_open=None)


def play(*studies: Study) -> Done:
    with runs.session(None, None, sum(each.planned for each in studies)) as session:
        return session.play(studies)


def tell(report: Report) -> None:
    for finding in report.findings:
        print(finding.topic, *finding.told, sep="\n- ")


def in_short(figures: Figures) -> str:
    shares = " ".join(f"{seat.value:.1%}" for seat in figures.seats)
    return f"{figures.measures['turns'].value:.0f} turns, {shares}"


def seats_and_cards() -> None:
    ours = study("our deck", range(2, 17), {}, with_cards=True)
    report = DesignReport(ours, play(ours))
    tell(report)
    shown = [each for each in report.figures if each.players <= 8]
    both = {ours.bot: shown, ours.check: [each.check for each in shown]}
    (IMAGES / "seats.svg").write_text(plots.seats(both))
    columns = [each for each in shown if each.players in (2, 4, 8)]
    for card in columns[0].gains["cards"]:
        pairs = ([bot.gains["cards"][card].value for bot in (e, e.check)] for e in columns)
        print(card, *(f"{100 * one:+.1f} ({100 * other:+.1f})" for one, other in pairs), sep=" | ")


def compared(rule_sets: dict[str, dict], counts: Sequence[int]) -> Comparison:
    studies = [study(name, counts, each) for name, each in ({"as printed": {}} | rule_sets).items()]
    report = Comparison(studies, play(*studies))
    tell(report)
    for each, figures in report.results:
        for found in figures:
            print(each.name, *map(in_short, (found, found.check)), sep=" | ")
    return report


def fair_for_all() -> None:
    file = ROOT / "examples" / "fair-for-all.toml"
    edition = study(
        file.name, range(2, 9), game_options.options_from("halloween-crocs", file, None, ())
    )
    report = DesignReport(edition, play(edition))
    print(*report.summary, sep="\n")
    for found in report.figures:
        print(*map(in_short, found.bots), sep=" | ")


def main() -> None:
    seats_and_cards()
    fair_for_all()
    file = ROOT / "examples" / "fairer-deck.csv"
    tuned = game_options.options_from("halloween-crocs", None, file, ())
    compared(NAMED | {file.name: tuned}, [2, 3, 4, 8])
    report = compared({f"{k}={v}".lower(): {k: v} for k, v in HOUSE_RULES.items()}, [2, 4, 8])
    columns = ("turns", "first_seat", "nothing_playable")
    shown = [measure for measure in report.first.measures if measure.column in columns]
    plot = plots.measures({each.name: figures for each, figures in report.results}, shown)
    (IMAGES / "house-rules.svg").write_text(plot)


if __name__ == "__main__":
    main()
