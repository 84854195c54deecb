"""Plays the lab's games behind a progress bar, and hands out what they show."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import typer
from rich.progress import Progress

from crocgames.cli import files
from crocgames.cli.progress import games_bar
from crocgames.cli.terminal import INTERRUPTED, bot_failures_told, say, say_wrapped
from crocgames.core.errors import InvalidOptions
from crocgames.lab import trials
from crocgames.lab.page.render import render
from crocgames.lab.report import Report
from crocgames.lab.study import Done, Study
from crocgames.lab.totals import Totals
from crocgames.simulation import workers
from crocgames.simulation.workers import ignore_ctrl_c, started_workers


@dataclass(frozen=True)
class Outputs:
    page: Path | None
    as_json: bool
    as_csv: bool

    @classmethod
    def chosen(
        cls, out: Path | None, usual: str, as_json: bool, as_csv: bool, inputs: list[Path | None]
    ) -> "Outputs":
        if as_json and as_csv:
            raise InvalidOptions("Choose --json or --csv, not both.")
        if out and out.suffix.lower() not in ("", ".html", ".htm"):
            raise InvalidOptions(
                "--out is for a page, such as report.html. For figures, use --json or --csv with >"
            )
        path = out or (None if as_json or as_csv else Path(usual))
        if path:
            files.check_writable(path, inputs)
        return cls(path, as_json, as_csv)


@dataclass
class Session:
    progress: Progress
    pool: workers.Workers = field(default_factory=workers.Workers)
    done: dict[trials.Trial, Totals] = field(default_factory=dict)
    """Of the latest studies, as far as they got."""
    was_stopped: bool = False

    def play(self, studies: Sequence[Study]) -> Done:
        self.done = {}
        return self._play(studies)

    def play_more(self, studies: Sequence[Study]) -> Done:
        """For studies that were not planned at the start."""
        bar = self.progress.tasks[0]
        self.progress.update(bar.id, total=bar.completed + sum(each.planned for each in studies))
        return self._play(studies)

    def _play(self, studies: Sequence[Study]) -> Done:
        wanted = [trial for study in studies for trial in study.trials]
        for trial, totals in trials.run(wanted, self.pool):
            self.done[trial] = self.done[trial] + totals if trial in self.done else totals
            self.progress.advance(self.progress.task_ids[0], totals.games)
        return self.done


@contextmanager
def session(workers: int | None, cluster: str | None, games: int) -> Iterator[Session]:
    """Ctrl-C ends the block, and keeps what was done."""
    progress = games_bar(games)
    running = Session(progress)
    try:
        with started_workers(workers, cluster) as running.pool, progress:
            yield running
    except KeyboardInterrupt:
        running.was_stopped = True


def publish(
    studies: Sequence[Study],
    report_on: Callable[[Done], Report],
    workers: int | None,
    cluster: str | None,
    outputs: Outputs,
    follow_up: Callable[[Done], Sequence[Study]] = lambda done: (),
) -> None:
    with bot_failures_told():
        with session(workers, cluster, sum(study.planned for study in studies)) as running:
            running.play_more(follow_up(running.play(studies)))
        if running.was_stopped:
            # Drawing takes a few seconds, in which an impatient second press would lose it all.
            ignore_ctrl_c()
            say("Stopped. Reporting on the games that were played...", err=True)
        report = report_on(running.done)
        if outputs.page and not report.is_empty:
            files.write(outputs.page, render(report))
    if outputs.as_json:
        typer.echo(json.dumps(report.as_json()))
    elif outputs.as_csv:
        typer.echo(report.as_csv().encode(errors="replace"), nl=False)
        for caveat in report.caveats:
            say(f"Note: {caveat}", err=True)
    elif not report.is_empty:
        for finding in report.findings:
            say_wrapped(finding.topic, finding.told)
        if report.caveats:
            say_wrapped("Bear in mind", report.caveats)
        say(f"The whole report, with plots, is in {outputs.page}")
    if running.was_stopped:
        raise typer.Exit(INTERRUPTED)
