"""The moves that the network chooses among, and what it is told about each."""

from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.games.halloween_crocs import cards, limits, moves, phases, verbs
from crocgames.games.halloween_crocs.bots.lookahead import Lookahead
from crocgames.games.halloween_crocs.bots.trained import sizes
from crocgames.games.halloween_crocs.rules import Rules


class Choices:
    """The sure wins with the largest share. If there are none, every move but a sure defeat."""

    def __init__(self, seen: Rules) -> None:
        self.seen = seen
        self.lookahead = Lookahead(seen)
        self.count = 0
        if not COMPILED:
            self.moves, self.remarks = zeros(limits.MAX_LEGAL), zeros(limits.MAX_LEGAL)

    def gather(self) -> None:
        self.count, surest = 0, -1
        for index in range(self.seen.legal_count):
            move = self.seen.legal[index]
            share = self.lookahead.share(self.seen, move)
            sure = self.sure_share(move, share)
            if sure > surest:
                surest, self.count = sure, 0
            if sure == surest:
                verdict = 1 if share == constants.NONE else 2 * (share > 0)
                is_skeleton = moves.is_play(move) and moves.card_of(move) == cards.SKELETON
                self.moves[self.count] = move
                self.remarks[self.count] = 2 * verdict + is_skeleton
                self.count += 1

    def sure_share(self, move: int, share: int) -> int:
        """-1 for a sure defeat, and 0 if the round may go on."""
        if move == verbs.ALLOW and cards.picks_loot(self.seen.thief):
            return self.lookahead.least_share_if_allowed(self.seen)
        if share == constants.NONE or self.could_be_blocked(move):
            return 0
        return share if share > 0 else -1

    def could_be_blocked(self, move: int) -> bool:
        card = self.seen.acts_as(moves.card_of(move)) if moves.is_play(move) else constants.NONE
        if not cards.is_thief(card) or self.seen.hand_sizes[moves.target_of(move)] == 0:
            return False
        return self.seen.deck[cards.blocker_of(card)] > 0

    def kind_of(self, move: int) -> int:
        card = moves.card_of(move)
        if moves.is_play(move):
            is_on_self = moves.target_of(move) == self.seen.actor
            acting = self.seen.acts_as(card) if card == cards.SKELETON else card
            return sizes.APPLE_ON_SELF if is_on_self else sizes.PLAYS + sizes.known_as(acting)
        if moves.is_discard(move):
            return sizes.DISCARDS + sizes.known_as(card)
        return sizes.TAKES + card if moves.is_take(move) else sizes.PASSES + move - verbs.PASS

    def other_party(self, move: int) -> int:
        """The other seat that a move concerns, or NONE."""
        if self.seen.phase != phases.PLAY:
            return self.seen.seat if self.seen.phase == phases.ANSWER else self.seen.victim
        target = moves.target_of(move) if moves.is_play(move) else constants.NONE
        return constants.NONE if target == self.seen.actor else target
