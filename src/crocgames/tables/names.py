"""Players' names, compared as a reader sees them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import count

from crocgames.core.errors import Mistake
from crocgames.core.record import MAX_NAME

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Besides the format characters, these draw nothing: joiners, fillers, variation selectors, and the
# codes that Unicode keeps free for more of them.
BLANK = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    r"\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
# With these, "nnA" can be made to read "Ann".
DIRECTION_OVERRIDE = re.compile(r"[\u202d\u202e]")
# A region's flag is a black flag and then tags, which elsewhere are invisible.
FLAG_OR_CHARACTER = re.compile(r"\U0001f3f4[\U000e0020-\U000e007f]+|.", re.DOTALL)


def checked(name: str) -> str:
    """Without the spaces around it. A name that shows nothing is no name."""
    name = DIRECTION_OVERRIDE.sub("", name).strip()
    if len(name) > MAX_NAME or CONTROL.search(name):
        message = f"A name has at most {MAX_NAME} characters, and no control character"
        raise Mistake(message, reason="name", most=MAX_NAME)
    return name if as_read(name) else ""


def as_read(name: str) -> str:
    """The same for two names that differ only in case, spacing or what cannot be seen."""
    shown = "".join(filter(_is_visible, FLAG_OR_CHARACTER.findall(name)))
    return " ".join(unicodedata.normalize("NFKC", shown).casefold().split())


def numbered(name: str) -> Iterator[str]:
    """Ann 2, Ann 3 and so on. A long name is cut, so that each is still a name that is allowed."""
    for number in count(2):
        ending = f" {number}"
        yield name[: MAX_NAME - len(ending)].rstrip() + ending


def readings(name: str, avatar: int, portrait_names: Sequence[Sequence[str]]) -> list[str]:
    """How it reads in each language. A portrait's own name is translated, also with a number."""
    own = [names[avatar % len(names)] for names in portrait_names]
    found = own and re.fullmatch(rf"{re.escape(own[0])}( [0-9]+)?", name or own[0])
    if not found:
        return [as_read(name)] * max(len(own), 1)
    return [as_read(each + (found[1] or "")) for each in own]


def _is_visible(piece: str) -> bool:
    return unicodedata.category(piece[0]) != "Cf" and not BLANK.match(piece)
