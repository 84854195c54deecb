"""Builds what a device is told about a table, from only what that device's seats may know."""

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from crocgames.core import contract, tournament
from crocgames.core.game import State
from crocgames.core.spec import Json
from crocgames.tables import (
    admission,
    coaching,
    event_cache,
    missed_games,
    missed_moves,
    seating,
    tally,
    tutorials,
)
from crocgames.tables.frames import Latecomer, SeatSummary, Snapshot, Standings, TutorialStep
from crocgames.tables.presence import Attendance
from crocgames.tables.table import Change, Seat, Setup, Table

ONLOOKER = (None,)


def blank(table: Table, device: str | None, attendance: Attendance) -> Snapshot:
    """The part of a snapshot that moves leave as it is. No device is an onlooker."""
    setup = table.setup
    missed = missed_games.of_device(setup, device)
    at_party_host = (seat.player for seat in setup.everyone if seat.device == setup.party_host)
    return Snapshot(
        id=table.id,
        game=setup.game,
        options=setup.options,
        seats=[_summary(seat, setup, attendance, device) for seat in setup.seats],
        yours=table.seats_of(device),
        latecomers=[_latecomer(seat, setup, attendance, device) for seat in setup.latecomers],
        hosting=device is not None and device == setup.host,
        start=setup.start,
        short_code=setup.code,
        has_room=seating.has_room(setup) and admission.may_join(setup, device),
        pace=setup.pace,
        clock=setup.clock,
        hints=coaching.gives_hints(setup),
        round=table.round_number,
        tournament=_standings(setup),
        tally=tally.by_seat(setup),
        next_rules=setup.next_rules or UNSET,
        big_screen=attendance.big_screen or UNSET,
        reactions_off=not setup.reactions or UNSET,
        removed=[seat.player for seat in setup.removed if seat.device == device] or UNSET,
        # The table itself shows the result of its present game.
        missed=any(rounds is not setup.rounds for rounds in missed) or UNSET,
        locked=setup.locked or UNSET,
        kept_out=len(setup.kept_out) or UNSET,
        party_host=next(at_party_host, UNSET) if setup.party_host else UNSET,
        version=table.version,
        played_version=table.played_version,
        status=table.status,
        actor=None,
        seconds_left=None,
        moves=[],
        views={},
        events={},
        cursor=0 if missed_moves.can_miss(setup, device) else UNSET,
    )


class Broadcast:
    """One change, for any number of devices. What is the same for all is worked out once."""

    def __init__(self, change: Change, seconds_waited: float) -> None:
        self.table = table = change.table
        self._cursor = change.cursor
        self._spec = table.setup.spec
        self._status = table.status
        self._actor = actor = table.actor
        self._mover = None if actor is None or table.setup.seats[actor].stand_in else actor
        seconds = table.seconds_to_move if table.setup.turn_seconds else None
        self._seconds_left = None if seconds is None else round(max(seconds - seconds_waited, 0), 1)
        version, seat = table.setup.timed_out or (None, UNSET)
        self._timed_out = seat if version == table.played_version else UNSET
        self._public_view = {} if table.state is None else contract.public_view(table.state)
        self._cue = cue = tutorials.cue(table.setup, table.state)
        self._tutorial: TutorialStep | UnsetType = UNSET
        if table.setup.tutorial:
            self._tutorial = TutorialStep(cue.topic, cue.about) if cue else TutorialStep("", {})
        self._praise: list[Json] | UnsetType | None = UNSET
        if table.state is not None and actor is None:
            self._praise = contract.praise(table.state)

    def fill_in(self, blank: Snapshot) -> Snapshot:
        """The snapshot for the device whose blank this is."""
        snapshot = replace(
            blank,
            version=self.table.version,
            played_version=self.table.played_version,
            timed_out=self._timed_out,
            status=self._status,
            actor=self._actor,
            seconds_left=self._seconds_left,
            tutorial=self._tutorial,
            praise=self._praise,
            views={},
            events={},
        )
        state = self.table.state
        if state is None:
            return snapshot
        if blank.cursor is not UNSET:
            snapshot.cursor = contract.cursor(state)
        for seat in blank.yours or ONLOOKER:
            name = "onlooker" if seat is None else str(seat)
            snapshot.views[name] = self._public_view | contract.private_view(state, seat)
            snapshot.events[name] = self._events(state, seat)
        if self._mover is not None and self._mover in blank.yours:
            snapshot.moves = self._cue.moves if self._cue else list(map(str, state.moves()))
            snapshot.glowing = coaching.glowing(self.table, self._mover) or UNSET
        return snapshot

    def _events(self, state: State, seat: int | None) -> list[Json]:
        if self._cursor is None:
            return []
        return event_cache.events(self._spec, contract.entries_since(state, self._cursor, seat))


def of_the_past(change: Change, blank: Snapshot) -> Snapshot:
    """For a table with an earlier state. Nobody can move at it."""
    snapshot = Broadcast(change, 0).fill_in(blank)
    return replace(snapshot, moves=[], glowing=UNSET, seconds_left=None, timed_out=UNSET)


def _summary(seat: Seat, setup: Setup, attendance: Attendance, device: str | None) -> SeatSummary:
    return SeatSummary(
        kind=seat.kind,
        player=seat.player,
        name=seat.name,
        avatar=seat.avatar,
        level=seat.level,
        hosts=seat.device is not None and seat.device == setup.host,
        away=seat.player in attendance.away,
        replaceable=seat.player in attendance.replaceable,
        stand_in=seat.stand_in,
        helper=seat.helper,
        profile=seat.profile if seat.profile and device and seat.device == device else UNSET,
    )


def _latecomer(seat: Seat, setup: Setup, attendance: Attendance, device: str | None) -> Latecomer:
    summary = asdict(_summary(seat, setup, attendance, device))
    return Latecomer(**summary, yours=device is not None and seat.device == device)


def _standings(setup: Setup) -> Standings | None:
    if setup.tournament is None:
        return None
    played = setup.played
    added = tournament.totals(played)
    totals = {index: added.get(seat.player, 0) for index, seat in enumerate(setup.seats)}
    return Standings(
        rounds=setup.tournament.rounds,
        target=setup.tournament.target,
        scores=[[scores.get(seat.player) for seat in setup.seats] for scores in played],
        totals=list(totals.values()),
        over=setup.finished,
        winners=tournament.leaders(totals) if setup.finished else [],
    )
