"""The database as the latest migration leaves it."""

import sqlalchemy as sa

metadata = sa.MetaData()

# Every move rewrites its table's row, so what is large or seldom changes is in `setups`.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("ready_at", sa.Double, nullable=False),
    sa.Column("changed_at", sa.Double, nullable=False),
)

setups = sa.Table(
    "setups",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("setup", sa.Text, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("key", sa.Text, unique=True),
    sa.Column("code", sa.Text, unique=True),
)

# One row for each version. Its primary key is what refuses a second write of a version.
steps = sa.Table(
    "steps",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("moves", sa.Text, nullable=False),
    sa.Column("key", sa.Text),
    # Both are about the first of the moves. In a step from format 1, both are null.
    sa.Column("seconds", sa.Double),
    sa.Column("by_bot", sa.Boolean),
    sqlite_with_rowid=False,
)

# The rounds that a setup no longer holds. It is read and written whole, so it must stay small.
past_rounds = sa.Table(
    "past_rounds",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("round", sa.Text, nullable=False),
)

# One row, which is null until a server has logged its clock.
clock_log = sa.Table("clock_log", metadata, sa.Column("log", sa.Text))

# In `members`, this comes before a device for which a table keeps a finished game.
MISSED = "missed "

# Finds a device's tables without reading every setup.
members = sa.Table(
    "members",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("device", sa.Text, primary_key=True, index=True),
)
