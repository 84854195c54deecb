"""What the terminal shows. Each picture replaces the last, and none reaches the scrollback."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import TextIO

from rich.cells import cell_len, set_cell_size
from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from crocgames.analysis import narration
from crocgames.cli.terminal import harmless
from crocgames.core import contract, text_board
from crocgames.core.game import Game, State
from crocgames.core.spec import Json

LONGEST_LABEL = 13
LONGEST_ANSWER = 200
# Left free for a menu, a question, and a message about a mistake.
ROWS_TO_ASK = 7


class Screen:
    def __init__(self, output: TextIO, names: Sequence[str], pace: float) -> None:
        self.console = Console(file=output, highlight=False)
        self.width = min(self.console.width, text_board.WIDTH)
        self.names = [harmless(name, output) for name in names]
        widest = min(max(map(cell_len, self.names)), LONGEST_LABEL)
        self.labels = [set_cell_size(name, widest) for name in self.names]
        self.pace = pace if self.console.is_terminal else 0

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        self.console.set_alt_screen(True)
        try:
            yield
        finally:
            self.console.clear()
            self.console.set_alt_screen(False)

    def show(self, state: State, viewer: int | None, events: Sequence[Json]) -> None:
        """The table as that viewer sees it, and as many of the latest events as fit."""
        spec = contract.spec_of(state.game)
        lines = spec.text_board.draw(
            state.view(viewer), state.game.options, self.labels, bool(events)
        )
        rules = [*Text(_house_rules(state.game), "dim").wrap(self.console, self.width)]
        # With a large party on a small screen, the table itself comes first.
        if not rules[0] or len(lines) + len(rules) + ROWS_TO_ASK + 3 > self.console.height:
            rules = []
        room = self.console.height - len(lines) - len(rules) - ROWS_TO_ASK - 2
        told: list[Text] = []
        for turn in reversed([*narration.turns(spec, events, self.names)]):
            more = [*Text(turn).wrap(self.console, self.width), *told]
            if told and len(more) > room:
                break
            told = more
        self._clear()
        self.say(f"{spec.title}  (Ctrl-C saves and stops)", "bold green")
        self._print(rules)
        self._print([*(Text.assemble(*line) for line in lines), Text(), *told])

    def show_result(self, state: State) -> None:
        lines = contract.spec_of(state.game).text_board.draw(
            state.view(None), state.game.options, self.labels, False
        )
        self._print([Text.assemble(*line) for line in takewhile(bool, lines)])
        for sentence in narration.outcome(state, self.names):
            self.say(sentence, "bold")

    def say(self, text: str, style: str = "") -> None:
        self._print([Text(harmless(text, self.console.file), style)])

    def say_choices(self, choices: Sequence[str]) -> None:
        self.console.print(Columns(map(Text, choices), padding=(0, 2)), width=self.width)

    def ask(self, question: str) -> str:
        self.console.print(Text(f"{question} ", "bold"), end="", width=self.width)
        if not (answer := sys.stdin.buffer.readline(LONGEST_ANSWER)):
            raise EOFError
        rest = answer
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(LONGEST_ANSWER)
        return " ".join(answer.decode(errors="replace").lower().split())

    def wait_for_enter(self, question: str) -> None:
        """What was typed before the question appeared is no answer to it."""
        if sys.stdin.isatty():
            _drop_typed_keys()
        self.ask(question)

    def pause(self, seconds: float) -> None:
        time.sleep(seconds * self.pace)

    def _clear(self) -> None:
        if self.console.is_dumb_terminal:
            self.console.line(self.console.height)
        self.console.clear()

    def _print(self, lines: Sequence[Text]) -> None:
        for line in lines:
            self.console.print(line, width=self.width)


def _drop_typed_keys() -> None:
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _house_rules(game: Game) -> str:
    options = game.options
    changed = [
        f"own {name}" if isinstance(option.default, dict) else f"{name}={options[name]}".lower()
        for name, option in contract.spec_of(game).options.items()
        if options[name] != option.check(name, option.default)
    ]
    return f"House rules: {', '.join(changed)}" if changed else ""
