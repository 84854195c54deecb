"""Asks a person for a move, by number or in words, until one is legal."""

from collections.abc import Callable

from crocgames.cli.play.screen import Screen
from crocgames.core.errors import IllegalMove
from crocgames.core.notation import Move
from crocgames.core.state import State

MOST_LISTED = 8
Menu = dict[str, list[Move]]


def ask_for_move(screen: Screen, state: State, name: str, show: Callable[[], None]) -> Move:
    """Moves that differ only in a last number share a line of the menu."""
    menu: Menu = {}
    for move in state.moves():
        words, _, last = str(move).rpartition(" ")
        menu.setdefault(words if last.isdecimal() else str(move), []).append(move)
    slip = ""
    while True:
        show()
        if slip:
            screen.say(slip, "red")
        try:
            return _choose(screen, state, name, menu)
        except IllegalMove as error:
            slip = str(error)


def _choose(screen: Screen, state: State, name: str, menu: Menu) -> Move:
    chosen: str | None
    if len(menu) > 1:
        screen.say_choices([f"{number}) {words}" for number, words in enumerate(menu, 1)])
        answer = _ask(screen, f"{name}, choose 1 to {len(menu)}:")
        if (chosen := _on_the_menu(answer, menu)) is None:
            return _typed_out(state, answer)
        if len(menu[chosen]) == 1:
            return menu[chosen][0]
    else:
        (chosen,) = menu
    first, *others = menu[chosen]
    if not others:
        answer = _ask(screen, f"{name}, press Enter to {first}:")
        return first if answer in ("", chosen) else _typed_out(state, answer, chosen)
    question = state.game._entry.picture.questions[chosen.split()[0]]
    numbers = ", ".join(str(move).split()[-1] for move in menu[chosen])
    aid = f" ({numbers})" if len(others) < MOST_LISTED else ""
    return _typed_out(state, _ask(screen, f"{name}: {question}{aid}?"), chosen)


def _ask(screen: Screen, question: str) -> str:
    if (answer := screen.ask(question)) in ("q", "quit", "exit"):
        raise EOFError
    return answer


def _on_the_menu(answer: str, menu: Menu) -> str | None:
    for number, words in enumerate(menu, 1):
        if answer.replace(" ", "") in (str(number), words.replace(" ", ""), words.split()[-1]):
            return words
    return None


def _typed_out(state: State, answer: str, start: str = "") -> Move:
    """In notation, which may leave out its first word, or all but its number after `start`."""
    notation = state.game._entry.notation
    starts = [start] if start else [str(move).split()[0] for move in state.moves()]
    for text in (answer, *(f"{each} {answer}" for each in starts)):
        if text in notation.by_text:
            return state._legal(text)
    raise IllegalMove("That is not one of the choices. Try again, or type q to save and stop.")
