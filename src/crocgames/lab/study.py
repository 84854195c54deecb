"""One rule set at several player counts: the trials that it takes, and the figures they give."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from crocgames.core import contract
from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED
from crocgames.core.errors import InvalidOptions
from crocgames.core.game import Game
from crocgames.core.options import whole_number
from crocgames.core.spec import Json, Spec
from crocgames.core.stats.measures import Experiment, Treatment
from crocgames.lab import estimates, fairness, figures
from crocgames.lab.estimates import Estimate
from crocgames.lab.figures import Figures
from crocgames.lab.totals import Totals
from crocgames.lab.trials import Trial
from crocgames.simulation import lineups
from crocgames.simulation.win_shares import MAX_GAMES

USUAL_GAMES = 20_000 if COMPILED else 200
USUAL_GAMES_IN_PYTHON = 100
# There are many treatments, so each gets this part of the games.
TREATED = 1 / 5
# Where a verdict is open the games are doubled, up to this many times the first number.
MORE_GAMES = 4
NO_CHECK = "none"
# One seat's bot and everyone else's, for a game that has both.
SKILL_PAIRS = [("medium", "easy"), ("medium", "random"), ("trained", "medium"), ("trained", "easy")]

Done = Mapping[Trial, Totals]
Play = Callable[[Sequence["Study"]], Done]
Run = Callable[[Mapping[Trial, range]], Iterable[tuple[Trial, Totals]]]


@dataclass(frozen=True)
class Settings:
    """How a study is run. None leaves the choice to the game."""

    bot: str | None
    check: str | None
    """The second bot, or NO_CHECK."""
    size: int | None
    seed: int
    turn_seconds: float

    def __post_init__(self) -> None:
        if not 0.1 <= self.turn_seconds <= 600:
            raise InvalidOptions("--turn-seconds must be from 0.1 to 600.")


class Study:
    def __init__(
        self,
        name: str,
        games: Sequence[Game],
        settings: Settings,
        *,
        stage: str = "",
        with_experiments: bool = False,
        with_cards: bool = False,
        is_open: Callable[[Figures], bool] | None = fairness.is_open,
        rivals: int = 1,
    ) -> None:
        """The stage is part of the seed, so that stages play independent games.

        `with_cards` takes only the experiments that need no games of their own.
        A bot plays on while `is_open` holds for its figures, and for both bots' together.
        The seats' intervals allow for that, and for picking this study among so many `rivals`.
        """
        self.is_open, self.rivals = is_open, rivals
        self.name, self.games, self.settings = name, games, settings
        self.spec: Spec = contract.spec_of(games[0])
        self.statistics = own = self.spec.require(self.spec.statistics, "measures for the lab")
        self.catalogue = self.spec.require(self.spec.catalogue, "deck")
        self.options: Json = games[0].options
        self.measures = [*figures.MEASURES, *own.measures]
        free = [e for e in own.experiments if not any(t.levels for t in e.treatments(self.options))]
        self.experiments = (
            [_skill(self.spec), *own.experiments] if with_experiments else free * with_cards
        )
        self.bot = own.bot if settings.bot is None else settings.bot
        usual_check = own.bot if self.bot == own.check else own.check
        self.check = usual_check if settings.check is None else settings.check
        self.bots = bots = [self.bot] if self.check == NO_CHECK else [self.bot, self.check]
        lineups.check(games[0], bots)
        size = min(map(self._usual_size, bots)) if settings.size is None else settings.size
        self.size = whole_number("games", size, 2, MAX_GAMES)
        seed = f"{settings.seed} {stage}"
        self._plain = {game.players: Trial(game, self.bot, size, seed) for game in games}
        self._checks = {
            game.players: Trial(game, bot, size, f"{seed} second")
            for game in games
            for bot in bots[1:]
        }
        self._treated = {
            (game.players, experiment.key, treatment.key): Trial(
                game, self.bot, _whole_rounds(size * TREATED, game.players), seed, treatment
            )
            for game in games
            for experiment in self.experiments
            for treatment in experiment.treatments(self.options)
            if treatment.levels
        }

    @property
    def title(self) -> str:
        return f"{self.spec.title} with {self.name}"

    @property
    def players(self) -> list[int]:
        return [*self._plain]

    @property
    def trials(self) -> list[Trial]:
        return [*self._plain.values(), *self._checks.values(), *self._treated.values()]

    @property
    def planned(self) -> int:
        return sum(trial.games for trial in self.trials)

    @property
    def has_our_counts(self) -> bool:
        counts = self.catalogue.counts
        return counts(self.options) == counts(Game(self.spec, self.players[0], {}).options)

    def games_left(self, done: Done) -> dict[Trial, range]:
        """The numbers of the games to play before the next look at the figures."""
        left = {}
        for trial in self.trials:
            played = done[trial].games if trial in done else 0
            if numbers := range(played, _next_look(trial.games, played)):
                left[trial] = numbers
        return left or dict(self._doubled(done))

    def figures(self, done: Done) -> list[Figures]:
        return [
            replace(found, check=self._figures_of(self._checks.get(players), done))
            for players, trial in self._plain.items()
            if (found := self._figures_of(trial, done))
        ]

    def _budget(self, players: int) -> int:
        """No more are played where even all of them could not show that the seats are fair."""
        most = self.size * MORE_GAMES
        could_tell = fairness.finest_gap(players, most) < fairness.TOLERANCE
        return most if could_tell and self.is_open else self.size

    def _doubled(self, done: Done) -> Iterator[tuple[Trial, range]]:
        if not self.is_open:
            return
        for found in filter(self.is_open, self.figures(done)):
            for bot, trials in zip(found.bots, (self._plain, self._checks), strict=False):
                if bot.games < self._budget(bot.players) and self.is_open(bot):
                    yield trials[bot.players], range(bot.games, 2 * bot.games)

    def _risk(self, players: int, games: int) -> float:
        """The last look takes 3/4 of the risk, and each one before a quarter of the next's."""
        budget = self._budget(players)
        part = 3 / 4 * (_next_look(self.size, games) / budget) ** 2 if budget > self.size else 1
        return part / self.rivals

    def _figures_of(self, trial: Trial | None, done: Done) -> Figures | None:
        if not trial or trial not in done or not (turns := estimates.mean(done[trial], "turns")):
            return None
        minutes, players = turns * (self.settings.turn_seconds / 60), trial.game.players
        risk = self._risk(players, turns.games)
        found = figures.of_totals(done[trial], trial.game, self.statistics, minutes, risk)
        gains = {each.key: dict(self._gains(done, trial, each)) for each in self.experiments}
        return replace(found, gains=gains, bot_number=int(trial is not self._plain[players]))

    def _gains(
        self, done: Done, trial: Trial, experiment: Experiment
    ) -> Iterator[tuple[str, Estimate]]:
        """The subject has each seat as often, so untreated it would win exactly its share."""
        players = trial.game.players
        for treatment in experiment.treatments(self.options):
            key, won = treatment.key, None
            if not treatment.levels:
                won = figures.wins(done[trial], f"won with {key}", f"dealt {key}")
            elif trial is self._plain[players]:
                totals = done.get(self._treated[players, experiment.key, key])
                won = figures.wins(totals, "subject") if totals else None
            if won:
                yield key, won - estimates.exactly(1 / players)

    def _usual_size(self, bot: str) -> int:
        if not all(lineups.policy_for(game, [bot]) for game in self.games):
            return USUAL_GAMES_IN_PYTHON
        return USUAL_GAMES // (4 if self.spec.bots.level(bot) == constants.TRAINED else 1)


def play(studies: Sequence[Study], done: dict[Trial, Totals], run: Run) -> Done:
    """Adds to `done` until no study wants more games."""
    while left := {t: games for each in studies for t, games in each.games_left(done).items()}:
        for trial, totals in run(left):
            done[trial] = done[trial] + totals if trial in done else totals
    return done


def _next_look(first: int, played: int) -> int:
    return first if played <= first else _next_look(2 * first, played)


def _skill(spec: Spec) -> Experiment:
    levels = spec.bots.levels
    return Experiment(
        key="skill",
        title="How much skill matters",
        method="One better bot sits among worse ones, and takes each seat in turn. Easy is a "
        "casual player, medium a careful one, and trained the strongest. A bot's style may gain "
        "more among careful players than among erratic ones.",
        treatments=lambda options: [
            Treatment(
                f"{one}_among_{others}",
                f"{one} among {others} players",
                (levels[one], levels[others]),
            )
            for one, others in SKILL_PAIRS
            if {one, others} <= levels.keys()
        ],
        subject="Playing like {}",
    )


def _whole_rounds(games: float, players: int) -> int:
    """So that the subject has each seat as often."""
    return max(round(games / players), 1) * players
