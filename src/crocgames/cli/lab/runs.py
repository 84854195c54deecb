"""Plays the lab's games behind a progress bar, and hands out what they show."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import typer
from rich.progress import Progress

from crocgames.cli import files
from crocgames.cli.lab.arguments import Paged, Shared
from crocgames.cli.progress import games_bar
from crocgames.cli.terminal import INTERRUPTED, bot_failures_told, say, say_wrapped
from crocgames.core.errors import InvalidOptions
from crocgames.lab import trials
from crocgames.lab.page.render import render
from crocgames.lab.report import Report
from crocgames.lab.study import Done, Play, Settings, Study, play
from crocgames.lab.totals import Totals
from crocgames.simulation import workers
from crocgames.simulation.workers import ignore_ctrl_c, started_workers


def settings_of(given: Shared, games: int | None = None) -> Settings:
    size = games if given.games is None else given.games
    return Settings(given.bots, given.check, size, given.seed, given.turn_seconds)


def page_to_write(given: Paged, usual: str, inputs: list[Path | None]) -> Path | None:
    if given.as_json and given.as_csv:
        raise InvalidOptions("Choose --json or --csv, not both.")
    if given.out and given.out.suffix.lower() not in ("", ".html", ".htm"):
        raise InvalidOptions(
            "--out is for a page, such as report.html. For figures, use --json or --csv with >"
        )
    path = given.out or (None if given.as_json or given.as_csv else Path(usual))
    if path:
        files.check_writable(path, inputs)
    return path


@dataclass
class Session:
    progress: Progress
    pool: workers.Workers = field(default_factory=workers.Workers)
    done: dict[trials.Trial, Totals] = field(default_factory=dict)
    was_stopped: bool = False

    def play(self, studies: Sequence[Study]) -> Done:
        return play(studies, self.done, self._run)

    def play_afresh(self, studies: Sequence[Study]) -> Done:
        """Forgets the earlier studies, of which a search has thousands."""
        self.done = {}
        return self.play(studies)

    def _run(self, wanted: Mapping[trials.Trial, range]) -> Iterator[tuple[trials.Trial, Totals]]:
        bar = self.progress.tasks[0]
        total = max(bar.total or 0, bar.completed + sum(map(len, wanted.values())))
        self.progress.update(bar.id, total=total)
        for trial, totals in trials.run(wanted, self.pool):
            yield trial, totals
            self.progress.advance(bar.id, totals.games)


@contextmanager
def session(workers: int | None, cluster: str | None, games: int) -> Iterator[Session]:
    """Ctrl-C ends the block, and keeps what was done."""
    progress = games_bar(games)
    running = Session(progress)
    try:
        with started_workers(workers, cluster) as running.pool, progress:
            yield running
            # The plan is a guess: a search may have fewer finalists, or nothing new to check.
            progress.update(progress.tasks[0].id, total=progress.tasks[0].completed)
    except KeyboardInterrupt:
        running.was_stopped = True


def publish(
    studies: Sequence[Study],
    report_on: Callable[[Done], Report],
    given: Paged,
    page: Path | None,
    follow_up: Callable[[Play], None] = lambda play: None,
) -> None:
    with bot_failures_told():
        planned = sum(study.planned for study in studies)
        with session(given.workers, given.cluster, planned) as running:
            running.play(studies)
            follow_up(running.play)
        if running.was_stopped:
            # Drawing takes a few seconds, in which an impatient second press would lose it all.
            ignore_ctrl_c()
            say("Stopped. Reporting on the games that were played...", err=True)
        report = report_on(running.done)
        if page and not report.is_empty:
            files.write(page, render(report, given.workers))
    if given.as_json:
        typer.echo(json.dumps(report.as_json()))
    elif given.as_csv:
        typer.echo(report.as_csv().encode(errors="replace"), nl=False)
        for caveat in report.caveats:
            say(f"Note: {caveat}", err=True)
    elif not report.is_empty:
        say_wrapped("In short", report.summary)
        for finding in report.findings:
            if finding.sentences and not finding.is_detail:
                say_wrapped(finding.topic, finding.sentences)
        if notes := [*report.disputed, *report.caveats]:
            say_wrapped("Bear in mind", notes)
        say(f"The whole report, with plots, is in {page}")
    if running.was_stopped:
        raise typer.Exit(INTERRUPTED)
