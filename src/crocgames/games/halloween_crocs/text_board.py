"""The slots, the pile and a hand, in text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from crocgames.core.options import ALL
from crocgames.core.spec import Json
from crocgames.core.text_board import Line, TextBoard, seat_label
from crocgames.games.halloween_crocs import cards
from crocgames.games.halloween_crocs.card_catalogue import CATALOGUE

SEATS_A_COLUMN = 8
SLOTS_THAT_FIT = 5


def draw(view: Json, options: Json, names: Sequence[str], shows_latest: bool) -> list[Line]:
    seats = [_seat(view, seat, name, options["slots"]) for seat, name in enumerate(names)]
    top = CATALOGUE.titles[view["pile"][-1]] if view["pile"] else "nothing"
    way = "down" if view["direction"] > 0 else "up"
    table = f"Deck: {view['deck_size']}. On the pile: {top}. Play goes {way} the list."
    return [*_in_two_columns(seats, SEATS_A_COLUMN), [(table, "dim")], *_hand(view, options)]


def _seat(view: Json, seat: int, name: str, slot_count: int) -> Line:
    laid = [("A", "bold red") if c == "apple" else (c[-1], "yellow") for c in view["slots"][seat]]
    slots = [*laid, *[(".", "dim")] * (slot_count - len(laid))]
    score = f"={view['scores'][seat]:>2} ", "bold"
    # Two columns of many slots leave no room for the whole word.
    is_tight = len(view["slots"]) > SEATS_A_COLUMN and slot_count > SLOTS_THAT_FIT
    held = f"{view['hand_sizes'][seat]:>2}{'c' if is_tight else ' cards'}", "dim"
    return [*seat_label(view, seat, name), ("[", ""), *slots, ("]", ""), score, held, (" ", "")]


def _hand(view: Json, options: Json) -> Iterator[Line]:
    if view["hand"] is None:
        return
    advice = view["advice"] or {"skeleton_replays": None, "losing": []}
    uses = {name: kind.does for name, kind in cards.BY_NAME.items()}
    if options["apple_penalty"] != ALL:
        uses["apple"] = f"costs {options['apple_penalty']}, and a slot"
    if options["steal_apples"]:
        uses |= {"pirate": "steals candy or Apple", "dracula": "steals two, Apples too"}
    if replayed := advice["skeleton_replays"]:
        uses["skeleton"] = f"replays {CATALOGUE.titles[replayed]}"
    held = [
        [(f" {_copies(name, count):<16}", "cyan"), (f"{uses[name]:<22}", "dim")]
        for name, count in Counter[str](view["hand"]).items()
    ]
    yield [("Your hand:" if held else "Your hand is empty.", "bold")]
    yield from _in_two_columns(held, (len(held) + 1) // 2)
    if advice["losing"]:
        yield [(f"You would lose the round by: {', '.join(advice['losing'])}", "red")]


def _copies(name: str, count: int) -> str:
    return CATALOGUE.titles[name] + (f" x{count}" if count > 1 else "")


def _in_two_columns(lines: list[Line], height: int) -> list[Line]:
    return [[*left, *(right or ())] for left, right in zip_longest(lines[:height], lines[height:])]


TEXT_BOARD = TextBoard(draw=draw, questions={"play": "On which seat"})
