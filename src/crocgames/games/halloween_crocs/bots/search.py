"""`hard`: it tries the network's best few moves, with hands that agree with all it has seen."""

import random
from collections import Counter
from collections.abc import Callable
from functools import cache

from crocgames.core.bots.search import Estimate
from crocgames.core.engine import constants, journal
from crocgames.core.engine.journal import Entries
from crocgames.core.engine.position import COMPILED
from crocgames.games.halloween_crocs import cards, moves, phases
from crocgames.games.halloween_crocs.bots import hidden_cards, unlikely_cards
from crocgames.games.halloween_crocs.bots.playouts import HalloweenSearch
from crocgames.games.halloween_crocs.bots.trained import sizes, weights
from crocgames.games.halloween_crocs.bots.trained.evidence import Evidence
from crocgames.games.halloween_crocs.bots.trained.network import Network
from crocgames.games.halloween_crocs.rules import Rules

# A decision gets so many playouts, divided by one more than the seats.
PLAYOUTS = 1800
# The gain from search shrinks with more seats, and at eight it can only just be measured.
MOST_SEATS = 8
# A playout is judged at the searcher's first choice after so many turns.
DEPTH = 3
CANDIDATES = 3
# Each point of the network's score adds this to a move's chance of winning in the playouts.
SCORE_WORTH = 0.008
# A move that scores this many points less than the best is not tried.
HOPELESS = 6
HISTORIES = 6
# The most events to follow over all histories, so a long round gets fewer histories.
ENTRIES_FOLLOWED = 3000
# The turns played out for a whole chart, and the most playouts for one of its points.
CHART_TURNS, MOST_PLAYOUTS = 200_000 if COMPILED else 1200, 1000

Histories = list[list[hidden_cards.Pool]]
Guesses = tuple[Histories, Counter[tuple[int, int]]]


def best_move(seen: Rules, entries: Entries, key: int) -> int:
    network = Network(weights.shipped(), seen)
    network.evidence.on_entries(entries)
    scores = {move: score / sizes.ONE for move, score in network.scored_moves().items()}
    guessed = cache(lambda: guesses(seen, entries, key))  # Many decisions need none.
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    ranked = (_without_doomed_reapers(ranked, seen, guessed) or ranked)[:CANDIDATES]
    tried = [move for move in ranked if scores[move] > scores[ranked[0]] - HOPELESS]
    # An answer to a theft is always searched. A quick one would reveal that it has no blocker.
    is_settled = len(tried) == 1 and seen.phase != phases.ANSWER
    if is_settled or not COMPILED or seen.players > MOST_SEATS:
        return tried[0]
    search = guessing_search(seen, network.evidence, guessed(), key, DEPTH)
    playouts = PLAYOUTS // (seen.players + 1) // len(tried)
    chances = search.compare(seen.actor, tried, playouts).chances
    worths = [each + SCORE_WORTH * scores[move] for move, each in zip(tried, chances, strict=True)]
    return tried[worths.index(max(worths))]


def guesses(seen: Rules, entries: Entries, key: int) -> Guesses:
    """Where the unseen cards may be, and which of them each seat probably lacks."""
    if len(entries) > hidden_cards.MAX_EVENTS:
        return [[hidden_cards.one_pool(seen)]], Counter()
    events = [*map(journal.unpack, entries)]
    count = max(min(HISTORIES, ENTRIES_FOLLOWED // len(events)), 1)
    histories = hidden_cards.pools(seen, events, count, random.Random(key))
    return histories, unlikely_cards.unlikely(events, seen.hand_sizes)


def guessing_search(
    seen: Rules, evidence: Evidence, guessed: Guesses, key: int, depth: int
) -> HalloweenSearch:
    histories, unlikely = guessed
    search = HalloweenSearch(seen, evidence, key, depth)
    search.guess(*_draw_table(histories, unlikely), len(histories))
    return search


def chart_playouts(players: int, points: int) -> int:
    return min(max(CHART_TURNS // points // (_chart_depth(players) + players), 1), MOST_PLAYOUTS)


def chances(position: Rules, entries: Entries, playouts: int) -> Estimate:
    """With all hands known, and `trained` in every seat."""
    evidence = Evidence()
    evidence.on_entries(entries)
    return HalloweenSearch(position, evidence, 0, _chart_depth(position.players)).estimate(playouts)


def _chart_depth(players: int) -> int:
    return players if COMPILED else 0


def _without_doomed_reapers(
    ranked: list[int], seen: Rules, guessed: Callable[[], Guesses]
) -> list[int]:
    """The network does not follow cards into hands, so it would attack a known Devil."""
    reapers = [
        move
        for move in ranked
        if moves.is_play(move) and seen.acts_as(moves.card_of(move)) == cards.REAPER
    ]
    doomed = [
        move
        for move in reapers
        if all(_has_a_devil(history, moves.target_of(move)) for history in guessed()[0])
    ]
    return [move for move in ranked if move not in doomed]


def _has_a_devil(history: list[hidden_cards.Pool], seat: int) -> bool:
    """It must have one if a pool has more Devils than places outside the seat's hand."""
    return any(
        pool.cards.count(cards.DEVIL) > len(pool.cards) - pool.holders.count(seat)
        for pool in history
    )


def _draw_table(
    histories: Histories, unlikely: Counter[tuple[int, int]]
) -> tuple[list[int], list[int]]:
    """The `pooled` and `draws` for `HalloweenSearch.guess`."""
    pooled: list[int] = []
    draws: list[int] = []
    for history in histories:
        left = unlikely.copy()
        for pool in history:
            for offset, seat in enumerate(pool.holders):
                avoided = [(seat, card) for card in unlikely_cards.CARDS]
                draws += seat, len(pooled) + offset, len(pool.cards) - offset
                draws += [pair[1] if left[pair] > 0 else constants.NONE for pair in avoided]
                left.subtract(avoided)
            pooled += pool.cards
    return pooled, draws
