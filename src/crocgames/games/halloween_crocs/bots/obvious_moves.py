"""The move that a beginner would make in place of a hinted one, and a word for why not.

As with a hint's own reason, a word is given only if its sentence is true of the position.
"""

from crocgames.core.engine import constants
from crocgames.core.options import ALL
from crocgames.games.halloween_crocs import cards, moves, verbs
from crocgames.games.halloween_crocs.bots.lookahead import Lookahead
from crocgames.games.halloween_crocs.rules import Rules


def passed_over(seen: Rules, move: int) -> tuple[int, str] | None:
    """None if the move is the obvious one, or wins. An answer's own reason compares the two."""
    lookahead = Lookahead(seen)
    winning, losing = lookahead.winning_moves(seen), lookahead.losing_moves(seen)
    if move in winning or seen.actor != seen.seat or move == verbs.PASS:
        return None
    obvious = max(winning, key=lambda each: _appeal(seen, each), default=_obvious(seen, move))
    if obvious is None:
        return None
    if obvious in losing and move not in losing:
        return obvious, "loses"
    if winning or move in losing or seen.turns + 1 == seen.turn_limit:
        return obvious, "tried"  # The other words speak of later turns.
    if moves.is_discard(move) and moves.card_of(move) == moves.card_of(obvious):
        return obvious, "tried"  # A house rule lets the very card be thrown away.
    if moves.is_take(move):
        return obvious, _against_take(seen, obvious)
    if _effect(seen, obvious) == cards.ZOMBIE:
        return obvious, _against_zombie(seen, move, obvious)
    if cards.is_candy(_effect(seen, obvious)):
        return obvious, _against_candy(seen, move, obvious)
    return obvious, _against_leader(seen, move, moves.target_of(obvious))


def _obvious(seen: Rules, move: int) -> int | None:
    """Aim at the leader. Otherwise cure an Apple, or else lay or take the highest candy."""
    plays = seen.legal_moves()
    if moves.is_play(move) and moves.target_of(move) != constants.NONE:
        scores = {
            each: _score(seen, moves.target_of(each))
            for each in plays
            if moves.is_play(each)
            and moves.card_of(each) == moves.card_of(move)
            and moves.target_of(each) != seen.seat
        }
        if scores and max(scores.values()) > _score(seen, moves.target_of(move)):
            return max(scores, key=scores.__getitem__)
    best = max(plays, key=lambda each: _appeal(seen, each), default=move)
    return best if _appeal(seen, best) > _appeal(seen, move) else None


def _appeal(seen: Rules, move: int) -> int:
    card = _effect(seen, move)
    if card == cards.ZOMBIE:
        return cards.points_of(cards.CANDY4) + 1
    return cards.points_of(card) if card != constants.NONE and cards.is_candy(card) else 0


def _against_candy(seen: Rules, move: int, obvious: int) -> str:
    candy, card, target = _effect(seen, obvious), _effect(seen, move), moves.target_of(move)
    if moves.card_of(obvious) == cards.SKELETON:
        return "tried"  # Its candy is on the pile, and may not be there later.
    if card != constants.NONE and cards.is_candy(card):
        if moves.card_of(move) == cards.SKELETON:
            return "from_pile"
        if _can_be_stolen(seen, candy):
            return "low_first"
        return "same_later" if _free_slots(seen) > 1 else "tried"
    if card == cards.GHOST and seen.players == 2 and seen.deck_size + seen.pile_size:
        return "plays_again"
    if loss := _loss(seen, card, target):
        if _is_close(seen, target):
            return "urgent"
        both_count = not (_is_spoilt(seen, seen.seat) or _is_spoilt(seen, target))
        if card == cards.APPLE and loss > cards.points_of(candy):
            return "costs_more"
        if card != cards.APPLE and both_count and 2 * loss > cards.points_of(candy):
            return "counts_twice"
    if _is_spoilt(seen, seen.seat):
        return "spoilt"
    return "safe" if _can_be_stolen(seen, candy) else "can_wait"


def _against_take(seen: Rules, obvious: int) -> str:
    if seen.takes_left > 1 and _free_slots(seen) > 1:
        return "takes_again"
    is_exposed = _free_slots(seen) and cards.APPLE not in seen.slots_of(seen.seat)
    if is_exposed and moves.card_of(obvious) == cards.CANDY4 and cards.REAPER in _at_large(seen):
        return "reaper"
    return "tried"


def _against_zombie(seen: Rules, move: int, obvious: int) -> str:
    is_late = any(_is_close(seen, seat) for seat in range(seen.players))
    if is_late or moves.card_of(obvious) == cards.SKELETON:
        return "tried"
    return "cure_later" if _appeal(seen, move) else "no_hurry"


def _against_leader(seen: Rules, move: int, leader: int) -> str:
    card, target = _effect(seen, move), moves.target_of(move)
    if target == seen.seat:
        return "tried"
    if card == cards.FRANKENSTEIN:
        return "any_hand"
    if _loss(seen, card, target) > _loss(seen, card, leader) and cards.is_thief(card):
        return "richer"
    has_apple = cards.APPLE in seen.slots_of(target)
    if not has_apple and len(seen.slots_of(target)) > len(_candies(seen, leader)):
        return "nearer"
    if cards.is_thief(card) and seen.hand_sizes[target] < seen.hand_sizes[leader]:
        return "fewer_cards"
    return "tried"


def _loss(seen: Rules, card: int, target: int) -> int:
    """The points that a target loses to an Apple, or the best candy that a thief can take."""
    if card == cards.APPLE and target != seen.seat:
        return min(_score(seen, target), seen.apple_penalty)
    if card != constants.NONE and cards.is_thief(card):
        return max(_candies(seen, target), default=0)
    return 0


def _can_be_stolen(seen: Rules, candy: int) -> bool:
    at_large = _at_large(seen)
    fears_reaper = cards.REAPER in at_large and candy == cards.CANDY4
    return fears_reaper or any(map(cards.picks_loot, at_large))


def _at_large(seen: Rules) -> set[int]:
    """A seat's copy of the position counts the other hands as part of the deck."""
    return {*seen.deck_cards(), *seen.pile_cards()}


def _free_slots(seen: Rules) -> int:
    return seen.slot_count - len(seen.slots_of(seen.seat))


def _is_close(seen: Rules, seat: int) -> bool:
    """Whether one more candy would end the round."""
    return len(_candies(seen, seat)) == len(seen.slots_of(seat)) == seen.slot_count - 1


def _is_spoilt(seen: Rules, seat: int) -> bool:
    return cards.APPLE in seen.slots_of(seat) and seen.options["apple_penalty"] == ALL


def _score(seen: Rules, seat: int) -> int:
    apples = seen.slots_of(seat).count(cards.APPLE)
    return max(sum(_candies(seen, seat)) - apples * seen.apple_penalty, 0)


def _candies(seen: Rules, seat: int) -> list[int]:
    return [cards.points_of(card) for card in seen.slots_of(seat) if cards.is_candy(card)]


def _effect(seen: Rules, move: int) -> int:
    """The card that a move plays or takes."""
    if moves.is_take(move):
        return moves.card_of(move)
    return seen.acts_as(moves.card_of(move)) if moves.is_play(move) else constants.NONE
