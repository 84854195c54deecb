"""The log of the clock, and an end to `due_at`, by which release 0.1.0 woke bots."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.drop_index("tables_due", "tables")
    # In place. A copy of the table would delete every step with the original's rows.
    op.drop_column("tables", "due_at")
    clock_log = op.create_table("clock_log", sa.Column("log", sa.Text))
    op.execute(clock_log.insert().values(log=None))
