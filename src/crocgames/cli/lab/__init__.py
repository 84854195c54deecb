"""`crocgames lab`. Its libraries are an extra, so each command imports them as it starts."""

import typer

from crocgames.cli.lab import arguments, compare, report, tune

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Find out if a deck is fair.")
for command in (report.report, compare.compare, tune.tune):
    app.command()(arguments.with_shared_flags(command))
