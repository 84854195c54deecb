"""Which change each request to a table asks for."""

from crocgames.tables import (
    admission,
    coaching,
    play,
    reactions,
    requests,
    rule_changes,
    seat_links,
    seating,
    stand_ins,
)
from crocgames.tables.interfaces.chance import Chance
from crocgames.tables.presence import Presence
from crocgames.tables.table import Change, Table


def decide(
    table: Table,
    device: str,
    request: requests.Request,
    presence: Presence,
    chance: Chance,
    now: float,
) -> Change:
    """Raises a `Refusal` if the device may not ask for that now. It stores and sends nothing."""
    match request:
        case requests.NewMove():
            return play.move(table, device, request.version, request.move, chance, now)
        case requests.AtVersion():
            return play.next_round(table, device, request.version, chance, now)
        case requests.Start():
            return play.start(table, device, chance, now)
        case requests.NewPace():
            return play.set_pace(table, device, request.pace)
        case requests.Joining():
            admission.check_may_join(table.setup, device)
            if request.helper:
                coaching.check_helper(table.setup)
            person = requests.PersonSeat(
                request.name, request.avatar, request.helper, request.profile
            )
            joined = seating.admit(
                table, device, person, request.portrait_names, request.default_names
            )
            return play.start_if_full(joined, chance, now)
        case requests.NewBot():
            bot = requests.BotSeat(request.level, request.name, request.avatar)
            joined = seating.admit(table, device, bot, request.portrait_names)
            return play.start_if_full(joined, chance, now)
        case requests.Order():
            return seating.arrange(table, device, request.players)
        case requests.Remove():
            return seating.remove(table, device, request.player)
        case requests.Leave():
            return stand_ins.leave(table, device, presence)
        case requests.Return():
            return stand_ins.come_back(table, device, now)
        case requests.StandIn():
            return stand_ins.stand_in(table, device, request.player, presence)
        case requests.Claim():
            return seat_links.claim_seat(table, device, request.secret, now)
        case requests.SwitchHints():
            return coaching.set_hints(table, device, request.on)
        case requests.SwitchHelper():
            return coaching.set_helper(table, device, request.player, request.on)
        case requests.SwitchReactions():
            return reactions.switch(table, device, request.on)
        case requests.SwitchLock():
            return admission.switch_lock(table, device, request.on)
        case requests.Readmit():
            return admission.readmit(table, device)
        case requests.NewRules():
            return rule_changes.change(table, device, request)
    raise TypeError(f"{type(request).__name__} is not an action.")
