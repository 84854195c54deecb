"""OpenDocument spreadsheets.

A sheet often ends with one empty row that is repeated a million times, so only what is filled is
ever repeated here.
"""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from crocgames.config.card_names import ERROR, NO_VALUE
from crocgames.config.sheets import Unseen
from crocgames.config.workbooks.worksheet import Cell, Worksheet

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
LIBREOFFICE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
FORMULA = f"{TABLE}formula"
SPACES = {f"{TEXT}s": " ", f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}


def read(packed: ZipFile) -> Iterator[Worksheet]:
    document = fromstring(packed.read("content.xml"))
    hiding = document.iterfind(f"*/{STYLE}style/*[@{TABLE}display='false']/..")
    hidden_styles = {style.get(f"{STYLE}name") for style in hiding}
    for table in document.iterfind(f"*/{OFFICE}spreadsheet/{TABLE}table"):
        is_hidden, unseen = table.get(f"{TABLE}style-name") in hidden_styles, Unseen()
        yield Worksheet(
            table.get(f"{TABLE}name") or "Sheet", is_hidden, _cells(table, unseen), unseen
        )


def _cells(table: Element, unseen: Unseen) -> Iterator[Cell]:
    for columns, column in _placed(table.iter(f"{TABLE}table-column"), "columns"):
        if _is_hidden(column):
            unseen.columns.append(columns)
    for rows, row in _placed(table.iter(f"{TABLE}table-row"), "rows"):
        if _is_hidden(row):
            unseen.rows.append(rows)
        for columns, cell in _placed(row, "columns"):
            down = _range(rows.start, cell, "rows-spanned")
            across = _range(columns.start, cell, "columns-spanned")
            if len(down) * len(across) > 1:
                unseen.merged.append((down, across))
            if (value := _value(cell)) != "":
                for place in ((y, x) for y in rows for x in columns):
                    if value == 0 and FORMULA in cell.attrib:
                        unseen.zero_formulas.add(place)
                    yield *place, value


def _placed(elements: Iterable[Element], axis: str) -> Iterator[tuple[range, Element]]:
    """Each with the rows or columns that it stands for."""
    places = range(0)
    for element in elements:
        yield (places := _range(places.stop, element, f"{axis}-repeated")), element


def _range(start: int, element: Element, how_many: str) -> range:
    return range(start, start + int(element.get(f"{TABLE}number-{how_many}", 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{TABLE}visibility") in ("collapse", "filter")


def _value(cell: Element) -> object:
    kind = cell.get(f"{LIBREOFFICE}value-type") or cell.get(f"{OFFICE}value-type")
    lines = [*map(_text, cell.iterfind(f"{TEXT}p"))]
    shown = "\n".join(lines)
    # OpenOffice saves an error as 0, and only its text tells.
    if kind == "error" or ERROR.fullmatch(shown):
        return NO_VALUE
    if kind != "string" and (number := cell.get(f"{OFFICE}value")):
        return float(number)
    for name in ("boolean", "date", "time", "string"):
        if saved := cell.get(f"{OFFICE}{name}-value"):
            return saved if name == "string" else saved.upper()
    # A formula that gives empty text has no value either, but has a paragraph.
    return NO_VALUE if FORMULA in cell.attrib and not lines else shown


def _text(element: Element) -> str:
    within = (_text(child) + (child.tail or "") for child in element)
    return SPACES.get(element.tag, element.text or "") + "".join(within)
