"""The first game: a miss, a remembered card, each face of the die, and the last card.

Twelve cards take longer than a small child's patience for being taught, so the table plays
nine of them by itself.
"""

from dataclasses import replace

from crocgames.core.engine import constants
from crocgames.core.spec import Json
from crocgames.core.tutorial import Step, Tutorial
from crocgames.games.kroko_loko import animals
from crocgames.games.kroko_loko.rules import Rules


def _new_cards(position: Rules) -> list[str]:
    places = range(position.places)
    return [f"flip {place}" for place in places if position.faces[place] == constants.NONE]


def _missed_card(position: Rules) -> Json:
    (place,) = (
        place
        for place in range(position.places)
        if position.on_table[place] and position.faces[place] != constants.NONE
    )
    return {"place": place, **animals.describe(position.faces[place])}


def _roll(face: str, topic: str = "") -> list[Step[Rules]]:
    return [Step("roll", topic), Step(f"die {face}")]


def _flip(habitat: str, topic: str = "") -> list[Step[Rules]]:
    return [Step(_new_cards, topic), Step(f"animal {habitat}")]


def _find(habitat: str) -> list[Step[Rules]]:
    return _roll(habitat) + _flip(habitat)


def _played_by_the_table(habitats: str) -> list[Step[Rules]]:
    """It begins with a move of the bot's, so that it reaches the client as one change."""
    first, *rest = (step for habitat in habitats.split() for step in _find(habitat))
    return [first, *(replace(step, is_automatic=True) for step in rest)]


TUTORIAL = Tutorial[Rules](
    options={"land": 4, "water": 4, "air": 4},
    steps=[
        *_roll("water", "start"),
        *_flip("land", "seek"),
        *_find("air"),
        *_roll("land", "roll"),
        Step(lambda now: [f"flip {_missed_card(now)['place']}"], "remember", _missed_card),
        *_played_by_the_table("water air land water air land water air land"),
        *_roll("steal", "roll"),
        Step("steal 1", "steal"),
        *_roll("toothache"),
        *_roll("any", "roll"),
        *_flip("water", "any"),
    ],
)
