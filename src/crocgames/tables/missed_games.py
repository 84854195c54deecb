"""Games that went on without a player. A table keeps each for that device to collect."""

import hashlib
from collections.abc import Callable

from msgspec.structs import replace

from crocgames.tables.table import Absence, Change, Round, Seat, Setup, Table

# A set-up is read and written whole, and some devices never come back.
MOST_ABSENCES = 48


def name_of(table: Table, first_round: int) -> str:
    """A game's id. It is the same for every device, and does not lead to the table."""
    return hashlib.blake2b(f"{table.id} {first_round}".encode(), digest_size=10).hexdigest()


def note_absence(table: Table, which: Callable[[Seat], bool]) -> Table:
    """For people whose seats a bot is about to take over."""
    if not table.setup.rounds or table.setup.finished or table.setup.tutorial:
        return table
    return _noted(table, lambda seat: which(seat) and not seat.stand_in)


def note_still_absent(table: Table) -> Table:
    """For a rematch, in which a stand-in plays on. Whoever chose to leave has no part in it."""
    return _noted(table, lambda seat: seat.stand_in and not seat.left)


def note_return(table: Table, device: str) -> Table:
    """Whoever is back before the rematch sees the result at the table."""
    setup = table.setup
    back = {seat.player for seat in setup.seats if seat.device == device}
    game = setup.rounds[0].number
    others = (each for each in setup.absences if each.game != game or each.seat.player not in back)
    return _with_absences(table, tuple(others))


def kept_through_rematch(setup: Setup) -> Setup:
    """For a deal, which replaces the rounds of a finished game."""
    if not setup.finished or all(each.game != setup.rounds[0].number for each in setup.absences):
        return setup
    return replace(setup, missed_games=(*setup.missed_games, setup.with_own_rules(setup.rounds)))


def of_device(setup: Setup, device: str | None) -> list[tuple[Round, ...]]:
    """The rounds of each finished game that it has yet to collect, the oldest first."""
    numbers = {each.game for each in setup.absences if each.seat.device == device}
    return [rounds for rounds in setup.collectable_games if rounds[0].number in numbers]


def collect(table: Table, device: str, game: str) -> Change:
    """The device has that game now, so the table need no longer keep it."""
    absences = table.setup.absences
    others = (a for a in absences if a.seat.device != device or name_of(table, a.game) != game)
    return Change(_with_absences(table, tuple(others)))


def _noted(table: Table, which: Callable[[Seat], bool]) -> Table:
    setup = table.setup
    going = (seat for seat in setup.seats if seat.device and which(seat))
    absences = (*setup.absences, *(Absence(seat, setup.rounds[0].number) for seat in going))
    return _with_absences(table, absences[-MOST_ABSENCES:])


def _with_absences(table: Table, absences: tuple[Absence, ...]) -> Table:
    if absences == table.setup.absences:
        return table
    numbers = {each.game for each in absences}
    games = tuple(rounds for rounds in table.setup.missed_games if rounds[0].number in numbers)
    return table.with_setup(absences=absences, missed_games=games)
