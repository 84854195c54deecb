"""From a record's file to JSON data, at a cost that its size bounds."""

import codecs
import json
import re
from typing import Any

from crocgames.core.errors import InvalidRecord

# A tournament has four levels. In a browser, parsing thousands would crash Python outright.
MAX_DEPTH = 100
# Of lists, objects and fields, which each take far more memory than their text. A round has 50.
MAX_PARTS = 100_000
# Up to the next bracket or colon that is not within a string, or to the end.
NEXT_MARK = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+"?|[^][{}":]++)*+(.?)', re.DOTALL)
# Looked up on import, so that the app's build sees that it is needed.
WINDOWS = codecs.lookup("cp1252").name


def decode(content: bytes) -> str:
    """Unicode, or else what Windows calls ANSI. Only names have letters beyond ASCII."""
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding, "surrogatepass")
    except UnicodeDecodeError:
        return content.decode(WINDOWS if encoding == "utf-8" else encoding, "replace")


def parse(text: str) -> Any:
    _check_shape(text)
    try:
        return json.loads(text)
    except ValueError as error:
        message = f"A record is JSON, and this is not: {error}."
        raise InvalidRecord(message, reason="not_json") from None


def _check_shape(text: str) -> None:
    depth = parts = 0
    for found in NEXT_MARK.finditer(text):
        if found[1] in ("[", "{", ":"):
            depth += found[1] != ":"
            parts += 1
        else:
            depth -= 1
        if depth <= 0:
            return  # The parser goes no further either.
        if depth > MAX_DEPTH:
            raise InvalidRecord("This is nested far too deeply to be a record.")
        if parts > MAX_PARTS:
            raise InvalidRecord(
                f"This has more than {MAX_PARTS:,} lists, objects and fields, "
                "which is too many for a record or a tournament."
            )
