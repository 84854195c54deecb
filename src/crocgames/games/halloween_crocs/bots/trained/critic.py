"""Judges a position from all the hands. So it may only be shown guessed ones, or a past game's."""

from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED, zeros
from crocgames.games.halloween_crocs.bots.trained import sizes
from crocgames.games.halloween_crocs.bots.trained.network import Network
from crocgames.games.halloween_crocs.bots.trained.weights import Weights
from crocgames.games.halloween_crocs.rules import Rules


class Critic:
    def __init__(self, weights: Weights, network: Network, position: Rules) -> None:
        layers = weights.layers
        self.hand, self.critic, self.value = layers["hand"], layers["critic"], layers["value"]
        self.network, self.position = network, position
        if not COMPILED:
            self.hand_inputs, self.hand_units = zeros(sizes.HAND_INPUTS), zeros(sizes.SEAT_UNITS)
            self.inputs, self.units = zeros(sizes.CRITIC_INPUTS), zeros(sizes.CRITIC_UNITS)
            self.scratch = zeros(sizes.CRITIC_UNITS)

    def share(self) -> int:
        """The part of the win that the actor can expect. The network has just scored its moves."""
        for unit in range(sizes.CRITIC_INPUTS):
            self.inputs[unit] = self.network.first_units[unit] if unit < sizes.FIRST_UNITS else 0
        seat, players = self.position.actor, self.position.players
        for place in range(players - 1):
            seat = self.position.neighbour(seat)
            self.read_hand(seat, place)
        self.critic.activate(self.inputs, self.scratch, self.units)
        # It was trained on a reward of 1 for a win, and of 0 for an even share.
        even_shares = self.value.output(0, self.units) * (players - 1) + sizes.ONE
        even_shares = min(max(even_shares, 0), players * sizes.ONE)
        return constants.WIN // players * even_shares // sizes.ONE

    def read_hand(self, seat: int, place: int) -> None:
        for unit in range(sizes.SEAT_UNITS):
            self.hand_inputs[unit] = self.network.seat_units[place][unit]
        for card in range(sizes.KINDS):
            copies = min(self.position.hands[seat][card], sizes.COPIES_COUNTED)
            self.hand_inputs[sizes.SEAT_UNITS + card] = copies * sizes.ONE
        self.hand.activate(self.hand_inputs, self.scratch, self.hand_units)
        for unit in range(sizes.SEAT_UNITS):
            at = sizes.FIRST_UNITS + unit
            self.inputs[at] = max(self.inputs[at], self.hand_units[unit])
            if place == 0:
                self.inputs[at + sizes.SEAT_UNITS] = self.hand_units[unit]
