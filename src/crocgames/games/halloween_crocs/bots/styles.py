"""The ladder's bots. Each is `medium` with a habit that a person notices, and with some slips."""

from crocgames.core.engine import constants
from crocgames.games.halloween_crocs import cards

PRANKSTER, SWEET_TOOTH, HOARDER, APPLE_THROWER, BULLY = range(
    constants.OWN_LEVELS, constants.OWN_LEVELS + 5
)


def likes(style: int, card: int) -> bool:
    """Whether it plays that card before any other."""
    if style == PRANKSTER:
        return card in (cards.GHOST, cards.BAT, cards.WEREWOLF, cards.FRANKENSTEIN)
    if style == SWEET_TOOTH:
        return cards.is_candy(card)
    if style == HOARDER:
        return card in (cards.WEREWOLF, cards.FRANKENSTEIN)
    if style == APPLE_THROWER:
        return card == cards.APPLE
    return cards.is_thief(card) or card == cards.FRANKENSTEIN


def shuns(style: int, card: int) -> bool:
    """Whether it avoids that card. A habit stands out only if the other styles lack it.

    The hoarder still steals, or it would be no stronger than `random`.
    """
    if card == cards.APPLE:
        return style != APPLE_THROWER
    return cards.is_thief(card) and style not in (BULLY, HOARDER)


def slips(style: int) -> int:
    """In how many of 100 decisions it is as careless as `easy`. These space the ladder's rungs."""
    if style == PRANKSTER:
        return 55
    if style == SWEET_TOOTH:
        return 85
    return 70 if style == APPLE_THROWER else 0
