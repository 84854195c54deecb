"""The bots in the seats of a game. They play in compiled code if they can, or else in Python."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import cache, partial
from typing import TypeVar

from crocgames.core import contract
from crocgames.core.bots.policy import Policy
from crocgames.core.engine import constants
from crocgames.core.engine.notation import Move
from crocgames.core.errors import InvalidOptions
from crocgames.core.game import Game, State
from crocgames.simulation import bot_loading, bot_process, own_bots
from crocgames.simulation.bot_main import SeededBot
from crocgames.simulation.bot_process import BotProcess, NoAnswer, RemoteBot
from crocgames.simulation.own_bots import SeatedBot

Result = TypeVar("Result")
Seater = Callable[[str, int], SeatedBot]
"""Makes a bot from its name and its seed."""


def seat(game: Game, bots: Sequence[str]) -> list[str]:
    """A bot for each seat, each of which is known to exist."""
    if len(bots) not in (1, game.players):
        raise InvalidOptions(
            f"Name one bot, or one for each of the {game.players} players, not {len(bots)}."
        )
    check(game, bots)
    return list(bots) * (game.players // len(bots))


def check(game: Game, bots: Sequence[str]) -> None:
    for bot in dict.fromkeys(bots):
        if isinstance(bot, str) and own_bots.is_own(bot):
            with closing(BotProcess(bot)) as process:
                process.load()
        else:
            contract.spec_of(game).bots.level(bot)


def load_for_program(game: Game, bots: Sequence[str]) -> None:
    """As `check`, for the bots that `seat_for_program` will make."""
    check(game, [bot for bot in bots if not own_bots.is_own(bot)])
    # Modules first, since only a file can make way for another bot's modules.
    for bot in sorted(filter(own_bots.is_own, bots), key=lambda bot: ".py:" in bot):
        if not _is_imported_here(bot):
            bot_process.lasting(bot).load()


def seat_for_program(name: str, seed: int) -> SeatedBot:
    """A user's program may share objects with its bot, so the bot runs in it if it can."""
    is_here = not own_bots.is_own(name) or _is_imported_here(name)
    return SeatedBot(name, seed) if is_here else bot_process.seated(name, seed)


@cache
def _is_imported_here(name: str) -> bool:
    if bot_loading.would_clash(name):
        return False
    bot_loading.find(name)
    return True


def policy_for(game: Game, lineup: Sequence[str]) -> Policy | None:
    """What plays whole games in compiled code, unless some bot searches or is a user's."""
    if any(map(own_bots.is_own, lineup)):
        return None
    policy = contract.new_policy(game)
    ready = all(
        policy.prepare(contract.spec_of(game).bots.level(bot), wait=True) for bot in set(lineup)
    )
    return policy if ready else None


def play_job(run: str, bots: Sequence[str], job: Callable[[Seater], Result]) -> Result:
    """A user's bots run in processes of their own. If all are from one file, so does the job."""
    own = [*filter(own_bots.is_own, dict.fromkeys(bots))]
    if len({name.rpartition(":")[0] for name in own}) == 1:
        with bot_process.borrowed(run, own[0]) as process:
            try:
                return process.call(partial(job, SeededBot))
            except NoAnswer as deed:
                who = " or ".join(own)
                raise ValueError(f"A worker process died: the bot {who} {deed}.") from None
    with ExitStack() as stack:
        processes = {name: stack.enter_context(bot_process.borrowed(run, name)) for name in own}
        return job(partial(seat_among, processes))


def seat_among(processes: Mapping[str, BotProcess], name: str, seed: int) -> SeatedBot:
    return RemoteBot(processes[name], seed) if name in processes else SeatedBot(name, seed)


def seated_bots(bots: Sequence[str], seed: str, seater: Seater) -> list[SeatedBot]:
    """A bot's own seed follows from its seat, whichever bot it is."""
    seeds = random.Random(f"bots {seed}")
    return [seater(bot, seeds.getrandbits(32)) for bot in bots]


def play_in_python(
    state: State, bots: Sequence[str], seed: str, chance: Callable[[], Move], seater: Seater
) -> Iterator[None]:
    """Pauses after each move."""
    seated = seated_bots(bots, seed, seater)
    played: list[str] = []
    while (actor := state.actor) is not None:
        move = chance() if actor == constants.CHANCE else seated[actor].move(state, played)
        state.apply(move)
        played.append(str(move))
        yield
