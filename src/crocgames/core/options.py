"""The kinds of option that a game can declare, each with its check."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from numbers import Integral
from typing import Any

from crocgames.core.errors import InvalidOptions, not_known, quote

ALL = "all"


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, Integral)):
        raise InvalidOptions(f"{name} must be a whole number, not {quote(value)}.")
    if not least <= int(value) <= most:
        message = f"{name} must be from {least} to {most:,}, not {quote(value)}."
        raise InvalidOptions(message, reason="range", value=quote(value), least=least, most=most)
    return int(value)


@dataclass(frozen=True)
class Number:
    default: int
    least: int
    most: int

    def check(self, name: str, value: object) -> int:
        return whole_number(name, value, self.least, self.most)


@dataclass(frozen=True)
class Amount:
    """A number, or "all"."""

    default: int | str
    least: int
    most: int

    def check(self, name: str, value: object) -> int | str:
        if isinstance(value, str) and value == ALL:
            return ALL
        if isinstance(value, bool) or not isinstance(value, Integral):
            raise InvalidOptions(
                f"{name} must be {ALL} or a whole number from {self.least} to {self.most}, "
                f"not {quote(value)}."
            )
        return whole_number(name, value, self.least, self.most)


@dataclass(frozen=True)
class Flag:
    default: bool = False

    def check(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise InvalidOptions(f"{name} must be true or false, not {quote(value)}.")
        return value


@dataclass(frozen=True)
class Choice:
    default: str
    choices: tuple[str, ...]

    def check(self, name: str, value: object) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise not_known(f"{name} value", value, self.choices)
        return value


@dataclass(frozen=True)
class Counts:
    """How many there are of each card. The default names every card; one left out has none."""

    default: dict[str, int]
    most: int

    def check(self, name: str, value: object) -> dict[str, int]:
        if not isinstance(value, Mapping):
            raise InvalidOptions(f"{name} must map cards to counts, not {quote(value)}.")
        for card in value:
            if card not in self.default:
                raise not_known("card", card, self.default)
        counts = {
            card: whole_number(f"The count of {card}", value.get(card, 0), 0, self.most)
            for card in self.default
        }
        return {card: count for card, count in counts.items() if count}


Option = Number | Amount | Flag | Choice | Counts


def shared_options(players: int) -> dict[str, Option]:
    return {"first": Number(0, 0, players - 1), "turn_limit": Number(1000, 1, 10_000)}


def complete(declared: Mapping[str, Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Every declared option, checked, with defaults for those not given."""
    for name in given:
        if name not in declared:
            raise not_known("option", name, declared)
    return {
        name: option.check(name, given.get(name, option.default))
        for name, option in declared.items()
    }


def schema(option: Option, offered: Any = None) -> dict[str, Any]:
    """An option as JSON, for a form to be built from. A host may offer another default."""
    described = {"kind": type(option).__name__.lower(), **asdict(option), "usual": option.default}
    if isinstance(option, Counts) and offered is not None:
        offered = dict.fromkeys(option.default, 0) | offered
    return described if offered is None else described | {"default": offered}
