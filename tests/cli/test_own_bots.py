import json
import os
import re
import shutil
from pathlib import Path

import pytest

from crocgames import replay
from tests.cli.command import complaint, crocgames, invoked_complaint
from tests.support import own_bots
from tests.support.docs import ROOT
from tests.support.own_bots import FILE
from tests.support.seeds import announced


def shares(bots, *more, **run):
    done = crocgames(
        "simulate",
        "halloween-crocs",
        "--bots",
        bots,
        "--seed",
        announced(0),
        "--json",
        *more,
        **run,
    )
    return json.loads(done.stdout)["win_share_by_bot"]


@pytest.mark.slow
def test_the_example_beats_random_from_either_seat():
    assert shares(f"random,{ROOT / 'examples/sampler.py'}:Sampler", "--games", 30)[1] > 0.6


def test_the_example_plays():
    assert sum(shares(f"random,{ROOT / 'examples/sampler.py'}:Sampler", "--games", 2)) == 1


def test_a_file_and_a_module_are_the_same_bot_for_any_number_of_workers(tmp_path):
    shutil.copy(FILE, tmp_path / "mine.py")
    by_file = shares(f"{FILE}:First,easy", "--games", 41, "--workers", 1)
    assert by_file == shares("mine:First,easy", "--games", 41, "--workers", 2, cwd=tmp_path)


def failure(name, folder):
    flags = ["--bots", f"easy,{FILE}:{name}", "--workers", 2, "--seed", announced(0)]
    told = complaint(
        "simulate", "halloween-crocs", *flags, env=os.environ | {"TMPDIR": str(folder)}
    )
    return told, replay(json.loads(Path(told.split()[-1]).read_text()))


def test_a_bot_that_raises_is_reported_with_a_record_that_reproduces_it(tmp_path):
    told, state = failure("Raises", tmp_path)
    assert re.search(rf"ZeroDivisionError at {FILE}, line \d+", told)
    seed, seat = map(int, re.search(r"seed (\d+) in seat (\d)", told).groups())
    with pytest.raises(ZeroDivisionError):
        own_bots.Raises(state.game, seed).choose(state.observe(seat))


@pytest.mark.parametrize(("name", "said"), [("Cheats", "'pass' is not legal"), ("Forgets", "None")])
def test_so_is_one_that_returns_no_legal_move(tmp_path, name, said):
    told, state = failure(name, tmp_path)
    assert said in told
    assert f"in seat {state.actor}" in told


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("missing.py:Bot", "No such file"),
        ("missing:Bot", "No module named 'missing'"),
        (f"{FILE}:Last", "no class 'Last'"),
        (f"{FILE}", "FILE.py:Class"),
    ],
)
def test_a_bot_that_cannot_play_gets_one_clear_message(bot, reason):
    assert reason in invoked_complaint("simulate", "kroko-loko", "--bots", bot)


def test_so_does_one_that_ends_its_process():
    flags = ["--bots", f"{FILE}:Vanishes", "--workers", 2]
    assert "worker process died" in complaint("simulate", "kroko-loko", *flags)


@pytest.mark.slow
def test_serve_refuses_a_bot_that_it_cannot_load():
    assert "No such file" in complaint("serve", "--bot", "missing.py:Bot")
