"""Kroko Loko's entry in the registry."""

import random
from collections.abc import Sequence

from crocgames.core import terms
from crocgames.core.entry import Entry, Json
from crocgames.core.journal import Event
from crocgames.core.options import Flag, Number
from crocgames.core.tactics import LEVELS
from crocgames.games.kroko_loko import (
    champion,
    events,
    helper,
    moves,
    recall,
    refusals,
    solutions,
    views,
)
from crocgames.games.kroko_loko.bots import Bots
from crocgames.games.kroko_loko.box import BOX
from crocgames.games.kroko_loko.inquiry import INQUIRY
from crocgames.games.kroko_loko.picture import PICTURE
from crocgames.games.kroko_loko.rules import Rules
from crocgames.games.kroko_loko.tensors import Tensors


def imagine(
    options: Json, players: int, viewer: int, seen: Sequence[Event], rng: random.Random
) -> list[int]:
    """Every move is public, so only one past agrees with a journal."""
    return [event.value for event in seen if event.kind == terms.MOVED]


KROKO_LOKO = Entry(
    home=f"{__name__}:KROKO_LOKO",
    name="kroko-loko",
    title="Kroko Loko",
    players=range(2, moves.MAX_SEATS + 1),
    options={
        "land": Number(10, 1, 20),
        "water": Number(9, 1, 20),
        "air": Number(9, 1, 20),
        "may_decline": Flag(),
    },
    box=BOX,
    rules=Rules,
    notation=moves.NOTATION,
    why_illegal=refusals.why_illegal,
    open_view=views.open_view,
    open_cards=views.open_cards,
    own_event=events.describe,
    narrate=events.narrate,
    tactics=Bots,
    levels={"gentle": terms.GENTLE, **LEVELS},
    search=champion.search,
    imagine=imagine,
    solve=solutions.solve,
    chances=champion.chances,
    exact_chances=champion.exact_chances,
    narrow_down=helper.narrow_down,
    praise=recall.praise,
    inquiry=INQUIRY,
    scribe=Tensors,
    picture=PICTURE,
    has_secrets=False,
    beats=events.BEATS,
    open_past=False,
)
