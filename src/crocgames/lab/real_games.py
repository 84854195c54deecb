"""Counts games that were really played, in groups of the same rules, players and company."""

import hashlib
import json
from array import array
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from crocgames.config import record_lines
from crocgames.config.record_lines import Line
from crocgames.core import contract
from crocgames.core.game import Game, steps
from crocgames.core.reveal import reveal_secrets
from crocgames.core.stats.measures import Statistics
from crocgames.games import registry
from crocgames.lab import estimates, figures
from crocgames.lab.figures import Figures
from crocgames.lab.totals import Totals, of_rows

# A longer wait for one move was a break, and counts as this long.
LONGEST_MOVE = 120
# A seat for which a stand-in or the clock made more moves counts as a bot's.
MOST_PLAYED_FOR = 2
# A game counts as timed if it has at most so many unknown times for each known one.
MOST_UNKNOWN = 1 / 5
# A game whose rolls and draws are less likely than this does not happen twice.
NEVER_TWICE = 1e-9
ROWS_AT_ONCE = 200
MORE_COLUMNS = [("tenths of seconds", "timed"), ("people won", "people")]


class Company(Enum):
    """Who sat at the table. The values begin the kinds of their figures in JSON and CSV."""

    PEOPLE = "people"
    MIXED = "mixed"
    UNKNOWN = "unknown"
    BOTS = "bots"

    @property
    def title(self) -> str:
        return {
            "people": "people",
            "mixed": "people with bots",
            "unknown": "unknown players",
            "bots": "bots alone",
        }[self.value]


@dataclass
class Group:
    game: Game
    """Seat 0 starts in it, and each game's seats are turned to match."""
    company: Company
    games: int = 0
    rows: "array[int]" = field(default_factory=lambda: array("i"))
    earlier: Totals | None = None

    def add(self, row: "array[int]") -> None:
        if self.games and self.games % ROWS_AT_ONCE == 0:
            self.earlier, self.rows = self._totals(), array("i")
        self.rows += row
        self.games += 1

    @cached_property
    def figures(self) -> Figures:
        totals = self._totals()
        tenths = estimates.mean(totals, *MORE_COLUMNS[0])
        minutes = tenths and tenths * (1 / 600)
        found = figures.of_totals(totals, self.game, _statistics(self.game), minutes)
        won = figures.wins(totals, *MORE_COLUMNS[1])
        if not (won and self.company is Company.MIXED):
            return found
        gain = won - estimates.exactly(1 / self.game.players)
        return replace(found, gains={"skill": {"person": gain}})

    def _totals(self) -> Totals:
        latest = of_rows(self.rows, _statistics(self.game), self.game.players, MORE_COLUMNS)
        return self.earlier + latest if self.earlier else latest


class RealGames:
    def __init__(self, path: Path, game: str | None, players: Container[int] | None) -> None:
        """None takes every game, or every player count."""
        self._game, self._players = game, players
        self._groups: dict[str, dict[tuple[int, Company], Group]] = {}
        self._seen: set[bytes] = set()
        self.unfinished = self.not_asked_for = self.repeated = self.alike = 0
        record_lines.read(path, self._take)

    @property
    def rule_sets(self) -> list[list[Group]]:
        """The groups of each, by players and company. The most played comes first."""
        order = [*Company]
        sets = (
            sorted(groups.values(), key=lambda g: (g.game.players, order.index(g.company)))
            for groups in self._groups.values()
        )
        return sorted(sets, key=lambda groups: -sum(group.games for group in groups))

    def _take(self, line: Line) -> None:
        record = line.record
        players = len(record.players)
        game, rules, first = _settled(record.game, players, json.dumps(record.options))
        if self._game not in (None, game.name) or (self._players and players not in self._players):
            self.not_asked_for += 1
            return
        company, people = _company(game, line)
        if (row := _row(game, first, line, people)) is None:
            self.unfinished += 1
            return
        if self._is_repeated(game, line):
            self.repeated += 1
            return
        groups = self._groups.setdefault(rules, {})
        if (players, company) not in groups:
            turned = registry.seated(game.name, players, game.options | {"first": 0})
            groups[players, company] = Group(turned, company)
        groups[players, company].add(row)

    def _is_repeated(self, game: Game, line: Line) -> bool:
        """Names are no guide, since an export may leave them out."""
        played = [game.name, game.players, game.options, line.record.moves]
        has_same_moves = self._was_seen(played)
        has_same_times = any(line.seconds or ()) and self._was_seen([played, line.seconds])
        if not has_same_moves:
            return False
        if has_same_times or not _may_happen_twice(game, line):
            return True
        self.alike += 1
        return False

    def _was_seen(self, what: object) -> bool:
        digest = hashlib.blake2b(json.dumps(what).encode(), digest_size=12).digest()
        was_seen = digest in self._seen
        self._seen.add(digest)
        return was_seen


def _may_happen_twice(game: Game, line: Line) -> bool:
    state, likelihood = game.new_state(), 1.0
    notation = contract.spec_of(game).notation
    for move in map(notation.read, line.record.moves):
        if (likelihood := likelihood * state.odds().get(move, 1)) < NEVER_TWICE:
            return False
        state.apply(move)
    return True


@lru_cache(maxsize=256)
def _settled(name: str, players: int, options: str) -> tuple[Game, str, int]:
    """The game, a key for its rules whoever starts, and the seat that does."""
    game = registry.seated(name, players, json.loads(options))
    complete = game.options
    first = complete.pop("first")
    return game, json.dumps([name, complete]), first


def _statistics(game: Game) -> Statistics[Any]:
    spec = contract.spec_of(game)
    return spec.require(spec.statistics, "measures for the lab")


def _company(game: Game, line: Line) -> tuple[Company, list[int]]:
    """With the seats that people played, or may have."""
    if line.bots is None:
        return Company.UNKNOWN, [*range(game.players)]
    helped = Counter[int | None]()
    if len(line.played_for) > MOST_PLAYED_FOR:
        state = game.new_state()
        actors = [state.actor, *(each.actor for each in steps(state, line.record.moves))]
        helped.update(actors[index] for index in line.played_for)
    people = [s for s, bot in enumerate(line.bots) if bot is None and helped[s] <= MOST_PLAYED_FOR]
    if len(people) == game.players:
        return Company.PEOPLE, people
    return Company.MIXED if people else Company.BOTS, people


def _row(game: Game, first: int, line: Line, people: list[int]) -> "array[int] | None":
    """None for a game that did not end."""
    state = game.new_state()
    counter = _statistics(game).counter(reveal_secrets(state).position, 1)
    counter.start_game(0)
    counter.watched = sum(1 << seat for seat in people)
    for _ in steps(state, line.record.moves):
        counter.count_move()
    if state.actor is not None:
        return None
    row, shares = counter.rows[: -game.players], counter.rows[-game.players :]
    row += shares[first:] + shares[:first]
    row.extend(_time(line))
    row.extend([sum(shares[seat] for seat in people), len(people)])
    return row


def _time(line: Line) -> tuple[int, bool]:
    """Tenths of seconds, and whether they are known. A few unknown moves count as average ones."""
    if line.seconds is None:
        return 0, False
    spent = [min(time, LONGEST_MOVE) for time in line.seconds if time]  # Chance takes none.
    unknown = line.seconds.count(None)
    if unknown > MOST_UNKNOWN * len(spent):
        return 0, False
    return round(10 * sum(spent) * (1 + unknown / max(len(spent), 1))), True
