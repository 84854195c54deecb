"""Each of a user's bots has its own modules, and may start processes of its own."""

import json
import shutil
import subprocess
import sys

import pytest
from distributed import LocalCluster

from tests.cli.command import crocgames, invoke
from tests.support.bot_versions import LAYOUTS, write_versions
from tests.support.own_bots import FILE

slow = pytest.mark.slow
LOOPBACK = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}

POOLED = """
import multiprocessing

def pick(moves):
    return moves[0]

class Bot:
    pool = None

    def __init__(self, game, seed):
        Bot.pool = Bot.pool or multiprocessing.get_context("spawn").Pool(1)

    def choose(self, observation):
        return self.pool.apply_async(pick, [[*map(str, observation.moves)]]).get(30)

if __name__ == "__main__":
    raise SystemExit("This is only for running the file.")
"""


def result(*arguments, run=invoke, **more):
    done = run(*arguments, "--json", **more)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def shares(bots, *flags, **more):
    arguments = "simulate", "halloween-crocs", "--bots", ",".join(bots), "--games", 12, *flags
    return result(*arguments, **more)["win_share_by_bot"]


@pytest.mark.parametrize(
    "layout", [each if each == "late" else pytest.param(each, marks=slow) for each in LAYOUTS]
)
def test_two_versions_each_get_their_own_helper(tmp_path, layout):
    first, second = shares(write_versions(tmp_path, layout))
    assert first != second


@slow
def test_with_any_workers_and_from_one_versions_folder(tmp_path):
    bots = write_versions(tmp_path)
    assert shares(bots) == shares(bots, "--workers", 2, run=crocgames, cwd=tmp_path / "v1")


@slow
def test_a_bot_plays_alike_against_a_level_and_against_a_bot_that_is_that_level(tmp_path):
    (tmp_path / "easy.py").write_text("def Easy(game, seed): return game.bot('easy', seed)")
    assert shares([f"{FILE}:First", "easy"]) == shares(
        [f"{FILE}:First", f"{tmp_path}/easy.py:Easy"]
    )


@slow
def test_two_bots_of_one_file_play_as_they_do_from_two(tmp_path):
    for file in ("one.py", "other.py"):
        (tmp_path / file).write_text(
            "def Easy(game, seed): return game.bot('easy', seed)\n"
            "def Medium(game, seed): return game.bot('medium', seed)"
        )
    together = shares(["one.py:Easy", "one.py:Medium"], cwd=tmp_path)
    assert together == shares(["one.py:Easy", "other.py:Medium"], cwd=tmp_path)


@slow
def test_two_packages_that_set_their_own_path_keep_their_helpers(tmp_path):
    bots = write_versions(tmp_path, "own path")
    assert shares(["v1.bot:Bot1", "v2.bot:Bot2"], cwd=tmp_path) == shares(bots)


@slow
def test_a_package_can_be_named_by_its_first_file(tmp_path):
    bots = write_versions(tmp_path)
    for version, folder in (("v1", "first"), ("v2", "v2.1")):
        text = (tmp_path / version / "bot.py").read_text().replace("import", "from . import")
        shutil.copytree(tmp_path / version, tmp_path / folder)
        (tmp_path / folder / "__init__.py").write_text(text)
    assert shares(["first/__init__.py:Bot1", "v2.1/__init__.py:Bot2"], cwd=tmp_path) == shares(bots)


@slow
def test_in_the_arena_the_lab_and_the_terminal_too(tmp_path):
    bots = ",".join(write_versions(tmp_path, "late"))
    rated = result("arena", "halloween-crocs", "--bots", bots, "--deals", 2, run=crocgames)
    assert [bot["forfeits"] for bot in rated["bots"]] == [0, 0]
    for bot in bots.split(","):
        result("lab", "report", "halloween-crocs", "--bots", bot, "--players", 2, "--games", 10)
    flags = ["--bots", bots, "--players", 3, "--set", "first=1", "--file", tmp_path / "game.json"]
    done = crocgames("play", "halloween-crocs", *flags, input="")
    assert "Your hand" in done.stdout, done.stderr
    assert "raised" not in done.stderr


@slow
def test_and_in_an_environment_which_can_still_be_copied(tmp_path):
    program = f"""
import copy, sys
from crocgames.rl.learner_env import LearnerEnv
env = LearnerEnv(game="halloween-crocs", players=3, bots={write_versions(tmp_path, "late")}, seat=2)
env.reset(seed=1)
for each in (copy.deepcopy(env), env):
    while not any(each.step(each.action_masks().argmax())[2:4]):
        pass
assert sys.modules["helper"].VERSION == 1
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)


@slow
def test_a_clusters_worker_gives_each_run_the_files_as_they_are_now(tmp_path):
    first, second = write_versions(tmp_path)
    (tmp_path / "pooled.py").write_text(POOLED)
    with LocalCluster(n_workers=1, threads_per_worker=1, **LOOPBACK) as cluster:
        there = "--cluster", cluster.scheduler_address
        before = shares([first, second], *there)
        assert before == shares([first, second])
        (tmp_path / "v2/bot.py").write_text(POOLED.replace("Bot", "Bot2"))
        assert before != shares([first, second], *there) == shares([first, f"{FILE}:First"])


@slow
@pytest.mark.parametrize(
    ("file", "workers"), [("pooled.py", 1), ("my-bot.py", 2), ("bot.v2.py", 1), ("random.py", 1)]
)
def test_a_bot_can_use_a_spawned_pool(tmp_path, file, workers):
    (tmp_path / file).write_text(POOLED)
    pooled = shares([f"{tmp_path / file}:Bot", "easy"], "--workers", workers, run=crocgames)
    assert pooled == shares([f"{FILE}:First", "easy"])


@slow
def test_a_bot_ends_as_a_program_does_and_keeps_what_it_wrote(tmp_path):
    (tmp_path / "bot.py").write_text(
        "log = open('log', 'a')\n"
        "def Bot(game, seed):\n"
        "    log.write('.')\n"
        "    return game.bot('easy', seed)"
    )
    shares(["bot.py:Bot", "easy"], cwd=tmp_path)
    assert (tmp_path / "log").read_text() == "." * 12
