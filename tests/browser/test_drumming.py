"""Kroko Loko's guard against drumming, without a board, so that many rhythms can be tried."""

import json
from itertools import product

import pytest

from tests.browser.support.visitor import SIZES
from tests.support.seeds import seeded

# Each run's moves, by the number of the tap that made them.
MOVES = """async (runs) => {
    const { Presses } = await import(new URL("web/games/kroko-loko/presses.js", document.baseURI));
    return JSON.parse(runs).map((taps) => {
        const presses = new Presses();
        return taps.flatMap(([at, held, x, y, move], id) => {
            const isOnControl = id > 0 && y < 50;
            presses.press({ id, at, x, y, move, isOnControl, pointerType: "touch" });
            return presses.release(id, at + held, move) ? [id] : [];
        });
    });
}"""


def moves(visitor, *runs):
    return visitor.open().page.evaluate(MOVES, json.dumps(runs))


def offered(phase, x, y, width, height):
    if phase == "roll":
        return "roll" if x < 90 and y > height - 90 else ""
    return f"flip {4 * x // width} {4 * y // height}" if 56 < y < 0.7 * height else ""


@pytest.mark.parametrize("phase", ["roll", "flip"])
def test_random_taps_make_no_move_whatever_their_rhythm(visitor, phase):
    rng, runs = seeded(1), []
    for (width, height), gaps in product(SIZES.values(), [(20, 150), (50, 500), (500, 500)] * 10):
        at, taps = 0, [(-300, 50, -100, -100, "")]
        for _ in range(250):
            x, y, held = rng.randrange(width), rng.randrange(height), rng.randrange(30, 400)
            taps.append((at, held, x, y, offered(phase, x, y, width, height)))
            at += held + rng.randint(*gaps)
        runs.append(taps)
    assert moves(visitor, *runs) == [[]] * 120


def test_a_miss_may_be_put_right_and_only_the_die_gives_way_to_steady_taps(visitor):
    def steady(gap, *under):
        return [(gap * number, 50, 200, 200, move) for number, move in enumerate(under)]

    assert moves(
        visitor,
        steady(300, "", "flip 1"),
        steady(450, "", "", *["flip 1"] * 20),
        steady(800, "", "", "flip 1"),
        *(steady(gap, "", "", *["roll"] * 4) for gap in (150, 450, 650)),
    ) == [[1], [], [2], [5], [5], [5]]
