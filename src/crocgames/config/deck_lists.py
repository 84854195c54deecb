"""A file of one or more decks, as text or as a workbook, and the choice among them."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from crocgames.config import deck_rows, sheets, text_files, workbooks
from crocgames.config.deck_sources import Source
from crocgames.config.deck_tables import DeckTable
from crocgames.core.card_catalogue import CardCatalogue, Deck
from crocgames.core.errors import InvalidOptions, quote

MAX_TEXT_BYTES = 1024 * 1024
MAX_LISTED = 20
MARKUP = ("<?xml", "<!doctype", "<html", "<table")


class DeckList(NamedTuple):
    catalogue: CardCatalogue
    """The one that the list's cards fit best."""
    deck: Deck
    left_out: list[str]
    """A sentence for each line or column that was not used, and may have been meant to be."""


class Choice(NamedTuple):
    table: DeckTable
    column: int | None = None
    """None stands for the table's usual column."""

    @property
    def column_name(self) -> str:
        return "" if self.column is None else self.table.count_columns[self.column]

    @property
    def name(self) -> str:
        return ":".join(filter(None, [self.table.sheet.name, self.column_name]))


def read(source: Source | Path, *catalogues: CardCatalogue) -> DeckList:
    source = source if isinstance(source, Source) else Source(str(source))
    with text_files.errors_in(source.path):
        table, column = _chosen(source, _tables(source.path, catalogues))
        deck, left_out = deck_rows.read(table, column)
    unused = _unused_columns(source, table) if column is None else []
    return DeckList(table.catalogue, deck, [*unused, *left_out])


def names(source: Source, *catalogues: CardCatalogue) -> list[str]:
    """The NAME of each deck in the file, or in the sheet that the source names."""
    with text_files.errors_in(source.path):
        tables = _tables(source.path, catalogues)
    named = [table for table in tables if _alike(table.sheet.name, source.name)]
    return [choice.name for choice in _choices(named if source.name else _with_decks(tables))]


def write(deck: Deck) -> str:
    return "".join(f"{card},{count}\n" for card, count in {"card": "count", **deck}.items())


def _tables(path: Path, catalogues: Sequence[CardCatalogue]) -> list[DeckTable]:
    """One for each sheet. The content tells the format, whatever the file is called."""
    content = text_files.read_bytes(path, workbooks.MAX_BYTES)
    if content.startswith(workbooks.SIGNATURES):
        readings = [[sheet] for sheet in workbooks.read(content)]
    else:
        text = text_files.decode(content, MAX_TEXT_BYTES)
        if text.lstrip().lower().startswith(MARKUP):
            raise InvalidOptions(f"It is a web page or XML. {workbooks.SAVE_AGAIN}")
        readings = [[sheets.from_text(text, delimiter) for delimiter in sheets.DELIMITERS]]
    return [
        max(
            (DeckTable(each, sheet) for sheet in ways for each in catalogues), key=attrgetter("fit")
        )
        for ways in readings
    ]


def _with_decks(tables: list[DeckTable]) -> list[DeckTable]:
    """The visible decks, or else the hidden ones. With none, the best sheet, to give the error."""
    decks = [table for table in tables if table.card_rows and table.count_columns]
    visible = [table for table in decks if not table.sheet.is_hidden]
    return visible or decks or [max(tables, key=lambda t: (not t.sheet.is_hidden, t.fit))]


def _choices(tables: Iterable[DeckTable]) -> list[Choice]:
    return [
        Choice(table, column)
        for table in tables
        for column in ([*table.count_columns] if len(table.count_columns) > 1 else [None])
    ]


def _chosen(source: Source, tables: list[DeckTable]) -> Choice:
    decks = _with_decks(tables)
    if not any(table.card_rows for table in tables):
        return Choice(decks[0])  # Reading it will say what is wrong, whatever the name.
    found = _named(source.name, tables) if source.name else [*map(Choice, decks)]
    if not found:
        why, offered = f"It has no sheet or column of counts {quote(source.name)}", _choices(decks)
    elif len(found) > 1:
        why, offered = "It has several decks", found if source.name else _choices(decks)
    elif found[0].column is None and found[0].table.needs_a_choice:
        why, offered = "It has several columns of counts", _choices([found[0].table])
    elif found[0].table.sheet.is_hidden and not source.name:
        why, offered = "Its only deck is on a hidden sheet", found
    else:
        return found[0]
    raise InvalidOptions(f"{why}. Write {_listed(source, offered)}")


def _named(name: str, tables: list[DeckTable]) -> list[Choice]:
    """What the name matches: a sheet or SHEET:COLUMN, or else a column of any visible sheet."""
    columns = [Choice(table, at) for table in tables for at in table.count_columns]
    whole = [each for each in [*map(Choice, tables), *columns] if _alike(each.name, name)]
    visible = [each for each in columns if not each.table.sheet.is_hidden]
    exact = [each for each in whole if each.name == name]
    return exact or whole or [each for each in visible if _alike(each.column_name, name)]


def _alike(*names: str) -> bool:
    """Whether they are equal, ignoring case, spaces and the encoding of accents."""
    return len({"".join(normalize("NFKC", name).casefold().split()) for name in names}) == 1


def _unused_columns(source: Source, table: DeckTable) -> list[str]:
    used = table.headed_counts
    unused = [Choice(table, at) for at in table.count_columns if at not in used]
    if not (used and unused):
        return []
    others = " or ".join(
        name if name == table.sheet.column(at) else quote(name)
        for at, name in table.count_columns.items()
        if at not in used
    )
    return [
        f"The counts are those under {quote(table.count_columns[used[0]])}, not {others}. "
        f"To change that, write {_listed(source, unused)}"
    ]


def _listed(source: Source, choices: list[Choice]) -> str:
    listed = " or ".join(source.choosing(choice.name) for choice in choices[:MAX_LISTED])
    return (
        f"{listed} or one of {len(choices) - MAX_LISTED} more" if choices[MAX_LISTED:] else listed
    )
