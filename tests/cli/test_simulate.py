import json

import pytest

from tests.cli.command import complaint, crocgames


def simulate(*arguments):
    return json.loads(crocgames("simulate", *arguments, "--json").stdout)


def test_the_json_adds_up():
    result = simulate("halloween-crocs", "--players", 4, "--games", 200, "--seed", 3)
    assert result["games"] == 200
    assert result["bots"] == ["random"] * 4
    assert result["moves"] > 200 * (20 + result["turns"]["mean"])
    assert result["seconds"] > 0
    assert sum(result["win_share_by_seat"]) == pytest.approx(1)
    assert sum(result["win_share_by_bot"]) == pytest.approx(1)


def test_a_seed_decides_the_results():
    runs = [simulate("kroko-loko", "--games", 50, "--seed", seed) for seed in (1, 1, 2)]
    assert runs[0] | {"seconds": 0} == runs[1] | {"seconds": 0}
    assert runs[0]["moves"] != runs[2]["moves"]


def test_seats_rotate_and_bots_are_reported_in_the_order_given():
    result = simulate("halloween-crocs", "--bots", "random,random,medium", "--games", 600)
    assert result["win_share_by_bot"][2] > 0.6
    assert max(result["win_share_by_seat"]) < 0.42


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
    told = crocgames("simulate", "kroko-loko", "--bots", "easy,medium", "--games", 10).stdout
    assert "Kroko Loko, 2 players" in told
    assert "medium" in told


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["kroko"], "Did you mean 'kroko-loko'?"),
        (["kroko-loko", "--players", 5], "from 2 to 4"),
        (["kroko-loko", "--bots", "meduim"], "Did you mean 'medium'?"),
        (["kroko-loko", "--players", 3, "--bots", "easy,easy"], "one for each of the 3"),
        (["kroko-loko", "--games", 0], "games must be from 1"),
        (["kroko-loko", "--set", "land"], "OPTION=VALUE"),
        (["kroko-loko", "--set", "lnd=3"], "Did you mean 'land'?"),
        (["kroko-loko", "--set", "land=many"], "whole number"),
    ],
)
def test_a_mistake_gets_one_clear_message(arguments, reason):
    assert reason in complaint("simulate", *arguments, "--json")
