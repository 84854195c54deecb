"""What library users hold: a game, its states and their observations.

Each of the three leads to the others, so they share this module. Their work is done in state.py,
observation.py and record.py, which know nothing of one another.
"""

import copy
import random
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from crocgames.core import record
from crocgames.core.bots.built_in import BuiltInBot
from crocgames.core.engine import journal
from crocgames.core.engine.journal import Entries
from crocgames.core.engine.notation import Move
from crocgames.core.engine.position import Position
from crocgames.core.errors import IllegalMove
from crocgames.core.observation import BaseObservation, sample_moves
from crocgames.core.options import complete, shared_options, whole_number
from crocgames.core.solution import Solution
from crocgames.core.spec import Json, Spec
from crocgames.core.state import BaseState


class Game:
    """A game with its player count and options settled."""

    def __init__(self, spec: Spec, players: object, options: Mapping[str, object]) -> None:
        self._spec = spec
        self._players = whole_number("players", players, spec.players[0], spec.players[-1])
        self._options = complete({**shared_options(self._players), **spec.options}, options)
        spec.check_options(self._players, self._options)

    @property
    def name(self) -> str:
        return self._spec.name

    @property
    def players(self) -> int:
        return self._players

    @property
    def options(self) -> Json:
        """A copy of the complete options, as a record stores them."""
        return copy.deepcopy(self._options)

    def new_state(self) -> "State":
        position = self._spec.rules(self._players, self._options).started()
        return State(self, position, array("i"), 0)

    def bot(self, level: str, seed: int | None = None) -> BuiltInBot:
        """A built-in bot. Without a seed it gets a random one."""
        seed = random.SystemRandom().getrandbits(64) if seed is None else seed
        return BuiltInBot(self._spec, level, seed)

    def solve(self) -> Solution:
        """Works out perfect play, or raises `InvalidOptions` if this game cannot be solved."""
        return Solution(self._spec, self._players, self._options)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.name, self._players))

    def __reduce__(self) -> tuple[type["Game"], tuple[Spec, int, Json]]:
        """By way of `__init__`, so that the options are checked again."""
        return Game, (self._spec, self._players, self._options)

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self._players}>"


class State(BaseState):
    """A game in progress, secrets included."""

    __slots__ = ("_game",)

    def __init__(self, game: Game, position: Position, entries: Entries, latest: int) -> None:
        BaseState.__init__(self, game._spec, position, entries, latest)
        self._game = game

    @property
    def game(self) -> Game:
        return self._game

    def observe(self, seat: int) -> "Observation":
        """For a bot: all that the seat has been entitled to see."""
        seat = self._seat(seat)
        seen = journal.seen_by(self._journal, seat)
        return Observation(self._game, seat, self._position.seen_by(seat), seen)

    def copy(self) -> "State":
        return State(self._game, self._position.copy(), self._journal[:], self._latest)

    def record(self, names: Sequence[str] | None = None) -> Json:
        game = self._game
        return record.write(game.name, game.players, game.options, names, self._played())

    def _played(self) -> list[str]:
        return [str(self._spec.notation.by_id[move]) for move in journal.moves_in(self._journal)]

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __reduce__(self) -> tuple[Callable[..., "State"], tuple[Game, list[str]]]:
        return play_through, (self._game, self._played())

    def __repr__(self) -> str:
        return f"<State of {self._game.name} after {self._position.turns} turns>"


class Observation(BaseObservation):
    """What one seat knows of a state. `view` and `history` are built afresh at each reading."""

    __slots__ = ("_game",)

    def __init__(self, game: Game, seat: int, position: Position, entries: Entries) -> None:
        super().__init__(game._spec, seat, position, entries)
        self._game = game

    @property
    def game(self) -> Game:
        return self._game

    def sample(self, rng: random.Random) -> State:
        """A whole game so far, secrets included, that would have looked the same to this seat."""
        return _sample(self._game, self._seat, self._journal, rng)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Observation) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self._seat, self._journal.tobytes()))

    def __reduce__(self) -> tuple[Callable[..., "Observation"], tuple[object, ...]]:
        return _restore, (self._game, self._seat, self._journal)


def steps(state: State, moves: Iterable[Move | str]) -> Iterator[State]:
    """Makes the moves on the state one by one, and names the first bad one."""
    for number, move in enumerate(moves, 1):
        try:
            state.apply(move)
        except IllegalMove as error:
            raise IllegalMove(f"Move {number}: {error}", reason="bad_move", move=number) from None
        yield state


def play_through(game: Game, moves: Iterable[Move | str]) -> State:
    state = game.new_state()
    for _ in steps(state, moves):
        pass
    return state


def _sample(game: Game, seat: int, entries: Entries, rng: random.Random) -> State:
    moves = sample_moves(game._spec, game.players, game._options, seat, entries, rng)
    return play_through(game, moves)


def _restore(game: Game, seat: int, entries: Entries) -> Observation:
    return _sample(game, seat, entries, random.Random(0)).observe(seat)
