"""What the reader of each kind of workbook gives."""

from collections.abc import Iterable
from typing import NamedTuple

from crocgames.config.sheets import Unseen

# Its row and column, from 0, and its value.
Cell = tuple[int, int, object]


class Worksheet(NamedTuple):
    name: str
    is_hidden: bool
    cells: Iterable[Cell]
    unseen: Unseen
    """It is complete once the cells have been gone through."""
