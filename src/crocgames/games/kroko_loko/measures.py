"""What the lab asks about Kroko Loko."""

from crocgames.core.engine import constants
from crocgames.core.engine.position import Position
from crocgames.core.stats.counter import GameCounter
from crocgames.core.stats.measures import Experiment, Statistics, Treatment
from crocgames.games.kroko_loko.bots import levels
from crocgames.games.kroko_loko.card_catalogue import CATALOGUE

SPANS = {
    1: "the last card",
    2: "the last 2 cards",
    4: "the last 4 cards",
    8: "the last 8 cards",
    16: "the last 16 cards",
    10_000: "every card",
}

MEMORY = Experiment(
    key="memory",
    title="What memory is worth",
    method="One player remembers the cards that were turned last, and the others remember none. "
    "Apart from that they all play alike. That player takes each seat in turn.",
    treatments=lambda options: [
        Treatment(
            "all" if span == max(SPANS) else f"last_{span}",
            title,
            levels=(constants.OWN_LEVELS + span, constants.OWN_LEVELS),
        )
        for span, title in SPANS.items()
    ],
    subject="Remembering {}",
)

STATISTICS: Statistics[Position] = Statistics(
    counter=lambda position, games: GameCounter(position, 0, games),
    columns=(),
    bot="medium",
    check="easy",
    # In a longer game, the order of play matters less.
    remedies=lambda options: [
        {habitat: options[habitat] + more for habitat in CATALOGUE.titles} for more in (1, 2, 4)
    ],
    measures=(),
    experiments=[MEMORY],
    option_labels={"may_decline": "A find may be left"},
    # Against its own kind, `hard` need not test anybody's memory, so it plays perfectly at once.
    levels={"hard": levels.PERFECT},
)
