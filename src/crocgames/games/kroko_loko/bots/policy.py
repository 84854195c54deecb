"""Bots that differ in memory. `hard` forgets nothing, and plays on what the others forget.

Each sighting of a card lasts for a number of later flips. That number follows from the bot's seed
and the sighting, so what a bot has forgotten stays forgotten although it keeps no state.
"""

from crocgames.core.bots.policy import Policy
from crocgames.core.engine import constants, rng
from crocgames.games.kroko_loko import die, limits, moves, phases
from crocgames.games.kroko_loko.bots import levels
from crocgames.games.kroko_loko.bots.memory_estimate import MemoryEstimate
from crocgames.games.kroko_loko.bots.recall import Recall
from crocgames.games.kroko_loko.rules import Rules
from crocgames.games.kroko_loko.solver import solutions
from crocgames.games.kroko_loko.solver.solved_play import SolvedPlay

# A card is remembered for a random number of later flips, from 0 up to this.
CHILD_SPAN = 4
ADULT_SPAN = 40
# An adult never forgets the last few cards.
ADULT_FLOOR = 6
# Percent of a full memory that `gentle` gains for each piece that it is behind.
EFFORT_A_PIECE = 8
GENTLE_SPAN = 90

# The rest is for a `gentle` that has been told its opponent's memory.
# What it was told counts for as much as so many chances in this game.
TOLD_WEIGHT = 4
# About how many percent of the shown matches luck finds, which a memory leaves out.
LUCK = 20
# Whoever finds fewer percent of them is a beginner, against whom even a guess is too good.
BEGINNER = 36
GROWING_EFFORT_A_PIECE = 12
# This far ahead it tries to miss, whoever it plays.
LONGEST_LEAD = 3


class KrokoPolicy(Policy):
    def __init__(self, position: Rules) -> None:
        super().__init__(position)
        self.rules = position
        self.recall: Recall
        self.estimate: MemoryEstimate
        self.solved: SolvedPlay
        self.has_solution = False

    def prepare(self, level: int, wait: bool) -> bool:
        # The seats of a playout share one listener, and `hard`'s serves `gentle` too.
        if level == constants.HARD:
            self.listener = self.recall = self.estimate = MemoryEstimate(self.rules.places)
        elif (level == constants.GENTLE or level <= levels.GROWING) and self.listener is None:
            self.listener = self.recall = Recall()
        if level in (constants.HARD, levels.PERFECT) and (
            solution := solutions.find(self.rules.players, self.rules.options, wait)
        ):
            self.solved, self.has_solution = SolvedPlay(self.rules, solution), True
        return True

    def think(self, level: int) -> int:
        is_careful = level in (constants.MEDIUM, constants.HARD, levels.PERFECT)
        if level <= levels.GROWING and self.holds_back(level):
            if self.rules.phase == phases.FLIP:
                return self.choose_wrong_card()
            # It keeps the last card, so that the game ends.
            if self.rules.phase == phases.KEEP and self.rules.cards_left > 1:
                return moves.LEAVE
        if self.rules.phase == phases.FLIP:
            move = self.choose_hard_card() if level == constants.HARD else self.choose_card(level)
        elif self.rules.phase == phases.KEEP:
            move = moves.LEAVE if is_careful and self.last_card_loses() else moves.KEEP
        elif self.rules.phase == phases.STEAL and level != constants.EASY:
            return self.rob_leader()
        else:
            return self.choose(constants.RANDOM)
        return self.solved.improve(move) if self.follows_solution(level) else move

    def follows_solution(self, level: int) -> bool:
        if not self.has_solution:
            return False
        return level == levels.PERFECT or (level == constants.HARD and self.others_remember())

    def others_remember(self) -> bool:
        for other in range(self.rules.players):
            if other != self.rules.seat and not self.estimate.remembers(other):
                return False
        return True

    def choose_hard_card(self) -> int:
        """Among equally good cards it takes the one shown last, which others remember best."""
        others_remember = self.others_remember()
        self.reset_best()
        for place in range(self.rules.places):
            if self.rules.on_table[place]:
                worth = self.worth_to_hard(place, others_remember) * (self.rules.flips + 2)
                self.consider(moves.FLIP + place, worth + self.rules.turned_at[place])
        return self.best_move

    def worth_to_hard(self, place: int, others_remember: bool) -> int:
        """A guess is worth 0."""
        if self.rules.faces[place] == constants.NONE:
            return 0
        habitat = self.rules.habitat_at(place)
        if self.rules.rolled != die.ANY:
            return 1 if habitat == self.rules.rolled else -1
        # If the others remember, take a habitat's only known card, to deny them a sure find.
        # Otherwise guess. If no card is unknown, take from the habitat with the most known cards.
        known = self.estimate.shown[habitat]
        return 1 if others_remember and known == 1 else known - limits.MAX_PLACES

    def choose_card(self, level: int) -> int:
        floor = span = 0
        if level == constants.EASY:
            span = CHILD_SPAN
        elif level == constants.MEDIUM:
            floor, span = ADULT_FLOOR, ADULT_SPAN
        elif level == constants.GENTLE:
            span = self.gentle_span(self.others_recall(100, 3) - EFFORT_A_PIECE * self.lead())
        elif level <= levels.GROWING:
            recall = self.expected_recall(level)
            # Against a beginner it tries only when far behind, so it tries its best.
            effort = 100 if recall < BEGINNER else recall - GROWING_EFFORT_A_PIECE * self.lead()
            span = self.gentle_span(effort)
        elif level >= constants.OWN_LEVELS:
            floor = level - constants.OWN_LEVELS
        else:
            floor = self.rules.flips
        self.reset_best()
        for place in range(self.rules.places):
            if self.rules.on_table[place]:
                known = self.remembers(place, floor, span)
                self.consider(moves.FLIP + place, self.worth_flipping(place) if known else 1)
        return self.best_move

    def gentle_span(self, effort: int) -> int:
        """It remembers about as well as the others have so far: better when behind, worse ahead."""
        squared = max(effort, 0) * effort // 100
        return GENTLE_SPAN * squared * squared // 10_000

    def others_recall(self, found_before: int, chances_before: int) -> int:
        """The percent of shown matches that they find, with a guess that counts at first.

        The guess is in halves of a chance, and what it found is in percent of those.
        """
        found = chances = 0
        for other in range(self.rules.players):
            if other != self.rules.seat:
                found += self.recall.found[other]
                chances += self.recall.chances[other]
        return (200 * found + found_before) // (2 * chances + chances_before)

    def expected_recall(self, level: int) -> int:
        memory = levels.memory_of(level)
        return self.others_recall(2 * TOLD_WEIGHT * (memory + min(memory, LUCK)), 2 * TOLD_WEIGHT)

    def lead(self) -> int:
        """Over the longest other crocodile."""
        most = 0
        for other in range(self.rules.players):
            if other != self.rules.seat:
                most = max(most, self.rules.pieces[other])
        return self.rules.pieces[self.rules.seat] - most

    def holds_back(self, level: int) -> bool:
        """A beginner may get ahead by half of the cards that are left before it tries to find."""
        if self.expected_recall(level) < BEGINNER:
            return 2 * self.lead() + self.rules.cards_left > 0
        return self.lead() >= LONGEST_LEAD

    def choose_wrong_card(self) -> int:
        self.reset_best()
        for place in range(self.rules.places):
            if self.rules.on_table[place]:
                self.consider(moves.FLIP + place, self.worth_to_miss(place))
        return self.best_move

    def worth_to_miss(self, place: int) -> int:
        """A guess is worth 0. After `any` it saves known cards, to miss with them later."""
        if self.rules.faces[place] == constants.NONE:
            return 0
        habitat = self.rules.habitat_at(place)
        if die.matches(self.rules.rolled, habitat):
            return self.recall.shown[habitat] - limits.MAX_PLACES
        return 1

    def remembers(self, place: int, floor: int, span: int) -> bool:
        sighting = self.rules.turned_at[place]
        if sighting == constants.NONE:
            return False
        age = self.rules.flips - sighting
        if age < floor:
            return True
        draw = rng.mix(self.game_key, sighting * limits.MAX_SEATS + self.rules.seat) >> 54
        return age < floor + draw * (span + 1) // 1024

    def worth_flipping(self, place: int) -> int:
        """For a remembered card. A guess is worth 1."""
        # After `any` every card is a find, so the known ones are saved for later.
        return 2 if self.rules.habitat_at(place) == self.rules.rolled else 0

    def rob_leader(self) -> int:
        self.reset_best()
        for victim in range(self.rules.players):
            if self.rules.can_be_robbed(victim):
                self.consider(moves.STEAL + victim, self.rules.pieces[victim])
        return self.best_move

    def last_card_loses(self) -> bool:
        if self.rules.cards_left > 1:
            return False
        for other in range(self.rules.players):
            if self.rules.pieces[other] > self.rules.pieces[self.rules.seat] + 1:
                return True
        return False
