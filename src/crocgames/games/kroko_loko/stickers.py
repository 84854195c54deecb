"""The stickers to choose from after a game: the animal of each card that a seat has won."""

from collections.abc import Sequence

from crocgames.core.spec import Json


def found(events: Sequence[Json], seat: int) -> list[str]:
    """A piece that is stolen later takes no sticker with it."""
    animals = {event["place"]: event["animal"] for event in events if event["type"] == "reveal"}
    kept = (event for event in events if event["type"] == "keep" and event["seat"] == seat)
    return list(dict.fromkeys(animals[event["place"]] for event in kept))
