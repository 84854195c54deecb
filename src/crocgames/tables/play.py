"""Rounds and moves at a table. Each function returns a change, and leaves its table as it was."""

from msgspec.structs import replace

from crocgames.core import contract, tournament
from crocgames.core.engine import constants
from crocgames.core.engine.notation import Move
from crocgames.core.errors import IllegalMove, InvalidOptions
from crocgames.core.game import State
from crocgames.tables import (
    event_cache,
    memory,
    missed_games,
    rule_changes,
    seat_links,
    tally,
    tutorials,
)
from crocgames.tables.interfaces.chance import Chance
from crocgames.tables.refusal import Refusal
from crocgames.tables.table import Change, Round, Setup, Table


def start(table: Table, device: str, chance: Chance, now: float) -> Change:
    table.check_host(device, "start the game")
    table.check_waiting()
    least = table.setup.spec.players[0]
    if sum(seat.kind != "open" for seat in table.setup.seats) < least:
        raise Refusal("not_now", f"It takes {least} players to start.")
    return _deal(table, chance, now)


def start_if_full(table: Table, chance: Chance, now: float) -> Change:
    """A table with a fixed head count starts by itself."""
    is_full = all(seat.kind != "open" for seat in table.setup.seats)
    starts = is_full and table.setup.start == "full" and table.status == "waiting"
    return _deal(table, chance, now) if starts else Change(table)


def next_round(table: Table, device: str, version: int, chance: Chance, now: float) -> Change:
    """A tournament's next round, or else a rematch."""
    _check_version(table, version)
    if device not in table.setup.devices:
        raise Refusal("forbidden", "Only the players and the host can start another game.")
    if table.status != "over":
        raise Refusal("not_now", "The game is not over yet.")
    return _deal(memory.grown(table), chance, now)


def move(
    table: Table, device: str, version: int, notation: str, chance: Chance, now: float
) -> Change:
    _check_version(table, version)
    actor = table.actor
    if actor is None:
        raise Refusal("forbidden", f"Nobody can move now: the game is {table.status}.")
    seat = table.setup.seats[actor]
    if seat.device != device:
        raise Refusal("forbidden", f"It is seat {actor}'s move, and that seat is not yours.")
    if seat.stand_in:
        raise Refusal("forbidden", "A bot is standing in for you until you return.")
    return _make(seat_links.on_move(table, seat), notation, chance, now)


def bot_move(table: Table, version: int, notation: str, chance: Chance, now: float) -> Change:
    """For a bot's seat, a stand-in's, or that of a person whose time has run out."""
    _check_version(table, version)
    assert table.actor is not None
    seat = table.setup.seats[table.actor]
    if not (seat.level or seat.stand_in):
        table = table.with_setup(timed_out=(table.version + 1, table.actor))
    return replace(_make(_noting_bot_move(table), notation, chance, now), by_bot=True)


def set_pace(table: Table, device: str, pace: float) -> Change:
    table.check_host(device, "set the pace of the bots")
    return Change(table.with_setup(pace=pace))


def may_skip(table: Table, device: str) -> bool:
    """Whether bots may stop waiting for this device: its player is the only person to follow them.

    Where remembering is the game, each card must stay in sight for its time.
    """
    people = [seat for seat in table.setup.everyone if seat.kind == "person"]
    is_alone = len(people) == 1 and people[0].device == device and not people[0].stand_in
    return is_alone and bool(table.seats_of(device)) and table.setup.spec.shows_past


def _check_version(table: Table, version: int) -> None:
    """Someone who joins or leaves meanwhile does not void a move that is on its way."""
    if not table.played_version <= version <= table.version:
        raise Refusal("old_version", f"The table is at version {table.version}, not {version}.")


def _noting_bot_move(table: Table) -> Table:
    """If the seat was a person's at the deal, so that the move is not taken for theirs."""
    assert table.state is not None
    assert table.actor is not None
    *earlier, playing = table.setup.rounds
    if playing.bots[table.actor] if playing.bots else table.setup.seats[table.actor].level:
        return table
    played_for = (*playing.played_for, contract.moves_made(table.state))
    return table.with_setup(rounds=(*earlier, replace(playing, played_for=played_for)))


def _deal(table: Table, chance: Chance, now: float) -> Change:
    """Starts a round, with latecomers dealt in."""
    setup = missed_games.kept_through_rematch(tally.carried_over(table.setup))
    setup = rule_changes.brought_in(setup)
    earlier = () if table.setup.finished else setup.rounds
    seats = tuple(seat for seat in setup.everyone if seat.kind != "open")
    staying = tuple(seat for seat in seats if not seat.left)
    # Bots play a tournament out for those who left, but a rematch is for those who stayed.
    if not earlier and _can_play(setup, len(staying)):
        seats = staying
    first = setup.options["first"] % max(len(seats), 1)
    coming = Round(
        number=table.round_number + 1,
        first=tournament.next_first(earlier[-1].first, len(seats)) if earlier else first,
        players=tuple(seat.player for seat in seats),
        names=tuple(seat.name or f"Player {n}" for n, seat in enumerate(seats, 1)),
        avatars=tuple(seat.avatar for seat in seats),
        bots=tuple(seat.level for seat in seats),
    )
    previous = () if earlier else setup.rounds
    setup = replace(setup, seats=seats, latecomers=(), rounds=(*earlier, coming), previous=previous)
    table = replace(table, setup=replace(setup, missed_from={}, handed_out={}))
    if not earlier:
        table = missed_games.note_still_absent(table)
    return _play_to_next_decision(table, setup.game_of(coming).new_state(), [], 0, chance, now)


def _can_play(setup: Setup, players: int) -> bool:
    """Fewer may not: a deck that suffices doubled for nine can be too small for eight."""
    try:
        setup.spec.check_options(players, setup.options)
    except InvalidOptions:
        return False
    return players in setup.spec.players


def _make(table: Table, notation: str, chance: Chance, now: float) -> Change:
    assert table.state is not None
    try:
        chosen = contract.legal_move(table.state, notation)
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error)) from None
    tutorials.check_move(table.setup, table.state, str(chosen))
    state = table.state.copy()
    cursor = contract.cursor(state)
    state.apply(chosen)
    return _play_to_next_decision(table, state, [str(chosen)], cursor, chance, now)


def _play_to_next_decision(
    table: Table, state: State, moves: list[str], cursor: int, chance: Chance, now: float
) -> Change:
    """Makes the moves of chance and the automatic ones, until someone has a real choice."""
    while (actor := state.actor) is not None:
        is_chance, cue = actor == constants.CHANCE, tutorials.cue(table.setup, state)
        following: Move | str | None
        if cue and (is_chance or cue.is_automatic):
            following = cue.moves[0]
        else:
            following = chance.outcome(state) if is_chance else contract.automatic_move(state)
        if following is None:
            break
        state.apply(following)
        moves.append(str(following))
    setup = table.setup
    if actor is None:
        *earlier, ended = setup.rounds
        setup = replace(setup, rounds=(*earlier, replace(ended, scores=tuple(state.scores()))))
    seconds = event_cache.seconds(setup.spec, contract.entries_since(state, cursor, None))
    ready_at = now + seconds * setup.pace
    return Change(Table(table.id, table.version, setup, state, ready_at), tuple(moves), cursor)
