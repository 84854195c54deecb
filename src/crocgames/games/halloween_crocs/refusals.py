"""Why a move is not legal, and why a card has no use."""

from crocgames.core.engine import constants
from crocgames.games.halloween_crocs import cards, moves, phases, verbs
from crocgames.games.halloween_crocs.rules import Rules

AWAITED = {
    phases.DEAL: "chance must deal seat {seat} a card (draw CARD)",
    phases.DRAW: "chance must draw seat {seat} a card (draw CARD)",
    phases.FETCH: "chance must draw seat {seat} the Werewolf's card (draw CARD)",
    phases.SNATCH: "chance must pick a card from the hand of seat {victim} (snatch CARD)",
    phases.PLAY: "seat {seat} must play or discard a card",
    phases.ANSWER: "seat {victim} must answer the theft (allow or block)",
    phases.TAKE: "seat {seat} must take from the slots of seat {victim} (take CARD)",
}

USELESS = {
    "slots_full": "the player has no free slot",
    "all_slots_full": "no seat has a free slot",
    "no_apple": "the player has no Apple",
    "no_candy": "no other seat has candy to steal",
    "no_fours": "no other seat has a 4-point candy and no Apple",
    "no_hands": "no other seat holds a card",
    "no_cards": "the deck and the pile are empty",
    "nothing_to_replay": "the pile holds no card that could be played",
    "answer_only": "it only answers a theft",
}


def why_useless(position: Rules, card: int) -> str:
    """A key of `USELESS`, for a card that is not playable."""
    if cards.is_thief(card) and not position.can_loot(position.seat):
        return "slots_full"
    return cards.DESCRIBED[card].useless


def why_illegal(position: Rules, move: int) -> str:
    card = moves.card_of(move)
    name, phase = cards.NAMES[card], position.phase
    if phase == phases.PLAY and position.hand_sizes[position.seat] == 0:
        return f"seat {position.seat} holds no card, and must pass"
    if phase == phases.PLAY and (moves.is_discard(move) or moves.is_play(move)):
        return _why_not_played(position, move)
    if phase == phases.ANSWER and move == verbs.BLOCK:
        return f"seat {position.victim} holds no {cards.NAMES[position.blocker()]}"
    if phase == phases.TAKE and moves.is_take(move):
        if card in position.slots_of(position.victim):
            return "thieves leave Apples alone"
        return f"seat {position.victim} has no {name} in a slot"
    if phase == phases.SNATCH and moves.is_snatch(move):
        return f"seat {position.victim} holds no {name}"
    if phase in (phases.DEAL, phases.DRAW, phases.FETCH) and moves.is_draw(move):
        return f"the deck holds no {name}"
    return AWAITED[phase].format(seat=position.seat, victim=position.victim)


def _why_not_played(position: Rules, move: int) -> str:
    card = moves.card_of(move)
    name = cards.NAMES[card]
    if card not in position.hand_of(position.seat):
        return f"seat {position.seat} holds no {name}"
    if moves.is_discard(move):
        return f"the {name} has a use now, so it can only be played"
    acting, target = position.acts_as(card), moves.target_of(move)
    if acting == constants.NONE:
        return f"the {name} can only be discarded, because {USELESS[why_useless(position, card)]}"
    if acting != card:
        name = f"{name}, replaying the {cards.NAMES[acting]},"
    if not cards.needs_target(acting):
        return f"the {name} takes no seat"
    if target == constants.NONE:
        return f"the {name} needs a seat to be played on"
    return _why_no_target(position, acting, target)


def _why_no_target(position: Rules, card: int, target: int) -> str:
    if target >= position.players:
        return f"the seats are 0 to {position.players - 1}"
    if card == cards.APPLE:
        return f"seat {target} has no free slot"
    if target == position.seat:
        return "a seat cannot steal from itself"
    if card == cards.FRANKENSTEIN:
        return f"seat {target} holds no card"
    if card != cards.REAPER:
        return f"seat {target} has no candy in a slot"
    if cards.APPLE in position.slots_of(target):
        return f"an Apple keeps the Reaper away from seat {target}"
    return f"seat {target} has no candy4 in a slot"
