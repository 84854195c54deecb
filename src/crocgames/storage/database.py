"""Opens a database: for a server, which brings its schema up to date, or only to read it."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import filelock
import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

log = logging.getLogger("crocgames")

# Servers that start together migrate one at a time. SQLite's also puts DDL in the transaction.
SQLITE_LOCK = "BEGIN IMMEDIATE"
POSTGRESQL_LOCK = "SELECT pg_advisory_xact_lock(hashtext('crocgames'))"

# A database that has gone silent must fail a move in seconds, not hang it for minutes.
POSTGRESQL_PATIENCE = {
    "connect_timeout": "6",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
}
# The first with RETURNING.
OLDEST_SQLITE = (3, 35)


class UnusableDatabase(Exception):
    pass


def open_database(text: str | None) -> sa.Engine:
    """For a server. A SQLite file is that server's alone, until the engine is disposed of."""
    where = "in your data folder"
    try:
        url = _default_url(make_folder=True) if text is None else _parse(text)
        where = _shown(url)
        is_sqlite = url.get_backend_name() == "sqlite"
        engine = _sqlite(url) if is_sqlite else _postgresql(url)
        _migrate(engine)
        if is_sqlite:
            # Only now, since this alters the file and a newer release's must stay untouched.
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except (sa.exc.DBAPIError, OSError) as error:
        raise UnusableDatabase(f"Cannot open the database {where}: {cause_of(error)}") from None
    log.info("Games are kept in %s", where)
    return engine


@contextmanager
def reading(text: str | None) -> Iterator[sa.Connection]:
    """Of any format so far. It holds nothing between queries, so no server waits for it."""
    url = _url_to_read(text)
    try:
        engine = _read_only_sqlite(url) if url.drivername == "sqlite" else _postgresql(url)
        try:
            with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                if _checked_format(connection, _migrations()) is None:
                    raise UnusableDatabase(f"No crocgames server has used {_shown(url)}.")
                yield connection
        finally:
            engine.dispose()
    except sa.exc.DBAPIError as error:
        message = f"Cannot read the database {_shown(url)}: {cause_of(error)}"
        raise UnusableDatabase(message) from None


def files_of(text: str | None) -> list[Path]:
    """All that belong to a SQLite database, whether or not they are there just now."""
    url = _url_to_read(text)
    if url.drivername != "sqlite":
        return []
    file = os.path.realpath(url.database or "")
    return [Path(file + ending) for ending in ("", "-wal", "-shm", "-journal", ".lock")]


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement and its values."""
    return " ".join(str(getattr(error, "orig", error)).split())


def _shown(url: sa.URL) -> str:
    return url.set(query={}).render_as_string(hide_password=True)


def _url_to_read(text: str | None) -> sa.URL:
    return _default_url(make_folder=False) if text is None else _parse(text)


def _default_url(make_folder: bool) -> sa.URL:
    folder = platformdirs.user_data_path("crocgames", appauthor=False, ensure_exists=make_folder)
    return sa.URL.create("sqlite", database=str(folder / "tables.sqlite"))


def _parse(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = None
    if url and "@" in (url.host or ""):
        # The rest of the password has been taken for the host, which a message would show.
        raise UnusableDatabase("In the database's URL, write an @ in the password as %40.")
    if url and url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise UnusableDatabase("Give the database as sqlite:///FILE or postgresql://USER@HOST/NAME.")


def _postgresql(url: sa.URL) -> sa.Engine:
    url = url.set(query={**POSTGRESQL_PATIENCE, **url.query, "client_encoding": "utf8"})
    try:
        engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ImportError:
        raise UnusableDatabase(
            'PostgreSQL needs an extra. In the checkout, run: pip install ".[postgres]"'
        ) from None
    with engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise UnusableDatabase(
            f"The database's encoding is {encoding}, which cannot hold every name. "
            "Make one with: createdb --encoding=UTF8 --template=template0 NAME"
        )
    return engine


def _sqlite(url: sa.URL) -> sa.Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, and crocgames needs "
            f"{OLDEST_SQLITE[0]}.{OLDEST_SQLITE[1]} or later. Use a newer Python, or PostgreSQL."
        )
    # A connection forgets its cached pages when another writes, so the latest is used again.
    engine = sa.create_engine(url, hide_parameters=True, pool_use_lifo=True)

    @sa.event.listens_for(engine, "connect")
    def be_durable(connection: Any, _: object) -> None:
        connection.text_factory = _lenient_text
        # Only a new file takes this. Each move writes a whole page, so a small one is cheaper.
        connection.execute("PRAGMA page_size=1024")
        connection.execute("PRAGMA wal_autocheckpoint=4000")
        # Or a large group would write a file, only so that one statement could be undone.
        connection.execute("PRAGMA temp_store=MEMORY")
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS, a plain fsync leaves the data in the drive's cache. Elsewhere it does nothing.
        connection.execute("PRAGMA fullfsync=ON")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def _read_only_sqlite(url: sa.URL) -> sa.Engine:
    file = Path(os.path.realpath(url.database or ""))

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)
        connection.text_factory = _lenient_text
        return connection

    try:
        file.stat()
    except FileNotFoundError:
        raise UnusableDatabase(f"There is no database at {file}.") from None
    except OSError as error:
        raise UnusableDatabase(f"Cannot read the database {file}: {error.strerror}.") from None
    return sa.create_engine("sqlite://", creator=connect, hide_parameters=True)


def _lenient_text(stored: bytes) -> str:
    """Text that is damaged is then its own table's fault, and not taken for the database's."""
    return stored.decode(errors="replace")


def _keep_to_itself(engine: sa.Engine) -> None:
    """SQLite carries no news between servers, so each would take the other's players for gone."""
    lock = filelock.FileLock(
        f"{Path(engine.url.database or '').resolve()}.lock", thread_local=False
    )
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise UnusableDatabase(
            f"Another crocgames server is using {engine.url.database}. Use it, or stop it, "
            "or give this one its own --database. Several servers can share only PostgreSQL."
        ) from None
    sa.event.listen(engine, "engine_disposed", lambda _: lock.release())


def _migrate(engine: sa.Engine) -> None:
    is_sqlite = engine.dialect.name == "sqlite"
    config = _migrations()
    with engine.begin() as connection:
        connection.exec_driver_sql(SQLITE_LOCK if is_sqlite else POSTGRESQL_LOCK)
        _checked_format(connection, config)
        if is_sqlite:
            _keep_to_itself(engine)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _migrations() -> Config:
    config = Config()
    scripts = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def _checked_format(connection: sa.Connection, config: Config) -> str | None:
    """None if the database is new."""
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise UnusableDatabase(
            f"The database is from a newer release (its format is {current!r}), "
            "and has been left as it is. Upgrade crocgames to open it."
        )
    return current
