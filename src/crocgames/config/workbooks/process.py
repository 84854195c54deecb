"""Takes a workbook's bytes, and gives its sheets or a refusal. If it fails, the file is damaged."""

import io
import os
import pickle
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from zipfile import ZipFile

import psutil

from crocgames.config import sheets, workbooks
from crocgames.config.workbooks.worksheet import Cell, Worksheet
from crocgames.core.errors import InvalidOptions

LONGEST_TEXT = 1000
MANIFEST = "META-INF/manifest.xml"  # Only OpenDocument has one.
UNREAD_KINDS = {"xl/workbook.bin": "an .xlsb workbook", "Index/Document.iwa": "from Apple's iWork"}


def main() -> None:
    threading.Thread(target=_watch_memory, daemon=True).start()
    try:
        answer: object = _sheets(sys.stdin.buffer.read()) or workbooks.DAMAGED
    except InvalidOptions as refusal:
        answer = str(refusal)
    pickle.dump(answer, sys.stdout.buffer)


def _watch_memory() -> None:
    """Of the limits that a system can set on a process, none works on all of them."""
    process = psutil.Process()
    while process.memory_info().rss <= workbooks.MAX_MEMORY:
        time.sleep(0.005)
    os._exit(workbooks.OUT_OF_MEMORY)


def _sheets(content: bytes) -> list[sheets.Sheet]:
    found: list[sheets.Sheet] = []
    room = workbooks.MAX_CELLS
    for worksheet in _worksheets(content):
        cells = [*islice((cell for cell in worksheet.cells if cell[2] != ""), room + 1)]
        if (room := room - len(cells)) < 0:
            raise _more_than(f"{workbooks.MAX_CELLS:,} filled cells")
        if len(found) == workbooks.MAX_SHEETS:
            raise _more_than(f"{workbooks.MAX_SHEETS} sheets")
        found.append(_sheet(worksheet, cells))
    return found


def _more_than(limit: str) -> InvalidOptions:
    return InvalidOptions(f"It has more than {limit}. {workbooks.COPY_THE_DECK}")


def _worksheets(content: bytes) -> Iterator[Worksheet]:
    """Each reader is imported only for its own kind, since that takes longer than reading."""
    if content.startswith(workbooks.COMPOUND_FILE):
        from crocgames.config.workbooks import xls

        return xls.read(content)
    packed = ZipFile(io.BytesIO(content))
    # zipfile stops at the size that a part declares.
    if sum(part.file_size for part in packed.infolist()) > workbooks.MAX_BYTES:
        raise InvalidOptions(workbooks.TOO_LARGE)
    for part, kind in UNREAD_KINDS.items():
        if part in packed.namelist():
            raise InvalidOptions(f"It is {kind}, which cannot be read. {workbooks.SAVE_AGAIN}")
    if MANIFEST in packed.namelist():
        if b":encryption-data" in packed.read(MANIFEST):
            raise InvalidOptions(workbooks.LOCKED)
        from crocgames.config.workbooks import ods

        return ods.read(packed)
    from crocgames.config.workbooks import xlsx

    return xlsx.read(content)


def _sheet(worksheet: Worksheet, cells: list[Cell]) -> sheets.Sheet:
    margin = min((column for _, column, _ in cells), default=0)
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    for row, column, value in cells:
        rows[row + 1][column - margin] = _text(value)
    filled = sheets.filled_rows((number, sorted(rows[number].items())) for number in sorted(rows))
    return sheets.Sheet(filled, worksheet.name, margin, worksheet.is_hidden, worksheet.unseen)


def _text(value: object) -> str:
    """Much as a spreadsheet shows it, with 15 digits."""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).upper()
    return str(value).removesuffix(" 00:00:00")[:LONGEST_TEXT]


if __name__ == "__main__":
    main()
