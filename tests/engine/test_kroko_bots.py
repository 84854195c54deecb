"""Perfect play and `gentle` in Kroko Loko, the solutions, and the helper."""

import os
from unittest import mock

import pytest

import crocgames
from crocgames.core import contract
from crocgames.core.bots.built_in import BuiltInBot
from crocgames.core.reveal import reveal_secrets
from crocgames.games.kroko_loko import helper
from crocgames.games.kroko_loko.bots import levels
from crocgames.games.kroko_loko.bots.policy import KrokoPolicy
from crocgames.games.kroko_loko.solver import cache, queries, solutions
from crocgames.simulation.win_shares import simulate
from crocgames.simulation.workers import Workers
from tests.cli.command import invoke
from tests.engine.by_the_rules import position_of, solve_by_the_rules
from tests.engine.script import act, find, kroko, miss
from tests.engine.tiers import slow_except
from tests.engine.variants import is_a_seat, sampled_states, walk
from tests.support.seeds import announced

SHORT = {"land": 4, "water": 4, "air": 4}


def choice(state, level, seed=1):
    return str(state.game.bot(level, seed).choose(state.observe(state.actor)))


def perfect_choice(state):
    policy = KrokoPolicy(reveal_secrets(state).position)
    policy.prepare(levels.PERFECT, True)
    return str(contract.spec_of(state.game).notation.by_id[policy.decide(levels.PERFECT, 1, 0)])


@pytest.mark.parametrize("may_decline", slow_except([True], [False, True]))
def test_the_solution_and_perfect_play_agree_with_playing_out_the_rules(may_decline):
    game = crocgames.load("kroko-loko", land=1, water=2, air=1, may_decline=may_decline)
    values = solve_by_the_rules(game)

    def worth(state, move):
        return values[position_of(act(state.copy(), str(move)))]

    for state in (state for seed in range(40) for state in walk(game, seed)):
        if is_a_seat(state.actor):
            value = pytest.approx(values[position_of(state)], abs=1e-7)
            assert worth(state, perfect_choice(state)) == value
            if state.view(0)["phase"] == "roll":
                assert queries.exact_chances(reveal_secrets(state).position)[0] == value


def test_perfect_play_turns_a_known_wrong_card_rather_than_show_the_other_seat_a_new_one():
    state = kroko(miss(0) + find(1, "air") + "roll, die air", land=2, water=2, air=1)
    assert perfect_choice(state) == "flip 0"


@pytest.mark.parametrize("players", [3, 4])
def test_hard_moves_legally_and_reproducibly_with_more_seats(players):
    game = crocgames.load("kroko-loko", players=players, may_decline=True, **SHORT)
    for state in sampled_states(game, 1, every=7):
        if is_a_seat(state.actor):
            assert choice(state, "hard") == choice(state.copy(), "hard")
            assert choice(state, "hard") in map(str, state.moves())


def recall_of_gentle(before):
    """How often, in seat 1, it goes back to an air card that was shown two flips ago."""
    script = before + miss(20, "air") + miss(21) + miss(22) + "roll, die air"
    return [choice(kroko(script), "gentle", seed) for seed in range(200)].count("flip 20") / 200


def test_gentle_remembers_more_when_behind():
    toothache = "roll, die toothache,"
    behind = "".join(find(place) + toothache for place in range(4))
    ahead = "".join(toothache + find(place) for place in range(4))
    assert recall_of_gentle(behind) > 0.6
    assert max(recall_of_gentle(""), recall_of_gentle(ahead)) < 0.2


@pytest.mark.parametrize("child", ["random", "easy", "medium"])
def test_gentle_keeps_it_close(child):
    result = simulate(
        crocgames.load("kroko-loko"), ["gentle", child], 1500, announced(1), Workers()
    )
    assert 0.40 <= result["win_share_by_bot"][0] <= 0.55


def test_gentle_remembers_more_against_a_child_who_does():
    def shown_and_found(place):
        """The child finds it, and `gentle` a new card, so that they stay level."""
        found = f"roll, die land, flip {place}," + find(place + 5, "water")
        return "roll, die toothache," + miss(place) + found

    assert recall_of_gentle("".join(map(shown_and_found, range(4)))) > 0.6


def test_praise_counts_the_shown_cards_that_a_seat_could_have_found_and_did():
    script = miss(0) + "roll, die land, flip 1, animal air, roll, die air, flip 1,"
    assert contract.praise(kroko(script + "roll, die any, flip 0")) == [
        {"found": 1, "chances": 1},
        {"found": 0, "chances": 1},
    ]


def test_the_helper_lights_three_cards_with_a_shown_match_among_them_or_none():
    lit = 0
    for state in walk(crocgames.load("kroko-loko", **SHORT), 1):
        view, history = state.view(0), state.observe(0).history
        shown = {e["place"]: e["habitat"] for e in history if e["type"] == "reveal"}
        matches = {
            move
            for move in state.moves()
            if view["phase"] == "flip" and shown.get(int(str(move)[5:])) == view["latest"]["die"]
        }
        glowing = helper.narrow_down(reveal_secrets(state).position, 7)
        assert len(glowing) == (min(3, len(state.moves())) if matches else 0)
        assert not matches or set(map(int, matches)) & set(glowing)
        assert glowing == sorted(glowing) == helper.narrow_down(reveal_secrets(state).position, 7)
        lit += bool(matches)
    assert lit > 5


def test_a_bot_that_may_not_wait_moves_without_the_solution_until_that_is_loaded():
    state = kroko(miss(0) + "roll, die land", land=3, water=1, air=2)
    bot = BuiltInBot(contract.spec_of(state.game), "hard", 1, wait=False)
    assert bot.choose(state.observe(1)) in state.moves()
    assert solutions.find(2, state.game.options, wait=False) is None
    queries.load(2, state.game.options)
    assert solutions.find(2, state.game.options, wait=False) is not None


def solved_with(folder):
    """As a new process would, with no solution in memory."""
    with (
        mock.patch.dict(os.environ, CROCGAMES_CACHE=str(folder)),
        mock.patch.dict(solutions._in_memory, clear=True),
    ):
        done = invoke("solve", "kroko-loko", "--set=land=2", "--set=water=2", "--set=air=2")
    assert done.returncode == 0
    return done.stdout


def test_a_solution_is_cached_and_a_damaged_one_is_worked_out_again(tmp_path):
    assert "51.2799%" in solved_with(tmp_path)
    (file,) = tmp_path.iterdir()
    whole, written = file.read_bytes(), file.stat().st_mtime_ns
    assert "51.2799%" in solved_with(tmp_path)
    assert file.stat().st_mtime_ns == written
    for damaged in (b"", whole[:-8], whole[:40] + bytes(len(whole) - 40)):
        file.write_bytes(damaged)
        assert "51.2799%" in solved_with(tmp_path)
        assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert "51.2799%" in solved_with(tmp_path / "file" / "cache")


def test_the_cache_keeps_only_the_latest_files(tmp_path, monkeypatch):
    monkeypatch.setenv("CROCGAMES_CACHE", str(tmp_path))
    for number in range(10):
        cache.write(str(number), memoryview(b"values"))
        os.utime(cache.path(str(number)), (number, number))
    assert sorted(file.stem for file in tmp_path.iterdir()) == list("456789")
