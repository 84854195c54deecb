"""The public `Move` class, and the mapping between a move's id and its text."""

from collections.abc import Mapping

from crocgames.core.errors import IllegalMove, quote

# More than any move has. Splitting a text of millions would take their memory.
MOST_WORDS = 100


class Move:
    """`str()` is the notation, and `int()` an id that no other move of the game has."""

    def __init__(self, number: int, text: str) -> None:
        self._number = number
        self._text = text

    def __int__(self) -> int:
        return self._number

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self._text}>"

    def __hash__(self) -> int:
        return self._number

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and (self._number, self._text) == (int(other), str(other))

    def __reduce__(self) -> tuple[type["Move"], tuple[int, str]]:
        return Move, (self._number, self._text)


class Notation:
    """Every move of one game, legal or not."""

    def __init__(self, texts: Mapping[int, str], forms: str) -> None:
        self.by_id = {number: Move(number, text) for number, text in texts.items()}
        self.by_text = {str(move): move for move in self.by_id.values()}
        self.forms = forms

    def read(self, move: object) -> Move:
        text = str(move) if isinstance(move, Move) else move
        if not isinstance(text, str):
            raise IllegalMove(f"A move is one of state.moves() or its notation, not {quote(move)}.")
        found = self.by_text.get(text) or self.by_text.get(
            " ".join(text.lower().split(maxsplit=MOST_WORDS))
        )
        if found is None:
            raise IllegalMove(f"Cannot read the move {quote(text)}. Moves look like: {self.forms}.")
        return found
