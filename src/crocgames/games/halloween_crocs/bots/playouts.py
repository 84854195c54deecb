"""The compiled part of `hard`: `trained` plays on from guessed hands, and its critic judges."""

from array import array

from crocgames.core.bots.search import Search
from crocgames.core.engine import constants
from crocgames.games.halloween_crocs import cards
from crocgames.games.halloween_crocs.bots.policy import HalloweenPolicy
from crocgames.games.halloween_crocs.bots.trained import weights
from crocgames.games.halloween_crocs.bots.trained.critic import Critic
from crocgames.games.halloween_crocs.bots.trained.evidence import Evidence
from crocgames.games.halloween_crocs.rules import Rules

# More than a turn takes on average, counting its draw.
MOVES_A_TURN = 4


class HalloweenSearch(Search):
    """`evidence` has followed the game up to `root`. Every hand shows until `guess` is called."""

    def __init__(self, root: Rules, evidence: Evidence, key: int, depth: int) -> None:
        self.root, self.evidence = root, evidence
        self.rules = Rules(root.players, root.options)
        policy = HalloweenPolicy(self.rules)
        self.network = policy.play_by(weights.shipped())
        self.critic = Critic(weights.shipped(), self.network, self.rules)
        length = MOVES_A_TURN * (depth + 2 * root.players)
        super().__init__(policy, constants.TRAINED, key, length, depth)
        self.guess([], [], 1)

    def guess(self, pooled: list[int], draws: list[int], histories: int) -> None:
        """`pooled` is the cards of all pools, end to end.

        `draws` has five numbers for each hidden card of each history: its holder, where in
        `pooled` and among how many it is drawn, and two cards that it is unlikely to be.
        """
        self.pooled = array("i", pooled)
        self.draws = array("i", draws)
        self.swaps = array("i", [0] * (len(draws) // 5))
        self.histories = histories
        self.hidden = len(self.swaps) // histories

    def deal(self) -> None:
        self.rules.copy_from(self.root)
        self.network.evidence.copy_from(self.evidence)
        first = self.chance.below(self.histories) * self.hidden
        for draw in range(first, first + self.hidden):
            self.swaps[draw] = self.pick(5 * draw)
            self.rules.unhide(self.draws[5 * draw], self.pooled[self.swaps[draw]])
            self.swap(draw)
        self.rules.relist()
        for draw in range(first + self.hidden - 1, first - 1, -1):
            self.swap(draw)  # Undone, so that the same playout gets the same deal again.

    def judge(self) -> int:
        """The critic has only learnt positions with a choice."""
        return self.critic.share() if self.network.choices.count > 1 else constants.NONE

    def cost_of_move(self) -> int:
        """Weighing a move with a Skeleton in hand may mean looking through the whole pile."""
        if self.rules.actor < 0 or self.rules.hands[self.rules.actor][cards.SKELETON] == 0:
            return 1
        return 1 + self.rules.legal_count * (self.rules.pile_size // 1024)

    def pick(self, row: int) -> int:
        """Picks a card from a pool. If it is an unlikely one, picks once more."""
        place = self.draws[row + 1] + self.chance.below(self.draws[row + 2])
        if self.pooled[place] in (self.draws[row + 3], self.draws[row + 4]):
            return self.draws[row + 1] + self.chance.below(self.draws[row + 2])
        return place

    def swap(self, draw: int) -> None:
        """One step of a shuffle."""
        place, other = self.draws[5 * draw + 1], self.swaps[draw]
        self.pooled[place], self.pooled[other] = self.pooled[other], self.pooled[place]
