"""Plays the games of a schedule. A bot that fails forfeits that game, and the rest go on."""

import random
from collections.abc import Callable, Generator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from crocgames.core import record
from crocgames.core.engine import constants
from crocgames.core.engine.notation import Move
from crocgames.core.errors import InvalidOptions
from crocgames.core.game import State
from crocgames.core.spec import Json
from crocgames.simulation import bot_process, lineups, own_bots
from crocgames.simulation.arena.schedule import Schedule
from crocgames.simulation.win_shares import OTHER_GAMES_A_JOB
from crocgames.simulation.workers import Workers

QUICK_GAMES_A_JOB = 20
MIN_TIME_LIMIT, MAX_TIME_LIMIT = 0.001, 86_400


@dataclass(frozen=True)
class Forfeit:
    seat: int
    seed: int
    error: str


@dataclass
class Timing:
    moves: int = 0
    seconds: float = 0
    longest: float = 0

    def add(self, other: "Timing") -> None:
        self.moves += other.moves
        self.seconds += other.seconds
        self.longest = max(self.longest, other.longest)


@dataclass(frozen=True)
class Result:
    """Of one game. Each list is by seat."""

    number: int
    bots: list[int]
    shares: list[int]
    timings: list[Timing]
    met_turn_limit: bool
    forfeit: Forfeit | None
    record: Json | None
    """A forfeited game always has one, which stops before the move that failed."""


@dataclass(frozen=True)
class RoundRobin:
    schedule: Schedule
    time_limit: float
    """Seconds for each move of a user's bot. Levels have none, so a busy machine cannot matter."""
    with_records: bool = False

    def __post_init__(self) -> None:
        if not MIN_TIME_LIMIT <= self.time_limit <= MAX_TIME_LIMIT:
            raise InvalidOptions(
                f"The time limit must be from {MIN_TIME_LIMIT} to {MAX_TIME_LIMIT:,} seconds, "
                f"not {self.time_limit:g}."
            )
        lineups.check(self.schedule.game, self._levels)

    def results(self, workers: Workers) -> Generator[Result, None, None]:
        """In the order in which they are done."""
        is_quick = self._prepare_levels() and len(self._levels) == len(self.schedule.bots)
        size = QUICK_GAMES_A_JOB if is_quick else OTHER_GAMES_A_JOB
        numbers = range(self.schedule.games)
        play = partial(self._play_all, workers.run)
        jobs = (partial(play, numbers[start : start + size]) for start in numbers[::size])
        for done in workers.results(jobs):
            yield from done

    @property
    def _levels(self) -> list[str]:
        return [bot for bot in self.schedule.bots if not own_bots.is_own(bot)]

    def _prepare_levels(self) -> bool:
        """Loads what they need, lest that count as a move's time. True if none of them searches."""
        policies = [lineups.policy_for(self.schedule.game, [level]) for level in self._levels]
        return None not in policies

    def _play_all(self, run: str, numbers: range) -> list[Result]:
        self._prepare_levels()
        schedule = self.schedule
        names = {schedule.bots[bot] for number in numbers for bot in schedule.bots_by_seat(number)}
        with ExitStack() as stack:
            processes = {
                name: stack.enter_context(bot_process.borrowed(run, name, self.time_limit))
                for name in filter(own_bots.is_own, names)
            }
            seater = partial(lineups.seat_among, processes)
            return [self._play(number, seater) for number in numbers]

    def _play(self, number: int, seater: lineups.Seater) -> Result:
        schedule = self.schedule
        bots, luck = schedule.bots_by_seat(number), f"{schedule.seed} {schedule.deal_of(number)}"
        seated = lineups.seated_bots([schedule.bots[bot] for bot in bots], luck, seater)
        state, timings = schedule.game.new_state(), [Timing() for _ in bots]
        forfeit = _play_out(state, _chance(state, luck), seated, timings)
        if forfeit:
            winners = [seat for seat, bot in enumerate(bots) if bot != bots[forfeit.seat]]
        else:
            winners = state.winners()
        return Result(
            number,
            bots,
            [constants.WIN // len(winners) * (seat in winners) for seat in range(len(bots))],
            timings,
            state.ended_by == "turn_limit",
            forfeit,
            self._record(state, bots, forfeit) if forfeit or self.with_records else None,
        )

    def _record(self, state: State, bots: list[int], forfeit: Forfeit | None) -> Json:
        labels = self.schedule.labels
        written = state.record([labels[bot][-record.MAX_RECORDED_NAME :] for bot in bots])
        return {"error": forfeit.error, **written} if forfeit else written


def _play_out(
    state: State,
    chance: Callable[[], Move],
    seated: list[own_bots.SeatedBot],
    timings: list[Timing],
) -> Forfeit | None:
    moves: list[str] = []
    while (actor := state.actor) is not None:
        if actor == constants.CHANCE:
            move = str(chance())
        else:
            bot = seated[actor]
            answer = bot.answer(state, moves)
            if answer.move is None:
                return Forfeit(actor, bot.seed, str(answer.error))
            timings[actor].add(Timing(1, answer.seconds, answer.seconds))
            move = answer.move
        state.apply(move)
        moves.append(move)
    return None


def _chance(state: State, luck: str) -> Callable[[], Move]:
    """Each verb has its own random numbers, so a snatch leaves the order of the deck as it was."""
    generators: dict[str, random.Random] = {}

    def move() -> Move:
        verb = str(state.moves()[0]).partition(" ")[0]
        if verb not in generators:
            generators[verb] = random.Random(f"{verb} {luck}")
        return state.random_move(generators[verb])

    return move
