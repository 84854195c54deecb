"""Why a hint suggests its move, as a word that the client has a sentence for.

`hard` chooses by results, so the reason is worked out afterwards. A word is given only if its
sentence is true of the move. Otherwise it is "tried": the move did best in training and playouts.
"""

from crocgames.core.engine import constants
from crocgames.core.options import ALL
from crocgames.games.halloween_crocs import cards, moves, verbs
from crocgames.games.halloween_crocs.bots.lookahead import Lookahead
from crocgames.games.halloween_crocs.bots.obvious_moves import passed_over
from crocgames.games.halloween_crocs.rules import Rules

__all__ = ["passed_over", "reason_for"]

BY_CARD = {
    cards.FRANKENSTEIN: "snatch",
    cards.WEREWOLF: "fetch",
    cards.BAT: "wait",
}


def reason_for(seen: Rules, move: int) -> str:
    lookahead = Lookahead(seen)
    winning, losing = lookahead.winning_moves(seen), lookahead.losing_moves(seen)
    if seen.legal_moves() == [move]:
        return "only"
    if move in winning:
        card = seen.acts_as(moves.card_of(move)) if moves.is_play(move) else constants.NONE
        return "wins_unless_blocked" if cards.is_thief(card) else "wins"
    if move in losing:
        return "tried" if winning else "long_shot"
    if seen.turns + 1 == seen.turn_limit:
        return "tried"  # Most reasons speak of later turns, and this is the last.
    if move == verbs.BLOCK:
        return "block" if _has_candy(seen, seen.actor) else "tried"
    if moves.is_play(move):
        return _purpose(seen, move)
    if moves.is_take(move) and move == max(filter(_takes_candy, seen.legal_moves()), default=None):
        return "take_most"
    if winning or (move == verbs.ALLOW and _thief_could_fill_up(seen)):
        return "tried"
    if losing:
        return "not_yet"
    if moves.is_take(move):
        return "take_less" if _takes_candy(move) else "tried"
    if move == verbs.ALLOW:
        # A second Reaper is too rare to save a Devil for.
        return "tried" if seen.thief == cards.REAPER else "save_block"
    return "discard" if seen.hand_sizes[seen.seat] > 1 else "tried"


def _purpose(seen: Rules, move: int) -> str:
    card, target = seen.acts_as(moves.card_of(move)), moves.target_of(move)
    if cards.is_candy(card):
        return _candy(seen, moves.card_of(move))
    if card == cards.APPLE:
        return _apple(seen, target)
    if card == cards.ZOMBIE and not _apples_wipe_scores(seen):
        return "free_slot"
    if card == cards.ZOMBIE:
        return "cure" if seen.slots_of(seen.seat).count(cards.APPLE) == 1 else "cure_one"
    if cards.is_thief(card):
        return _theft(seen, card, target)
    if card == cards.GHOST:
        if seen.players > 2:
            return "skip"
        return "again" if seen.deck_size + seen.pile_size else "tried"  # There is nothing to draw.
    if card == cards.BAT and seen.hand_sizes[seen.seat] == 1:
        return "tried"  # There is no better card to save.
    return BY_CARD.get(card, "tried")


def _candy(seen: Rules, played: int) -> str:
    """`played` may be a Skeleton, which is no choice among the candy in the hand."""
    held = [card for card in seen.hand_of(seen.seat) if cards.is_candy(card)]
    if held and played == min(held) < max(held) and _free_slots(seen) > 1:
        at_large = {*seen.deck_cards(), *seen.pile_cards()}
        fears_reaper = cards.REAPER in at_large and cards.CANDY4 in held
        return "hide_high" if fears_reaper or any(map(cards.picks_loot, at_large)) else "keep_high"
    apples = seen.slots_of(seen.seat).count(cards.APPLE)
    points = seen.points_by_seat()[seen.seat] + cards.points_of(seen.acts_as(played))
    return "fill" if points > apples * seen.apple_penalty else "fill_for_later"


def _apple(seen: Rules, target: int) -> str:
    if target == seen.seat:
        return "tried"
    if not _apples_wipe_scores(seen):
        return "block_slot"
    if cards.APPLE in seen.slots_of(target):
        return "spoil_again"
    return "spoil" if _has_candy(seen, target) else "spoil_early"


def _apples_wipe_scores(seen: Rules) -> bool:
    return bool(seen.options["apple_penalty"] == ALL)


def _theft(seen: Rules, thief: int, victim: int) -> str:
    if not _has_candy(seen, victim):
        return "tried"  # A house rule lets an Apple be stolen.
    if thief == cards.REAPER:
        all_fit = seen.slots_of(victim).count(cards.CANDY4) <= _free_slots(seen)
        if all_fit or seen.options["overflow"] == "discard":
            return "reap"
    return "steal" if _free_slots(seen) else "spill"


def _thief_could_fill_up(seen: Rules) -> bool:
    """Whether a Pirate or Dracula could fill its last slot. `Lookahead` stops before its takes."""
    loot = sum(map(cards.is_candy, seen.slots_of(seen.actor)))
    return (
        cards.picks_loot(seen.thief)
        and cards.APPLE not in seen.slots_of(seen.seat)
        and min(loot, cards.takes_of(seen.thief)) >= _free_slots(seen)
    )


def _takes_candy(take: int) -> bool:
    return cards.is_candy(moves.card_of(take))


def _free_slots(seen: Rules) -> int:
    """Of the seat whose turn it is."""
    return seen.slot_count - len(seen.slots_of(seen.seat))


def _has_candy(seen: Rules, seat: int) -> bool:
    return any(cards.is_candy(card) for card in seen.slots_of(seat))
