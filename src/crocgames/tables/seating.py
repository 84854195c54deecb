"""Who sits where. Each function leaves its table as it was."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, count

from msgspec.structs import replace

from crocgames.core.errors import InvalidOptions
from crocgames.core.tournament import Tournament
from crocgames.games import registry
from crocgames.tables import admission, coaching, missed_games, names, tutorials
from crocgames.tables.interfaces.chance import Chance
from crocgames.tables.refusal import Refusal
from crocgames.tables.requests import (
    BotSeat,
    NewTable,
    OpenSeat,
    PersonSeat,
    PortraitNames,
    SeatRequest,
)
from crocgames.tables.table import Change, Seat, Setup, Table

# Digits are easy to read aloud in any language, and bring up a phone's keypad.
CODE_DIGITS = 6
ANY_AVATAR = -1
REMOVALS_KEPT = 16


def open_table(
    device: str, request: NewTable, defaults: Mapping[str, object], chance: Chance
) -> Table:
    """A table at which play has not begun. `defaults` are options that the request may override."""
    plan = request.tournament
    tournament = Tournament(plan.rounds, plan.target) if plan else None
    # A table that its host starts needs no head count.
    least = registry.find(request.game).players[0] if request.start == "host" else 0
    players = max(len(request.seats), least)
    options = (
        tutorials.options_for(request) if request.tutorial else {**defaults, **request.options}
    )
    game = registry.seated(request.game, players, options)
    wanted = [_seat(player, seat, device) for player, seat in enumerate(request.seats)]
    seats: list[Seat] = []
    for seat in wanted:
        later = wanted[seat.player + 1 :] if seat.avatar == ANY_AVATAR else []
        taken = [other.avatar for other in (*seats, *later)]
        seats.append(_with_free_name(_with_free_avatar(seat, taken), seats, request.portrait_names))
    takes_guests = request.start == "host" or any(seat.kind == "open" for seat in seats)
    setup = Setup(
        game=game.name,
        options=game.options,
        host=device,
        seats=tuple(seats),
        start=request.start,
        tournament=tournament,
        pace=request.pace,
        clock=request.clock,
        code=f"{chance.below(10**CODE_DIGITS):0{CODE_DIGITS}}" if takes_guests else None,
        bot_seed=chance.below(2**48),
        admitted=len(seats),
        hints=request.hints and not request.tutorial,
        reactions=request.reactions,
        helped_guests=request.helped_guests,
        tutorial=request.tutorial,
    )
    if setup.helped_guests or any(seat.helper for seat in seats):
        coaching.check_helper(setup)
    return Table(chance.token(16), 0, setup)


def for_party(table: Table, host_key: str) -> Table:
    """Its id ends with the host's public key, so that every link to it pins that key."""
    return replace(table, id=table.id + host_key).with_setup(party_host=table.setup.host)


def admit(
    table: Table,
    device: str,
    request: PersonSeat | BotSeat,
    portrait_names: PortraitNames = (),
    default_names: Sequence[str] = (),
) -> Table:
    """Into an open seat or a new one or, once play has begun, in line for the next round."""
    if isinstance(request, BotSeat):
        table.check_host(device, "add a bot")
    setup = table.setup
    taken = [seat.avatar for seat in setup.everyone if seat.kind != "open"]
    newcomer = _with_free_avatar(_seat(setup.admitted, request, device), taken)
    if not newcomer.name and newcomer.avatar < len(default_names):
        newcomer = replace(newcomer, name=default_names[newcomer.avatar])
    newcomer = _with_free_name(newcomer, setup.everyone, portrait_names)
    if newcomer.device and names.as_read(newcomer.name) in map(names.as_read, setup.helped_guests):
        newcomer = replace(newcomer, helper=True)
    table = table.with_setup(admitted=setup.admitted + 1, host=setup.host or device)
    for index, seat in enumerate(setup.seats):
        if seat.kind == "open":
            seats = (*setup.seats[:index], newcomer, *setup.seats[index + 1 :])
            return table.with_setup(seats=seats)
    _check_room(setup)
    if table.status == "waiting":
        return table.with_setup(seats=(*setup.seats, newcomer))
    return table.with_setup(latecomers=(*setup.latecomers, newcomer))


def arrange(table: Table, device: str, players: Sequence[int]) -> Change:
    table.check_host(device, "arrange the seats")
    table.check_waiting()
    if sorted(players) != sorted(seat.player for seat in table.setup.seats):
        raise Refusal("not_now", "The order must name each player at the table once.")
    return Change(table.with_setup(seats=tuple(map(table.player, players))))


def remove(table: Table, device: str, player: int) -> Change:
    going = table.player(player)
    if going.device != device:
        table.check_host(device, "remove someone else")
        if going.device and going.device == table.setup.party_host:
            raise Refusal("forbidden", "Nobody can remove the player whose device runs the party.")
        if going.device and not going.left:
            table = table.with_setup(removed=(*table.setup.removed, going)[-REMOVALS_KEPT:])
    table = without(missed_games.note_absence(table, lambda seat: seat is going), {player})
    # A seat that is in play cannot go, so it becomes a bot's for good.
    level = table.setup.spec.bots.stand_in
    bot = {"device": None, "level": level, "stand_in": False, "left": True, "claim": None}
    table = table.with_players(lambda seat: seat.player == player, **bot)
    if going.device and going.device != device:
        table = admission.keep_out(table, going.device)
    return Change(table)


def without(table: Table, players: Collection[int]) -> Table:
    """Takes those players away who have not been dealt in."""
    setup = table.setup
    seats = setup.seats
    if table.status == "waiting" and setup.start == "host":
        seats = tuple(seat for seat in seats if seat.player not in players)
    elif table.status == "waiting":
        # With a fixed head count, the seat opens again for a new player.
        seats = tuple(Seat(-1 - s.player, s.avatar) if s.player in players else s for s in seats)
    latecomers = tuple(seat for seat in setup.latecomers if seat.player not in players)
    return table.with_setup(seats=seats, latecomers=latecomers)


def has_room(setup: Setup) -> bool:
    if any(seat.kind == "open" for seat in setup.seats):
        return True
    return setup.start == "host" and len(setup.everyone) < setup.spec.players[-1]


def _check_room(setup: Setup) -> None:
    if not has_room(setup):
        raise Refusal("table_full", "Every seat at this table is taken.")
    try:
        players = max(len(setup.everyone) + 1, setup.spec.players[0])
        setup.spec.check_options(players, setup.coming_rules.options)
    except InvalidOptions as error:
        raise Refusal.of("table_full", error, "There is no room for another player. ") from None


def _seat(player: int, request: SeatRequest, device: str) -> Seat:
    if isinstance(request, OpenSeat):
        return Seat(player, ANY_AVATAR)
    avatar = ANY_AVATAR if request.avatar is None else request.avatar
    if isinstance(request, BotSeat):
        return Seat(player, avatar, request.name, level=request.level, memory=request.memory)
    return Seat(
        player, avatar, request.name, device, helper=request.helper, profile=request.profile
    )


def _with_free_avatar(seat: Seat, taken: Collection[int]) -> Seat:
    wanted = () if seat.avatar == ANY_AVATAR else (seat.avatar,)
    return replace(seat, avatar=next(a for a in chain(wanted, count()) if a not in taken))


def _with_free_name(seat: Seat, others: Sequence[Seat], portrait_names: PortraitNames) -> Seat:
    """A second Ann becomes "Ann 2", since every text knows a player by name alone."""

    def readings(name: str, avatar: int) -> set[tuple[int, str]]:
        return {each for each in enumerate(names.readings(name, avatar, portrait_names)) if each[1]}

    if seat.kind == "open":
        return seat
    seated = (other for other in others if other.kind != "open")
    taken = {reading for other in seated for reading in readings(other.name, other.avatar)}
    stored = portrait_names[0] if portrait_names else [""]
    choices = chain([seat.name], names.numbered(seat.name or stored[seat.avatar % len(stored)]))
    free = next(name for name in choices if taken.isdisjoint(readings(name, seat.avatar)))
    return replace(seat, name=free)
