"""Where a move leads, worked out by playing it on a copy. Bots and the table's warning share it."""

from crocgames.core.engine import constants
from crocgames.games.halloween_crocs import cards, moves, phases, verbs
from crocgames.games.halloween_crocs.rules import Rules


class Lookahead:
    def __init__(self, position: Rules) -> None:
        self.ahead = Rules(position.players, position.options)

    def verdict(self, position: Rules, move: int) -> int:
        """1 if the move ends the round in the mover's favour, -1 if in its defeat, else 0.

        A theft is taken to be allowed, and the thief to take the best candy.
        """
        if not self.could_end(position, move):
            return 0
        self.play_turn_out(position, move)
        if self.ahead.ending != constants.BY_RULES:
            return 0
        return 1 if self.ahead.leads(position.actor) else -1

    def share(self, position: Rules, move: int) -> int:
        """The mover's share of the win if the round ends, even by the turn limit. Else NONE."""
        if self.surely_goes_on(position, move):
            return constants.NONE
        self.play_turn_out(position, move)
        # A card that chance has yet to move into a hand changes no score.
        is_last_turn = position.turns + 1 == position.turn_limit
        if self.ahead.actor != constants.OVER and not (
            is_last_turn and self.ahead.actor == constants.CHANCE
        ):
            return constants.NONE
        self.ahead.compute_shares()
        return self.ahead.shares[position.actor]

    def least_share_if_allowed(self, position: Rules) -> int:
        """What the victim of a Pirate or Dracula is sure to win, whatever the thief then takes."""
        if self.surely_goes_on(position, verbs.ALLOW):
            return 0
        least = constants.WIN
        for takes in range(cards.SLOT_KINDS * cards.SLOT_KINDS):
            if least == 0 or position.slots[position.victim][takes // cards.SLOT_KINDS] == 0:
                continue
            self.ahead.copy_from(position)
            self.ahead.apply(verbs.ALLOW)
            if self.try_take(takes // cards.SLOT_KINDS) and self.try_take(takes % cards.SLOT_KINDS):
                if self.ahead.actor != constants.OVER:
                    return 0
                self.ahead.compute_shares()
                least = min(least, self.ahead.shares[position.actor])
        return least

    def try_take(self, card: int) -> bool:
        """False if a take is due, and this one is not legal."""
        if self.ahead.phase != phases.TAKE or self.ahead.actor == constants.OVER:
            return True
        if not self.ahead.is_legal(verbs.TAKE + card):
            return False
        self.ahead.apply(verbs.TAKE + card)
        return True

    def play_turn_out(self, position: Rules, move: int) -> None:
        mover = position.actor
        self.ahead.copy_from(position)
        self.ahead.apply(move)
        if self.ahead.phase == phases.ANSWER and self.ahead.actor != constants.OVER:
            self.ahead.apply(verbs.ALLOW)
        while self.ahead.phase == phases.TAKE and self.ahead.actor == mover:
            self.ahead.apply(self.best_take())

    def surely_goes_on(self, position: Rules, move: int) -> bool:
        return position.turns + 1 < position.turn_limit and not self.could_end(position, move)

    def could_end(self, position: Rules, move: int) -> bool:
        """A cheap test that saves copying the position for most moves."""
        taker = position.victim if move == verbs.BLOCK else position.seat
        if moves.is_discard(move) or position.has_apple(taker):
            return False
        card = position.acts_as(moves.card_of(move)) if moves.is_play(move) else position.thief
        if cards.is_candy(card):
            return position.filled[taker] + 1 >= position.slot_count
        if cards.picks_loot(card):
            return position.filled[taker] + cards.takes_of(card) >= position.slot_count
        return card == cards.REAPER or card >= cards.PRINTED_KINDS

    def winning_moves(self, position: Rules) -> list[int]:
        return [move for move in position.legal_moves() if self.verdict(position, move) > 0]

    def losing_moves(self, position: Rules) -> list[int]:
        return [move for move in position.legal_moves() if self.verdict(position, move) < 0]

    def best_take(self) -> int:
        for candy in range(cards.CANDY4, -1, -1):
            if self.ahead.is_legal(verbs.TAKE + candy):
                return verbs.TAKE + candy
        return verbs.TAKE + cards.APPLE
