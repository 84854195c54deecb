"""Opens a database and brings its schema up to date."""

from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory


class UnusableDatabase(Exception):
    pass


def open_database(url: str | None) -> sa.Engine:
    try:
        engine = _sqlite(_default_url() if url is None else _parse(url))
        _migrate(engine)
        # Only now, since this alters the file and a newer release's must stay untouched.
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except (sa.exc.DBAPIError, OSError) as error:
        where = url or "in your data folder"
        raise UnusableDatabase(f"Cannot open the database {where}: {cause_of(error)}") from None
    return engine


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement and its values."""
    return " ".join(str(getattr(error, "orig", error)).split())


def _default_url() -> sa.URL:
    folder = platformdirs.user_data_path("crocgames", appauthor=False, ensure_exists=True)
    return sa.URL.create("sqlite", database=str(folder / "tables.sqlite"))


def _parse(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = None
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise UnusableDatabase("The database must be given as sqlite:///FILE.")
    return url


def _sqlite(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(url, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def be_durable(connection: Any, _: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    scripts = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        # The driver would leave DDL outside the transaction, and a crash half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        current = MigrationContext.configure(connection).get_current_revision()
        if current is not None and current not in known:
            raise UnusableDatabase(
                f"The database is from a newer release (its format is {current!r}), "
                "and has been left as it is. Upgrade crocgames to open it."
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
