"""A TV is read from a sofa, and nobody is there to scroll it."""

import pytest

from tests.browser.support.situations import THREE_CARDS, over, people, view
from tests.browser.support.visitor import HALLOWEEN, KROKO, LAYOUT

SMALLEST_TEXT = """(all) => Math.min(...all.map((e) => parseFloat(getComputedStyle(e).fontSize)))"""
IS_SHORTENED = "(all) => all.some((e) => e.scrollWidth > e.clientWidth + 1)"
SCROLLS = "(all) => all.some((e) => e.scrollHeight > e.clientHeight + 1)"
WORDS = """.name, .who b, .score, .count, .stack .caption, .award-text, .words, th, h1 small,
    table-invitation p"""
TOURNAMENT = {"tournament": {"rounds": 3}, "options": {"turn_limit": 60}}


def under_way(table):
    return not over(table) and view(table)["turns"] > 8


def won(table):
    return over(table) and len(view(table)["winners"]) == 1


def won_again(table):
    return won(table) and table["tally"]["games"] > 2


@pytest.mark.parametrize(
    ("game", "players", "when", "setup"),
    [
        (HALLOWEEN, 16, None, {}),
        (HALLOWEEN, 4, under_way, TOURNAMENT),
        (HALLOWEEN, 16, under_way, TOURNAMENT),
        (HALLOWEEN, 8, won, TOURNAMENT),
        (HALLOWEEN, 8, won_again, {}),
        (HALLOWEEN, 16, won_again, {}),
        (HALLOWEEN, 16, won, TOURNAMENT),
        (KROKO, 4, under_way, {}),
        (KROKO, 4, won, {"options": THREE_CARDS}),
    ],
)
def test_a_tv_shows_everything_at_once_and_large(visit, reachable, game, players, when, setup):
    tv = visit(reachable, size="desktop", reduced_motion="reduce")
    table = tv.post("tables", game=game, seats=people(players), start="host", **setup)
    if when:
        tv.advance(when, tv.post(f"tables/{table['id']}/start"))
    tv.open(f"t/{table['id']}/tv")(".qr").wait_for()
    if over(tv.table()):
        tv(".result h2:focus").wait_for()
    # This comes first, since it waits until the sizes have settled.
    assert tv.page.evaluate(LAYOUT) == []
    qr = tv(".qr").bounding_box()
    assert qr["width"] == pytest.approx(qr["height"])
    assert qr["width"] > 1080 * 0.3
    assert tv(WORDS).evaluate_all(SMALLEST_TEXT) >= 27
    assert not tv(".ranking .name > *").evaluate_all(IS_SHORTENED)
    assert not tv("halloween-seats, .sheet, .sheet-body").evaluate_all(SCROLLS)
