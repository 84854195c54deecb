"""A puzzle's best move played out, for the page to show on its table."""

import random

import crocgames
from crocgames.core import contract
from crocgames.core.game import State
from crocgames.core.spec import Json
from crocgames.games.halloween_crocs import cards


def played_out(position: State, move: str) -> Json:
    """The events until the turn ends, and what they change in the solver's view.

    A theft is allowed, since a block would not show what the move is for.
    """
    seat, state = position.actor, position.copy()
    assert seat is not None
    cursor, turns = contract.cursor(state), contract.turns(state)
    bot, rng = state.game.bot("medium", seed=0), random.Random(cursor)
    state.apply(move)
    while state.actor is not None and contract.turns(state) == turns:
        if state.actor == crocgames.CHANCE:
            state.apply(state.random_move(rng))
        else:
            state.apply(bot.choose(state.observe(seat)) if state.actor == seat else "allow")
    before, after = position.view(seat), state.view(seat)
    changes = {key: value for key, value in after.items() if value != before[key]}
    answer = {"events": contract.events_since(state, cursor, seat), "changes": changes}
    card = winning_card(after, state.game.options["slots"])
    return answer | ({"winning_card": card} if card else {})


def winning_card(view: Json, slot_count: int) -> str | None:
    """The card in the hand that would end the round with the widest lead, if no slot changed."""
    seat = view["seat"]
    free = slot_count - len(view["slots"][seat])
    if not free or "apple" in view["slots"][seat]:
        return None
    rivals = [each for each in range(len(view["slots"])) if each != seat]
    leads = []
    for name in view["hand"]:
        for victim in rivals:
            card, scores = cards.NAMES.index(name), list(view["scores"])
            gained = _gained(card, view["slots"][victim])
            scores[seat] += sum(gained[:free])
            scores[victim] -= sum(gained) if cards.is_thief(card) else 0
            if len(gained) >= free:
                leads.append((scores[seat] - max(0, *(scores[each] for each in rivals)), name))
    lead, name = max(leads, default=(0, ""))
    return name if lead > 0 else None


def _gained(card: int, victim: list[str]) -> list[int]:
    """The points of each candy that a card brings its player, the highest first."""
    if cards.is_candy(card):
        return [cards.points_of(card)]
    loot = sorted((cards.NAMES.index(name) for name in victim if name != "apple"), reverse=True)
    if card == cards.REAPER and "apple" not in victim:
        return [cards.points_of(candy) for candy in loot if candy == cards.CANDY4]
    return [cards.points_of(candy) for candy in loot[: cards.takes_of(card)]]
