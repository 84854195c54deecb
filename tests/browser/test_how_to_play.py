"""A TV shows how to play while guests join."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import ONLY_CANDY, people
from tests.browser.support.visitor import HALLOWEEN, KROKO, LAYOUT

CAPTION = "how-to-play > p"


def waiting_tv(visit, reachable, game, **more):
    """Its clock moves only when the test says so."""
    tv = visit(reachable, size="desktop", fresh=True, reduced_motion="reduce")
    table = tv.post("tables", game=game, seats=people(2), start="host", **more)
    tv.page.clock.install(time=0)
    tv.open(f"t/{table['id']}/tv").key("pause-lessons").click()
    tv(".qr").wait_for()
    assert tv.page.evaluate(LAYOUT) == []
    tv.stop_clock()
    return tv


def captions(tv, seconds):
    """Those that are shown in so long, in order."""
    tv.key("pause-lessons").dispatch_event("click")
    shown = [tv(CAPTION).inner_text()]
    for _ in range(seconds // 2):
        tv.page.clock.run_for(2000)
        if (caption := tv(CAPTION).inner_text()) != shown[-1]:
            shown.append(caption)
        assert tv.page.evaluate("document.getAnimations().length") == 0
    return shown


@pytest.mark.parametrize(("game", "count"), [(KROKO, 6), (HALLOWEEN, 5)])
def test_the_lessons_come_round_in_forty_seconds_beside_the_way_in(visit, reachable, game, count):
    tv = waiting_tv(visit, reachable, game)
    shown = captions(tv, 40)
    assert (len(shown), len(set(shown)), shown[-1]) == (count + 1, count, shown[0])
    assert tv(".qr").bounding_box()["height"] > 1080 / 3
    expect(tv("big-waiting-room .name").last).to_be_in_viewport(ratio=1)
    tv.key("pause-lessons").dispatch_event("click")
    tv.page.clock.run_for(10_000)
    assert tv(CAPTION).inner_text() == shown[-1]


def test_the_lessons_follow_the_tables_deck_and_rules(visit, reachable):
    tv = waiting_tv(visit, reachable, HALLOWEEN, options={**ONLY_CANDY, "slots": 3})
    shown = set(captions(tv, 40))
    assert len(shown) == 2
    assert any(caption.startswith("3 candies") for caption in shown)
