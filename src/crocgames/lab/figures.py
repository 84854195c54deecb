"""The figures that the totals of one player count give."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from crocgames.core.engine import constants
from crocgames.core.game import Game
from crocgames.core.stats.measures import Measure, Statistics
from crocgames.lab import estimates
from crocgames.lab.estimates import Estimate
from crocgames.lab.totals import CARD_USES, Totals

MEASURES = [
    Measure("turns", "Length", "Turns in a game, on average, of all players.", unit="turns"),
    Measure(
        "median_turns",
        "Typical length",
        "Half of all games are over by this turn.",
        unit="turns",
        quantile=0.5,
    ),
    Measure(
        "long_turns",
        "A long game",
        "Nine games in ten are over by this turn.",
        unit="turns",
        quantile=0.9,
    ),
    Measure(
        "minutes",
        "Playing time",
        "Minutes a game, on average. For bots it is their turns at a pace that people might keep.",
        unit="minutes",
    ),
    Measure(
        "first_seat", "Starter wins", "The share of the wins that goes to the player who starts."
    ),
    Measure("ties", "Ties", "Games in which the win was shared.", "{} of games end in a tie"),
    Measure(
        "lead_changes",
        "Lead changes",
        "Times in a game that another player took the lead alone.",
        "the lead changes hands {} times a game",
        unit="a game",
    ),
    Measure(
        "comebacks",
        "Comebacks",
        "Games won by a player who was behind halfway through.",
        "in {} of games the winner was behind at half-time",
    ),
    Measure(
        "turn_limit",
        "Turn limit",
        "Games that were stopped by the turn limit.",
        "the turn limit has to stop {} of games",
    ),
]


@dataclass(frozen=True)
class Figures:
    """Whatever no game was played for is left out."""

    players: int
    measures: dict[str, Estimate]
    seats: list[Estimate]
    """Shares of the win in the order of play, the starting player's first."""
    cards: dict[str, dict[str, Estimate]]
    """By use and card: the share of the copies that came to a hand."""
    lengths: Counter[int]
    gains: dict[str, dict[str, Estimate]] = field(default_factory=dict)
    """By experiment and treatment: the subject's share of the win, less an equal one."""
    check: "Figures | None" = None
    """The same for the second bot."""
    bot_number: int = 0
    """1 for the second bot's."""

    @property
    def bots(self) -> list["Figures"]:
        """Each bot's figures by themselves."""
        return [replace(self, check=None), self.check] if self.check else [self]

    @property
    def turns(self) -> float:
        return self.measures["turns"].value

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def is_enough(self) -> bool:
        return self.games >= estimates.FEWEST_GAMES

    def named(self) -> Iterator[tuple[str, str, Estimate]]:
        """Each figure after its kind and its name."""
        seats = {str(place): seat for place, seat in enumerate(self.seats, 1)}
        kinds = {"measure": self.measures, "seat": seats, **self.gains, **self.cards}
        for kind, named in kinds.items():
            yield from ((kind, name, estimate) for name, estimate in named.items())


def of_totals(
    totals: Totals,
    game: Game,
    statistics: Statistics[Any],
    minutes: Estimate | None,
    risk: float = 1,
) -> Figures:
    """The seats' intervals take the part `risk` of any risk."""
    options = game.options
    order = ((options["first"] + place) % game.players for place in range(game.players))
    seats = [won.with_risk(risk) for seat in order if (won := wins(totals, f"seat {seat}"))]
    measures = {}
    for measure in [*MEASURES, *statistics.measures]:
        if measure.quantile:
            found = estimates.quantile(totals.lengths, measure.quantile, options["turn_limit"])
            measures[measure.column] = found
        elif measure.column == "first_seat":
            measures[measure.column] = seats[0]
        elif estimate := minutes if measure.column == "minutes" else _measured(totals, measure):
            measures[measure.column] = estimate
    cards = {
        use: {
            card: share
            for card in statistics.cards
            if (share := estimates.share(totals, f"{use} {card}", f"got {card}"))
        }
        for use in CARD_USES
    }
    return Figures(game.players, measures, seats, cards, totals.lengths)


def wins(totals: Totals, column: str, out_of: str = "games") -> Estimate | None:
    return estimates.share(totals, column, out_of, constants.WIN)


def _measured(totals: Totals, measure: Measure) -> Estimate | None:
    find = estimates.share if measure.is_share else estimates.mean
    return find(totals, measure.column, measure.out_of)
