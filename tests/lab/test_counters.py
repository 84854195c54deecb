"""The compiled counts equal a count made from views and events alone."""

from collections import Counter
from itertools import pairwise

import crocgames
from crocgames.core.contract import spec_of
from crocgames.core.engine import constants
from crocgames.core.reveal import reveal_secrets
from crocgames.core.stats import card_columns, columns
from crocgames.games.halloween_crocs import deck
from tests.support.seeds import seeded

SMALL = {"candy1": 6, "candy4": 3, "apple": 2, "zombie": 1, "werewolf": 3, "pirate": 1, "mummy": 1}
WATCHED = (0, 2)


def leaders(scores):
    return {seat for seat, score in enumerate(scores) if score == max(scores)}


def recount(steps, last):
    """Each step is the view, events and legal moves after a move."""
    by_turn = {0: set(range(last.game.players))}
    for view, _, _ in steps:
        by_turn.setdefault(view["turns"], leaders(view["scores"]))
    alone = [seats for seats in by_turn.values() if len(seats) == 1]
    end, winners = last.view(None), set(last.winners())
    slots = last.game.options["slots"]
    full = [s for s, row in enumerate(end["slots"]) if len(row) == slots and "apple" not in row]
    plays = [(events, moves) for view, events, moves in steps if view["phase"] == "play"]
    return {
        "games": 1,
        "turns": end["turns"],
        "ties": len(winners) > 1,
        "lead_changes": sum(before != after for before, after in pairwise(alone)),
        "comebacks": not winners & by_turn[end["turns"] // 2],
        "turn_limit": last.ended_by == "turn_limit",
        "subject": (1 in winners) * constants.WIN // len(winners),
        "reshuffle": any(e["type"] == "reshuffle" for _, events, _ in steps for e in events),
        "empty_deck": any(events[-1]["type"] == "turn" for events, _ in plays),
        "filled": bool(full),
        "ender_loses": bool(set(full) - winners),
        "apple_wipes": any(p and not s for p, s in zip(end["points"], end["scores"], strict=True)),
        "nothing_playable": sum(not any("play" in str(m) for m in moves) for _, moves in plays),
    }


def recount_cards(seen, last):
    """From what each watched seat saw itself do."""
    counted, winners = Counter(), last.winners()
    for seat in WATCHED:
        own = [event for event in seen if event["seat"] == seat and "card" in event]
        for event in own[: last.game.options["hand_size"]]:
            counted[f"dealt {event['card']}"] += 1
            counted[f"won with {event['card']}"] += (
                (seat in winners) * constants.WIN // len(winners)
            )
        for event in own:
            counted[f"got {event['card']}"] += event["type"] in ("deal", "draw", "fetch", "snatch")
            counted[f"played {event['card']}"] += event["type"] in ("play", "block")
        counted.update(f"held {card}" for card in last.view(seat)["hand"])
    cards = spec_of(last.game).statistics.cards
    return {column: counted[column] for column in card_columns.of_cards(cards)}


def test_every_column_counts_what_it_says():
    usual = crocgames.load("halloween-crocs", players=3, turn_limit=40)
    small = crocgames.load("halloween-crocs", players=3, turn_limit=40, deck=SMALL)
    rules = {"slots": 4, "apple_penalty": 3, "free_discard": True, "catch_up": 2}
    rules["deck"] = {card: copies or 3 for card, copies in deck.DEFAULT.items()}
    varied = crocgames.load("halloween-crocs", players=3, turn_limit=40, **rules)
    statistics, rng, met = spec_of(usual).statistics, seeded(1), Counter()
    for game in [usual, small, varied] * 200:
        state, steps, seen = game.new_state(), [], []
        game_counter = statistics.counter(reveal_secrets(state).position, 1)
        game_counter.start_game(1)
        game_counter.watched = sum(1 << seat for seat in WATCHED)
        while state.actor is not None:
            state.apply(state.random_move(rng))
            game_counter.count_move()
            steps.append((state.view(None), state.events(None), state.moves()))
            seen += [e for s in WATCHED for e in state.events(s) if e.get("seat") == s]
        counted = dict(zip([*columns.NAMES, *statistics.columns], game_counter.rows, strict=False))
        assert counted == recount(steps, state) | recount_cards(seen, state)
        met += counted
    assert met.keys() == counted.keys()
