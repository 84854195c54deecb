"""The oldest release of each library that pyproject.toml allows will do."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.docs import ROOT

pytestmark = pytest.mark.slow

DECKS = [str(ROOT / f"tests/lab/workbooks/box.{suffix}") for suffix in ("xlsx", "xls")]
FEW = ["--players=2", "--games=4", "--bots=easy", "--check=none", "--workers=1"]
LEARN = """
import gymnasium, pettingzoo.test, pyspiel
import crocgames.rl.gymnasium, crocgames.rl.openspiel, crocgames.rl.pettingzoo
pettingzoo.test.api_test(crocgames.rl.pettingzoo.env("kroko-loko"), 50)
for bots in ("easy", "hard"):
    envs = gymnasium.make_vec("crocgames/HalloweenCrocs-v0", 2, bots=bots, turn_limit=2)
    envs.step(envs.reset(seed=1)[1]["action_mask"].argmax(1))
pyspiel.random_sim_test(pyspiel.load_game("kroko_loko(turn_limit=5)"), 1, True, False)
"""
CLUSTER = """
import distributed
from crocgames.cli.app import app
with distributed.LocalCluster(
    n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
) as cluster:
    app(["simulate", "kroko-loko", "--games=4", "--cluster", cluster.scheduler_address])
"""
COMMAND = ["-m", "crocgames"]
# The arena needs a later SciPy than the lab, so the two are installed apart.
USES = {
    "lab,rl,openspiel": [
        [*COMMAND, "lab", "report", "halloween-crocs", *FEW],
        [*COMMAND, "lab", "compare", "halloween-crocs", *DECKS, *FEW],
        [*COMMAND, "lab", "tune", "halloween-crocs", "--tries=2", "--out=deck.csv", *FEW],
        ["-c", LEARN],
    ],
    "arena,cluster,postgres": [
        [*COMMAND, "arena", "kroko-loko", "--bots=easy,medium", "--deals=4", "--seed=1"],
        ["-c", CLUSTER],
        ["-c", "import psycopg, crocgames.storage.sql_store, crocgames.server.app"],
    ],
}


@pytest.mark.parametrize("extras", USES)
def test_the_extras_work_at_their_lower_bounds(extras, tmp_path):
    def run(*command):
        variables = os.environ | {"PYTHONPATH": "", "CROCGAMES_PURE": "1"}
        subprocess.run(command, cwd=tmp_path, env=variables, check=True)

    python = tmp_path / "venv/bin/python"
    run(sys.executable, "-m", "venv", "venv")
    run(python, "-m", "pip", "install", "uv")
    oldest = ["--resolution=lowest-direct", "--only-binary=:all:", f"--extra={extras}"]
    run(python, "-m", "uv", "pip", "install", *oldest, "-r", ROOT / "pyproject.toml")
    # From a copy, since a build writes beside its sources.
    shutil.copytree(ROOT / "src", tmp_path / "copy/src")
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, tmp_path / "copy")
    run(python, "-m", "uv", "pip", "install", "--no-deps", tmp_path / "copy")
    for use in USES[extras]:
        run(python, *use)
