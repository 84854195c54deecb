"""The awards at the end of a round, such as the one for whoever was robbed most."""

from collections import Counter

from crocgames.core.engine import journal
from crocgames.core.engine.journal import Entries
from crocgames.core.spec import Json
from crocgames.games.halloween_crocs import cards, events

# Each award with the least count that earns it, the most telling first.
LEAST = {"robbed": 2, "thief": 2, "blocker": 1, "apples": 1, "haunted": 1, "sweet-tooth": 4}
MOST_AWARDS = 3


def praise(players: int, entries: Entries) -> list[Json]:
    """Each seat's award and its count. An award needs a sole leader, and a seat gets only one."""
    counts = _count(entries)
    awards: dict[int, Json] = {}
    for award, least in LEAST.items():
        (seat, most), (_, second), *_ = [*counts[award].most_common(2), (0, 0), (0, 0)]
        if most >= least and most > second and len(awards) < MOST_AWARDS:
            awards.setdefault(seat, {"award": award, "count": most})
    untouched = set(range(players)) - counts["robbed"].keys()
    if len(untouched) == 1 and len(awards) < MOST_AWARDS:
        awards.setdefault(untouched.pop(), {"award": "untouched", "count": 0})
    return [awards.get(seat, {}) for seat in range(players)]


def _count(entries: Entries) -> dict[str, Counter[int]]:
    counts: dict[str, Counter[int]] = {award: Counter() for award in LEAST}
    for kind, seat, other, card, *_ in journal.events_in(entries):
        if kind in (events.LOOT, events.SPILL) and cards.is_candy(card):
            counts["thief"][seat] += 1
            counts["robbed"][other] += 1
        elif kind in (events.PLAY, events.REPLAY) and cards.is_candy(card):
            counts["sweet-tooth"][seat] += 1
        elif kind in (events.PLAY, events.REPLAY) and card == cards.APPLE and other != seat:
            counts["apples"][seat] += 1
        elif kind == events.BLOCK:
            counts["blocker"][seat] += 1
        elif kind == events.SKIP:
            counts["haunted"][seat] += 1
    return counts
