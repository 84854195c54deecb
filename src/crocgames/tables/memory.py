"""How well each person remembered in a game, and the bots that follow that."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from crocgames.core import contract
from crocgames.core.game import Game
from crocgames.tables.frames import Memory
from crocgames.tables.table import Table

# What a bot knew of the players before a game counts for as much as so many chances in it.
WEIGHT_OF_THE_PAST = 8


def measured(
    game: Game,
    moves: Iterable[str],
    helped: Collection[int] = (),
    helpers_key: int = 0,
    played_for: Collection[int] = (),
) -> list[Memory]:
    """By seat. The moves that a bot chose for a person are left out."""
    spec, state = contract.spec_of(game), game.new_state()
    trial = spec.require(spec.memory, "measure of memory").trial
    totals = [Memory() for _ in range(game.players)]
    for index, notation in enumerate(moves):
        move, seat = contract.legal_move(state, notation), state.actor
        if seat is not None and seat >= 0 and index not in played_for and len(state.moves()) > 1:
            seen = contract.knowledge_of(state.observe(seat)).position
            helper = spec.helper if seat in helped else None
            glowing = helper.narrow_down(seen, helpers_key) if helper else []
            if outcome := trial(seen, int(move), glowing):
                total, (found, luck) = totals[seat], outcome
                totals[seat] = Memory(
                    total.chances + 1, total.found + found, round(total.luck + luck, 3)
                )
        state.apply(move)
    return totals


def grown(table: Table) -> Table:
    """After a game, each bot that follows the players' memory takes in the weakest one's."""
    setup = table.setup
    # A tutorial tells the player which cards to turn.
    if table.state is None or setup.tutorial or all(seat.memory is None for seat in setup.seats):
        return table
    played = setup.rounds[-1]
    # The seats may have been rearranged since.
    stayed = {played.players.index(s.player): s for s in setup.seats if s.player in played.players}
    helped = [index for index, seat in stayed.items() if seat.helper]
    key, moves = setup.bot_seed + played.number, table.state.record()["moves"]
    totals = measured(table.state.game, moves, helped, key, played.played_for)
    people = [totals[index] for index, seat in stayed.items() if seat.kind == "person"]
    seats = tuple(
        seat
        if seat.memory is None
        else replace(seat, memory=min((blended(seat.memory, one) for one in people), default=None))
        for seat in setup.seats
    )
    return table.with_setup(seats=seats)


def blended(percent: int, game: Memory) -> int:
    beyond_luck = percent * WEIGHT_OF_THE_PAST + 100 * (game.found - game.luck)
    return max(round(beyond_luck / (WEIGHT_OF_THE_PAST + game.chances - game.luck)), 0)
