"""Asks a person for a move, by number or in words, until one is legal."""

from collections.abc import Callable

from crocgames.analysis.hints import advise
from crocgames.cli.play.hint_text import hint_text
from crocgames.cli.play.screen import Screen
from crocgames.core import contract
from crocgames.core.engine.notation import Move
from crocgames.core.errors import IllegalMove
from crocgames.core.game import State

MOST_LISTED = 8
Menu = dict[str, list[Move]]


class _HintWanted(Exception):
    pass


def ask_for_move(screen: Screen, state: State, name: str, show: Callable[[], None]) -> Move:
    """Moves that differ only in a last number share a line of the menu."""
    menu: Menu = {}
    for move in state.moves():
        words, _, last = str(move).rpartition(" ")
        menu.setdefault(words if last.isdecimal() else str(move), []).append(move)
    only = next(iter(menu)) if len(menu) == 1 else None
    chosen, mistake, hint = only, "", ""
    has_hints = contract.spec_of(state.game).hints is not None
    while True:
        show()
        if hint and not mistake:
            screen.say(hint)
        if mistake:
            screen.say(mistake, "red")
        try:
            if chosen is None:
                answer = _ask_from_menu(screen, name, menu, has_hints)
                if (chosen := _on_the_menu(answer, menu)) is None:
                    return _typed_out(state, answer)
                if len(menu[chosen]) == 1:
                    return menu[chosen][0]
            if not only:
                screen.say(f"To {chosen}, type a number. Enter alone goes back.", "dim")
            if (whole := _finish(screen, state, name, chosen, menu[chosen])) is not None:
                return whole
            chosen, mistake = only, ""
        except IllegalMove as error:
            mistake = str(error)
        except _HintWanted:
            mistake = "" if has_hints else "This game has no hints."
            if has_hints and state.actor is not None:
                advice = advise(state.observe(state.actor))
                hint = hint_text(state.game.name, advice, screen.names)


def _ask_from_menu(screen: Screen, name: str, menu: Menu, has_hints: bool) -> str:
    choices = [f"{number}) {words}" for number, words in enumerate(menu, 1)]
    screen.say_choices([*choices, "h) hint"] if has_hints else choices)
    return _ask(screen, f"{name}, choose 1 to {len(menu)}:")


def _finish(screen: Screen, state: State, name: str, chosen: str, moves: list[Move]) -> Move | None:
    """None takes the choice back."""
    first, *others = moves
    if not others:
        answer = _ask(screen, f"{name}, press Enter to {first}:")
        return first if answer in ("", chosen) else _typed_out(state, answer, chosen)
    verb = chosen.split()[0]
    question = contract.spec_of(state.game).text_board.questions.get(verb, verb)
    numbers = ", ".join(str(move).split()[-1] for move in moves)
    aid = f" ({numbers})" if len(others) < MOST_LISTED else ""
    answer = _ask(screen, f"{name}: {question}{aid}?")
    return _typed_out(state, answer, chosen) if answer else None


def _ask(screen: Screen, question: str) -> str:
    if (answer := screen.ask(question)) in ("q", "quit", "exit"):
        raise EOFError
    if answer in ("h", "hint"):
        raise _HintWanted
    return answer


def _on_the_menu(answer: str, menu: Menu) -> str | None:
    for number, words in enumerate(menu, 1):
        if answer.replace(" ", "") in (str(number), words.replace(" ", ""), words.split()[-1]):
            return words
    return None


def _typed_out(state: State, answer: str, start: str = "") -> Move:
    """In notation, which may leave out its first word, or all but its number after `start`."""
    notation = contract.spec_of(state.game).notation
    starts = [start] if start else [str(move).split()[0] for move in state.moves()]
    for text in (answer, *(f"{each} {answer}" for each in starts)):
        if text in notation.by_text:
            return contract.legal_move(state, text)
    raise IllegalMove("That is not one of the choices. Try again, or type q to save and stop.")
