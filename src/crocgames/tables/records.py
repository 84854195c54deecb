"""Records: those of a table's finished rounds, and replays of those that a device brings."""

from collections.abc import Sequence

from msgspec import UNSET

from crocgames.analysis import replays
from crocgames.core import contract, record, tournament
from crocgames.core.errors import Mistake
from crocgames.core.game import play_through
from crocgames.core.spec import Json
from crocgames.tables import memory, missed_games
from crocgames.tables.frames import FinishedGame, FinishedPlayer, MissedGame, ReplayPage
from crocgames.tables.interfaces.store import Store
from crocgames.tables.refusal import Refusal
from crocgames.tables.runtime.loading import refusing_damage
from crocgames.tables.table import Round, Setup, Table

FRAMES_A_PAGE = 200


async def of_table(table: Table, store: Store) -> Json | list[Json]:
    """The latest finished game's record, or the list of a tournament's finished rounds."""
    game = await finished_game(table, None, store)
    return game.rounds if game.tournament else game.rounds[0]


async def finished_game(table: Table, device: str | None, store: Store) -> FinishedGame:
    setup = table.setup
    ended = [played for played in setup.rounds if played.scores is not None] or setup.previous
    if not ended:
        raise Refusal("not_now", "A record shows every card, so it waits for the game's end.")
    return await _game_of(table, ended, device, store)


async def missed(table: Table, device: str, store: Store) -> list[MissedGame]:
    """Those that the device has yet to collect, the oldest first."""
    return [
        MissedGame(table.id, rounds[-1].number, await _game_of(table, rounds, device, store))
        for rounds in missed_games.of_device(table.setup, device)
    ]


async def _game_of(
    table: Table, ended: Sequence[Round], device: str | None, store: Store
) -> FinishedGame:
    setup = table.setup
    with refusing_damage(table.id):
        moves = await store.moves_by_round(table.id, ended[0].number)
    records = [
        record.write(game.name, game.players, game.options, played.names, moves[played.number])
        | ({"avatars": list(played.avatars)} if played.avatars else {})
        | ({"played_for": list(played.played_for)} if played.played_for else {})
        for played, game in zip(ended, map(setup.game_of, ended), strict=True)
    ]
    players = _players(setup, ended, device)
    if stickers := setup.spec.stickers:
        last = play_through(setup.game_of(ended[-1]), moves[ended[-1].number])
        events = contract.events_since(last, 0, None)
        for seat, player in enumerate(players):
            player.stickers, player.chooses_sticker = stickers(events, seat), True
    if setup.spec.memory:
        played = ended[-1]
        helped = [seat for seat, player in enumerate(players) if player.helper]
        game, key = setup.game_of(played), setup.bot_seed + played.number
        totals = memory.measured(game, moves[played.number], helped, key, played.played_for)
        for player, total in zip(players, totals, strict=True):
            player.memory = UNSET if player.level else total
    rules = setup.rules_of(ended[-1])
    return FinishedGame(
        id=missed_games.name_of(table, ended[0].number),
        game=setup.game,
        players=players,
        tournament=rules.tournament,
        rounds=records,
        clock=rules.clock,
        hints=setup.hints,
        reactions=setup.reactions,
        tutorial=setup.tutorial or UNSET,
    )


def _players(setup: Setup, ended: Sequence[Round], device: str | None) -> list[FinishedPlayer]:
    """Those of the last round. Nobody has won a tournament that is not over."""
    last, plan = ended[-1], setup.rules_of(ended[-1]).tournament
    scores = [dict(zip(each.players, each.scores or (), strict=True)) for each in ended]
    added = tournament.totals(scores)
    totals = {player: added[player] for player in last.players}
    winners = tournament.leaders(totals) if plan is None or plan.is_over(scores) else []
    absent = (each.seat for each in setup.absences if each.game == ended[0].number)
    seats = (*setup.seats, *absent)
    own = [seat.player for seat in seats if device and seat.device == device]
    helped = [seat.player for seat in seats if seat.helper]
    profiles = {seat.player: seat.profile for seat in seats if seat.profile and own}
    # Release 0.1.0 noted neither the portraits nor the levels of a round.
    levels = {seat.player: seat.level for seat in setup.seats}
    return [
        FinishedPlayer(
            name=last.names[seat],
            avatar=last.avatars[seat] if last.avatars else seat,
            level=last.bots[seat] if last.bots else levels.get(player),
            yours=player in own,
            score=totals[player],
            won=player in winners,
            helper=player in helped,
            profile=profiles.get(player, UNSET),
        )
        for seat, player in enumerate(last.players)
    ]


def read(content: bytes, index: int) -> list[replays.Replay]:
    """The rounds of a saved file, which must have one at that index."""
    try:
        rounds = replays.read(content)
    except Mistake as error:
        raise Refusal.of("invalid_record", error) from None
    if index >= len(rounds):
        raise Refusal("not_found", f"The rounds of this record are 0 to {len(rounds) - 1}.")
    return rounds


def replay_page(content: bytes, index: int, start: int) -> ReplayPage:
    rounds = read(content, index)
    played = rounds[index]
    return ReplayPage(
        game=played.record.game,
        options=played.last.game.options,
        # JSON can spell half of a surrogate pair, which UTF-8 cannot carry back.
        players=[name.encode(errors="replace").decode() for name in played.record.players],
        avatars=played.record.avatars,
        rounds=len(rounds),
        steps=sum(1 for _ in played.steps()),
        frames=played.frames(start, start + FRAMES_A_PAGE),
    )
