"""The solution of one game, with its turn limit."""

from functools import cached_property

from crocgames.core.engine.position import COMPILED
from crocgames.core.errors import InvalidOptions
from crocgames.core.spec import Json
from crocgames.games.kroko_loko.rules import Rules
from crocgames.games.kroko_loko.solver import solutions, value_iteration
from crocgames.games.kroko_loko.solver.layers import Solution, count_positions
from crocgames.games.kroko_loko.solver.solved_play import SolvedPlay

# A position takes 8 bytes. The full game has 2 million, and 14 cards of each habitat 26 million.
MAX_POSITIONS = 30_000_000
# Positions times turns. Compiled, a second does about ten million.
MAX_WORK = 1_000_000_000 if COMPILED else 20_000_000
# A turn limit of 100, plus 5 for each card, changes no value by as much as 1e-6.
AMPLE_TURNS, AMPLE_TURNS_A_CARD = 100, 5


def ample_turns(cards: int) -> int:
    return AMPLE_TURNS + AMPLE_TURNS_A_CARD * cards


def is_near_the_limit(position: Rules) -> bool:
    return position.turn_limit - position.turns < ample_turns(position.cards_left)


class SolvedGame:
    """Near the limit, each number of turns left has a solution of its own."""

    def __init__(self, players: int, options: Json) -> None:
        if players != 2:
            raise InvalidOptions(f"Kroko Loko can be solved for 2 players, not {players}.")
        self.options = options
        self.variant = solutions.variant_of(options)
        self.positions = count_positions(self.variant.card_counts)
        if self.positions > MAX_POSITIONS:
            raise InvalidOptions(
                f"That set is too large to solve: it has {self.positions:,} positions, "
                f"and the most is {MAX_POSITIONS:,}."
            )
        self.latest: dict[int, Solution] = {}  # by turns left, the least recently used first
        opening = Rules(players, options)
        opening.started()
        self.after_this_turn(opening)

    def shares_after(self, position: Rules) -> dict[int, list[float]]:
        return SolvedPlay(position, self.after_this_turn(position)).shares_after()

    def after_this_turn(self, position: Rules) -> Solution:
        if not is_near_the_limit(position):
            return self.unlimited
        turns = position.turn_limit - position.turns
        if self.positions * turns > MAX_WORK:
            raise InvalidOptions(
                f"That set is too large to solve with {turns} turns left before the turn_limit. "
                f"Give at least {position.turns + ample_turns(position.cards_left)}, "
                f"where the limit no longer matters, or fewer cards or turns."
            )
        return self.with_turns_left(turns - 1)

    @cached_property
    def unlimited(self) -> Solution:
        found = solutions.find(2, self.options, wait=True)
        return found or value_iteration.compute_solution(self.variant)

    def with_turns_left(self, turns: int) -> Solution:
        kept = self.latest.pop(turns, None)
        solution = self.latest[turns] = kept or self.work_out(turns)
        for old in [*self.latest][: -(MAX_POSITIONS // self.positions)]:
            self.latest.pop(old, None)
        return solution

    def work_out(self, turns: int) -> Solution:
        """Keeps checkpoints on the way: 13 turns follow from 12, those from 8, and those from 0.

        A game asks for ever fewer turns, and their solutions may not all fit in memory.
        """
        if turns == 0:
            return value_iteration.with_no_turn_left(self.variant)
        start = turns & (turns - 1)
        solution = self.with_turns_left(start)
        for _ in range(start, turns):
            solution = value_iteration.with_one_more_turn(self.variant, solution)
        return solution
