"""A terminal game and its file: a record, with `bots` added to say who holds each seat."""

import json
import shlex
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex

from crocgames.analysis import replays
from crocgames.cli import files
from crocgames.cli import game_options as flags
from crocgames.core import contract, record_text
from crocgames.core.errors import InvalidOptions
from crocgames.core.game import State
from crocgames.core.record import MAX_NAME
from crocgames.core.spec import Json
from crocgames.games import registry
from crocgames.simulation import lineups, own_bots

UNFINISHED = "unfinished-"


@dataclass
class Saved:
    state: State
    names: list[str]
    bots: list[str | None]
    """None is a person."""
    path: Path
    is_ours: bool
    """Whether we chose the path."""

    def keep(self, state: State) -> None:
        """A move counts once it is on disk, with the luck that followed it."""
        files.write(self.path, json.dumps(state.record(self.names) | {"bots": self.bots}))
        self.state = state

    def finish(self) -> None:
        if self.is_ours:
            self.path = self.path.rename(self.path.with_name(self.path.name[len(UNFINISHED) :]))

    def resume_command(self) -> str:
        own = [bot for bot in self.bots if bot and own_bots.is_own(bot)]
        words = ["crocgames", "play", self.state.game.name, "--resume"]
        words += [] if self.is_ours else ["--file", str(self.path)]
        return shlex.join([*words, "--bots", ",".join(own)] if own else words)


def begin(
    name: str,
    players: int | None,
    options: Json,
    people: list[str],
    bots: list[str],
    file: Path | None,
) -> Saved:
    people = people or ["Player"]
    if max(map(len, people)) > MAX_NAME:
        raise InvalidOptions(f"A name can have {MAX_NAME} characters at most.")
    if len({*people}) < len(people):
        raise InvalidOptions("Give each person a name of their own, such as Ann and Ann B.")
    game = flags.game_from(name, players, options, otherwise=max(len(people) + len(bots), 2))
    free = game.players - len(people)
    if free < bool(bots) or len(bots) not in (0, 1, free):
        raise InvalidOptions(
            f"{game.players} seats do not fit --names ({len(people)}) and --bots ({len(bots)})."
        )
    lineup = bots if len(bots) == free else (bots or [contract.spec_of(game).bots.opponent]) * free
    lineups.check(game, lineup)
    names = [
        f"{bot.rpartition(':')[2].capitalize()} {seat if free > 1 else 'bot'}"
        for seat, bot in enumerate(lineup, len(people))
    ]
    if file and file.is_file():
        raise InvalidOptions(f"{file} is there already. Add --resume, or name another file.")
    path = file or _folder() / f"{UNFINISHED}{name}-{time.strftime('%F')}-{token_hex(3)}.json"
    files.check_writable(path)
    holders = [*(None for _ in people), *lineup]
    return Saved(game.new_state(), people + names, holders, path, file is None)


def resume(name: str, allowed_bots: Sequence[str], file: Path | None) -> Saved:
    found = _folder().glob(f"{UNFINISHED}{registry.find(name).name}-*.json")
    path = file or max(found, key=lambda each: each.stat().st_mtime_ns, default=None)
    if path is None:
        raise InvalidOptions(f"No game of {name} is saved. Leave --resume out to begin one.")
    try:
        with path.open("rb") as source:
            content = source.read(replays.MAX_BYTES + 1)
        played = replays.read(content)[0]
        bots = _holders(record_text.parse(record_text.decode(content)), played, name, allowed_bots)
    except OSError as error:
        raise InvalidOptions(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError as error:
        raise InvalidOptions(f"{path}: {error}") from None
    return Saved(played.last, played.record.players, bots, path, file is None)


def _holders(
    data: object, played: replays.Replay, name: str, allowed: Sequence[str]
) -> list[str | None]:
    game = played.last.game
    if not isinstance(data, dict) or game.name != name:
        raise InvalidOptions(f"This is not a single game of {name}.")
    bots = data.get("bots", [None] * game.players)
    is_sound = isinstance(bots, list) and all(bot is None or isinstance(bot, str) for bot in bots)
    if not is_sound or len(bots) != game.players:
        raise InvalidOptions("Its 'bots' must have a level, or null, for each seat.")
    for bot in filter(None, bots):
        # A file alone must never be able to run code.
        if own_bots.is_own(bot) and bot not in allowed:
            raise InvalidOptions(
                f"It uses your own bot. To run that, add: --bots {shlex.quote(bot)}"
            )
        lineups.check(game, [bot])
    return [bot or None for bot in bots]


def _folder() -> Path:
    from platformdirs import user_data_path  # Slow to import, and only this command needs it.

    try:
        folder = user_data_path("crocgames", appauthor=False) / "terminal"
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InvalidOptions(f"Cannot make {error.filename}. Save elsewhere with --file.") from None
    return folder
