"""Cards and counts as people write them."""

import difflib
import re
import unicodedata
from functools import lru_cache

from crocgames.config import numbers
from crocgames.core.card_catalogue import CardCatalogue
from crocgames.core.errors import InvalidOptions, quote

NUMBER = re.compile(r"[-+\u2212]?[.,]?\d[\d.,]*([eE][-+]?\d+)?")
DIGITS = re.compile(r"\d+(?:\.\d+)?")
# What spreadsheets and people put around a number: ="3", '3, 3x and x3.
WRAPPING = "='\" xX\u00d7"
LONGEST_NAME = 60
LONGEST_LINE = 300
YEAR_DIGITS = 4
NOTE = re.compile(r"[(\[#;]|,\s|\s[-\u2013\u2014/]+\s")
# Without it, "Ghost deck" and "Box 2" would pass for misspelt cards.
TITLE = re.compile(r"\b(deck|box|list|halloween|kroko)\b", re.IGNORECASE)
UNIT = re.compile(r"(?<=\d) cards\.?$", re.IGNORECASE)
# What a workbook's cell holds in place of an error, or of a value that was never saved.
NO_VALUE = "(formula with no value)"
# An error as spreadsheets write it in text, in any language: #N/A, #REF!, #NAME? or Err:502.
ERROR = re.compile(r"#(N/?[ABDV]|[¡¿]?[A-Z/0]+[!?])|Err:\d{3}")


@lru_cache(maxsize=1024)
def squeeze(text: str) -> str:
    """Without case, accents, spaces and punctuation."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_NAME]).casefold()
    return "".join(filter(str.isalnum, plain))


def card_in(catalogue: CardCatalogue, text: str) -> str | None:
    name = _without_the_word_card(text)
    return name if name in catalogue.titles else catalogue.spellings.get(name)


def card(catalogue: CardCatalogue, text: str) -> str:
    if found := card_in(catalogue, text):
        return found
    _check_for_a_value(text)
    if not text:
        raise InvalidOptions("The card's name is missing.")
    if advice := catalogue.too_vague.get(_without_the_word_card(text)):
        raise InvalidOptions(f"{quote(text)} could be several cards. {advice}")
    near = min(mentioned(catalogue, text), default=nearest(catalogue, text))
    if near and not {*DIGITS.findall(near)} <= {*DIGITS.findall(text)}:
        # Another number is another card, however alike the two names look.
        kind = DIGITS.sub("", near)
        alike = (title for name, title in catalogue.titles.items() if DIGITS.sub("", name) == kind)
        raise InvalidOptions(f"{quote(text)} is no card of this game. It has {', '.join(alike)}.")
    if near:
        raise InvalidOptions(f"Unknown card {quote(text)}. Did you mean '{near}'?")
    raise InvalidOptions(f"Unknown card {quote(text)}. Choose from: {', '.join(catalogue.titles)}.")


def nearest(catalogue: CardCatalogue, text: str) -> str | None:
    matches = difflib.get_close_matches(
        squeeze(text), [*catalogue.titles, *catalogue.spellings], 1, 0.7
    )
    return card_in(catalogue, matches[0]) if matches else None


def mentioned(catalogue: CardCatalogue, text: str) -> set[str]:
    """The cards that are named anywhere in a sentence."""
    words = re.findall(r"\w+", text[:LONGEST_LINE])
    runs = (words[at : at + length] for at in range(len(words)) for length in (1, 2, 3))
    return {found for run in runs if (found := card_in(catalogue, "".join(run)))}


def meant(catalogue: CardCatalogue, note: str) -> set[str]:
    """The cards that a note may be trying to count, if it has a digit or begins with a card."""
    opening = note.split(maxsplit=2)[:2]
    if any(map(str.isdecimal, note)):
        misspelt = filter(None, (nearest(catalogue, word) for word in opening))
        return {*mentioned(catalogue, note), *misspelt}
    return set() if TITLE.search(note) else mentioned(catalogue, " ".join(opening))


def typed(catalogue: CardCatalogue, line: str) -> tuple[str, str] | None:
    """The name and count in "Ghost 3", "3 ghosts" or "Ghost 3 (one is torn)"."""
    before, *note = NOTE.split(line, maxsplit=1)
    whole = _pairs(line)
    # A note that names a card might be a second entry.
    is_harmless = note and not mentioned(catalogue, note[0])
    for pairs in (whole, _pairs(before) if is_harmless else []):
        if known := [pair for pair in pairs if card_in(catalogue, pair[0])]:
            # "2 candy 1" reads both ways, so it is left as vague as "candy".
            return (line.split()[1], known[0][1]) if known[1:] else known[0]
    misspelt = (pair for pair in whole if len(pair[1]) < YEAR_DIGITS)
    return None if TITLE.search(line) else next(misspelt, None)


def is_number(text: str) -> bool:
    return NUMBER.fullmatch(text.strip(WRAPPING)) is not None


def may_be_a_count(text: str) -> bool:
    return text == NO_VALUE or numbers.whole(text.strip(WRAPPING)) is not None


def count(text: str, of: str) -> int:
    _check_for_a_value(text)
    if not text:
        raise InvalidOptions(f"There is no count for {of}. Write 0 if there is none.")
    if (whole := numbers.whole(text.strip(WRAPPING))) is None:
        raise InvalidOptions(f"The count of {of} must be a whole number from 0, not {quote(text)}.")
    return whole


def _check_for_a_value(text: str) -> None:
    if text == NO_VALUE:
        raise InvalidOptions(
            "The formula gives an error, or its value was not saved, or the file asks to be "
            "recalculated. Type the value, or have a spreadsheet program recalculate the file "
            "(Ctrl+Shift+F9 in LibreOffice) and save it."
        )


def _pairs(line: str) -> list[tuple[str, str]]:
    words = [word.strip("()") for word in UNIT.sub("", line).split() if word.strip(WRAPPING)]
    ends = [(words[:-1], words[-1]), (words[1:], words[0])] if words[1:] else []
    return [(" ".join(name), count) for name, count in ends if is_number(count)]


def _without_the_word_card(text: str) -> str:
    return squeeze(text).removesuffix("cards").removesuffix("card")
