"""The deck in a table. Each row below the header is one of three things:

- A total, which must be right.
- A note. It is refused if it seems to count a card that has no entry.
- An entry: a card and a whole number, neither of them hidden. A card may have only one entry.
"""

from collections.abc import Iterator

from crocgames.config import card_names as names
from crocgames.config.deck_tables import DeckTable
from crocgames.config.sheets import DELIMITERS, MAX_ROWS, Row
from crocgames.core.card_catalogue import Deck
from crocgames.core.errors import InvalidOptions, quote
from crocgames.core.options import whole_number

TOTALS = ("total", "grandtotal", "sum", "totaal", "gesamt")


def read(table: DeckTable, column: int | None) -> tuple[Deck, list[str]]:
    """The deck, and a sentence for each row that was left out and may have been an entry."""
    table.sheet.check_size()
    named = column
    column = table.usual_column() if column is None else column
    totals, notes, entries = [], [], []
    for row in table.body:
        _check_for_hidden_cards(table, row)
        bare = Row(row.number, {at: names.UNIT.sub("", cell) for at, cell in row.cells.items()})
        if _is_total(table, bare):
            totals.append(bare)
        elif _is_note(table, row, column):
            notes.append(row)
        else:
            entries.append(row)
    for row in entries:
        _check_in_sight(table, row, table.count_at(row, column), named)
    deck = _deck(table, entries, column)
    for row in notes:
        _check_note(table, row, deck)
    for row in totals:
        _check_total(table, row, column, sum(deck.values()))
    return deck, [*_left_out(table, notes), *_zero_formulas(table, entries, column)]


def _is_total(table: DeckTable, row: Row) -> bool:
    """It has a label that says so, or nothing but numbers."""
    name = row.cells.get(table.card_at)
    if names.squeeze(name or row.cells[min(row.cells)]).startswith(TOTALS):
        return bool(row.numbers)
    return len(row.numbers) == len(row.cells) and name != names.NO_VALUE


def _is_note(table: DeckTable, row: Row, column: int | None) -> bool:
    """A heading, or a row that has no count and does not look like a card."""
    name = row.cells.get(table.card_at, "")
    is_heading = names.TITLE.search(name) or names.squeeze(name) in table.catalogue.too_vague
    if _is_divider(table, row) or (len(row.cells) == 1 and is_heading):
        return True
    has_count = (table.header.cells and column in row.cells) or row.numbers
    return not (has_count or table.cards_in(row) or names.nearest(table.catalogue, name))


def _is_divider(table: DeckTable, row: Row) -> bool:
    name = names.squeeze(row.cells.get(table.card_at, ""))
    return name.startswith("subtotal") or table.is_header(row)


def _deck(table: DeckTable, entries: list[Row], column: int | None) -> Deck:
    if not entries:
        example = f"{next(iter(table.catalogue.titles))},10"
        raise InvalidOptions(f"It lists no card of this game. Write one a line, like: {example}")
    deck: Deck = {}
    places: dict[str, str] = {}
    for row in entries:
        with table.errors_at(row, table.card_at):
            card = names.card(table.catalogue, row.cells.get(table.card_at, ""))
            if card in deck:
                raise InvalidOptions(f"{card} is listed twice; it is on {places[card]} too.")
        places[card] = table.sheet.place(row, table.card_at)
        with table.errors_at(row, at := table.count_at(row, column)):
            deck[card] = names.count(row.cells.get(at, ""), card)
            whole_number(f"The count of {card}", deck[card], 0, table.catalogue.most)
    return deck


def _check_in_sight(table: DeckTable, row: Row, count_at: int, named: int | None) -> None:
    """Refuses a hidden entry, since its owner may or may not have meant to leave it out."""
    sheet = table.sheet
    if sheet.hides_row(row) and row.cells.get(count_at) != "0":
        why = "The row is hidden or filtered out, so it is unclear whether it counts."
        table.refuse(row, table.card_at, f"{why} Show it, or delete it.")
    for at in (table.card_at, count_at):
        at_in_sheet = table.column_in_sheet(row, at)
        if sheet.covers(row, at_in_sheet):
            table.refuse(row, at, "It lies under a merged cell. Unmerge the cells.")
        if sheet.hides_column(at_in_sheet) and at != named:
            why = "The column is hidden, so it is unclear whether it counts."
            table.refuse(row, at, f"{why} Show it, or delete it.")


def _check_total(table: DeckTable, row: Row, column: int | None, size: int) -> None:
    with table.errors_at(row, at := table.count_at(row, column)):
        if at in row.cells and (total := names.count(row.cells[at], "the total")) != size:
            raise InvalidOptions(
                f"The total says {total}, but the counts add up to {size}. "
                "If it is the sum of a part, call it Subtotal."
            )


def _check_note(table: DeckTable, row: Row, deck: Deck) -> None:
    if card := min(names.meant(table.catalogue, row.text) - deck.keys(), default=None):
        why = f"It seems to name {card}, but its count is unclear."
        advice = f"Write it like: {card},3. If the line is a note, begin it with #."
        table.refuse(row, min(row.cells), f"{why} {advice}")


def _check_for_hidden_cards(table: DeckTable, row: Row) -> None:
    """Refuses several entries in one cell or one row, since all but the first would be lost."""
    for at, cell in row.cells.items():
        for line in cell.splitlines()[1:MAX_ROWS]:
            first, *rest = line.translate(dict.fromkeys(DELIMITERS.encode(), ",")).split(",")
            if names.card_in(table.catalogue, first) and any(map(names.is_number, rest)):
                table.refuse(row, at, "A cell hides cards here. Is a quotation mark left open?")
    for at in table.cards_in(row)[1:]:
        if at + 1 in row.numbers:
            table.refuse(row, at, "There are several cards here. Give each a line of its own.")


def _zero_formulas(table: DeckTable, entries: list[Row], column: int | None) -> Iterator[str]:
    sheet = table.sheet
    for row in entries:
        at = table.count_at(row, column)
        if (row.number - 1, sheet.margin + at) in sheet.unseen.zero_formulas:
            yield (
                f"{sheet.place(row, at)} is a formula that was saved as 0, so "
                f"{quote(row.cells[table.card_at])} is left out. If that is wrong, recalculate "
                "the file (Ctrl+Shift+F9 in LibreOffice) and save it."
            )


def _left_out(table: DeckTable, notes: list[Row]) -> Iterator[str]:
    titles = [row for row in table.titles if names.mentioned(table.catalogue, row.text)]
    for row in titles + notes:
        if not _is_divider(table, row):
            cell = table.sheet.place(row, min(row.cells))
            place = cell if table.sheet.name else cell.capitalize()
            yield f"{place} was taken for a note: {quote(row.text)}."
    if blank := [at + 1 for at in table.sheet.unseen.blank_formulas if at >= table.header.number]:
        more = f" and {len(blank) - 1} more" if blank[1:] else ""
        yield (
            f"Row {blank[0]}{more} of {quote(table.sheet.name)} had only formulas with an empty "
            "value. If they should give cards, save the file in a spreadsheet program."
        )
