"""Bots that weigh each legal move: `trained` by a network, `medium` by rules, `easy` hardly at all.

They read `seen`, a copy of the position from which the other hands have been wiped.
"""

from crocgames.core.bots.policy import Policy
from crocgames.core.engine import constants
from crocgames.games.halloween_crocs import cards, moves, phases, verbs
from crocgames.games.halloween_crocs.bots import styles
from crocgames.games.halloween_crocs.bots.lookahead import Lookahead
from crocgames.games.halloween_crocs.bots.trained import weights
from crocgames.games.halloween_crocs.bots.trained.network import Network
from crocgames.games.halloween_crocs.rules import Rules

# The worth of a move that wins the round. It outweighs every rule of thumb.
DECISIVE = 10_000
# What a style adds for a card that it likes. It outweighs the rules of thumb, but not a win.
HABIT = 1000


class HalloweenPolicy(Policy):
    def __init__(self, position: Rules) -> None:
        super().__init__(position)
        self.rules = position
        self.seen = Rules(position.players, position.options)
        self.lookahead = Lookahead(position)
        self.network: Network | None = None

    def prepare(self, level: int, wait: bool) -> bool:
        if level == constants.TRAINED:
            self.play_by(weights.shipped())
        return level != constants.HARD

    def play_by(self, trained: weights.Weights) -> Network:
        """Gives `trained` its weights. Only then are events followed, which takes time."""
        self.network = Network(trained, self.seen)
        self.listener = self.network.evidence
        return self.network

    def think(self, level: int) -> int:
        self.seen.copy_seen(self.rules, self.rules.actor)
        if self.network is not None and level == constants.TRAINED:
            return self.network.best_move()
        manner = self.manner(level)
        self.reset_best()
        for index in range(self.seen.legal_count):
            move = self.seen.legal[index]
            worth = self.easy_worth(move) if manner == constants.EASY else self.worth(move)
            self.consider(move, worth + self.habit_worth(level, move))
        return self.best_move

    def manner(self, level: int) -> int:
        """The level whose rules weigh this decision."""
        if level < constants.OWN_LEVELS:
            return level
        return constants.EASY if self.rng.below(100) < styles.slips(level) else constants.MEDIUM

    def habit_worth(self, style: int, move: int) -> int:
        if style < constants.OWN_LEVELS or not moves.is_play(move) or self.brings_an_apple(move):
            return 0
        if style == styles.HOARDER and cards.is_candy(moves.card_of(move)):
            return 0 if self.holds_enough_candy() else -HABIT
        card = self.seen.acts_as(moves.card_of(move))
        return HABIT if styles.likes(style, card) else -HABIT // 2 * styles.shuns(style, card)

    def holds_enough_candy(self) -> bool:
        """Whether the hand has candy for every free slot."""
        held = 0
        for candy in range(cards.CANDY_KINDS):
            held += self.seen.hands[self.seen.seat][candy]
        return held + self.seen.filled[self.seen.seat] >= self.seen.slot_count

    def easy_worth(self, move: int) -> int:
        """`easy` likes to play a card and may forget to block, but avoids getting an Apple."""
        if self.brings_an_apple(move):
            return -1
        return self.rng.below(100) + (40 if moves.is_play(move) or move == verbs.BLOCK else 0)

    def brings_an_apple(self, move: int) -> bool:
        if not moves.is_play(move):
            return move == verbs.TAKE + cards.APPLE
        target = moves.target_of(move)
        if cards.picks_loot(self.seen.acts_as(moves.card_of(move))):
            return self.seen.candies(target) == 0
        return target == self.seen.seat

    def worth(self, move: int) -> int:
        return self.ending_worth(move) + self.rule_of_thumb(move)

    def ending_worth(self, move: int) -> int:
        """Winning now comes first, and losing now last. A candy's win cannot be blocked."""
        verdict = self.lookahead.verdict(self.seen, move)
        if verdict > 0 and moves.is_play(move) and moves.target_of(move) == constants.NONE:
            return 2 * DECISIVE
        return DECISIVE * verdict

    def rule_of_thumb(self, move: int) -> int:
        card = moves.card_of(move)
        if self.seen.phase == phases.ANSWER:
            return 1 if move == verbs.BLOCK else 0
        if self.seen.phase == phases.TAKE:
            return -1 if card == cards.APPLE else card
        if move == verbs.PASS:
            return 0
        if moves.is_discard(move):
            return -self.worth_keeping(card)
        # A Skeleton can be any card later, so the card itself goes first.
        penalty = 5 if card == cards.SKELETON else 0
        return self.worth_playing(self.seen.acts_as(card), moves.target_of(move)) - penalty

    def worth_keeping(self, card: int) -> int:
        copies: int = self.seen.hands[self.seen.seat][card]
        if card == cards.ZOMBIE:
            return 40 // copies
        if card == cards.MUMMY:
            return 20 // copies
        return 4 if card == cards.DEVIL else 10

    def worth_playing(self, card: int, target: int) -> int:
        if cards.is_candy(card):
            return 20 + 15 * card
        if card == cards.APPLE:
            return self.worth_spoiling(target)
        if card == cards.ZOMBIE:
            return 100
        if card == cards.FRANKENSTEIN:
            return 40 + self.seen.score(target) // 4
        if card == cards.WEREWOLF:
            return 38
        if card == cards.GHOST:
            return 200 if self.seen.players == 2 else 15
        return self.worth_stealing(card, target) if cards.is_thief(card) else 10

    def worth_spoiling(self, target: int) -> int:
        if target == self.seen.seat:
            return -100
        if self.seen.has_apple(target):
            return 25 + self.seen.points(target)
        lost = min(self.seen.points(target), self.seen.apple_penalty)
        return 20 + 4 * lost + 8 * self.seen.candies(target)

    def worth_stealing(self, thief: int, victim: int) -> int:
        left = cards.takes_of(thief) if cards.picks_loot(thief) else self.seen.slot_count
        lowest = cards.CANDY4 if thief == cards.REAPER else cards.CANDY1
        loot = 0
        for candy in range(cards.CANDY4, lowest - 1, -1):
            taken = min(left, self.seen.slots[victim][candy])
            loot += taken * cards.points_of(candy)
            left -= taken
        if loot == 0:
            return -100  # Only an Apple is there to take.
        rate = 15 if self.seen.has_free_slot(self.seen.seat) else 4
        return 5 + rate * loot + self.seen.score(victim)
