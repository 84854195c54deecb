"""Each learner that the manual names and that needs PyTorch, from requirements-train.txt."""

import csv
import json
import os
import re
import subprocess
import sys

import pytest

from crocgames.games.halloween_crocs.bots.trained import weights
from tests.cli.command import crocgames
from tests.support.docs import ROOT

pytestmark = pytest.mark.slow


def python(*arguments, cwd=ROOT):
    command = [sys.executable, *map(str, arguments)]
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.check_output(command, cwd=cwd, env=variables, text=True)


def test_deep_cfr_ends_far_less_exploitable_than_random_play_in_mini_crocs():
    assert float(python("examples/deep_cfr.py").split()[-1]) < 0.35  # That has 0.55.


def test_deep_cfr_takes_the_full_deck_with_a_low_turn_limit():
    code = """if True:
        import deep_cfr, pyspiel
        game = pyspiel.load_game("halloween_crocs(turn_limit=6,history=32)")
        policy, state = deep_cfr.train(game, 1, 5), game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(state.legal_actions()[-1])
        assert [*policy(state)] == state.legal_actions()
        print(sum(policy(state).values()))
    """
    assert float(python("-c", code, cwd=ROOT / "examples")) == pytest.approx(1)


def test_maskable_ppo_learns_and_then_plays_as_a_bot(tmp_path):
    example = ROOT / "examples/maskable_ppo.py"
    brief, changes = re.subn(r"(?m)^STEPS = .*", "STEPS = 32_000", example.read_text())
    assert changes == 1
    (tmp_path / example.name).write_text(brief)
    python(example.name, cwd=tmp_path)
    flags = [f"--bots={example}:Trained,random", "--games=200", "--seed=1", "--workers=1", "--json"]
    done = crocgames("simulate", "halloween-crocs", *flags, cwd=tmp_path)
    assert json.loads(done.stdout)["win_share_by_bot"][0] > 0.65


def test_ppo_writes_weights_that_the_engine_plays_by(tmp_path):
    made, curve = tmp_path / "weights", tmp_path / "curve.csv"
    python("-m", "training.train", "--iterations=2", "--weights", made, "--curve", curve)
    weights.read(made.read_bytes())
    (row,) = csv.DictReader(curve.read_text().splitlines())
    assert float(row["two_seats"]) > 0.2  # Against `medium`, where `random` wins 0.06.


def test_an_exploiter_with_no_time_to_learn_loses_to_trained():
    told = python("-m", "training.exploit", "--minutes=1e-12")
    assert told.endswith("of 48,000 games\n")
    assert float(told.partition("%")[0]) < 40
