"""Where a sheet has its cards and counts, among whatever else people put there.

1. A row of one cell, such as "3 ghosts", stands for two cells.
2. The column of cards is the one that holds the first card's name.
3. The header is the nearest row of headings above that card. Rows above the header are ignored.
4. The counts are in the column that was chosen, or else in the one headed "Count". Failing both,
   a row's count is its only number.
"""

from contextlib import AbstractContextManager
from functools import cached_property
from itertools import filterfalse, takewhile
from typing import NoReturn

from crocgames.config import card_names as names
from crocgames.config.sheets import Row, Sheet
from crocgames.config.text_files import errors_in
from crocgames.core.card_catalogue import CardCatalogue
from crocgames.core.errors import InvalidOptions, quote

CARD_HEADS = {"card", "cards", "name", "cardname", "cardtype", "type", "kind", "habitat"}
COUNT_HEADS = {"count", "counts", "cardcount", "quantity", "qty", "copies", "amount", "howmany"}
OTHER_HEADS = {"points", "pts", "value", "score", "worth", "cost"}


class DeckTable:
    """A sheet, read with one game's card names. Making one never fails, even with no deck in it."""

    def __init__(self, catalogue: CardCatalogue, sheet: Sheet) -> None:
        self.catalogue, self.sheet = catalogue, sheet
        self._typed = {row.number: split for row in sheet.rows if (split := self._split(row))}
        rows = [self._typed.get(row.number, row) for row in sheet.rows]
        naming_cards = [*filter(self.cards_in, rows)]
        self.card_rows = [*filterfalse(self.is_header, naming_cards)]
        # Choose the game and delimiter that find the most card names. Break a tie by the counts.
        self.fit = len(naming_cards), sum(bool(row.numbers) for row in sheet.rows)

        first = next((row for row in self.card_rows if len(row.cells) > 1), None)
        above = [*takewhile(lambda row: row is not first, rows)]
        self.header = next(filter(self.is_header, reversed(above)), Row(0, {}))
        self.titles = [row for row in above if row.number < self.header.number]
        self.body = [row for row in rows if row.number > self.header.number]
        self.card_at = min(self.cards_in(first) if first else self.header.cells, default=0)
        self.headed_counts = self._headed(COUNT_HEADS)
        # With no known header, a row of words right above the first card names the columns.
        words = [row.cells for row in above[-1:] if len(row.cells) > 1 and not row.numbers]
        self._labels = self.header.cells or next(iter(words), {})

    @cached_property
    def count_columns(self) -> dict[int, str]:
        """The columns that may hold the counts, each with its name."""
        filled = {at for row in self.card_rows for at in row.cells}
        columns = sorted({*self.headed_counts, *filter(self._holds_counts, filled)})
        labels = [" ".join(self._labels.get(at, "").split()) for at in columns]
        return {
            at: label if label and labels.count(label) == 1 else self.sheet.column(at)
            for at, label in zip(columns, labels, strict=True)
        }

    @property
    def needs_a_choice(self) -> bool:
        if self.headed_counts or len(self.count_columns) < 2:
            return len(self.headed_counts) > 1
        if sum(at in self._labels for at in self.count_columns) > 1:
            return True
        # Without headings, extra numbers in only some rows are more likely typos than a column.
        crowded = [len(row.numbers) > 1 for row in self.card_rows]
        return any(crowded) if self._labels else all(crowded)

    def usual_column(self) -> int | None:
        if not self.headed_counts and (others := self._headed(OTHER_HEADS)):
            why = f"{quote(self.header.cells[others[0]])} is not a count."
            self.refuse(self.header, others[0], f"{why} Head the counts with: count")
        return min(self.headed_counts, default=None)

    def count_at(self, row: Row, column: int | None) -> int:
        heads = self.header.cells
        numbers = [at for at in row.numbers if at != self.card_at] or row.numbers
        # In text, a stray delimiter or a decimal comma pushes numbers out beyond the header.
        is_shifted = not self.sheet.name and column in heads and max([0, *numbers]) > max(heads)
        if column is not None and not is_shifted:
            return column
        if len(numbers) > 1:
            found = quote(" and ".join(row.cells[at] for at in numbers))
            advice = "Keep one whole number, or put a header above it that says count."
            self.refuse(row, numbers[1], f"There are several numbers: {found}. {advice}")
        return min(numbers or row.cells.keys() - {self.card_at}, default=self.card_at + 1)

    def cards_in(self, row: Row) -> list[int]:
        return [at for at, cell in row.cells.items() if names.card_in(self.catalogue, cell)]

    def is_header(self, row: Row) -> bool:
        """A header with numbers must look like "Card, 2023, 2024", or have "Card" and "Count"."""
        words = {names.squeeze(cell) for cell in row.cells.values() if not names.is_number(cell)}
        if not any(map(names.is_number, row.cells.values())):
            return len(words) > 1 and bool(words & (CARD_HEADS | COUNT_HEADS))
        is_clear = words & CARD_HEADS and (len(words) == 1 or words & COUNT_HEADS)
        return bool(is_clear) and not self.cards_in(row)

    def column_in_sheet(self, row: Row, at: int) -> int:
        """Both halves of "3 ghosts" came from one cell."""
        return 0 if row.number in self._typed else at

    def errors_at(self, row: Row, at: int) -> AbstractContextManager[None]:
        return errors_in(self.sheet.place(row, self.column_in_sheet(row, at)))

    def refuse(self, row: Row, at: int, why: str) -> NoReturn:
        with self.errors_at(row, at):
            raise InvalidOptions(why)

    def _split(self, row: Row) -> Row | None:
        if row.cells.keys() != {0} or self.cards_in(row):
            return None
        pair = names.typed(self.catalogue, row.cells[0])
        return Row(row.number, dict(enumerate(pair))) if pair else None

    def _headed(self, heads: set[str]) -> list[int]:
        return [at for at, cell in self.header.cells.items() if names.squeeze(cell) in heads]

    def _holds_counts(self, at: int) -> bool:
        """False for points, shares, notes, row numbers, and a sum beside the table."""
        head = self._labels.get(at, "")
        numbers_the_rows = self.header.cells and not head and at < self.card_at
        if numbers_the_rows or names.squeeze(head) in OTHER_HEADS:
            return False
        cells = [row.cells.get(at, "") for row in self.card_rows]
        if any(at <= each and not names.is_number(label) for each, label in self._labels.items()):
            cells = [*filter(None, cells)]  # Within the table, a column may have gaps.
        return 2 * sum(map(names.may_be_a_count, cells)) >= len(cells)
