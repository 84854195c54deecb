"""Excel's XML workbooks.

This calls the parser beneath openpyxl's `load_workbook`, which itself shows a formula or its value
but never both, drops what lies under a merged cell, and in its quick mode omits what is hidden.
"""

import io
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree import ElementTree

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange

from crocgames.config.card_names import NO_VALUE
from crocgames.config.sheets import Unseen
from crocgames.config.workbooks.worksheet import Cell, Worksheet
from crocgames.core.errors import InvalidOptions

YES, NO = ("1", "true"), ("0", "false")


def read(content: bytes) -> Iterator[Worksheet]:
    reader = ExcelReader(io.BytesIO(content), keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    # Read afresh, since openpyxl takes a missing fullCalcOnLoad for true.
    settings = ElementTree.fromstring(reader.archive.read(reader.parser.workbook_part_name))
    if settings.get("conformance") == "strict":
        raise InvalidOptions("It is Strict Open XML. Save it as an ordinary Excel workbook.")
    is_stale = any(map(_is_stale, settings.iterfind("{*}calcPr")))
    apply_stylesheet(reader.archive, reader.wb)
    for sheet, part in reader.parser.find_sheets():
        if part.Type.endswith("/worksheet"):
            parser = _Parser(reader, part.target, is_stale)
            is_hidden = sheet.state in ("hidden", "veryHidden")
            yield Worksheet(sheet.name, is_hidden, parser.cells(), parser.unseen)


def _is_stale(calculation: ElementTree.Element) -> bool:
    """Whether the file says that the values saved with its formulas are not to be trusted."""
    get = calculation.get
    is_put_off = get("calcMode") == "manual" and get("calcOnSave") in NO
    return get("fullCalcOnLoad") in YES or get("calcCompleted") in NO or is_put_off


class _Parser(WorkSheetParser):
    def __init__(self, reader: Any, part: str, is_stale: bool) -> None:
        source, dates = reader.archive.open(part), reader.wb._date_formats  # noqa: SLF001
        super().__init__(source, reader.shared_strings, True, reader.wb.epoch, dates)
        self.is_stale, self.unseen = is_stale, Unseen()
        self.stale_arrays: list[tuple[range, range]] = []

    def cells(self) -> Iterator[Cell]:
        unseen = self.unseen
        for _, cells in self.parse():
            yield from cells
        for number, row in self.row_dimensions.items():
            if _is_hidden(row, "ht"):
                unseen.rows.append(range(int(number) - 1, int(number)))
        for columns in self.column_dimensions.values():
            if _is_hidden(columns, "width"):
                unseen.columns.append(range(int(columns["min"]) - 1, int(columns["max"])))
        if self.merged_cells:
            unseen.merged.extend(map(_ranges, self.merged_cells.mergeCell))

    def parse_cell(self, element: ElementTree.Element) -> Cell:
        cell = super().parse_cell(element)
        row, column, value = cell["row"] - 1, cell["column"] - 1, cell["value"]
        is_unknown = cell["data_type"] == "e"
        if (formula := element.find("{*}f")) is not None:
            # Only a formula that gives text can have an empty value.
            is_empty_text = element.get("t") == "str" and element.find("{*}v") is not None
            is_unknown |= self.is_stale or (value is None and not is_empty_text)
            if value == 0:
                self.unseen.zero_formulas.add((row, column))
            # The other cells of an array formula look like plain numbers.
            if is_unknown and formula.get("t") == "array":
                self.stale_arrays.append(_ranges(CellRange(formula.get("ref"))))
        if is_unknown or any(row in rows and column in at for rows, at in self.stale_arrays):
            return row, column, NO_VALUE
        return row, column, "" if value is None else value


def _is_hidden(attributes: Mapping[str, str], size: str) -> bool:
    return attributes.get("hidden") in YES or float(attributes.get(size, 1)) == 0


def _ranges(cells: Any) -> tuple[range, range]:
    return range(cells.min_row - 1, cells.max_row), range(cells.min_col - 1, cells.max_col)
