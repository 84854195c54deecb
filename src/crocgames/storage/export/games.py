"""Goes through a database's finished games, with one game's moves in memory at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from crocgames.core.spec import Json
from crocgames.games import registry
from crocgames.storage.export import records
from crocgames.storage.export.forgotten import ForgottenRounds
from crocgames.storage.export.queries import Queries
from crocgames.tables.table import Round, Setup

# Enough to find a table in the database, and too little to open it.
ID_SHOWN = 6


class Skipped(NamedTuple):
    what: str
    why: str


def finished(connection: sa.Connection, with_names: bool) -> Iterator[Json | Skipped]:
    """Each table's games come together, in the order in which they were played."""
    queries = Queries(connection)
    for table_id, setup in queries.setups():
        for game in _at_table(queries, table_id, setup, with_names):
            # A table that expires while it is being read is not damaged.
            if isinstance(game, Skipped) and not queries.has_table(table_id):
                break
            yield game


def _at_table(
    queries: Queries, table_id: str, stored_setup: str, with_names: bool
) -> Iterator[Json | Skipped]:
    table = f"table {table_id[:ID_SHOWN]}..."
    try:
        setup = Setup.from_json(stored_setup)
        registry.find(setup.game)
    except (ValueError, TypeError):
        yield Skipped(table, "its set-up cannot be read")
        return
    recent = {played.number: played for played in setup.recent_rounds}
    if not recent or setup.tutorial:
        return
    # After the setup, so that a rematch meanwhile cannot take a round out of sight.
    past, spans = queries.past_rounds(table_id), queries.spans(table_id)

    def described(number: int) -> Round:
        try:
            return recent.get(number) or msgspec.json.decode(past[number], type=Round)
        except (KeyError, ValueError, TypeError):
            raise ValueError("the seats and rules that it needs cannot be read") from None

    noted = {number for number in (*past, *recent) if isinstance(number, int)}
    oldest, latest = min(noted), max(recent)
    forgotten = ForgottenRounds(setup, spans)
    for number in sorted(noted | {number for number in spans if isinstance(number, int)}):
        if not 1 <= number <= latest or (number == latest and recent[number].scores is None):
            continue
        try:
            steps = queries.steps(table_id, spans[number]) if number in spans else []
            moves = records.moves_of(steps)
            if number < oldest:
                played = forgotten.rebuild(number, moves, described(oldest))
            else:
                played = described(number)
            yield records.write(setup, played, steps, with_names)
        except ValueError as error:
            yield Skipped(f"game {number} of {table}", str(error).rstrip("."))
        except (TypeError, ArithmeticError):  # SQLite lets any column hold anything.
            yield Skipped(f"game {number} of {table}", "what is stored of it makes no sense")
