"""The shape of the network, and its fixed-point numbers. Training and play both read these."""

from crocgames.games.halloween_crocs import cards

# The kinds of card that the weights were trained with. Raising it needs `make train`.
KINDS = cards.PRINTED_KINDS

# Inputs: about the whole table as the actor sees it, and about each other seat.
TABLE_INPUTS = 72 + 4 * KINDS
SEAT_INPUTS = 50

SEAT_UNITS = 32
# The other seats' units are summed up three ways: the largest, the mean, and the next player's.
TRUNK_INPUTS = TABLE_INPUTS + 3 * SEAT_UNITS
FIRST_UNITS = 128
SECOND_UNITS = 64
MOVE_UNITS = 64

# The critic reads each other seat's units again, with up to so many of each card in its hand.
COPIES_COUNTED = 2
HAND_INPUTS = SEAT_UNITS + KINDS
# The first layer's units, and the hands summed up two ways: the largest, and the next player's.
CRITIC_INPUTS = FIRST_UNITS + 2 * SEAT_UNITS
CRITIC_UNITS = 64

# Kinds of move. A play counts as the card whose effect it has.
PLAYS = 0
DISCARDS = PLAYS + KINDS
TAKES = DISCARDS + KINDS
PASSES = TAKES + cards.SLOT_KINDS
ALLOWS = PASSES + 1
BLOCKS = PASSES + 2
APPLE_ON_SELF = PASSES + 3
MOVE_KINDS = PASSES + 4
# Whether a move loses, goes on or wins, each with and without a Skeleton.
REMARKS = 6

# Whole numbers give the same result on every machine, compiled or not. With these bounds, a sum
# over the widest layer fits 32 bits.
ONE = 256
MAX_UNIT = 6 * ONE
WEIGHT_BITS = 10
MAX_WEIGHT = 4 << WEIGHT_BITS
# A move's kind and remark add at most 8 * ONE to a unit, or take as much away. So the rest of its
# sum can be cut off here, where all fits 16 bits, and the unit comes out the same.
MAX_SHARED = 64 * ONE
# With fewer, a mean over 15 seats could be off by one. With more, it would not fit 32 bits.
RECIPROCAL_BITS = 20


def known_as(card: int) -> int:
    """The kind that the network takes a card for. A later one passes for a Dracula or a Bat."""
    if card < KINDS:
        return card
    return cards.DRACULA if cards.is_thief(card) else cards.BAT
