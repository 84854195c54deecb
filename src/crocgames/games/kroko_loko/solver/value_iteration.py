"""Works out the value of every position, a layer at a time.

Turning an unknown card or keeping a known one leads to an earlier layer. A toothache, a steal or a
card turned only to be put back stays inside, so each layer is iterated until it settles.

With a turn limit, a value also depends on the turns that are left. The same pass over the layers
then reads the values for one turn fewer, and is repeated for each turn.
"""

from array import array
from itertools import product

from crocgames.games.kroko_loko import die, limits
from crocgames.games.kroko_loko.solver.layers import (
    Layers,
    Solution,
    Variant,
    count_layers,
    count_positions,
)

TOLERANCE = 1e-12
# Ctrl-C cannot interrupt compiled code, so that returns after this many.
LAYERS_A_RUN = 5000


class Solver(Layers):
    def __init__(self, variant: Variant, solution: Solution, updated: "array[float]") -> None:
        """It reads the solution's values, and writes to `updated`, which may be the same."""
        super().__init__(variant, solution)
        self.updated = updated
        self.last_layer = len(solution.starts) - 1
        # For each count of pieces and each face that asks for a card: the best way out of a layer.
        self.exits = array("d", [0.0]) * (die.FACES_THAT_FLIP * (limits.MAX_PLACES + 1))
        for mine in range(self.cards + 1):
            self.updated[mine] = _share_at_the_end(mine, self.cards)

    def work(self) -> None:
        for _ in range(min(LAYERS_A_RUN, self.last_layer - self.layer)):
            self.next_layer()
            self.find_exits()
            while self.sweep() > TOLERANCE:
                pass

    def next_layer(self) -> None:
        """Counts like an odometer."""
        self.starts[self.layer + 1] = self.starts[self.layer] + self.pieces + 1
        for habitat in range(die.HABITATS):
            self.known[habitat] += 1
            if self.known[habitat] + self.unknown[habitat] > self.card_counts[habitat]:
                self.known[habitat] = 0
                self.unknown[habitat] += 1
            if self.unknown[habitat] <= self.card_counts[habitat]:
                break
            self.unknown[habitat] = 0
        self.locate()

    def find_exits(self) -> None:
        for mine in range(self.pieces + 1):
            self.updated[self.starts[self.layer] + mine] = 0.5
            for face in range(die.FACES_THAT_FLIP):
                best = self.best_exit(face, self.pieces - mine)
                self.exits[mine * die.FACES_THAT_FLIP + face] = best

    def best_exit(self, face: int, theirs: int) -> float:
        best = self.guessing(face, theirs)
        for habitat in range(die.HABITATS):
            if die.matches(face, habitat) and self.known[habitat] > 0:
                best = max(best, self.keeping_known(habitat, theirs))
        return best

    def may_stay(self, face: int) -> bool:
        """Whether a known card can be turned and put back."""
        if self.may_decline:
            return self.known_cards > 0
        return face != die.ANY and self.known_cards > self.known[face]

    def sweep(self) -> float:
        """Improves each value in the layer once, and returns the largest change."""
        change = 0.0
        for mine in range(self.pieces + 1):
            theirs = self.pieces - mine
            stay = self.passing_turn(self.layer, theirs)
            toothache = stay
            steal = self.passing_turn(self.layer, theirs - 1) if theirs > 0 else stay
            total = toothache + steal
            for face in range(die.FACES_THAT_FLIP):
                leave = self.exits[mine * die.FACES_THAT_FLIP + face]
                total += max(leave, stay) if self.may_stay(face) else leave
            position = self.starts[self.layer] + mine
            change = max(change, abs(total / die.FACES - self.updated[position]))
            self.updated[position] = total / die.FACES
        return change


def compute_solution(variant: Variant) -> Solution:
    layers = count_layers(variant.card_counts)
    values = array("d", [0.0]) * count_positions(variant.card_counts)
    solution = Solution(values, array("i", [0]) * layers)
    _update(variant, solution, values)
    return solution


def with_no_turn_left(variant: Variant) -> Solution:
    values, starts = array("d"), array("i")
    for gone in product(*map(_gone_by_layer, reversed(variant.card_counts))):
        starts.append(len(values))
        values.extend(_share_at_the_end(mine, sum(gone)) for mine in range(sum(gone) + 1))
    return Solution(values, starts)


def with_one_more_turn(variant: Variant, solution: Solution) -> Solution:
    updated = solution.values[:]
    _update(variant, solution, updated)
    return Solution(updated, solution.starts)


def _update(variant: Variant, solution: Solution, updated: "array[float]") -> None:
    solver = Solver(variant, solution, updated)
    while solver.layer < len(solution.starts) - 1:
        solver.run_without_gil()


def _gone_by_layer(cards: int) -> list[int]:
    """How many of one habitat's cards are gone in each layer, in the order of `next_layer`."""
    return [gone for unknown in range(cards + 1) for gone in range(cards - unknown, -1, -1)]


def _share_at_the_end(mine: int, pieces: int) -> float:
    return 1.0 if 2 * mine > pieces else 0.0 if 2 * mine < pieces else 0.5
