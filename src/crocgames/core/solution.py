"""What `Game.solve` returns."""

from crocgames.core.engine import constants
from crocgames.core.engine.notation import Move
from crocgames.core.errors import InvalidOptions, quote
from crocgames.core.spec import Json, Spec
from crocgames.core.state import BaseState

# Moves whose shares differ by less than this are equally good, since the rest is rounding.
TIE = 1e-9


class Solution:
    """Perfect play, from any state of one game."""

    def __init__(self, spec: Spec, players: int, options: Json) -> None:
        self._game = spec, players, options
        self._solved = spec.require(spec.solver, "exact solution").solve(players, options)

    @property
    def positions(self) -> int:
        """How many the solver tells apart."""
        return self._solved.positions

    def value(self, state: BaseState) -> list[float]:
        """Each seat's share of the win if all play perfectly from here. A tie is split."""
        after, actor = self._shares_after(state), state.actor
        seats = range(state._position.players)
        if actor is None:
            winners = state.winners()
            return [(seat in winners) / len(winners) for seat in seats]
        if actor == constants.CHANCE:
            odds = state.odds()
            mean = [sum(odds[move] * after[move][seat] for move in odds) for seat in seats]
            return [share / sum(mean) for share in mean]  # Rounded odds need not add up to 1.
        return max(after.values(), key=lambda shares: shares[actor])

    def best_moves(self, state: BaseState) -> list[Move]:
        """All the moves that keep the actor's share. There are none unless a seat acts."""
        after, actor = self._shares_after(state), state.actor
        if actor is None or actor == constants.CHANCE:
            return []
        best = max(shares[actor] for shares in after.values())
        return [move for move in state.moves() if after[move][actor] > best - TIE]

    def _shares_after(self, state: BaseState) -> dict[Move, list[float]]:
        if not isinstance(state, BaseState):
            raise TypeError(f"A solution takes a state, not {quote(state)}.")
        position = state._position
        if (state._spec, position.players, position.options) != self._game:
            raise InvalidOptions("This solution was made for another game, or other options.")
        if state.actor is None:
            return {}
        by_id = state._spec.notation.by_id
        return {by_id[move]: shares for move, shares in self._solved.shares_after(position).items()}

    def __reduce__(self) -> tuple[type["Solution"], tuple[Spec, int, Json]]:
        """Compiled code trusts the tables' sizes, so they are read or worked out again."""
        return Solution, self._game

    def __repr__(self) -> str:
        spec, players, _ = self._game
        return f"<Solution of {spec.name} for {players}>"
