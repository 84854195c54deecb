"""Albums as weeks of play would leave them."""

from crocgames.games.kroko_loko.animals import ANIMALS
from tests.browser.support.device_storage import past_game
from tests.browser.support.visitor import KROKO

LAND, WATER, AIR = (habitat.split() for habitat in ANIMALS)


def game_that_found(animals, found=3):
    """Mia's, against `gentle`. She had eight chances to remember a card."""
    game = past_game(KROKO, ["Mia", "Bot"], "Bot", {"Bot": "gentle"})
    memory = {"chances": 8, "found": found, "luck": 1.6}
    game["players"][0] |= {"stickers": animals, "chooses_sticker": True, "memory": memory}
    return game
