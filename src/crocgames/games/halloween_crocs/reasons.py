"""Why a hint suggests its move, as a word that the client has a sentence for."""

from crocgames.core import terms
from crocgames.core.entry import Json
from crocgames.games.halloween_crocs import cards, moves, phases, verbs
from crocgames.games.halloween_crocs.foresight import Foresight
from crocgames.games.halloween_crocs.rules import Rules

THIEVES = (cards.PIRATE, cards.DRACULA, cards.REAPER)
BY_CARD = {
    cards.ZOMBIE: "cure",
    cards.REAPER: "reap",
    cards.FRANKENSTEIN: "snatch",
    cards.WEREWOLF: "fetch",
    cards.BAT: "wait",
}


def explain(seen: Rules, move: int) -> Json:
    return {"reason": _reason(seen, move)}


def _reason(seen: Rules, move: int) -> str:
    foresight = Foresight(seen)
    losing = foresight.losing_moves(seen)
    if seen.legal_moves() == [move]:
        return "only"
    if move in foresight.winning_moves(seen):
        card = seen.acts_as(moves.card_of(move)) if move >= verbs.PLAY else terms.NONE
        return "wins_unless_blocked" if card in THIEVES else "wins"
    if seen.phase == phases.ANSWER:
        return "block" if move == verbs.BLOCK else "save_block"
    if move in losing:
        return "long_shot"
    if seen.phase == phases.TAKE:
        highest = max(moves.card_of(take) % cards.APPLE for take in seen.legal_moves())
        return "take_most" if moves.card_of(move) == highest else "take_less"
    if move < verbs.PLAY:
        return "not_yet" if losing else "discard"
    return _purpose(seen, seen.acts_as(moves.card_of(move)), moves.target_of(move))


def _purpose(seen: Rules, card: int, target: int) -> str:
    if card < cards.APPLE:
        return "fill" if "apple" not in _slots(seen, seen.seat) else "fill_for_later"
    if card == cards.APPLE:
        if target == seen.seat:
            return "wait"
        return "spoil_again" if "apple" in _slots(seen, target) else "spoil"
    if card in (cards.PIRATE, cards.DRACULA):
        return "steal" if len(_slots(seen, seen.seat)) < cards.SLOTS else "spill"
    if card == cards.GHOST:
        return "again" if seen.players == 2 else "skip"
    return BY_CARD[card]


def _slots(seen: Rules, seat: int) -> list[str]:
    return [cards.NAMES[card] for card in seen.slots_of(seat)]
