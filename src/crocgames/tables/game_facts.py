"""What the client needs to know of each game."""

from collections.abc import Mapping

from msgspec import UNSET

from crocgames.core import options, tournament
from crocgames.core.spec import Json
from crocgames.games import registry
from crocgames.tables.frames import GameFacts, PlayerCount
from crocgames.tables.interfaces.thinker import Thinker


def game_facts(
    thinker: Thinker, defaults: Mapping[str, Json], keep_days: float | None = None
) -> dict[str, GameFacts]:
    return {
        name: GameFacts(
            title=spec.title,
            players=PlayerCount(spec.players[0], spec.players[-1]),
            levels=list(spec.bots.levels),
            styles=list(spec.bots.styles),
            own_levels=list(thinker.own_levels(name)),
            has_hints=spec.hints is not None,
            has_helper=spec.helper is not None,
            has_tutorial=spec.tutorial is not None,
            options={
                option: options.schema(kind, defaults.get(name, {}).get(option))
                for option, kind in spec.options.items()
            },
            details=spec.details,
            longest_tournament={"rounds": tournament.MAX_ROUNDS, "target": tournament.MAX_TARGET},
            keep_days=keep_days or UNSET,
        )
        for name, spec in registry.SPECS.items()
    }
