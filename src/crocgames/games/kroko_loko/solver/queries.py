"""What the rest of the package asks of the solver."""

from crocgames.core.spec import Json
from crocgames.games.kroko_loko.rules import Rules
from crocgames.games.kroko_loko.solver import solutions
from crocgames.games.kroko_loko.solver.solved_game import SolvedGame, is_near_the_limit
from crocgames.games.kroko_loko.solver.solved_play import SolvedPlay


def solve(players: int, options: Json) -> SolvedGame:
    return SolvedGame(players, options)


def load(players: int, options: Json) -> None:
    solutions.find(players, options, wait=True)


def exact_chances(position: Rules) -> list[float] | None:
    if is_near_the_limit(position) or not solutions.is_quick(position.options):
        return None
    solution = solutions.find(position.players, position.options, wait=True)
    return SolvedPlay(position, solution).chances() if solution else None
