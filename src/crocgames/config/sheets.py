"""The grid of cells that a deck list is read from, whether it was text or a workbook's sheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from crocgames.config.card_names import ERROR, NO_VALUE, is_number, squeeze
from crocgames.core.errors import InvalidOptions

MAX_ROWS = 1000
MAX_CELLS = 100
DELIMITERS = ",;\t|:"

# Each cell's column and text.
Cells = Iterable[tuple[int, str]]


class Row(NamedTuple):
    number: int
    cells: dict[int, str]
    """By column, without the empty ones."""

    @property
    def text(self) -> str:
        return " ".join(self.cells.values())

    @property
    def numbers(self) -> list[int]:
        """The columns that have one, or a formula that may have been meant to give one."""
        return [at for at, cell in self.cells.items() if is_number(cell) or cell == NO_VALUE]


@dataclass(frozen=True)
class Unseen:
    """What a spreadsheet program would not show of a sheet. Rows and columns count from 0."""

    rows: list[range] = field(default_factory=list)
    columns: list[range] = field(default_factory=list)
    merged: list[tuple[range, range]] = field(default_factory=list)
    """The rows and columns of each merged cell, which shows only its first."""
    blank_formulas: list[int] = field(default_factory=list)
    """Rows of only empty text, which is how an .xls holds formulas that were never calculated."""
    zero_formulas: set[tuple[int, int]] = field(default_factory=set)
    """Scripts save 0 with a formula, and LibreOffice can save it again without calculating."""


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    name: str = ""
    """Empty for a text file."""
    margin: int = 0
    """The empty columns to the left of column 0."""
    is_hidden: bool = False
    unseen: Unseen = field(default_factory=Unseen)

    def column(self, at: int) -> str:
        return f"column {_letters(self.margin + at) if self.name else at + 1}"

    def place(self, row: Row, at: int) -> str:
        if not self.name:
            return f"line {row.number}"
        return cell_name(self.name, row.number - 1, self.margin + at)

    def hides_row(self, row: Row) -> bool:
        return any(row.number - 1 in rows for rows in self.unseen.rows)

    def hides_column(self, at: int) -> bool:
        return any(self.margin + at in columns for columns in self.unseen.columns)

    def covers(self, row: Row, at: int) -> bool:
        y, x = row.number - 1, self.margin + at
        return any(
            y in rows and x in columns and (y, x) != (rows.start, columns.start)
            for rows, columns in self.unseen.merged
        )

    def check_size(self) -> None:
        if _is_too_much(self.rows):
            raise InvalidOptions(
                f"{self.place(self.rows[-1], 0)}: This is too much for a deck list: "
                f"the most is {MAX_ROWS:,} rows of {MAX_CELLS} cells."
            )


def from_text(text: str, delimiter: str) -> Sheet:
    sheet = Sheet(filled_rows(_lines(text, delimiter)))
    sheet.check_size()
    return sheet


def filled_rows(numbered: Iterable[tuple[int, Cells]]) -> list[Row]:
    """Drops empty rows and comments. Stops after the first row that is over a size limit."""
    rows = []
    for number, cells in numbered:
        texts = ((at, cell.strip()) for at, cell in cells)
        filled = {at: NO_VALUE if ERROR.fullmatch(text) else text for at, text in texts if text}
        is_comment = filled.get(0, "").startswith("#") and filled[0] != "#"
        if any(map(squeeze, filled.values())) and not is_comment:
            rows.append(Row(number, filled))
            if _is_too_much(rows):
                break
    return rows


def cell_name(sheet: str, row: int, column: int) -> str:
    """As a formula has it: Deck!A1 for row 0 and column 0."""
    quoted = sheet if sheet.isidentifier() else "'" + sheet.replace("'", "''") + "'"
    return f"{quoted}!{_letters(column)}{row + 1}"


def _letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


def _is_too_much(rows: list[Row]) -> bool:
    """One extra row is allowed, for the header."""
    return bool(rows) and (len(rows) > MAX_ROWS + 1 or len(rows[-1].cells) > MAX_CELLS)


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, Cells]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, enumerate(cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InvalidOptions(f"line {line}: This is too much for a deck list: {error}.") from None
