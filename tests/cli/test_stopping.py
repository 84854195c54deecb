"""However a command is stopped, it leaves no process behind, not even a bot that hangs in C."""

import os
import signal
import subprocess

import psutil
import pytest

from tests.arena.bots import FILE
from tests.support import own_bots
from tests.support.processes import has_ended
from tests.support.server import CROCGAMES, eventually

BOT = f"{FILE}:HangsWithAChild"
COMMANDS = {
    "arena": ["arena", "kroko-loko", "--bots", f"{BOT},easy", "--time-limit", "600"],
    "simulate": ["simulate", "kroko-loko", "--bots", f"{BOT},easy"],
    "two bots": ["simulate", "kroko-loko", "--bots", f"{BOT},{own_bots.FILE}:First"],
    "lab": ["lab", "report", "kroko-loko", "--players", "2", "--bots", BOT, "--json"],
}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("command", "workers", "name", "to"),
    [
        ("arena", 2, "SIGINT", "process"),
        slow("arena", 1, "SIGINT", "process"),
        slow("arena", 2, "SIGKILL", "process"),
        slow("arena", 1, "SIGKILL", "process"),
        slow("arena", 2, "SIGHUP", "group"),
        slow("arena", 1, "SIGHUP", "group"),
        slow("arena", 1, "SIGTERM", "process"),
        slow("simulate", 1, "SIGINT", "group"),
        slow("simulate", 2, "SIGKILL", "process"),
        slow("two bots", 2, "SIGHUP", "group"),
        slow("lab", 2, "SIGTERM", "process"),
    ],
)
def test_no_process_is_left(tmp_path, command, workers, name, to):
    arguments, sent = [*COMMANDS[command], "--workers", str(workers)], getattr(signal, name)
    how = {"cwd": tmp_path, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen([*CROCGAMES, *arguments], **how) as running:
        eventually((tmp_path / "hung").exists)
        family = psutil.Process(running.pid).children(recursive=True)
        (os.killpg if to == "group" else os.kill)(running.pid, sent)
        assert "Traceback" not in running.communicate(timeout=60)[1]
    assert running.returncode == (130 if sent == signal.SIGINT else -sent)
    assert len(family) >= 2
    eventually(lambda: all(map(has_ended, family)))
