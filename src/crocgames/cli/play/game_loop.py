"""Runs a game at one keyboard: who is asked, and who may see what meanwhile."""

import random

from crocgames.cli.play.prompts import ask_for_move
from crocgames.cli.play.saves import Saved
from crocgames.cli.play.screen import Screen
from crocgames.core import contract
from crocgames.core.engine import constants
from crocgames.core.engine.notation import Move
from crocgames.simulation.bot_process import seated

# More events than a screen has room for.
RECENT = 80


class GameLoop:
    def __init__(self, saved: Saved, screen: Screen, rng: random.Random) -> None:
        self.saved, self.screen, self.rng = saved, screen, rng
        self.spec = contract.spec_of(saved.state.game)
        self.bots = {
            seat: seated(bot, rng.getrandbits(32)) for seat, bot in enumerate(saved.bots) if bot
        }
        people = [seat for seat, bot in enumerate(saved.bots) if not bot]
        # While nobody is asked, only a person who is alone sees their secrets.
        self.lone_person = people[0] if len(people) == 1 else None
        self.at_keyboard = self.lone_person
        self.shown_from = 0  # In a game of memory, earlier events are not shown again.
        if not self.spec.shows_past:
            self.shown_from = contract.cursor(saved.state)

    def play(self) -> None:
        self._make(None)
        while (actor := self.saved.state.actor) is not None:
            bot = self.bots.get(actor)
            cursor = contract.cursor(self.saved.state)
            self._make(bot.move(self.saved.state) if bot else self._ask(actor))
            self._show_move(cursor, actor)

    def _make(self, move: Move | None) -> None:
        state = self.saved.state.copy()
        if move is not None:
            state.apply(move)
        while state.actor == constants.CHANCE or contract.automatic_move(state):
            state.apply(state.random_move(self.rng))
        self.saved.keep(state)

    def _ask(self, seat: int) -> Move:
        name = self.screen.names[seat]
        if self.spec.has_secrets and self.at_keyboard != seat:
            self._show(None)
            self.screen.wait_for_enter(
                f"Pass the keyboard to {name}. Press Enter when only they can see:"
            )
        self.at_keyboard = seat
        return ask_for_move(self.screen, self.saved.state, name, lambda: self._show(seat))

    def _show_move(self, cursor: int, actor: int) -> None:
        """Shows what a move did for as long as it takes to follow."""
        state = self.saved.state
        events = contract.events_since(state, cursor, None)
        ends_turn = any(event["type"] in ("turn", "end") for event in events)
        if ends_turn or state.actor != actor or actor in self.bots:
            self._show(self.lone_person)
            self.screen.pause(sum(map(self.spec.event_seconds, events)))
        if ends_turn and not self.spec.shows_past:
            self.shown_from = contract.cursor(state)

    def _show(self, viewer: int | None) -> None:
        state = self.saved.state
        self.screen.show(
            state, viewer, contract.events_since(state, self.shown_from, viewer)[-RECENT:]
        )
