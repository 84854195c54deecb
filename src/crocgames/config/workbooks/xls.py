"""Excel's old binary workbooks."""

import sys
from collections.abc import Iterator
from typing import Any

import xlrd

from crocgames.config import workbooks
from crocgames.config.card_names import NO_VALUE
from crocgames.config.sheets import Unseen
from crocgames.config.workbooks.worksheet import Cell, Worksheet
from crocgames.core.errors import InvalidOptions


def read(content: bytes) -> Iterator[Worksheet]:
    # An .xlsx with a password is wrapped in the old format.
    if "EncryptedPackage".encode("utf-16-le") in content:
        raise InvalidOptions(workbooks.LOCKED)
    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=sys.stderr, formatting_info=True, ragged_rows=True
        )
    except xlrd.XLRDError as error:
        is_locked = "encrypted" in str(error)
        raise InvalidOptions(workbooks.LOCKED if is_locked else workbooks.DAMAGED) from None
    for sheet in book.sheets():
        unseen = Unseen(
            [range(at, at + 1) for at, r in sheet.rowinfo_map.items() if r.hidden or not r.height],
            [range(at, at + 1) for at, c in sheet.colinfo_map.items() if c.hidden or not c.width],
            [(range(*merged[:2]), range(*merged[2:])) for merged in sheet.merged_cells],
        )
        yield Worksheet(sheet.name, bool(sheet.visibility), _cells(sheet, unseen), unseen)


def _cells(sheet: Any, unseen: Unseen) -> Iterator[Cell]:
    for row, cells in enumerate(sheet.get_rows()):
        if xlrd.XL_CELL_TEXT in sheet.row_types(row) and {*sheet.row_values(row)} == {""}:
            unseen.blank_formulas.append(row)
        for column, cell in enumerate(cells):
            yield row, column, _value(cell, sheet.book.datemode)


def _value(cell: Any, datemode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return NO_VALUE
    if cell.ctype == xlrd.XL_CELL_DATE:
        try:
            return xlrd.xldate_as_datetime(cell.value, datemode)
        except OverflowError:
            return NO_VALUE
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
