"""Whether rounds under some options run on to the turn limit, and a small change that mends it.

Bots play to find out, since no formula covers every cause: too few Zombies for the Apples, too few
candies for the seats, or no thief to move the candies on.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple, TypedDict

from crocgames.core import contract, options
from crocgames.core.bots.playouts import Playouts
from crocgames.core.engine.position import COMPILED
from crocgames.core.errors import InvalidOptions
from crocgames.core.game import Game
from crocgames.core.spec import Json, Spec


class Effort(NamedTuple):
    rounds: int
    stalled: int
    """Options stall if so many of those rounds reach the limit."""
    turns: int
    """No round is begun once so many have been played."""


FULL = Effort(200, stalled=8, turns=100_000)
BRIEF = Effort(60, stalled=2, turns=12_000)
SINGLE_CHANGES_TRIED = 4


class Remedy(TypedDict):
    options: Json
    """Those to change. They go back to the usual."""
    card: str | None
    """The card, if only one card's count changes."""


class Forecast(TypedDict):
    remedy: Remedy | None
    """None if the rounds end by themselves."""


def forecast_gradually(
    spec: Spec, players: int, chosen: Json, effort: Effort = FULL if COMPILED else BRIEF
) -> Iterator[Forecast | None]:
    """Gives None after each round, so that a caller can do other work meanwhile."""
    # Who starts makes no difference, and a low turn limit is meant to be reached.
    game = _game(spec, players, {name: chosen[name] for name in spec.options if name in chosen})
    if game is None or not (yield from _stalls(game, effort)):
        yield {"remedy": None}
        return
    for remedy in _remedies(spec, game.options):
        mended = _game(spec, players, game.options | remedy["options"])
        if mended and not (yield from _stalls(mended, effort)):
            yield {"remedy": remedy}
            return
    usual = {name: option.default for name, option in spec.options.items()}
    yield {"remedy": {"options": usual, "card": None}}


def _game(spec: Spec, players: int, chosen: Json) -> Game | None:
    """Options that make no game do not stall. They are refused when a table is asked for."""
    try:
        return Game(spec, players, chosen)
    except InvalidOptions:
        return None


def _stalls(game: Game, effort: Effort) -> Generator[None, None, bool]:
    bots = contract.spec_of(game).bots
    playouts = Playouts(contract.new_policy(game), [bots.level(bots.stand_in)] * game.players, 1)
    for number in range(effort.rounds):
        playouts.run(number, number + 1)
        if playouts.limited >= effort.stalled:
            return True
        if playouts.turns >= effort.turns:
            break
        yield None
    return False


def _remedies(spec: Spec, chosen: Json) -> Iterator[Remedy]:
    """First the counts that are furthest from the usual, one at a time, then each whole option."""
    for name, option in spec.options.items():
        if isinstance(option, options.Counts):
            for card in _most_unusual(chosen[name], option.default)[:SINGLE_CHANGES_TRIED]:
                yield {"options": {name: chosen[name] | {card: option.default[card]}}, "card": card}
    changed = [name for name, option in spec.options.items() if chosen[name] != option.default]
    for name in sorted(changed, key=lambda name: isinstance(spec.options[name], options.Counts)):
        yield {"options": {name: spec.options[name].default}, "card": None}


def _most_unusual(counts: dict[str, int], usual: dict[str, int]) -> list[str]:
    def factor(card: str) -> float:
        one, other = counts.get(card, 0) + 1, usual[card] + 1
        return max(one / other, other / one)

    return sorted((card for card in usual if factor(card) > 1), key=factor, reverse=True)
