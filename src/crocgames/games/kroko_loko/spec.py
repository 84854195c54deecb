"""Kroko Loko as the rest of the package knows it."""

from crocgames.core.bots.policy import LEVELS
from crocgames.core.engine import constants
from crocgames.core.options import Flag, Number
from crocgames.core.spec import Bots, GameSpec
from crocgames.games.kroko_loko import (
    events,
    helper,
    limits,
    memory,
    moves,
    refusals,
    stickers,
    views,
)
from crocgames.games.kroko_loko.bots import levels, recall, search
from crocgames.games.kroko_loko.bots.policy import KrokoPolicy
from crocgames.games.kroko_loko.card_catalogue import CATALOGUE
from crocgames.games.kroko_loko.encoder import KrokoEncoder
from crocgames.games.kroko_loko.measures import STATISTICS
from crocgames.games.kroko_loko.rules import Rules
from crocgames.games.kroko_loko.solver import queries
from crocgames.games.kroko_loko.text_board import TEXT_BOARD
from crocgames.games.kroko_loko.tutorial import TUTORIAL

KROKO_LOKO = GameSpec(
    home=f"{__name__}:KROKO_LOKO",
    name="kroko-loko",
    title="Kroko Loko",
    players=range(2, limits.MAX_SEATS + 1),
    options={
        "land": Number(10, 1, limits.MAX_CARDS_A_HABITAT),
        "water": Number(9, 1, limits.MAX_CARDS_A_HABITAT),
        "air": Number(9, 1, limits.MAX_CARDS_A_HABITAT),
        "may_decline": Flag(),
    },
    rules=Rules,
    notation=moves.NOTATION,
    views=views,
    events=events,
    shows_past=False,
    event_seconds=events.seconds,
    details={"seconds": events.SECONDS},
    refusals=refusals,
    text_board=TEXT_BOARD,
    bots=Bots(
        policy=KrokoPolicy,
        levels={"gentle": constants.GENTLE, **LEVELS},
        growing={"gentle": levels.growing},
        opponent="gentle",
        stand_in="medium",
    ),
    search=search,
    solver=queries,
    helper=helper,
    tutorial=TUTORIAL,
    praise=recall,
    memory=memory,
    stickers=stickers.found,
    catalogue=CATALOGUE,
    statistics=STATISTICS,
    encoder=KrokoEncoder,
)
