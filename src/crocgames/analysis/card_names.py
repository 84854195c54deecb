"""Cards and counts as people write them."""

import difflib
import re
import unicodedata

from crocgames.core.box import Box
from crocgames.core.errors import InvalidOptions, quote

NUMBER = re.compile(r"[-+\u2212]?[.,]?\d[\d.,]*")
# "1.000" is left out: it is a thousand in half the world.
WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,]00?)?")
# What spreadsheets and people put around a number: ="3", '3, 3x and x3.
WRAPPING = "='\" xX\u00d7"
LONGEST_NAME = 60


def squeeze(text: str) -> str:
    """Without case, accents, spaces and punctuation."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_NAME]).casefold()
    return "".join(filter(str.isalnum, plain))


def card_in(box: Box, text: str) -> str | None:
    name = _without_the_word_card(text)
    return name if name in box.titles else box.spellings.get(name)


def card(box: Box, text: str) -> str:
    if found := card_in(box, text):
        return found
    if advice := box.too_vague.get(_without_the_word_card(text)):
        raise InvalidOptions(f"{quote(text)} could be several cards. {advice}")
    if near := nearest(box, text):
        raise InvalidOptions(f"Unknown card {quote(text)}. Did you mean '{near}'?")
    raise InvalidOptions(f"Unknown card {quote(text)}. Choose from: {', '.join(box.titles)}.")


def nearest(box: Box, text: str) -> str | None:
    matches = difflib.get_close_matches(squeeze(text), [*box.titles, *box.spellings], 1, 0.7)
    return card_in(box, matches[0]) if matches else None


def is_number(text: str) -> bool:
    return NUMBER.fullmatch(text.strip(WRAPPING)) is not None


def count(text: str, of: str) -> int:
    if not text:
        raise InvalidOptions(f"There is no count for {of}. Write 0 if there is none.")
    if not (whole := WHOLE.fullmatch(text.strip(WRAPPING))):
        raise InvalidOptions(f"The count of {of} must be a whole number from 0, not {quote(text)}.")
    return int(whole[1])


def _without_the_word_card(text: str) -> str:
    return squeeze(text).removesuffix("cards").removesuffix("card")
