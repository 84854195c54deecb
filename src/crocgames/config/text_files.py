"""Small files that people type, or save from a spreadsheet."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from crocgames.core.errors import InvalidOptions

# Cards and options are ASCII, so the last two serve for every other Western code page.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


def read(path: Path, most_bytes: int) -> str:
    return decode(read_bytes(path, most_bytes), most_bytes)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """Reads up to one byte over the limit, so that the caller can tell a file that is too long."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise InvalidOptions(f"Cannot read it: {error.strerror}.") from None


def decode(content: bytes, most_bytes: int) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and most commands read no file.

    if len(content) > most_bytes:
        most = f"{most_bytes // 10**6} MB" if most_bytes >= 10**6 else f"{most_bytes // 1000} kB"
        raise InvalidOptions(f"It is too large: the most is {most}.")
    # A sample of one character turns its statistics off: they can take a short UTF-8 file for
    # Windows-1252. So a byte-order mark decides, or else the first encoding that fits.
    matches = from_bytes(
        content,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=ENCODINGS,
        preemptive_behaviour=False,
    )
    text = str(matches.best())
    if "\0" in text:
        raise InvalidOptions("It is not plain text. From a spreadsheet, save it as CSV.")
    return text


@contextmanager
def errors_in(place: object) -> Iterator[None]:
    """Puts a file's name or a line's number in front of an error's message."""
    try:
        yield
    except InvalidOptions as error:
        raise InvalidOptions(f"{place}: {error}") from None
