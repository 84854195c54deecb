"""`crocgames serve`"""

from typing import Annotated

import typer

from crocgames.cli.terminal import fail


def serve(
    host: Annotated[
        str, typer.Option(envvar="CROCGAMES_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="CROCGAMES_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8765,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="CROCGAMES_DATABASE",
            metavar="URL",
            help="sqlite:///FILE; by default a file in your data folder.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="CROCGAMES_NO_BROWSER", help="Open no page.")
    ] = False,
) -> None:
    """Start the games, and open them in a browser."""
    # Imported here because they take most of a second, which the other commands need not pay.
    from crocgames.server.runner import CannotServe, run
    from crocgames.server.settings import Settings

    try:
        run(Settings(host=host, port=port, database=database), open_browser=not no_browser)
    except CannotServe as error:
        fail(str(error))
