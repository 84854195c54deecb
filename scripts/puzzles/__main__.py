"""Collects a varied set of puzzles, and writes it."""

import json
from collections import Counter
from functools import partial
from itertools import count
from multiprocessing import Pool
from pathlib import Path

from crocgames.core.spec import Json
from scripts.puzzles.candidates import puzzle_of

ROOT = Path(__file__).parents[2]
FILE = ROOT / "src/crocgames/web/games/halloween-crocs/pages/puzzles.json"
# The moves that led to each puzzle, from which the tests check it.
GAMES = ROOT / "tests/engine/puzzle_games.txt"
DAILY, EXTRA = 366, 84
# So that the same idea does not come every day.
MOST_OF_A_KIND = (DAILY + EXTRA) // 4
BATCH = 200


def mine() -> list[Json]:
    by_kind: dict[str, list[Json]] = {}
    with Pool() as pool:
        for start in count(0, BATCH):
            enough = {kind for kind, found in by_kind.items() if len(found) >= MOST_OF_A_KIND}
            games = range(start, start + BATCH)
            for puzzle in filter(None, pool.map(partial(puzzle_of, enough), games, 1)):
                by_kind.setdefault(puzzle.pop("kind"), []).append(puzzle)
            counts = Counter({kind: len(found) for kind, found in by_kind.items()})
            print(f"{counts.total()} from {games.stop:,} games: {dict(counts)}", flush=True)
            if counts.total() >= DAILY + EXTRA:
                break
    # Each kind is spread evenly through the year.
    places = [
        ((index + 0.5) / len(found), kind, puzzle)
        for kind, found in by_kind.items()
        for index, puzzle in enumerate(found)
    ]
    return [puzzle for *_, puzzle in sorted(places, key=lambda each: each[:2])][: DAILY + EXTRA]


def write(puzzles: list[Json]) -> None:
    """A puzzle a line, so that a change can be read."""
    GAMES.write_text("".join(f"{puzzle.pop('played')}\n" for puzzle in puzzles), "utf-8")
    lines = [json.dumps(puzzle, separators=(",", ":")) for puzzle in puzzles]
    daily, extra = ",\n".join(lines[:DAILY]), ",\n".join(lines[DAILY:])
    FILE.write_text(f'{{"daily":[\n{daily}\n],"extra":[\n{extra}\n]}}\n', "utf-8")


if __name__ == "__main__":
    write(mine())
