"""The plots and tables that follow the findings, for each kind of report."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

from crocgames.core.stats.measures import Experiment, Measure
from crocgames.lab import effects
from crocgames.lab.figures import Figures
from crocgames.lab.findings.design import RARE
from crocgames.lab.page import plots, tables
from crocgames.lab.page.tables import Table
from crocgames.lab.real_games import Company, Group
from crocgames.lab.records_report import RecordsReport
from crocgames.lab.report import Comparison, DesignReport, Report
from crocgames.lab.study import Study

SEATS = (
    "The advantage of each seat",
    "How often each player wins, by their place in the order of play. Inside the green band we "
    "call a seat fair. A tie is split.",
)
COURSE = "How a game goes", "The end of this page says what each measure counts."
GRID = (
    "Blue is a sure rise, and orange a sure fall. The rest could be luck, even where a range just "
    "misses 0: among so many figures, a few always do."
)
DISPUTES = "Where the second bot disagrees, its figure stands below in a box."


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    plot: Callable[[float], str] | None
    tables: Sequence[Table] = ()


def grids(report: DesignReport) -> dict[str, Section]:
    """Those that stand within a finding, by its topic."""
    return {
        each.title: _grid(report.first, each, report.figures) for each in report.first.experiments
    }


def overview(report: Report) -> Section | None:
    """The seats, which come before the findings."""
    if isinstance(report, RecordsReport) or not any(figures for _, figures in report.results):
        return None
    shares = [table for each in report.results for table in _seats(*each)]
    if isinstance(report, DesignReport):
        remedies = [table for result in report.remedies for table in _seats(*result)]
        plot = partial(plots.seats, _by_bot(report.first, report.figures))
        return Section(*SEATS, plot, [*shares, *remedies])
    assert isinstance(report, Comparison)
    text = f"{SEATS[1]} The plot is of {report.first.bot} bots."
    if not report.varied:
        return Section(SEATS[0], text, partial(plots.seats, _by_letter(report)), shares)
    sets = {
        study.name + " (as now)" * (study.name == report.present): figures
        for study, figures in report.results
    }
    parts = [tables.overview(players, sets) for players in report.first.players]
    plot = partial(plots.seats_by_value, _by_value(report), report.varied)
    return Section(SEATS[0], text, plot, [*parts, *shares])


def after_findings(report: Report) -> Iterator[Section]:
    if isinstance(report, RecordsReport):
        return of_records(report)
    if isinstance(report, Comparison):
        return of_comparison(report)
    assert isinstance(report, DesignReport)
    return of_design(report)


def _by_letter(report: Comparison) -> dict[str, list[Figures]]:
    return dict(zip(ascii_uppercase, (figures for _, figures in report.results), strict=False))


def _by_value(report: Comparison) -> dict[str, list[Figures]]:
    return {study.name.partition("=")[2]: figures for study, figures in report.results}


def of_design(report: DesignReport) -> Iterator[Section]:
    study, figures = report.first, report.figures
    if not figures:
        return
    yield Section(
        "How long a game lasts",
        "Each line shows how many games are over by a given turn. Every player's go is a turn.",
        partial(
            plots.lengths,
            {each.players: each.lengths for each in figures},
            study.settings.turn_seconds,
        ),
    )
    cards = tables.cards(tables.by_players(figures), study.catalogue.titles)
    bots = _by_bot(study, figures)
    # With one player count, each panel would hold a point and no line.
    plot = partial(plots.measures, bots, _plotted(study, bots)) if figures[1:] else None
    yield Section(*COURSE, plot, [*_measures(study, figures), *cards])


def of_comparison(report: Comparison) -> Iterator[Section]:
    if not any(figures for _, figures in report.results):
        return
    sets = _by_value(report) if report.varied else _by_letter(report)
    shown = _plotted(report.first, sets)
    if report.varied:
        measures = partial(plots.measures_by_value, sets, report.varied, shown)
    else:
        measures = partial(plots.measures, sets, shown)
    yield Section(*COURSE, measures, [t for each in report.results for t in _measures(*each)])
    changes = [
        tables.effects(
            f"What {contrast.study.name} changes",
            {f"{m.title}, {m.unit or 'points'}": (e, m.unit) for m, e in contrast.measures.items()},
            report.first.check,
        )
        for contrast in effects.against_the_first(report.results)
    ]
    yield Section(f"Changes from {report.first.name}", f"{GRID} {DISPUTES}", None, changes)


def of_records(report: RecordsReport) -> Iterator[Section]:
    for (study, figures), groups in zip(report.results, report.groups, strict=True):
        enough = [group for group in groups if group.figures.is_enough]
        sets = {
            company.title: [group.figures for group in enough if group.company is company]
            for company in Company
        } | _by_bot(study, figures)
        drawn = {label: some for label, some in sets.items() if some}
        timed = ["minutes"] * any("minutes" in group.figures.measures for group in enough)
        shown = [each for each in study.measures if each.column in ("turns", "first_seat", *timed)]
        yield Section(
            study.title,
            "The recorded games beside those of bots. Where people and bots shared a table, only "
            "the people's cards are counted. The plot leaves out groups with too few games. "
            f"The bots' minutes suppose {study.settings.turn_seconds:g} seconds a turn, which "
            "--turn-seconds changes.",
            partial(plots.measures, drawn, shown) if enough else None,
            [table for n in study.players for table in _side_by_side(study, figures, groups, n)],
        )


def _side_by_side(
    study: Study, figures: Sequence[Figures], groups: Sequence[Group], players: int
) -> Iterator[Table]:
    columns = {g.company.title: g.figures for g in groups if g.game.players == players}
    bots = _by_bot(study, figures).items()
    columns |= {label: each for label, some in bots for each in some if each.players == players}
    where = f", with {players} players"
    yield tables.measures(f"Length and every other measure{where}", columns, study.measures)
    yield tables.seats(f"Share of the wins{where}", columns)
    yield from tables.cards(columns, study.catalogue.titles, where)


def _grid(study: Study, experiment: Experiment, figures: Sequence[Figures]) -> Section:
    titles = {each.key: each.title for each in experiment.treatments(study.options)}
    found = effects.of_experiment(study, experiment, figures)
    caption = "Change in the chance of winning, in points"
    rows = {titles[key]: (effect, "") for key, effect in found.items()}
    first = tables.effects(caption, rows, study.check, is_open=True)
    seconds = {titles[key]: (e.of_the_second, "") for key, e in found.items() if e.checked}
    second = tables.effects(f"The same among {study.check} bots", seconds, "")
    text = f"{experiment.method} {GRID} {DISPUTES if seconds else ''}"
    return Section(experiment.title, text, None, [first, second])


def _by_bot(study: Study, figures: Sequence[Figures]) -> dict[str, Sequence[Figures]]:
    """A user's bot goes by a plain word, since the path of its file would not fit a legend."""
    first = f"{study.bot} bots" if study.bot.isalpha() else "your bot"
    second = f"{study.check} bots" if study.check.isalpha() else "your second bot"
    checks = [each.check for each in figures if each.check]
    return {first: figures} | ({second + " again" * (first == second): checks} if checks else {})


def _plotted(study: Study, sets: plots.Sets) -> list[Measure]:
    """Not what another plot shows, such as minutes, nor what hardly ever happens."""
    seen = {
        column
        for figures in sets.values()
        for each in figures
        for column, estimate in each.measures.items()
        if estimate.value >= RARE
    } - {"minutes", "first_seat"}
    return [each for each in study.measures if each.column in seen and not each.quantile]


def _seats(study: Study, figures: Sequence[Figures]) -> Iterator[Table]:
    for label, some in _by_bot(study, figures).items():
        yield tables.seats(f"Share of the wins with {study.name}: {label}", tables.by_players(some))


def _measures(study: Study, figures: Sequence[Figures]) -> Iterator[Table]:
    for label, some in _by_bot(study, figures).items():
        caption = f"Every measure with {study.name}: {label}"
        yield tables.measures(caption, tables.by_players(some), study.measures)
