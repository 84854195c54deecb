"""Importing this registers `kroko_loko`, `halloween_crocs` and `mini_crocs` with OpenSpiel."""

import operator
import random
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, ClassVar

from crocgames.core import contract
from crocgames.core.engine import journal
from crocgames.core.errors import InvalidOptions, quote
from crocgames.core.extras import needing
from crocgames.core.game import Game, Observation, State
from crocgames.core.options import ALL, Amount, Counts, Option, shared_options, whole_number
from crocgames.core.spec import Json, Spec
from crocgames.games import registry

with needing("openspiel"):
    import pyspiel
    from open_spiel.python.policy import Policy

import numpy as np

from crocgames.rl import common
from crocgames.rl.encoding import Encoding, Layout
from crocgames.rl.information_state import DEFAULT_HISTORY, InformationState

__all__ = ["make_bot", "make_policy"]

# Bounds on the decisions or chance moves of a turn, and of the deal before the first.
MOVES_A_TURN = 4
MOVES_BEFORE = 200
# An OpenSpiel parameter has one type, so this number stands for the word "all".
ALL_AS_A_NUMBER = -1
# It holds a whole game of any small variant.
SMALL_HISTORY = 16
MAX_SEEDS = 100_000
DECISIONS_KEPT = 10_000


class _Game(pyspiel.Game):
    spec: ClassVar[Spec]
    kind: ClassVar[Any]
    defaults: ClassVar[Json]

    def __init__(self, params: Json | None = None) -> None:
        given = self.defaults | (params or {})
        options = dict(given)
        players, recall = options.pop("players"), options.pop("recall")
        history = options.pop("history")
        for name, option in self.spec.options.items():
            if isinstance(option, Counts):
                options[name] = _counts(name, options[name]) or option.default
            elif isinstance(option, Amount) and options[name] == ALL_AS_A_NUMBER:
                options[name] = ALL
        self.rules = Game(self.spec, players, options)
        self.encoding = Encoding(self.rules, recall)
        self.layout = Layout(self.rules, recall)
        self.information_state = InformationState(self.rules, history)
        if not recall and history not in (0, self.defaults["history"]):
            raise InvalidOptions("With recall=False no moves are kept. Leave history out.")
        facts = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.actions,
            max_chance_outcomes=max(self.spec.notation.by_id) + 1,
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOVES_BEFORE + MOVES_A_TURN * options["turn_limit"],
        )
        super().__init__(self.kind, facts, given)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, kind: Any = None, params: Json | None = None) -> "_Observer":
        if isinstance(kind, dict):
            kind, params = None, kind
        if params:
            raise ValueError(f"These observers take no parameters, not {quote(params)}.")
        return _Observer(self, kind or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[str]]:
        return _load, (str(self),)


class _State(pyspiel.State):
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.state: State = game.rules.new_state()

    def current_player(self) -> int:
        actor = self.state.actor  # Chance has the same number in both.
        return int(pyspiel.PlayerId.TERMINAL) if actor is None else actor

    def _legal_actions(self, player: int) -> list[int]:
        actions = self.get_game().layout.actions[player]
        return sorted(actions[move] for move in self.state.moves())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(int(move), odds) for move, odds in self.state.odds().items()]

    def _apply_action(self, action: int) -> None:
        self.state.apply(self._action_to_string(self.current_player(), action))

    def _action_to_string(self, player: int, action: int) -> str:
        if player < 0:
            return str(contract.spec_of(self.state.game).notation.by_id.get(action, action))
        return str(self.get_game().encoding.move(player, action))

    def is_terminal(self) -> bool:
        return self.state.actor is None

    def returns(self) -> list[float]:
        return common.rewards(self.state)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        game, by_text = self.get_game(), contract.spec_of(self.state.game).notation.by_text
        sampled = _State(game)
        for text in self.state.observe(player).sample(random.Random(sampler())).record()["moves"]:
            actor, move = sampled.current_player(), by_text[text]
            sampled.apply_action(int(move) if actor < 0 else game.layout.actions[actor][move])
        return sampled

    def __str__(self) -> str:
        return ", ".join(self.state.record()["moves"])


class _Observer:
    """With perfect recall, its string lists a seat's events and its tensor holds the moves.

    A game with `recall=False` has none: its information state is the observation.
    """

    def __init__(self, game: _Game, kind: Any) -> None:
        self._encoding: Encoding = game.encoding
        self._layout: Layout = game.layout
        self._information_state: InformationState = game.information_state
        self._recalls: bool = kind.perfect_recall and game.layout.recall
        self._is_private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS or not kind.public_info:
            raise ValueError("An observer sees what is public, and one seat's secrets or none.")
        parts = game.information_state if self._recalls else game.encoding
        self.tensor = np.zeros(parts.size, np.float32)
        self.dict = parts.fields(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = self._tensor_of(state, player)

    def string_from(self, state: _State, player: int) -> str:
        if self._recalls:
            viewer, spec = player if self._is_private else None, contract.spec_of(state.state.game)
            told = (_told(spec, each) for each in contract.entries_since(state.state, 0, viewer))
            return f"seat {viewer}{''.join(told)}"
        fields = self._encoding.fields(self._tensor_of(state, player))
        return "\n".join(
            f"{name} {' '.join(f'{x:g}' for x in fields[name].flat)}" for name in fields
        )

    def _tensor_of(self, state: _State, player: int) -> Any:
        if self._recalls:
            return self._information_state.tensor(state.state, player, self._is_private)
        tensor = self._encoding.tensor(state.state.observe(player))
        return tensor if self._is_private else tensor * ~self._layout.is_secret


def make_bot(game: Any, player_id: int, level: str, seed: int | None = None) -> Any:
    """A built-in level as a `pyspiel.Bot`. Without a seed it gets a random one."""
    last = _ours(game).num_players() - 1
    return _Bot(game, whole_number("player_id", player_id, 0, last), level, seed)


def make_policy(game: Any, level: str, seeds: int = 100) -> Any:
    """A built-in level as a `Policy`: how often it takes each action, over so many seeds."""
    return _Policy(_ours(game), level, whole_number("seeds", seeds, 1, MAX_SEEDS))


def _ours(game: Any) -> _Game:
    if not isinstance(game, _Game):
        raise InvalidOptions(f"These bots play the games of crocgames, not {quote(game)}.")
    return game


def _observed(state: _State, seat: int, rules: Game) -> Observation:
    if not isinstance(state, _State) or state.state.game != rules:
        raise InvalidOptions("This bot was made for another game, or other options.")
    return state.state.observe(seat)


class _Bot(pyspiel.Bot):
    """It reads only its seat's observation, and so need not be told of the others' moves."""

    def __init__(self, game: _Game, seat: int, level: str, seed: int | None) -> None:
        super().__init__()
        self._rules: Game = game.rules
        self._encoding: Encoding = game.encoding
        self._seat = seat
        self._level = level
        self._seeds = random.Random(None if seed is None else operator.index(seed))
        self.restart()

    def restart(self) -> None:
        """With one seed throughout, it would make the same random choices in every game."""
        self._bot = self._rules.bot(self._level, self._seeds.getrandbits(64))

    def restart_at(self, state: _State) -> None:
        self.restart()

    def player_id(self) -> int:
        return self._seat

    def step(self, state: _State) -> int:
        seen = _observed(state, self._seat, self._rules)
        return self._encoding.action(self._seat, self._bot.choose(seen))

    def provides_policy(self) -> bool:
        return True

    def get_policy(self, state: _State) -> list[tuple[int, float]]:
        """Until it is restarted, its choice follows from the state."""
        return [(self.step(state), 1.0)]

    def step_with_policy(self, state: _State) -> tuple[list[tuple[int, float]], int]:
        action = self.step(state)
        return [(action, 1.0)], action


class _Policy(Policy):
    """With one seed, a best reply could foresee the level's random choices."""

    def __init__(self, game: _Game, level: str, seeds: int) -> None:
        super().__init__(game, list(range(game.num_players())))
        self._bots = [game.rules.bot(level, seed) for seed in range(seeds)]
        self._recalled = lru_cache(DECISIONS_KEPT)(self._probabilities)

    def action_probabilities(self, state: _State, player_id: int | None = None) -> dict[int, float]:
        seat = state.current_player() if player_id is None else player_id
        return dict(self._recalled(_observed(state, seat, self.game.rules)))

    def _probabilities(self, seen: Observation) -> dict[int, float]:
        actions = self.game.layout.actions[seen.seat]
        if len(seen.moves) < 2:
            return {actions[move]: 1.0 for move in seen.moves}
        chosen = Counter(bot.choose(seen) for bot in self._bots)
        return {actions[move]: chosen[move] / len(self._bots) for move in seen.moves}


@cache
def _told(spec: Spec, packed: int) -> str:
    events = map(spec.describe, journal.events_in([packed]))
    return "".join(f"; {' '.join(map(str, event.values()))}" for event in events)


def _load(text: str) -> Any:
    """Unpickling this imports the module, so that another process knows the games too."""
    return pyspiel.load_game(text)


def _counts(name: str, text: str) -> dict[str, int]:
    """OpenSpiel's parameters are flat, and its commas and equals signs are taken."""
    pairs = [word.partition(":") for word in text.split()]
    counts = {card: int(count) for card, _, count in pairs if count.isdecimal()}
    if len(counts) != len(pairs):
        raise InvalidOptions(f"{name} names each card once, as CARD:N CARD:N, not {quote(text)}.")
    return counts


def _parameters(spec: Spec, given: Json, history: int) -> Json:
    options = {**shared_options(spec.players[0]), **spec.options}
    defaults = {name: _default(option, given.get(name)) for name, option in options.items()}
    return {"players": spec.players[0], "recall": True, "history": history, **defaults}


def _default(option: Option, given: Any) -> object:
    if isinstance(option, Counts):
        return " ".join(f"{card}:{count}" for card, count in (given or {}).items())
    value = option.default if given is None else given
    return ALL_AS_A_NUMBER if isinstance(option, Amount) and value == ALL else value


def _game_type(spec: Spec, name: str, title: str, defaults: Json) -> Any:
    kinds = pyspiel.GameType
    secrecy = kinds.Information
    return kinds(
        short_name=name.replace("-", "_"),
        long_name=title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=secrecy.IMPERFECT_INFORMATION
        if spec.has_secrets
        else secrecy.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=spec.players[-1],
        min_num_players=spec.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults,
    )


def _register(spec: Spec, name: str, title: str, defaults: Json) -> None:
    kind = _game_type(spec, name, title, defaults)
    # A class, since OpenSpiel releases what it is given after Python has shut down.
    members = {"spec": spec, "kind": kind, "defaults": defaults}
    pyspiel.register_game(kind, type("Game", (_Game,), members))


for _spec in registry.SPECS.values():
    _register(_spec, _spec.name, _spec.title, _parameters(_spec, {}, DEFAULT_HISTORY))
    for _title, _options in _spec.small_variants.items():
        _name = _title.lower().replace(" ", "-")
        _register(_spec, _name, _title, _parameters(_spec, _options, SMALL_HISTORY))
