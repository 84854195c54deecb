"""What can happen in a turn, as data and in words."""

from collections.abc import Sequence

from crocgames.core.engine import constants
from crocgames.core.engine.journal import Event
from crocgames.core.engine.numbering import names_so_far
from crocgames.core.spec import Json
from crocgames.games.kroko_loko import animals, die, limits

ROLL, DIE, FLIP, REVEAL, KEEP, MISS, LEAVE, STEAL, NO_VICTIM = range(
    constants.FIRST_EVENT, constants.FIRST_EVENT + 9
)
NAMES = names_so_far(globals())

# How long the board shows each event, and bots wait. The key is its type, or its type and face.
SECONDS = {
    "die": 0.8, "die toothache": 1.8, "reveal": 0.8, "keep": 1.2, "miss": 2.2, "leave": 0.7,
    "steal": 1.4, "no_victim": 1.2, "turn": 0.1, "end": 0.8,
}  # fmt: skip

FACES = {
    "land": "land",
    "water": "water",
    "air": "air",
    "any": "all three animals",
    "steal": "the laughing crocodile",
    "toothache": "a toothache, which ends the turn",
}


def describe(event: Event) -> Json:
    described: Json = {"type": NAMES[event.kind - constants.FIRST_EVENT], "seat": event.seat}
    if event.kind == DIE:
        described["face"] = die.NAMES[event.value]
    elif event.kind == STEAL:
        described["victim"] = event.other
    elif event.kind == REVEAL:
        face, place = divmod(event.value, limits.MAX_PLACES)
        described |= {"place": place, **animals.describe(face)}
    elif event.value != constants.NONE:
        described["place"] = event.value
    return described


def seconds(event: Json) -> float:
    return SECONDS.get(f"{event['type']} {event.get('face')}", SECONDS.get(event["type"], 0))


def narrate(event: Json, names: Sequence[str]) -> str:
    name = names[event["seat"]]
    match event["type"]:
        case "die":
            return f"{name} rolls {FACES[event['face']]}."
        case "reveal":
            return (
                f"{name} turns card {event['place']}: the {event['animal']} ({event['habitat']})."
            )
        case "keep":
            return f"It joins {name}'s crocodile."
        case "miss":
            return "It goes back."
        case "leave":
            return f"{name} leaves it."
        case "steal":
            return f"{name} steals a piece from {names[event['victim']]}."
        case "no_victim":
            return "Nobody has a piece to steal."
    return ""
