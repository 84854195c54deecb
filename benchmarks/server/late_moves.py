"""What a move costs the server early and late in a game of 1,000 turns, short of its sockets."""

import random
import statistics
import time

from crocgames.tables import play, seating
from crocgames.tables.snapshots import Telling

GAMES = 20
# Apples soon fill the slots, so only the turn limit ends a game.
DECK = {"candy1": 5, "apple": 30, "mummy": 25, "frankenstein": 10, "ghost": 10, "bat": 10}
# Each covers two trips through the deck, since the pile grows and shrinks with them.
STRETCHES = {"turns 100 to 200": range(100, 200), "turns 900 to 1,000": range(900, 1000)}


def time_a_game(rng: random.Random, spent: dict[tuple[str, str], list[float]]) -> None:
    wishes = [seating.SeatWish("here")] * 4
    table = seating.open_table(
        "device",
        "halloween-crocs",
        {"deck": DECK},
        wishes,
        start="full",
        tournament=None,
        pace=0,
        clock=None,
    ).table
    while table.state is not None and table.actor is not None:
        turns, move = table.state.view()["turns"], str(table.state.random_move(rng))
        started = time.perf_counter()
        table.state.game.bot("medium", 1).choose(table.state.observe(table.actor))
        thought = time.perf_counter()
        change = play.make(table, table.version, move)
        telling = Telling(change)
        for seat in range(4):
            telling.snapshot(b"", [seat])
        moved = time.perf_counter()
        table = change.table
        for name, stretch in STRETCHES.items():
            if turns in stretch:
                spent.setdefault(("a move and four snapshots", name), []).append(moved - thought)
                spent.setdefault(("a bot's thinking", name), []).append(thought - started)


def main() -> None:
    rng = random.Random(1)
    spent: dict[tuple[str, str], list[float]] = {}
    for _ in range(GAMES):
        time_a_game(rng, spent)
    print()
    for (work, stretch), seconds in sorted(spent.items()):
        print(f"{work:<28}{stretch:<20}{statistics.median(seconds) * 1e6:6.0f} µs")


if __name__ == "__main__":
    main()
