import json
import os
import re
from pathlib import Path

import pexpect
import psutil
import pytest
from distributed import LocalCluster

from crocgames import IllegalMove, replay
from crocgames.simulation import bot_process
from crocgames.simulation.arena import ratings
from tests.arena import bots
from tests.arena.bots import FILE
from tests.cli.command import crocgames, invoke, invoked_complaint
from tests.support.seeds import announced
from tests.support.server import CROCGAMES, eventually

slow = pytest.mark.slow


@pytest.fixture
def quick_intervals(monkeypatch):
    monkeypatch.setattr(ratings, "RESAMPLES", 50)


def arena(lineup, *flags, run=invoke):
    done = run("arena", "halloween-crocs", "--bots", lineup, "--seed", announced(1), *flags)
    assert done.returncode == 0, done.stderr
    return done


def summary(*arguments, **more):
    return json.loads(arena(*arguments, "--json", **more).stdout)


def untimed(found):
    return found | {"seconds": 0, "bots": [bot | {"milliseconds": 0} for bot in found["bots"]]}


def records_in(folder):
    return [json.loads(path.read_text()) for path in sorted(folder.glob("*.json"))]


def test_the_report_ranks_the_bots_and_progress_stays_out_of_it(quick_intervals):
    done = arena("random,medium,easy", "--deals", 30)
    rows = re.findall(r"^(\w+) +[+-]\d+ +[+-]\d+ to", done.stdout, re.MULTILINE)
    assert (rows[0], sorted(rows)) == ("medium", ["easy", "medium", "random"])
    assert re.search(r"medium over random +\+\d+ +\+\d+ to \+\d+ +[6-9]\d\.\d%", done.stdout)
    assert "180/180" in done.stderr
    assert "180/180" not in done.stdout


def test_the_same_bot_twice_comes_out_exactly_equal(quick_intervals):
    first, second = summary("easy,easy", "--deals", 10, "--players", 3)["bots"]
    assert (first["name"], second["name"]) == ("easy", "easy#2")
    assert first["win_share"] == second["win_share"] == 0.5
    assert first["rating"] == second["rating"] == 0
    assert 0 < first["milliseconds"]["mean"] < first["milliseconds"]["max"]


def test_the_records_replay_and_add_up_to_the_standings(tmp_path, quick_intervals):
    flags = ["--deals", 3, "--players", 3, "--set", "slots=3", "--records", tmp_path / "games"]
    found = summary("random,easy,medium,medium", *flags)
    states = [(record["players"], replay(record)) for record in records_in(tmp_path / "games")]
    assert len(states) == found["games"] == 3 * 4 * 3
    assert {(state.ended_by, state.game.options["slots"]) for _, state in states} == {("rules", 3)}
    for bot in found["bots"]:
        shares = [
            state.winners().count(names.index(bot["name"])) / len(state.winners())
            for names, state in states
            if bot["name"] in names
        ]
        assert len(shares) == bot["games"]
        assert sum(shares) / len(shares) == pytest.approx(bot["win_share"], abs=1e-6)
    assert "win" in invoke("replay", tmp_path / "games/game-35.json").stdout


@slow
def test_neither_workers_nor_a_bots_own_randomness_nor_its_printing_changes_the_results(tmp_path):
    lineup = f"{FILE}:IgnoresItsSeed,{FILE}:Prints,easy"
    alone = summary(lineup, "--deals", 4, "--records", tmp_path / "alone")
    flags = ["--deals", 4, "--records", tmp_path / "shared", "--workers", 2, "--json"]
    done = arena(lineup, *flags, run=crocgames)
    assert untimed(json.loads(done.stdout)) == untimed(alone)
    assert records_in(tmp_path / "shared") == records_in(tmp_path / "alone")
    assert [bot["forfeits"] > 0 for bot in alone["bots"]] == [True, False, False]
    assert "from Python" in done.stderr
    assert "from C" in done.stderr


def test_printing_costs_a_bot_nothing_and_goes_to_standard_error(capfd, quick_intervals):
    printing, _ = summary(f"{FILE}:Prints,easy", "--deals", 2)["bots"]
    printed = capfd.readouterr()
    assert (printing["forfeits"], printed.out) == (0, "")
    assert "from Python\nfrom C\n" in printed.err


def test_a_cluster_gives_the_same_results_and_its_workers_end_their_bots(
    monkeypatch, quick_intervals
):
    monkeypatch.setattr(bot_process, "IDLE_SECONDS", 0.5)
    settings = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    arguments = f"{FILE}:Exits,easy", "--deals", 2
    here, before = summary(*arguments), {*psutil.Process().children()}
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **settings) as cluster:
        there = summary(*arguments, "--cluster", cluster.scheduler_address)
        assert cluster.workers[0].state.executed_count == 2
        eventually(lambda: {*psutil.Process().children()} <= before)
    assert untimed(there) == untimed(here)
    assert here["bots"][0]["forfeits"]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Raises", rf"raised ZeroDivisionError at {FILE}, line \d+"),
        ("Cheats", "'draw candy4' is not legal"),
        ("Exits", "ended its process with status 7"),
        ("HangsInC", "took more than 1 s"),
        pytest.param("Interrupts", "ended its process", marks=slow),
        pytest.param("Spins", "took more than 1 s", marks=slow),
        pytest.param("StopsTheWatchdog", "took more than 1 s", marks=slow),
    ],
)
def test_a_bot_that_fails_loses_that_game_alone(tmp_path, quick_intervals, name, said):
    flags = ["--deals", 2, "--time-limit", 1 if "took" in said else 60, "--records"]
    sound = summary(f"{FILE}:Sound,easy", "--deals", 2, "--records", tmp_path / "sound")
    failing, other = summary(f"{FILE}:{name},easy", *flags, tmp_path / "failing")["bots"]
    forfeits = {forfeit["number"]: forfeit for forfeit in failing["first_forfeits"]}
    assert 0 < failing["forfeits"] == len(forfeits) < sound["games"]
    assert other["forfeits"] == 0
    won = 0
    games = zip(records_in(tmp_path / "failing"), records_in(tmp_path / "sound"), strict=True)
    for number, (record, unspoilt) in enumerate(games):
        state = replay(record)
        if forfeit := forfeits.get(number):
            assert re.search(said, forfeit["error"])
            assert forfeit["record"] == record
            assert state.actor == forfeit["seat"]
            assert bots.Sound(state.game, forfeit["seed"]).is_doomed
        else:
            assert record["moves"] == unspoilt["moves"]
            seat = 1 - record["players"].index("easy")
            won += state.winners().count(seat) / len(state.winners())
    assert (failing["win_share"], other["win_share"]) == (won / 4, 1 - won / 4)


def test_a_forfeit_is_told_with_what_reproduces_it(tmp_path, monkeypatch, quick_intervals):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    done = arena(f"easy,{FILE}:Cheats", "--deals", 4)
    assert done.stderr.count("is forfeited") == 1
    seed, seat, path = re.search(r"seed (\d+) in seat (\d).*\n.* is in (.*)", done.stdout).groups()
    state = replay(json.loads(Path(path).read_text()))
    with pytest.raises(IllegalMove):
        state.apply(bots.Cheats(state.game, int(seed)).choose(state.observe(int(seat))))


def test_a_forfeit_gives_nothing_to_the_bots_other_seats(tmp_path, quick_intervals):
    (tmp_path / "bot.py").write_text("class Empty: pass")
    found = summary(f"{tmp_path}/bot.py:Empty,easy", "--deals", 2, "--players", 4)
    assert [(bot["win_share"], bot["forfeits"]) for bot in found["bots"]] == [(0, 8), (1, 0)]
    assert [each["number"] for each in found["bots"][0]["first_forfeits"]] == [0, 1, 2]
    assert found["bots"][0]["milliseconds"] == {"mean": None, "max": None}


@pytest.mark.slow
def test_a_terminal_shows_a_forfeit_at_once_and_ctrl_c_reports_the_finished_deals(tmp_path):
    flags = ["--bots", f"{FILE}:Raises,easy", "--deals", "1000000", "--records", str(tmp_path)]
    command = [*CROCGAMES[1:], "arena", "halloween-crocs", *flags, "--workers", "1"]
    settings = os.environ | {"TERM": "xterm"}
    with pexpect.spawn(CROCGAMES[0], command, env=settings, timeout=60) as terminal:
        terminal.expect("is forfeited")
        terminal.expect(r"\d\d/2000000")
        terminal.sendintr()
        terminal.expect(r"Stopped after ([\d,]+) of 1,000,000 deals")
        deals = int(terminal.match[1].replace(b",", b""))
        terminal.expect(f"Deals: {deals:,}. Games: {2 * deals:,}")
        terminal.expect("Raises forfeited")
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 130
    assert len(records_in(tmp_path)) >= 2 * deals > 0


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--bots easy", "from 2 to 16 bots, not 1"),
        ("--bots easy,hrad", "Did you mean 'hard'"),
        ("--bots easy,missing.py:Bot", "No such file"),
        ("--bots easy,exits.py:Bot", "Cannot load the bot exits.py:Bot: it ended its process"),
        ("--bots easy,easy --players 5", "players must be from 2 to 4"),
        ("--bots easy,easy --deals 0", "deals must be from 1"),
        ("--bots easy,easy --time-limit 0", "time limit must be from"),
        ("--bots easy,easy --time-limit nan", "time limit must be from"),
        ("--bots easy,easy --records .", "is not empty"),
        ("--bots easy,easy --records exits.py", "is a file"),
    ],
)
def test_a_mistake_gets_a_clear_message(tmp_path, flags, said):
    (tmp_path / "exits.py").write_text("import os; os._exit(3)")
    assert said in invoked_complaint("arena", "kroko-loko", *flags.split(), cwd=tmp_path)


def test_so_does_a_bot_that_hangs_as_it_is_loaded(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_process, "LOAD_SECONDS", 0.5)
    (tmp_path / "hangs.py").write_text("import time; time.sleep(600)")
    flags = ["--bots", "easy,hangs.py:Bot", "--time-limit", 0.1]
    assert "it took more than 0.5 s" in invoked_complaint(
        "arena", "kroko-loko", *flags, cwd=tmp_path
    )
