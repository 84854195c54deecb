"""`crocgames serve`"""

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from crocgames.cli.game_options import Settings, defaults_from
from crocgames.cli.terminal import fail, mistakes_told


def setting(flag: str, text: str, **more: Any) -> Any:
    variable = f"CROCGAMES_{flag.removeprefix('--').replace('-', '_').upper()}"
    return typer.Option(flag, envvar=variable, help=text, **more)


Database = Annotated[
    str | None,
    setting(
        "--database",
        "sqlite:///FILE or postgresql://USER@HOST/NAME; by default a file in your data folder.",
        metavar="URL",
    ),
]


def serve(
    host: Annotated[str, setting("--host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, setting("--port", "0 takes any free port.", min=0, max=65535)] = 8765,
    lan: Annotated[bool, setting("--lan", "Listen on the home network too.")] = False,
    share: Annotated[
        bool,
        # It has no variable, so that nothing inherited can put a server on the internet.
        typer.Option(
            "--share",
            help="Get a public link from cloudflared, for guests who are far away. "
            "Anyone who has the link can reach the server.",
        ),
    ] = False,
    public_url: Annotated[
        str | None,
        setting(
            "--public-url",
            "The address that players use, behind your own proxy or tunnel.",
            metavar="URL",
        ),
    ] = None,
    database: Database = None,
    keep_days: Annotated[
        float | None,
        setting(
            "--keep-days",
            "Delete any table that is unchanged for this long; 0 never does. "
            "Without it, only tables with no move are deleted, after 90 days.",
            min=0,
        ),
    ] = None,
    patience: Annotated[
        float,
        setting("--patience", "Seconds away or overdue before a bot may stand in.", min=1),
    ] = 60,
    bots: Annotated[
        list[str] | None,
        setting("--bot", "Offer your own bot; may be repeated.", metavar="FILE.py:Class"),
    ] = None,
    rules: Annotated[
        Path | None, setting("--rules", "The house rules to offer.", metavar="FILE.toml")
    ] = None,
    deck: Annotated[
        str | None, setting("--deck", "The deck to offer.", metavar="FILE[:NAME]")
    ] = None,
    house_rules: Settings = None,
    no_limits: Annotated[bool, setting("--no-limits", "Lift the limits on each client.")] = False,
    no_browser: Annotated[bool, setting("--no-browser", "Open no page.")] = False,
) -> None:
    """Start the games, and open them in a browser."""
    if share and public_url:
        fail("--share gets a public address of its own, so it cannot be used with --public-url.")
    if share and no_limits:
        fail("--share lets strangers reach the server, so it cannot be used with --no-limits.")
    if keep_days is not None and not math.isfinite(keep_days):
        fail("--keep-days must be a number of days. To keep every table, give 0.")
    # Imported here because they take most of a second, which the other commands need not pay.
    from crocgames.server.runner import CANNOT_SERVE, run
    from crocgames.server.settings import Settings as ServerSettings
    from crocgames.server.thinker import ThreadedThinker

    with mistakes_told():
        settings = ServerSettings(
            host="0.0.0.0" if lan else host,
            port=port,
            database=database,
            public_url=_as_browsers_write(public_url) if public_url else None,
            keep_days=keep_days,
            patience=patience,
            limits=not no_limits,
            defaults=defaults_from(rules, deck, house_rules),
            share=share,
        )
        thinker = ThreadedThinker(bots or ())
    try:
        run(settings, thinker, open_browser=not no_browser)
    except CANNOT_SERVE as error:
        fail(str(error))
    finally:
        thinker.close()


def _as_browsers_write(text: str) -> str:
    """So that it can be compared with the Origin that they send: in ASCII, with no usual port."""
    from yarl import URL

    url = URL(text.strip())
    if url.scheme not in ("http", "https") or not url.host or url.user or url.query:
        raise ValueError("--public-url must be like https://example.com/ or http://host:8080/path.")
    return f"{url.origin()}{url.raw_path.rstrip('/')}/"
