"""Halloween Crocs as the rest of the package knows it."""

from crocgames.core.engine import constants
from crocgames.core.options import ALL, Amount, Choice, Counts, Flag, Number
from crocgames.core.spec import Bots, GameSpec
from crocgames.games.halloween_crocs import (
    awards,
    cards,
    challenges,
    deck,
    events,
    refusals,
    verbs,
    views,
)
from crocgames.games.halloween_crocs.bots import hidden_cards, hints, move_values, search, styles
from crocgames.games.halloween_crocs.bots.policy import HalloweenPolicy
from crocgames.games.halloween_crocs.card_catalogue import CATALOGUE
from crocgames.games.halloween_crocs.encoder import HalloweenEncoder
from crocgames.games.halloween_crocs.notation import NOTATION
from crocgames.games.halloween_crocs.rules import Rules
from crocgames.games.halloween_crocs.stats.measures import STATISTICS
from crocgames.games.halloween_crocs.text_board import TEXT_BOARD
from crocgames.games.halloween_crocs.tutorial import TUTORIAL

LEVELS = {
    "random": constants.RANDOM,
    "easy": constants.EASY,
    "medium": constants.MEDIUM,
    "trained": constants.TRAINED,
    "hard": constants.HARD,
}
STYLES = {
    "prankster": styles.PRANKSTER,
    "sweet-tooth": styles.SWEET_TOOTH,
    "hoarder": styles.HOARDER,
    "apple-thrower": styles.APPLE_THROWER,
    "bully": styles.BULLY,
}
# Results are published for it, so it never changes. Few decks this small need a mixed strategy.
MINI_CROCS = {
    "deck": {"candy1": 1, "candy4": 2, "pirate": 1, "mummy": 2},
    "hand_size": 1,
    "slots": 3,
    "turn_limit": 4,
}

HALLOWEEN_CROCS = GameSpec(
    home=f"{__name__}:HALLOWEEN_CROCS",
    name="halloween-crocs",
    title="Halloween Crocs",
    players=range(2, constants.MAX_SEATS + 1),
    options={
        "deck": Counts(deck.DEFAULT, cards.MAX_CARDS),
        "devil_takes": Choice("all", ("all", "fours")),
        "overflow": Choice("discard", ("discard", "stay")),
        "steal_apples": Flag(),
        "skeleton_replays": Choice("any", ("any", "actions")),
        "hand_size": Number(5, 1, cards.MAX_HAND),
        "catch_up": Number(0, 0, cards.MAX_CATCH_UP),
        "slots": Number(5, 3, cards.MAX_SLOTS),
        "free_discard": Flag(),
        "apple_penalty": Amount(ALL, 0, 20),
    },
    rules=Rules,
    notation=NOTATION,
    views=views,
    events=events,
    has_secrets=True,
    automatic_moves=range(verbs.TAKE, verbs.TAKE + cards.KINDS),
    event_seconds=events.seconds,
    challenge=challenges.is_met,
    details={
        "challenges": challenges.GOALS,
        "seconds": events.SECONDS,
        "thieves": [name for card, name in enumerate(cards.NAMES) if cards.is_thief(card)],
        # The round ends when one seat has such a card in every slot.
        "ending_cards": [name for card, name in enumerate(cards.NAMES) if cards.is_candy(card)],
    },
    check_options=deck.check,
    refusals=refusals,
    text_board=TEXT_BOARD,
    bots=Bots(
        policy=HalloweenPolicy, levels=LEVELS, styles=STYLES, opponent="easy", stand_in="medium"
    ),
    search=search,
    sampler=hidden_cards,
    hints=hints,
    move_values=move_values,
    tutorial=TUTORIAL,
    praise=awards,
    catalogue=CATALOGUE,
    statistics=STATISTICS,
    encoder=HalloweenEncoder,
    small_variants={"Mini Crocs": MINI_CROCS},
)
