"""A file with a record on each line, as `crocgames export` writes it."""

import io
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from crocgames.core import record as records
from crocgames.core import record_text
from crocgames.core.errors import InvalidOptions, InvalidRecord, Mistake, quote

# A game of 10,000 turns, which is the most, takes under half of this.
MAX_LINE = 4_000_000


@dataclass(frozen=True)
class Line:
    record: records.Record
    bots: list[str | None] | None
    """Each seat's level, or None for a person. None as a whole if the record does not say."""
    seconds: list[float | None] | None
    played_for: list[int]


def read(path: Path, take: Callable[[Line], None]) -> None:
    """Calls `take` for each line. An error in either is raised with the line's number."""
    for number, text in enumerate(_texts(path), 1):
        try:
            if len(text) > MAX_LINE:
                raise InvalidRecord(f"It has more than {MAX_LINE:,} characters.")
            # Files that were joined may each bring a byte-order mark.
            if text := text.lstrip("\ufeff").strip():
                take(_parse(text))
        except Mistake as mistake:
            raise mistake.within(f"{path}: line {number}") from None


def _texts(path: Path) -> Iterator[str]:
    try:
        with path.open("rb") as file:
            # Only names can fail to decode, and they are not used.
            text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
            yield from iter(partial(text.readline, MAX_LINE + 1), "")
    except OSError as error:
        raise InvalidOptions(f"Cannot read {path}: {error.strerror}.") from None


def _parse(text: str) -> Line:
    try:
        data = record_text.parse(text)
    except InvalidRecord:
        raise InvalidRecord(
            f"{quote(text)} is not a whole record. Each line must hold one, "
            "as crocgames export writes them."
        ) from None
    record = records.read(data)
    seats, moves = len(record.players), len(record.moves)
    bots = _list(data, "bots", {str, type(None)}, seats, "a level or null for each seat")
    seconds = _list(data, "seconds", {int, float, type(None)}, moves, "a time for each move")
    played_for = _list(data, "played_for", {int}, None, "the indexes of moves") or []
    if not all(0 <= index < moves for index in played_for):
        raise InvalidRecord("The record's 'played_for' names a move that it does not have.")
    if not all(time >= 0 for time in filter(None, seconds or ())):
        raise InvalidRecord("The record's 'seconds' has a time below 0.")
    return Line(record, bots, seconds, played_for)


def _list(
    data: Mapping[str, Any], name: str, kinds: set[type], length: int | None, described: str
) -> list[Any] | None:
    found = data.get(name)
    if found is None or (
        isinstance(found, list) and {*map(type, found)} <= kinds and length in (None, len(found))
    ):
        return found
    raise InvalidRecord(f"The record's '{name}' must list {described}, not {quote(found)}.")
