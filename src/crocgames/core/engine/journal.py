"""A game's past as packed integers: each move, followed by the events that it caused.

`seen_by` removes hidden cards from it. Every event and observation that a seat gets has passed it.
"""

from array import array
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from crocgames.core.engine import constants

# A journal, or a stretch of one.
Entries: TypeAlias = "array[int]"


class Event(NamedTuple):
    kind: int
    seat: int
    other: int
    value: int


def pack(kind: int, seat: int, other: int, value: int, secret: bool) -> int:
    """A secret entry's value is known to `seat` and `other` alone."""
    return secret | kind << 1 | (seat + 1) << 6 | (other + 1) << 11 | (value + 1) << 16


def fits(kind: int, seat: int, value: int) -> bool:
    """Whether `pack`, which checks nothing, would keep them."""
    return 0 <= kind < 1 << 5 and 0 <= seat + 1 < 1 << 5 and 0 <= value + 1 < 1 << 15


def unpack(entry: int) -> Event:
    # `Event(...)` would run Python, which takes most of the time.
    return tuple.__new__(Event, (kind_of(entry), seat_of(entry), other_of(entry), value_of(entry)))


def kind_of(entry: int) -> int:
    return entry >> 1 & 31


def seat_of(entry: int) -> int:
    return (entry >> 6 & 31) - 1


def other_of(entry: int) -> int:
    return (entry >> 11 & 31) - 1


def value_of(entry: int) -> int:
    return (entry >> 16) - 1


def hidden_from(entry: int, viewer: int) -> bool:
    if not entry & 1:
        return False
    return viewer == constants.NONE or (seat_of(entry) != viewer and other_of(entry) != viewer)


def seen_by(entries: Iterable[int], viewer: int) -> Entries:
    """Blanks every value that the viewer may not know, and the move that settled it."""
    seen = array("i", entries)
    cells = seen  # Compiled, this is a bare view of the same memory.
    cause = 0
    for index in range(len(cells)):
        entry = cells[index]
        if kind_of(entry) == constants.MOVED:
            cause = index
        elif hidden_from(entry, viewer):
            cells[index] = entry & 0xFFFF
            cells[cause] &= 0xFFFF
    return seen


def moves_in(entries: Iterable[int]) -> list[int]:
    return [event.value for event in map(unpack, entries) if event.kind == constants.MOVED]


def count_moves(entries: Entries) -> int:
    count = 0
    for entry in entries:
        count += kind_of(entry) == constants.MOVED
    return count


def events_in(entries: Iterable[int]) -> list[Event]:
    return [unpack(entry) for entry in entries if kind_of(entry) != constants.MOVED]
