"""What can happen in a round, as data and in words."""

from collections.abc import Sequence

from crocgames.core.engine import constants
from crocgames.core.engine.journal import Event
from crocgames.core.engine.numbering import names_so_far
from crocgames.core.spec import Json
from crocgames.games.halloween_crocs import cards

(
    DEAL, DRAW, FETCH, RESHUFFLE, PLAY, REPLAY, DISCARD, PASS,
    ALLOW, BLOCK, LOOT, SPILL, SNATCH, CURE, SKIP, REVERSE,
) = range(constants.FIRST_EVENT, constants.FIRST_EVENT + 16)  # fmt: skip
NAMES = names_so_far(globals())

WITHOUT_A_CARD = (PASS, ALLOW, SKIP, REVERSE)

# These have no scene when they are played. A Ghost's comes with the skip, which names its victim.
BRIEF = (*cards.NAMES[: cards.CANDY_KINDS], "ghost")
# How long the board shows each event, and bots wait. The key is its type, or its type and card.
SECONDS = {
    "deal": 0.03, "draw": 0.2, "fetch": 0.3, "reshuffle": 0.6, "discard": 0.35, "pass": 0.5,
    "allow": 0.1, "block": 1.1, "loot": 0.5, "spill": 0.5, "snatch": 0.35, "cure": 0.25,
    "skip": 1.0, "reverse": 0.25, "end": 1.2, "play": 1.0, "replay": 1.0,
    **{f"{kind} {card}": 0.4 for kind in ("play", "replay") for card in BRIEF},
}  # fmt: skip

SENTENCES = {
    "draw": "{name} draws {card}.",
    "fetch": "{name} draws {card} as an extra card.",
    "reshuffle": "The pile is shuffled into a new deck.",
    "play": "{name} plays {card}{on}.",
    "replay": "It replays {card}{on}.",
    "discard": "{name} discards {card}.",
    "pass": "{name} has no card, and passes.",
    "allow": "{name} allows it.",
    "block": "{name} blocks with {card}.",
    "loot": "{name} takes {card} from {target}.",
    "spill": "{name} takes {card} from {target} but has no room, so it goes onto the pile.",
    "snatch": "{name} snatches {card} from the hand of {target}.",
    "cure": "{name} is rid of an Apple.",
    "skip": "{name} loses a turn.",
    "reverse": "Play changes direction.",
}


def describe(event: Event) -> Json:
    described: Json = {"type": NAMES[event.kind - constants.FIRST_EVENT], "seat": event.seat}
    if event.other != constants.NONE:
        described["target"] = event.other
    if event.kind == RESHUFFLE:
        described["count"] = event.value
    elif event.kind not in WITHOUT_A_CARD:
        described["card"] = None if event.value == constants.NONE else cards.NAMES[event.value]
    if event.kind in (PLAY, REPLAY) and cards.fills_slot(event.value):
        described["slot_of"] = described.get("target", event.seat)
    return described


def seconds(event: Json) -> float:
    return SECONDS.get(f"{event['type']} {event.get('card')}", SECONDS.get(event["type"], 0))


def narrate(event: Json, names: Sequence[str]) -> str:
    target = names[event["target"]] if "target" in event else ""
    return SENTENCES[event["type"]].format(
        name=names[event["seat"]],
        card=cards.title(event["card"]) if event.get("card") else "a card",
        target=target,
        on=f" on {target}" if "target" in event else "",
    )
