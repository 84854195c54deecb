"""What a caller can get wrong, and help in saying so."""

import difflib
import re
import reprlib
from collections.abc import Collection
from typing import Self


class Mistake(ValueError):
    """`reason` and `values` say what the message says, for a client that words it itself."""

    def __init__(self, *message: object, reason: str | None = None, **values: str | int) -> None:
        super().__init__(*message)
        self.reason = reason
        self.values = values

    def within(self, place: str, **values: str | int) -> Self:
        """The same mistake, with where it was found."""
        return type(self)(f"{place}: {self}", reason=self.reason, **self.values | values)


class IllegalMove(Mistake):
    """A move that cannot be read, or cannot be made now."""


class InvalidOptions(Mistake):
    """A game, player count, option or bot that does not exist or does not fit."""


class InvalidRecord(Mistake):
    """Data that does not have the shape of a record."""


def quote(value: object) -> str:
    """An outside value, short and with its control characters escaped."""
    try:
        return reprlib.repr(value)
    except ValueError:
        return "a huge number"  # Python refuses to print the largest ones.


def unknown(what: str, name: object, known: Collection[str]) -> str:
    """Says that a name is not known, and suggests the nearest one that is."""
    text = name[:40].lower() if isinstance(name, str) else ""
    # Another number is another thing, however alike the names look: candy5 is not candy4.
    numbers = {*re.findall(r"\d+", text)}
    alike = [each for each in known if numbers.issuperset(re.findall(r"\d+", each))]
    nearest = difflib.get_close_matches(text, alike, 1, 0.65)
    advice = f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from: {', '.join(known)}."
    return f"Unknown {what} {quote(name)}. {advice}"


def not_known(what: str, name: object, known: Collection[str]) -> InvalidOptions:
    return InvalidOptions(unknown(what, name, known), reason="unknown", name=quote(name))
