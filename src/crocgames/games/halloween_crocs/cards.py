"""The kinds of card, and the questions that the rules ask about one.

Those that can lie in a slot come first, and the candies among them in the order of their points.
A new kind goes last. docs/extending.md has the steps.
"""

from typing import NamedTuple

from crocgames.core.engine.numbering import names_so_far

CANDY1, CANDY2, CANDY3, CANDY4, APPLE, ZOMBIE, REAPER, DEVIL = range(8)
DRACULA, PIRATE, MUMMY, FRANKENSTEIN, SKELETON, WEREWOLF, GHOST, BAT = range(8, 16)
NAMES = names_so_far(globals())

KINDS = len(NAMES)
PRINTED_KINDS = BAT + 1
CANDY_KINDS = CANDY4 + 1
SLOT_KINDS = APPLE + 1

MAX_SLOTS = 8
MAX_HAND = 10
MAX_CATCH_UP = 5
MAX_CARDS = 1000


class Kind(NamedTuple):
    copies: int
    """In the default deck. The rulebook fixes only the Reaper's and the Devils'."""
    does: str
    """For the terminal, in up to 22 characters."""
    useless: str = ""
    """Why it may have no use: a key of `refusals.USELESS`."""


DESCRIBED = {
    CANDY1: Kind(14, "fills a slot, for 1", "slots_full"),
    CANDY2: Kind(12, "fills a slot, for 2", "slots_full"),
    CANDY3: Kind(10, "fills a slot, for 3", "slots_full"),
    CANDY4: Kind(8, "fills a slot, for 4", "slots_full"),
    APPLE: Kind(6, "spoils a score", "all_slots_full"),
    ZOMBIE: Kind(7, "eats your Apple", "no_apple"),
    REAPER: Kind(1, "steals every 4", "no_fours"),
    DEVIL: Kind(2, "blocks the Reaper", "answer_only"),
    DRACULA: Kind(3, "steals two candies", "no_candy"),
    PIRATE: Kind(6, "steals a candy", "no_candy"),
    MUMMY: Kind(6, "blocks Pirate, Dracula", "answer_only"),
    FRANKENSTEIN: Kind(3, "snatches from a hand", "no_hands"),
    SKELETON: Kind(3, "replays from the pile", "nothing_to_replay"),
    WEREWOLF: Kind(3, "draws an extra card", "no_cards"),
    GHOST: Kind(3, "skips the next seat"),
    BAT: Kind(3, "turns play around"),
}
BY_NAME = {name: DESCRIBED[card] for card, name in enumerate(NAMES)}


def is_candy(card: int) -> bool:
    return CANDY1 <= card <= CANDY4


def points_of(candy: int) -> int:
    return candy - CANDY1 + 1


def fills_slot(card: int) -> bool:
    """When it is played. Every other card goes onto the pile."""
    return CANDY1 <= card <= APPLE


def takes_of(card: int) -> int:
    """How many cards its player picks from another seat's slots."""
    if card == DRACULA:
        return 2
    return 1 if card == PIRATE else 0


def picks_loot(card: int) -> bool:
    return takes_of(card) > 0


def blocker_of(thief: int) -> int:
    return DEVIL if thief == REAPER else MUMMY


# Sets of kinds, with a bit for each. One test of a bit is quicker than a row of comparisons.
CANDIES = sum(1 << card for card in range(KINDS) if is_candy(card))
THIEVES = sum(1 << card for card in range(KINDS) if picks_loot(card)) | 1 << REAPER
AIMED = THIEVES | 1 << APPLE | 1 << FRANKENSTEIN
# Two only answer a theft, and a Skeleton is played as another card.
WITHOUT_OWN_PLAY = 1 << MUMMY | 1 << DEVIL | 1 << SKELETON


def is_thief(card: int) -> bool:
    """It steals from slots, and its victim may block it."""
    return card >= 0 and THIEVES >> card & 1 == 1


def needs_target(card: int) -> bool:
    return card >= 0 and AIMED >> card & 1 == 1


def may_need_target(card: int) -> bool:
    """A Skeleton needs one if the card that it replays does."""
    return needs_target(card) or card == SKELETON


def title(name: str) -> str:
    """A card as a sentence names it."""
    if name.startswith("candy"):
        return f"a {name[-1]}-point candy"
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name.title()}"
