"""A database of format 2 keeps every row when `due_at` is dropped."""

import pytest
import sqlalchemy as sa
from alembic import command

from crocgames.storage import database, schema


@pytest.mark.parametrize("kind", ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def test_format_2_is_migrated_whole(kind, request, tmp_path):
    is_sqlite = kind == "sqlite"
    url = f"sqlite:///{tmp_path}/db" if is_sqlite else request.getfixturevalue("postgres").url
    old, config = sa.create_engine(database._parse(url)), database._migrations()
    with old.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "2")
        for rows in (
            "tables VALUES ('t', 0, 1.5, 2.5, 3.5)",
            "setups VALUES ('t', '{}', false, 'key', 'code')",
            "steps VALUES ('t', 0, 1, 'roll', null, 0.5, true)",
            "past_rounds VALUES ('t', 1, '{}')",
            "members VALUES ('t', 'ann')",
        ):
            connection.exec_driver_sql(f"INSERT INTO {rows}")
    old.dispose()
    engine = database.open_database(url)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT * FROM tables").all() == [("t", 0, 1.5, 3.5)]
        for table in schema.metadata.sorted_tables:
            assert len(connection.execute(table.select()).all()) == 1
    engine.dispose()
