"""What a device that has just come, or come back, is told of the time before."""

from typing import cast

from msgspec import UNSET, UnsetType

from crocgames.core import contract, tournament
from crocgames.tables import event_cache
from crocgames.tables.frames import Reaction, RoundResult, Snapshot
from crocgames.tables.requests import Picture
from crocgames.tables.table import Setup, Table

# A round of usual length fits, and a very long one costs no more to look back on.
LOG_ENTRIES = 600


def add_to(snapshot: Snapshot, table: Table) -> Snapshot:
    state, spec = table.state, table.setup.spec
    snapshot.log, snapshot.last_result = [], _last_result(table.setup)
    snapshot.greetings = _greetings(table.setup, snapshot.yours) or UNSET
    # Where remembering is the game, there is no log.
    if state is None or not spec.shows_past:
        return snapshot
    start = max(contract.cursor(state) - LOG_ENTRIES, 0)
    snapshot.log = public = event_cache.events(spec, contract.entries_since(state, start, None))
    snapshot.log_secrets = {}
    for seat in snapshot.yours:
        known = event_cache.events(spec, contract.entries_since(state, start, seat))
        secrets = {index: event for index, event in enumerate(known) if event != public[index]}
        snapshot.log_secrets[str(seat)] = secrets
    return snapshot


def _greetings(setup: Setup, own: list[int]) -> list[Reaction]:
    others = {seat.player for index, seat in enumerate(setup.seats) if index not in own}
    return [
        Reaction(cast(Picture, picture), player, at)
        for player, (picture, at) in setup.greetings.items()
        if own and setup.reactions and player in others
    ]


def _last_result(setup: Setup) -> RoundResult | UnsetType:
    """Of the round before the present one."""
    rounds = setup.rounds[:-1] or setup.previous
    if not rounds or rounds[-1].scores is None:
        return UNSET
    last, scores = rounds[-1], rounds[-1].scores
    ended_tournament = setup.rules_of(last).tournament is not None and rounds is setup.previous
    totals = tournament.totals(dict(zip(r.players, r.scores or (), strict=True)) for r in rounds)
    leaders = tournament.leaders(totals) if ended_tournament else []
    return RoundResult(
        round=last.number,
        names=list(last.names),
        avatars=list(last.avatars or range(len(scores))),
        scores=list(scores),
        winners=tournament.leaders(dict(enumerate(scores))),
        tournament_winners=[seat for seat, player in enumerate(last.players) if player in leaders],
    )
