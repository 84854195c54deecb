"""What the lab asks about Halloween Crocs."""

from collections.abc import Mapping
from typing import Any

from crocgames.core.stats.card_columns import of_cards
from crocgames.core.stats.measures import Experiment, Measure, Statistics, Treatment
from crocgames.games.halloween_crocs import cards
from crocgames.games.halloween_crocs.card_catalogue import CATALOGUE
from crocgames.games.halloween_crocs.stats import columns, counter

CARD_WORTH = Experiment(
    key="cards",
    title="What each card is worth, beside a random card",
    method="Cards are dealt at random, so what a card does shows in how often those who were "
    "dealt it win.",
    if_harmful="A card that lowers the chance may still be useful. It is only worse than the "
    "average card, or these bots use it badly, or it makes its owner the leader whom all attack.",
    treatments=lambda options: [
        Treatment(card, CATALOGUE.titles[card]) for card in cards.NAMES if card in options["deck"]
    ],
    subject="Starting with {}",
    is_ordered=False,
)


def remedies(options: Mapping[str, Any]) -> list[dict[str, int]]:
    """Extra cards help the last seat, and a longer round makes the order of play matter less."""
    extra, slots = options["catch_up"], options["slots"]
    others = [extra + 1, *(reversed(range(extra)) if extra else [2])]
    return [*({"catch_up": each} for each in others), {"slots": slots + 1}]


STATISTICS = Statistics(
    counter=counter.RoundCounter,
    columns=[*columns.NAMES, *of_cards(cards.NAMES)],
    cards=cards.NAMES,
    bot="trained",
    check="medium",
    remedies=remedies,
    measures=[
        Measure(
            "reshuffle",
            "Reshuffles",
            "Games in which the deck ran out and the pile was shuffled.",
            "the pile has to be reshuffled in {} of games",
        ),
        Measure(
            "empty_deck",
            "Empty deck",
            "Games in which a turn began with no card to draw, even from the pile.",
            "a player finds no card at all to draw in {} of games",
        ),
        Measure(
            "ender_loses",
            "Ending it and losing",
            "Rounds that the player who filled every slot did not win, of those that ended so. "
            "It depends on the bots: easy is careless, and the better ones avoid it.",
            "the player who ends the round loses it in {} of rounds",
            out_of="filled",
        ),
        Measure(
            "apple_wipes",
            "Apple wipes a score",
            "Games that ended with some player's candy worth nothing because of an Apple.",
            "an Apple wipes out somebody's score in {} of games",
        ),
        Measure(
            "nothing_playable",
            "Nothing playable",
            "Turns on which the player could only discard or pass.",
            "a player has nothing to play on {} of turns",
            out_of="turns",
        ),
    ],
    experiments=[CARD_WORTH],
    later_options=("hand_size", "catch_up", "slots", "free_discard", "apple_penalty"),
    option_labels={
        "devil_takes": "Which candy a Devil takes",
        "overflow": "Loot that does not fit",
        "steal_apples": "Thieves can take Apples",
        "skeleton_replays": "What a Skeleton replays",
        "hand_size": "Cards dealt to each player",
        "catch_up": "Extra cards for whoever plays last",
        "slots": "Slots of each player",
        "free_discard": "Any card may be discarded",
        "apple_penalty": "Points that an Apple costs",
    },
)
