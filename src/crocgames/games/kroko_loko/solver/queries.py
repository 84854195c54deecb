"""What the rest of the package asks of the solver."""

from itertools import islice

from crocgames.core.engine.position import COMPILED
from crocgames.core.errors import InvalidOptions
from crocgames.core.spec import Json
from crocgames.games.kroko_loko.rules import Rules
from crocgames.games.kroko_loko.solver import solutions, value_iteration
from crocgames.games.kroko_loko.solver.layers import count_positions
from crocgames.games.kroko_loko.solver.solved_play import SolvedPlay

# A position takes 8 bytes. The full game has 2 million, and 14 cards of each habitat 26 million.
MAX_POSITIONS = 30_000_000
# Positions times turns. Compiled, a second does about ten million.
MAX_WORK = 1_000_000_000 if COMPILED else 20_000_000
# A turn limit of 100, plus 5 for each card, changes no value by as much as 1e-6.
AMPLE_TURNS, AMPLE_TURNS_A_CARD = 100, 5


def solve(players: int, options: Json) -> Json:
    if players != 2:
        raise InvalidOptions(f"Kroko Loko can be solved for 2 players, not {players}.")
    variant = solutions.variant_of(options)
    positions = count_positions(variant.card_counts)
    if positions > MAX_POSITIONS:
        raise InvalidOptions(
            f"That set is too large to solve: it has {positions:,} positions, "
            f"and the most is {MAX_POSITIONS:,}."
        )
    turns, ample = options["turn_limit"], ample_turns(sum(variant.card_counts))
    if turns >= ample:
        found = solutions.find(players, options, wait=True)
        share = (found or value_iteration.compute_solution(variant)).values[-1]
    elif positions * turns <= MAX_WORK:
        *_, share = islice(value_iteration.opening_values(variant), turns)
    else:
        raise InvalidOptions(
            f"That set is too large to solve with a turn_limit of {turns}. Give at least {ample}, "
            f"where the limit no longer matters, or fewer cards or turns."
        )
    return {"first_seat_win_share": share, "positions": positions}


def ample_turns(cards: int) -> int:
    return AMPLE_TURNS + AMPLE_TURNS_A_CARD * cards


def load(players: int, options: Json) -> None:
    solutions.find(players, options, wait=True)


def exact_chances(position: Rules) -> list[float] | None:
    is_limited = position.turn_limit - position.turns < ample_turns(position.cards_left)
    if is_limited or not solutions.is_quick(position.options):
        return None
    solution = solutions.find(position.players, position.options, wait=True)
    return SolvedPlay(position, solution).chances() if solution else None
