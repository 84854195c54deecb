import json
import threading
from unittest import mock

import pytest

from crocgames import load
from crocgames.simulation import lineups, win_shares, workers
from crocgames.simulation.workers import Workers
from tests.cli.command import crocgames, invoke, invoked_complaint
from tests.support.seeds import announced


def simulate(*arguments, run=invoke):
    return json.loads(run("simulate", *arguments, "--json").stdout)


def test_the_json_adds_up():
    result = simulate("halloween-crocs", "--players", 4, "--games", 200, "--seed", announced(3))
    assert result["games"] == 200
    assert result["bots"] == ["random"] * 4
    assert result["moves"] > 200 * (20 + result["turns"]["mean"])
    assert result["seconds"] > 0
    assert sum(result["win_share_by_seat"]) == pytest.approx(1)
    assert sum(result["win_share_by_bot"]) == pytest.approx(1)


def test_a_seed_decides_the_results():
    runs = [simulate("kroko-loko", "--games", 50, "--seed", announced(seed)) for seed in (1, 1, 2)]
    assert runs[0] | {"seconds": 0} == runs[1] | {"seconds": 0}
    assert runs[0]["moves"] != runs[2]["moves"]


@pytest.mark.parametrize(
    ("bots", "games", "workers"),
    [
        ("easy,medium,random", 9001, 7),
        ("hard,easy", 5, 2),
        pytest.param("easy,medium,random", 9001, 2, marks=pytest.mark.slow),
        pytest.param("hard,easy", 5, 7, marks=pytest.mark.slow),
    ],
)
def test_the_results_are_the_same_for_any_number_of_workers(bots, games, workers):
    flags = ["halloween-crocs", "--bots", bots, "--games", games, "--seed", announced(0)]
    alone = simulate(*flags, "--workers", 1)
    shared = simulate(*flags, "--workers", workers, run=crocgames)
    assert alone | {"seconds": 0} == shared | {"seconds": 0}


def test_intervals_cover_a_known_share_at_least_at_the_stated_rate():
    # In its one turn the first seat wins if it finds a card, and otherwise ties.
    finds = (3 * 1 / 3 + 1) / 6
    game = load("kroko-loko", land=1, water=1, air=1, turn_limit=1)
    results = [
        win_shares.simulate(game, ["random"], 100, announced(seed), Workers())
        for seed in range(200)
    ]
    intervals = [result["interval_by_seat"][0] for result in results]
    assert sum(low <= finds + (1 - finds) / 2 <= high for low, high in intervals) >= 190
    assert win_shares.interval(0.5, 100) == pytest.approx([0.4038, 0.5962], abs=1e-4)


def test_seats_are_shared_out_and_bots_are_reported_in_the_order_given():
    result = simulate("halloween-crocs", "--bots", "random,random,medium", "--games", 600)
    assert result["win_share_by_bot"][2] > 0.6
    assert max(result["win_share_by_seat"]) < 0.42


def test_identical_bots_win_equally_often_beside_a_weaker_one():
    flags = ["--bots", "medium,medium,random", "--games", 6000, "--seed", announced(0)]
    one, other, _ = simulate("halloween-crocs", *flags)["win_share_by_bot"]
    assert one == pytest.approx(other, abs=0.035)


def test_bots_that_play_in_python_sit_in_every_order_and_get_their_own_wins(monkeypatch):
    play, wins = lineups.play_in_python, {}

    def watched(state, bots, *more):
        yield from play(state, bots, *more)
        wins[tuple(bots)] = {bots[seat]: 1 / len(state.winners()) for seat in state.winners()}

    monkeypatch.setattr(lineups, "policy_for", lambda *_: None)
    monkeypatch.setattr(lineups, "play_in_python", watched)
    bots = ["medium", "easy", "random"]
    result = win_shares.simulate(load("halloween-crocs", 3), bots, 6, announced(1), Workers())
    assert len(wins) == 6
    expected = [sum(game.get(bot, 0) for game in wins.values()) / 6 for bot in bots]
    assert result["win_share_by_bot"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("platform", "asked", "size"),
    [("win32", None, 61), ("win32", 100, 61), ("win32", 8, 8), ("linux", None, 128)],
)
def test_a_pool_is_no_larger_than_windows_allows(monkeypatch, platform, asked, size):
    monkeypatch.setattr(workers, "sys", mock.Mock(platform=platform))
    monkeypatch.setattr(workers, "os", mock.Mock(cpu_count=lambda: 128))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool := mock.Mock())
    with workers.started_workers(asked) as started:
        assert started.size == pool.call_args.args[0] == size


def test_a_tie_is_split():
    # In one turn nobody scores unless the first seat finds a card.
    result = simulate("kroko-loko", "--players", 3, "--set", "turn_limit=1", "--games", 300)
    first, second, third = result["win_share_by_seat"]
    assert first > second == third > 0
    assert result["ended_by_turn_limit"] == 300


def test_options_are_set_as_people_type_them():
    flags = [
        "--set",
        "steal_apples=True",
        "--set",
        "overflow = stay",
        "--set",
        'deck={"candy1": 11}',
    ]
    options = simulate("halloween-crocs", "--games", 1, *flags)["options"]
    assert (options["steal_apples"], options["overflow"]) == (True, "stay")
    assert options["deck"] == {"candy1": 11}


def test_without_json_it_is_told_in_words():
    told = invoke("simulate", "kroko-loko", "--bots", "easy,medium", "--games", 10).stdout
    assert "Kroko Loko, 2 players" in told
    assert "medium" in told


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ([], "Missing argument"),
        (["kroko"], "Did you mean 'kroko-loko'?"),
        (["kroko-loko", "--players", 5], "from 2 to 4"),
        (["kroko-loko", "--bots", "meduim"], "Did you mean 'medium'?"),
        (["kroko-loko", "--players", 3, "--bots", "easy,easy"], "one for each of the 3"),
        (["kroko-loko", "--games", 0], "games must be from 1"),
        (["kroko-loko", "--workers", 0], "workers must be from 1"),
        (["kroko-loko", "--set", "land"], "OPTION=VALUE"),
        (["kroko-loko", "--set", "lnd=3"], "Did you mean 'land'?"),
        (["kroko-loko", "--set", "land=many"], "whole number"),
    ],
)
def test_a_mistake_gets_one_clear_message(arguments, reason):
    assert reason in invoked_complaint("simulate", *arguments, "--json")


def test_ctrl_c_between_two_steps_of_a_wait_is_still_ctrl_c():
    def interrupted_wait():
        lock = threading.Lock()
        with lock:
            lock.release()
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), workers.started_workers(1):
        interrupted_wait()
    with pytest.raises(RuntimeError), workers.started_workers(1):
        threading.Lock().release()
