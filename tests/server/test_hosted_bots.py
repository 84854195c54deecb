"""The host's own bots cannot harm one another, or the server."""

import asyncio
import os
import signal
from contextlib import closing

import psutil
import pytest

import crocgames
from crocgames.server import hosted_bots
from crocgames.server.hosted_bots import HostedBots
from tests.server.parties import KROKO
from tests.support.bot_versions import write_versions
from tests.support.processes import has_ended
from tests.support.server import Server, bot, eventually, here

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

BOTS = """
import ctypes, pathlib

class Counts:
    def __init__(self, game, seed):
        self.seed, self.asked = seed, -1

    def choose(self, observation):
        self.asked += 1
        return observation.moves[self.asked]

class Hangs(Counts):
    def choose(self, observation):
        if self.seed:
            pathlib.Path(__file__).with_name("hung").touch()
            ctypes.PyDLL(None).sleep(600)
        return super().choose(observation)
"""


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


@pytest.fixture
def state():
    rolled = crocgames.load(KROKO).new_state()
    for move in ("roll", "die land"):
        rolled.apply(move)
    return rolled


async def test_each_version_has_its_own_helper(tmp_path, state):
    with closing(HostedBots(write_versions(tmp_path, "late"))) as bots:
        moves = [await bots.move(level, 1, state) for level in ("Bot1", "Bot2")]
    assert moves == [str(state.moves()[0]), str(state.moves()[-1])]


async def test_each_seat_has_an_instance_that_remembers(file, state):
    with closing(HostedBots([f"{file}:Counts"])) as bots:
        moves = [await bots.move("Counts", seed, state) for seed in (1, 2, 1, 1, 2)]
    assert moves == [str(state.moves()[asked]) for asked in (0, 0, 1, 2, 1)]


async def test_hung_moves_hold_up_neither_another_bot_nor_later_games(file, state, monkeypatch):
    monkeypatch.setattr(hosted_bots, "MAX_SECONDS", 3)
    first = str(state.moves()[0])
    with closing(HostedBots([f"{file}:Hangs", f"{file}:Counts"])) as bots:
        hanging = asyncio.gather(*(bots.move("Hangs", seed, state) for seed in range(1, 7)))
        await asyncio.to_thread(eventually, file.with_name("hung").exists)
        assert await bots.move("Counts", 1, state) == first
        assert await hanging == [None] * 6
        moves = [await bots.move("Hangs", 0, state) for _ in range(4)]
        assert moves[-1] is not None


async def test_a_bot_whose_file_has_gone_loses_its_moves_and_comes_back(file, state, caplog):
    file.write_text("import os\ndef Bot(game, seed): seed and os._exit(1)")
    with closing(HostedBots([f"{file}:Bot"])) as bots:
        assert await bots.move("Bot", 1, state) is None
        file.unlink()
        assert await bots.move("Bot", 2, state) is None
        file.write_text(f"{BOTS}\nBot = Counts")
        assert await bots.move("Bot", 2, state) == str(state.moves()[0])
    assert caplog.text.count("failed") == 2


@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_a_server_stops_while_its_bot_hangs_and_takes_it_along(file, tmp_path, sent):
    settings = os.environ | {"TMPDIR": str(tmp_path)}
    with Server(tmp_path, f"--bot={file}:Hangs", env=settings) as server:
        server.device().create(KROKO, [bot("Hangs"), here()])
        eventually(file.with_name("hung").exists)
        family = psutil.Process(server.process.pid).children(recursive=True)
        server.process.send_signal(sent)
        assert server.process.wait(60) == (0 if sent in (signal.SIGTERM, signal.SIGINT) else -sent)
        eventually(lambda: all(map(has_ended, family)))
        assert "Timeout" not in server.log.read_text()
