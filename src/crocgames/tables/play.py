"""Rounds and moves at a table. Each function returns a change, and leaves its table as it was."""

import random
import time
from dataclasses import replace

from crocgames.core import terms, tournament
from crocgames.core.errors import IllegalMove
from crocgames.core.state import State
from crocgames.tables.refusal import Refusal
from crocgames.tables.table import Change, Round, Table

# The operating system's generator has no seed that could leak.
CHANCE = random.SystemRandom()


def deal(table: Table) -> Change:
    """Starts the first round, a tournament's next one, or a rematch."""
    setup = table.setup
    earlier = () if setup.finished else setup.rounds
    players = len(setup.seats)
    first = tournament.next_first(earlier[-1].first, players) if earlier else setup.options["first"]
    coming = Round(
        number=table.round_number + 1,
        first=first,
        players=tuple(seat.player for seat in setup.seats),
        names=tuple(seat.name or f"Player {n}" for n, seat in enumerate(setup.seats, 1)),
    )
    table = table.with_setup(rounds=(*earlier, coming))
    return _carry_on(table, setup.new_state(coming), [], 0)


def play_on(table: Table, device: str, version: int) -> Change:
    check_version(table, version)
    if device not in table.setup.devices:
        raise Refusal("forbidden", "Only the players and the host can start another game.")
    if table.status != "over":
        raise Refusal("not_now", "The game is not over yet.")
    return deal(table)


def move(table: Table, device: str, version: int, notation: str) -> Change:
    check_version(table, version)
    if table.actor is None:
        raise Refusal("forbidden", f"Nobody can move now: the game is {table.status}.")
    if table.setup.seats[table.actor].device != device:
        raise Refusal("forbidden", f"It is seat {table.actor}'s move, and that seat is not yours.")
    return make(table, version, notation)


def make(table: Table, version: int, notation: str) -> Change:
    """A move by whoever must act."""
    check_version(table, version)
    assert table.state is not None
    state = table.state.copy()
    mark = state._mark()
    try:
        chosen = table.setup.entry.notation.read(notation)
        state.apply(chosen)
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error)) from None
    return _carry_on(table, state, [str(chosen)], mark)


def bot_move(table: Table) -> str:
    """What a bot would do for the seat that must act, from that seat's observation alone."""
    assert table.state is not None
    assert table.actor is not None
    seat = table.setup.seats[table.actor]
    # One seed for the whole game, since it decides what a forgetful bot has forgotten.
    seed = random.Random(f"{table.setup.host} {table.id} {table.round_number} {seat.player}")
    bot = table.state.game.bot(seat.level or "medium", seed.getrandbits(64))
    return str(bot.choose(table.state.observe(table.actor)))


def set_pace(table: Table, device: str, pace: float) -> Change:
    if device != table.setup.host:
        raise Refusal("forbidden", "Only the host sets the pace of the bots.")
    return Change(table.with_setup(pace=pace))


def check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refusal("old_version", f"The table is at version {table.version}, not {version}.")


def _carry_on(table: Table, state: State, moves: list[str], mark: int) -> Change:
    """Makes the moves of chance and the formalities, until someone has a real decision."""
    entry = table.setup.entry
    while state.actor is not None:
        if state.actor == terms.CHANCE:
            following = state.random_move(CHANCE)
        elif len(legal := state.moves()) == 1 and entry.is_formality(int(legal[0])):
            following = legal[0]
        else:
            break
        state.apply(following)
        moves.append(str(following))
    if state.actor is None:
        *earlier, ended = table.setup.rounds
        table = table.with_setup(rounds=(*earlier, replace(ended, scores=tuple(state.scores()))))
    # Judged from an onlooker's events, so that the wait gives no secret away.
    beats = sum(entry.beats.get(event["type"], 0) for event in state._events_from(mark, None))
    ready_at = time.time() + beats * table.setup.pace
    return Change(Table(table.id, table.version, table.setup, state, ready_at), tuple(moves), mark)
