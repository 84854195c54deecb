import json

import pytest

from tests.cli.command import invoke, invoked_complaint


def solve(land, water, air, may_decline=False):
    options = {"land": land, "water": water, "air": air, "may_decline": may_decline}
    flags = [f"--set={name}={value}" for name, value in options.items()]
    return json.loads(invoke("solve", "kroko-loko", *flags, "--json").stdout)


@pytest.mark.parametrize(
    ("cards", "may_decline", "share"),
    [((1, 1, 1), False, 0.52760417), ((2, 2, 2), False, 0.51279905), ((1, 1, 1), True, 0.52543025)],
)
def test_the_known_values(cards, may_decline, share):
    assert solve(*cards, may_decline)["first_seat_win_share"] == pytest.approx(share, abs=1e-8)


def test_a_turn_limit_counts():
    flags = [f"--set={each}" for each in ("land=1", "water=1", "air=1", "turn_limit=3")]
    assert "wins 65.2778%" in invoke("solve", "kroko-loko", *flags).stdout


def test_without_json_it_is_told_in_words():
    told = invoke("solve", "kroko-loko", "--set=land=1", "--set=water=1", "--set=air=1").stdout
    assert "wins 52.7604%" in told


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["kroko-loko", "--set=land=20", "--set=water=20", "--set=air=20"], "too large"),
        (["kroko-loko", "--set=land=20", "--set=turn_limit=200"], "Give at least 290"),
        (["kroko-loko", "--players", 3], "for 2 players"),
        (["halloween-crocs"], "no exact solution"),
    ],
)
def test_what_cannot_be_solved_is_refused(arguments, reason):
    assert reason in invoked_complaint("solve", *arguments)
