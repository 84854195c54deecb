"""The rules of Halloween Crocs.

After the deal, each turn is a draw and then one card played, or discarded if it has no use. The
victim of a Pirate, Dracula or Reaper answers; a Pirate or Dracula that is allowed then takes. A
Frankenstein waits for chance to snatch a card, and a Werewolf for chance to fetch one. The round
ends when a turn leaves some seat with candy in all of its slots.

Hands are secret, and with them what is left in the deck. The rest is public.
"""

from collections.abc import Mapping
from typing import Any

from crocgames.core.engine import constants
from crocgames.core.options import ALL
from crocgames.games.halloween_crocs import cards, events, limits, moves, phases, verbs
from crocgames.games.halloween_crocs.zones import Zones


class Rules(Zones):
    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        self.devil_takes_all: bool = options["devil_takes"] == "all"
        self.loot_stays: bool = options["overflow"] == "stay"
        self.steal_apples: bool = options["steal_apples"]
        self.skeleton_fills_slots: bool = options["skeleton_replays"] == "any"
        self.hand_size: int = options["hand_size"]
        self.catch_up: int = options["catch_up"]
        self.free_discard: bool = options["free_discard"]
        penalty = options["apple_penalty"]
        self.apple_penalty: int = limits.MAX_POINTS if penalty == ALL else penalty

    def set_up(self) -> None:
        self.gather_cards()
        self.direction = 1
        self.thief = self.victim = constants.NONE  # the card that is stealing, and from which seat
        self.takes_left = 0
        self.await_move(phases.DEAL, constants.CHANCE)

    def score(self, seat: int) -> int:
        return max(self.points(seat) - self.apple_penalty * self.slots[seat][cards.APPLE], 0)

    # What is legal.

    def list_moves(self) -> None:
        if self.phase == phases.PLAY:
            self.list_plays()
        elif self.phase == phases.ANSWER:
            self.offer(verbs.ALLOW)
            if self.hands[self.victim][self.blocker()] > 0:
                self.offer(verbs.BLOCK)
        elif self.phase == phases.TAKE:
            for card in range(cards.SLOT_KINDS if self.steal_apples else cards.CANDY_KINDS):
                if self.slots[self.victim][card] > 0:
                    self.offer(verbs.TAKE + card)
        elif self.phase == phases.SNATCH:
            self.offer_counts(verbs.SNATCH, self.hands[self.victim], cards.KINDS)
        else:
            self.offer_counts(verbs.DRAW, self.deck, cards.KINDS)

    def list_plays(self) -> None:
        useless = self.useless_kinds()
        for index in range(self.list_kinds_held(self.seat)):
            card = self.held[index]
            acting = self.acts_as(card) if card == cards.SKELETON else card
            offered = self.legal_count
            if cards.needs_target(acting):
                for target in range(self.players):
                    self.offer_if(self.can_target(acting, target), moves.play(card, target))
            elif acting != constants.NONE:
                self.offer_if(not useless >> acting & 1, moves.play(card, constants.NONE))
            self.offer_if(self.free_discard or self.legal_count == offered, verbs.DISCARD + card)
        if self.hand_sizes[self.seat] == 0:
            self.offer(verbs.PASS)

    def acts_as(self, card: int) -> int:
        """The card whose effect this one would have now, or NONE if it is not playable."""
        if card != cards.SKELETON:
            return card if self.has_use(card) else constants.NONE
        index = self.skeleton_finds()
        return constants.NONE if index == constants.NONE else self.pile[index]

    def has_use(self, card: int) -> bool:
        if not cards.needs_target(card):
            return not self.useless_kinds() >> card & 1
        for target in range(self.players):
            if self.can_target(card, target):
                return True
        return False

    def useless_kinds(self) -> int:
        """Of those that need no target, a bit for each that cannot be played now."""
        kinds = cards.WITHOUT_OWN_PLAY
        if not self.has_free_slot(self.seat):
            kinds |= cards.CANDIES
        if not self.has_apple(self.seat):
            kinds |= 1 << cards.ZOMBIE
        if self.deck_size + self.pile_size == 0:
            kinds |= 1 << cards.WEREWOLF
        return kinds

    def can_target(self, card: int, target: int) -> bool:
        if card == cards.APPLE:
            return self.has_free_slot(target)
        # `and` would be a branch, which the processor cannot predict.
        return (target != self.seat) & self.can_rob(card, target)

    def can_rob(self, card: int, victim: int) -> bool:
        if card == cards.FRANKENSTEIN:
            return self.hand_sizes[victim] > 0
        if not self.can_loot(self.seat):
            return False
        if card == cards.REAPER:
            return self.slots[victim][cards.CANDY4] > 0 and not self.has_apple(victim)
        return self.has_takings(victim)

    def can_loot(self, taker: int) -> bool:
        return not self.loot_stays or self.has_free_slot(taker)

    def has_takings(self, victim: int) -> bool:
        return (self.filled[victim] if self.steal_apples else self.candies(victim)) > 0

    def skeleton_finds(self) -> int:
        """Where in the pile the card lies that a Skeleton would replay, or NONE."""
        passed = 0  # a bit for each kind passed over, so that no kind is tested twice
        for index in range(self.pile_size - 1, -1, -1):
            card = self.pile[index]
            if passed >> card & 1:
                continue
            passed |= 1 << card
            if (self.skeleton_fills_slots or not cards.fills_slot(card)) and self.has_use(card):
                return index
        return constants.NONE

    def blocker(self) -> int:
        return cards.blocker_of(self.thief)

    # What a move does.

    def resolve(self, move: int) -> None:
        card = moves.card_of(move)
        if self.phase == phases.DEAL:
            self.deal(card)
        elif self.phase == phases.DRAW:
            self.draw(events.DRAW, card)
            self.await_move(phases.PLAY, self.seat)
        elif self.phase == phases.FETCH:
            self.draw(events.FETCH, card)
            self.end_turn(False)
        elif self.phase == phases.SNATCH:
            self.snatch(card)
        elif self.phase == phases.TAKE:
            self.take(card)
        elif moves.is_play(move):
            self.play(card, moves.target_of(move))
        elif move == verbs.ALLOW:
            self.allow()
        elif move == verbs.BLOCK:
            self.block()
        elif move == verbs.PASS:
            self.emit(events.PASS, self.seat, constants.NONE, constants.NONE)
            self.end_turn(False)
        else:
            self.lay_down(events.DISCARD, self.seat, card)
            self.end_turn(False)

    def deal(self, card: int) -> None:
        self.draw(events.DEAL, card)
        following = self.neighbour(self.seat)
        if self.hand_sizes[following] < self.hand_size:
            self.seat = following
        # The seat that plays last is dealt last, and goes on getting cards to catch up.
        elif self.hand_sizes[self.seat] == self.hand_size + self.catch_up:
            self.begin_turn(self.first)

    def draw(self, why: int, card: int) -> None:
        self.emit_secret(why, self.seat, constants.NONE, card)
        self.deck_to_hand(self.seat, card)

    def lay_down(self, why: int, seat: int, card: int) -> None:
        self.emit(why, seat, constants.NONE, card)
        self.out_of_hand(seat, card)
        self.onto_pile(card)

    def play(self, card: int, target: int) -> None:
        self.emit(
            events.PLAY, self.seat, constants.NONE if card == cards.SKELETON else target, card
        )
        self.out_of_hand(self.seat, card)
        acting = self.replay_from_pile(target) if card == cards.SKELETON else card
        if not cards.fills_slot(card):
            self.onto_pile(card)
        self.act(acting, target)

    def replay_from_pile(self, target: int) -> int:
        index = self.skeleton_finds()
        card = self.pile[index]
        self.emit(events.REPLAY, self.seat, target, card)
        if cards.fills_slot(card):
            self.out_of_pile(index)
        return card

    def act(self, card: int, target: int) -> None:
        if cards.is_thief(card):
            self.thief, self.victim = card, target
            self.await_move(phases.ANSWER, target)
        elif card == cards.FRANKENSTEIN:
            self.thief, self.victim = card, target
            self.await_move(phases.SNATCH, constants.CHANCE)
        elif card == cards.WEREWOLF:
            self.restock()
            self.await_move(phases.FETCH, constants.CHANCE)
        else:
            self.act_at_once(card, target)
            self.end_turn(card == cards.GHOST)

    def act_at_once(self, card: int, target: int) -> None:
        if cards.is_candy(card):
            self.into_slot(self.seat, card)
        elif card == cards.APPLE:
            self.into_slot(target, card)
        elif card == cards.ZOMBIE:
            self.emit(events.CURE, self.seat, constants.NONE, cards.APPLE)
            self.out_of_slot(self.seat, cards.APPLE)
            self.onto_pile(cards.APPLE)
        elif card == cards.BAT:
            self.emit(events.REVERSE, self.seat, constants.NONE, constants.NONE)
            self.direction = -self.direction

    def snatch(self, card: int) -> None:
        self.emit_secret(events.SNATCH, self.seat, self.victim, card)
        self.out_of_hand(self.victim, card)
        self.into_hand(self.seat, card)
        self.end_turn(False)

    def allow(self) -> None:
        self.emit(events.ALLOW, self.victim, constants.NONE, constants.NONE)
        if self.thief == cards.REAPER:
            self.sweep(self.seat, self.victim, cards.CANDY4)
            self.end_turn(False)
        else:
            self.takes_left = cards.takes_of(self.thief)
            self.await_move(phases.TAKE, self.seat)

    def block(self) -> None:
        self.lay_down(events.BLOCK, self.victim, self.blocker())
        if self.thief == cards.REAPER:
            self.sweep(
                self.victim, self.seat, cards.CANDY1 if self.devil_takes_all else cards.CANDY4
            )
        self.end_turn(False)

    def take(self, card: int) -> None:
        self.loot(self.seat, self.victim, card)
        self.takes_left -= 1
        if (
            self.takes_left == 0
            or not self.has_takings(self.victim)
            or not self.can_loot(self.seat)
        ):
            self.end_turn(False)

    def sweep(self, taker: int, owner: int, lowest: int) -> None:
        for candy in range(cards.CANDY4, lowest - 1, -1):
            while self.slots[owner][candy] > 0 and self.can_loot(taker):
                self.loot(taker, owner, candy)

    def loot(self, taker: int, owner: int, card: int) -> None:
        self.out_of_slot(owner, card)
        if self.has_free_slot(taker):
            self.emit(events.LOOT, taker, owner, card)
            self.into_slot(taker, card)
        else:
            self.emit(events.SPILL, taker, owner, card)
            self.onto_pile(card)

    # From one turn to the next.

    def end_turn(self, skip_next: bool) -> None:
        self.thief = self.victim = constants.NONE
        self.takes_left = 0
        if not self.close_turn(self.someone_is_full()):
            return
        following = self.neighbour(self.seat)
        if skip_next:
            self.emit(events.SKIP, following, constants.NONE, constants.NONE)
            following = self.neighbour(following)
        self.begin_turn(following)

    def someone_is_full(self) -> bool:
        for seat in range(self.players):
            if self.candies(seat) == self.slot_count:
                return True
        return False

    def neighbour(self, seat: int) -> int:
        beside = seat + self.direction
        return 0 if beside == self.players else self.players - 1 if beside < 0 else beside

    def begin_turn(self, seat: int) -> None:
        self.give_turn(seat)
        self.restock()
        if self.deck_size > 0:
            self.await_move(phases.DRAW, constants.CHANCE)
        else:
            self.await_move(phases.PLAY, seat)

    def restock(self) -> None:
        if self.deck_size == 0 and self.pile_size > 1:
            self.pile_to_deck()
            self.emit(events.RESHUFFLE, self.seat, constants.NONE, self.deck_size)

    # Copies.

    def copy_from(self, source: "Rules") -> None:
        self.copy_turn(source)
        self.copy_zones(source)
        self.direction, self.takes_left = source.direction, source.takes_left
        self.thief, self.victim = source.thief, source.victim

    def copy_seen(self, source: "Rules", seat: int) -> None:
        self.copy_from(source)
        self.hide_hands(seat)
        self.hide_moves(seat)

    def copy(self) -> "Rules":
        twin = Rules(self.players, self.options)
        twin.copy_from(self)
        return twin

    def seen_by(self, seat: int) -> "Rules":
        seen = Rules(self.players, self.options)
        seen.copy_seen(self, seat)
        return seen
