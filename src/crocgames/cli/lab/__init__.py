"""`crocgames lab`. Its libraries are an extra, so each command imports them as it starts."""

import typer

from crocgames.cli.lab import compare, report, tune

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Find out if a deck is fair.")
app.command()(report.report)
app.command()(compare.compare)
app.command()(tune.tune)
