"""A saved game or tournament: read from a file's bytes, checked, and gone through again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from crocgames.core import contract, record_text, tournament
from crocgames.core import record as records
from crocgames.core.engine import constants
from crocgames.core.errors import InvalidRecord, Mistake
from crocgames.core.game import State, play_through, steps
from crocgames.core.reveal import reveal_secrets
from crocgames.core.spec import Json
from crocgames.games import registry

# A round of 10,000 turns takes about 1 MB.
MAX_BYTES = 4_000_000
# More than a tournament has, since release 0.1.0 let one with a target run on.
MAX_ROUNDS = 1000


@dataclass(frozen=True)
class Replay:
    record: records.Record
    last: State

    def states(self) -> Iterator[State]:
        """One state, as it stands after each move."""
        return steps(self.last.game.new_state(), self.record.moves)

    def choices(self) -> Iterator[tuple[State, str]]:
        """One state, as it stands before each move, with that move."""
        state = self.last.game.new_state()
        for move in self.record.moves:
            yield state, move
            state.apply(move)

    def steps(self) -> Iterator[tuple[State, list[Json]]]:
        """The game as a table shows it: it halts whenever a seat must act, and at the end."""
        events: list[Json] = []
        if (
            opening := self.last.game.new_state()
        ).actor != constants.CHANCE or not self.record.moves:
            yield opening, []
        for number, state in enumerate(self.states(), 1):
            events += revealed_events(state)
            if state.actor != constants.CHANCE or number == len(self.record.moves):
                yield state, events
                events = []

    def frames(self, start: int, stop: int) -> list[Json]:
        views, last = contract.spec_of(self.last.game).views, reveal_secrets(self.last).position
        return [
            {
                "view": state.view(None)
                | views.revealed_view(reveal_secrets(state).position, last),
                "events": events,
            }
            for state, events in islice(self.steps(), start, stop)
        ]


def revealed_events(state: State) -> list[Json]:
    """What the latest move did, with no secret kept."""
    return contract.spec_of(state.game).describe_all(reveal_secrets(state).latest_entries)


def read(content: bytes) -> list[Replay]:
    """The rounds in a file: one for a record, or one for each in a list of them."""
    if len(content) > MAX_BYTES:
        message = f"A record can be at most {MAX_BYTES // 10**6} MB."
        raise InvalidRecord(message, reason="size", bytes=MAX_BYTES)
    data = record_text.parse(record_text.decode(content))
    if not isinstance(data, list):
        return [_check(data)]
    if not data:
        raise InvalidRecord("This tournament has no rounds.")
    if len(data) > MAX_ROUNDS:
        message = f"A tournament can have at most {MAX_ROUNDS:,} rounds, not {len(data):,}."
        raise InvalidRecord(message, reason="many_rounds", most=MAX_ROUNDS)
    rounds = []
    for number, item in enumerate(data, 1):
        try:
            rounds.append(_check(item))
        except Mistake as error:
            raise error.within(f"Round {number}", round=number) from None
    return rounds


def totals(rounds: Sequence[Replay]) -> dict[tuple[str, int], int]:
    """By name, and for namesakes by which of them it is. Unfinished rounds do not count."""
    return tournament.totals(
        dict(zip(_told_apart(replay.record.players), replay.last.scores(), strict=True))
        for replay in rounds
        if replay.last.actor is None
    )


def _told_apart(names: Sequence[str]) -> Iterator[tuple[str, int]]:
    met: Counter[str] = Counter()
    for name in names:
        met[name] += 1
        yield name, met[name]


def _check(data: object) -> Replay:
    record = records.read(data)
    return Replay(record, play_through(registry.game_of(record), record.moves))
