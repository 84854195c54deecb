"""Output that is safe for a terminal, and mistakes told without a traceback."""

import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

# Embeddings, overrides and isolates would reorder the rest of a line.
REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def say(line: str = "", *, err: bool = False) -> None:
    """Prints one line, with whatever a terminal would obey or cannot show written as an escape."""
    encoding = (sys.stderr if err else sys.stdout).encoding
    safe = "".join(ascii(char)[1:-1] if _is_control(char) else char for char in line)
    typer.echo(safe.encode(encoding, "backslashreplace").decode(encoding), err=err)


def fail(message: str) -> NoReturn:
    say(f"Error: {message}", err=True)
    raise typer.Exit(1)


@contextmanager
def mistakes_told() -> Iterator[None]:
    """The engine raises a ValueError for whatever a user can get wrong."""
    try:
        yield
    except ValueError as error:
        fail(str(error))


def _is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in ("Cc", "Zl", "Zp")
        or unicodedata.bidirectional(char) in REORDERING
    )
