"""Looks up the best move and the chances of a game in progress in its solution."""

from crocgames.core.engine import constants
from crocgames.games.kroko_loko import die, moves, phases
from crocgames.games.kroko_loko.rules import Rules
from crocgames.games.kroko_loko.solver import solutions
from crocgames.games.kroko_loko.solver.layers import Layers, Solution

# Less than this is rounding, and no reason to choose another move.
MARGIN = 1e-10


class SolvedPlay(Layers):
    def __init__(self, position: Rules, solution: Solution) -> None:
        super().__init__(solutions.variant_of(position.options), solution)
        self.rules = position

    def locate_position(self) -> None:
        for habitat in range(die.HABITATS):
            self.known[habitat] = self.rules.count_known(habitat)
            self.unknown[habitat] = self.rules.never_turned[habitat]
        self.locate()

    def improve(self, move: int) -> int:
        """A best `flip`, `keep` or `leave`: the given one, unless another is better."""
        self.locate_position()
        best = self.worth(move)
        for index in range(self.rules.legal_count):
            worth = self.worth(self.rules.legal[index])
            if worth > best + MARGIN:
                move, best = self.rules.legal[index], worth
        return move

    def worth(self, move: int) -> float:
        theirs = self.rules.pieces[1 - self.rules.seat]
        if move == moves.LEAVE:
            return self.passing_turn(self.layer, theirs)
        if move == moves.KEEP:
            return self.keeping_known(self.rules.habitat_at(self.rules.flipped), theirs)
        return self.flipping(move - moves.FLIP, self.rules.rolled, theirs)

    def flipping(self, place: int, face: int, theirs: int) -> float:
        if self.rules.faces[place] == constants.NONE:
            return self.guessing(face, theirs)
        habitat = self.rules.habitat_at(place)
        putting_back = self.passing_turn(self.layer, theirs)
        if not die.matches(face, habitat):
            return putting_back
        keeping = self.keeping_known(habitat, theirs)
        return max(keeping, putting_back) if self.may_decline else keeping

    def rolling(self, face: int, theirs: int) -> float:
        if face == die.TOOTHACHE:
            return self.passing_turn(self.layer, theirs)
        if face == die.STEAL:
            return self.passing_turn(self.layer, max(theirs - 1, 0))
        best = 0.0
        for place in range(self.rules.places):
            if self.rules.on_table[place]:
                best = max(best, self.flipping(place, face, theirs))
        return best

    def worth_in_any_phase(self, move: int) -> float:
        """To the seat whose turn it is, also if the move is chance's."""
        phase, theirs = self.rules.phase, self.rules.pieces[1 - self.rules.seat]
        if phase == phases.ROLL:
            total = 0.0
            for face in range(die.FACES):
                total += self.rolling(face, theirs)
            return total / die.FACES
        if phase == phases.DIE:
            return self.rolling(move - moves.DIE, theirs)
        if phase == phases.STEAL:
            return self.rolling(die.STEAL, theirs)
        if phase == phases.ANIMAL:
            habitat = move - moves.ANIMAL
            return self.turning_unknown(habitat, die.matches(self.rules.rolled, habitat), theirs)
        return self.worth(move)

    def shares_after(self) -> dict[int, list[float]]:
        """Each seat's, for each legal move. The solution is read as of the next turn."""
        self.locate_position()
        legal = self.rules.legal_moves()
        return {move: self.by_seat(self.worth_in_any_phase(move)) for move in legal}

    def chances(self) -> list[float]:
        """Each seat's, as a turn begins."""
        self.locate_position()
        return self.by_seat(1 - self.passing_turn(self.layer, self.rules.pieces[self.rules.seat]))

    def by_seat(self, worth: float) -> list[float]:
        worth = min(max(worth, 0.0), 1.0)  # Rounding can take a sure result just outside.
        return [1 - worth, worth] if self.rules.seat else [worth, 1 - worth]
