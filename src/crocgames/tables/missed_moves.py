"""The moves that were made while a player was not looking. Each is handed out once.

In a memory game a second look would be an advantage. So a move is stored as handed out before it
is, and they go one at a time, so that a reload loses none but the one that was being shown.
"""

from msgspec import Struct
from msgspec.structs import replace

from crocgames.core import contract
from crocgames.core.engine import constants
from crocgames.core.game import State, play_through
from crocgames.tables.presence import Presence
from crocgames.tables.refusal import Refusal
from crocgames.tables.requests import CatchUp
from crocgames.tables.table import Change, Setup, Table

# After a stand-in has played for long, only the latest are worth sitting through.
MOST = 100
# A turn clock runs on while they are shown.
MOST_WITH_A_CLOCK = 6


class Span(Struct, frozen=True):
    """A seat's move, with those of chance and the automatic ones that followed it."""

    moves: slice
    start: int
    end: int
    """Both are cursors."""


class Missed(Struct, frozen=True):
    before: Table
    change: Change
    left: int


def can_miss(setup: Setup, device: str | None) -> bool:
    """Whether it has a seat, and someone on another device can move while it is away."""
    devices = {seat.device for seat in setup.seats if seat.device or seat.left}
    return device is not None and device in devices and len(devices) > 1


def noting_absent(before: Table, change: Change, presence: Presence) -> Table:
    """The table after a move, which is stored with it. With everyone there, it is unchanged."""
    table, marks = change.table, change.table.setup.missed_from
    if before.actor is None or change.cursor is None:
        return table
    mover = None if change.by_bot else before.setup.seats[before.actor].device
    for seat in table.setup.seats:
        if seat.player in marks:
            if mover and seat.device == mover:
                marks = {player: at for player, at in marks.items() if player != seat.player}
        elif (
            seat.device
            and seat.device != mover
            and not presence.is_following(seat.device)
            and can_miss(table.setup, seat.device)
        ):
            marks = {**marks, seat.player: change.cursor}
    return table if marks is table.setup.missed_from else table.with_setup(missed_from=marks)


def hand_out(table: Table, device: str, request: CatchUp) -> tuple[Change, Missed | None]:
    """The oldest move that a device has missed, and the change that uses it up."""
    setup, state = table.setup, table.state
    players = [setup.seats[seat].player for seat in table.seats_of(device)]
    if not players:
        raise Refusal("forbidden", "Only a seated player can have missed a move.")
    is_this_round = request.round in (None, table.round_number)
    if state is None or not is_this_round or not can_miss(setup, device):
        return Change(table), None
    now = contract.cursor(state)
    # Only the device can know of a line that died unnoticed, or of a tab that was out of sight.
    seen = request.after
    if seen is None:
        seen = max(setup.missed_from.get(player, now) for player in players)
    seen = max(seen, *(setup.handed_out.get(player, 0) for player in players))
    until = now if request.until is None else min(request.until, now)
    if seen >= until:
        return Change(table), None
    moves = state.record()["moves"]
    spans = _since_own_move(table, state, moves, device)
    spans = [span for span in spans if seen <= span.start and span.end <= until]
    spans = spans[-(MOST_WITH_A_CLOCK if setup.turn_seconds else MOST) :]
    if not spans:
        return Change(table), None
    span, *later = spans
    earlier = play_through(state.game, moves[: span.moves.start])
    after = earlier.copy()
    for move in moves[span.moves]:
        after.apply(move)
    is_left = later or request.before
    waiting = {p: at for p, at in setup.missed_from.items() if is_left or p not in players}
    used_up = span.start if request.before else span.end
    handed_out = setup.handed_out | dict.fromkeys(players, used_up)
    change = Change(replace(table, state=after), cursor=span.start)
    missed = Missed(replace(table, state=earlier), change, len(later))
    return Change(table.with_setup(missed_from=waiting, handed_out=handed_out)), missed


def _since_own_move(table: Table, present: State, moves: list[str], device: str) -> list[Span]:
    """Whoever moved was there. That move counts too, since its outcome may not have arrived."""
    own, played_for = table.seats_of(device), set(table.setup.rounds[-1].played_for)
    state = present.game.new_state()
    starts: list[tuple[int, int]] = []
    for index, move in enumerate(moves):
        if state.actor != constants.CHANCE and contract.automatic_move(state) is None:
            if state.actor in own and index not in played_for:
                starts.clear()
            starts.append((index, contract.cursor(state)))
        state.apply(move)
    ends = [*starts[1:], (len(moves), contract.cursor(state))]
    return [
        Span(slice(first, last), start, end)
        for (first, start), (last, end) in zip(starts, ends, strict=False)
    ]
