"""Kroko Loko's die by itself."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.support.listening import heard, listening
from tests.browser.support.visitor import KROKO

SAID = {
    "land": "Find a land animal!",
    "water": "Find a water animal!",
    "air": "Find an animal that flies!",
    "any": "Take any card you like!",
    "steal": "Steal a piece!",
    "toothache": "Ouch, toothache! No eating this turn.",
}


@pytest.mark.journey
def test_the_die_shows_and_says_each_face_in_turn_of_the_random_numbers(fresh_visitor):
    listening(fresh_visitor).open(f"die/{KROKO}")("h1").click()
    fresh_visitor.page.evaluate("{ let n = 0; crypto.getRandomValues = () => [n++]; 0 }")
    faces = Counter()
    for _ in range(12):
        fresh_visitor(".die:not([aria-disabled=true])").wait_for()
        fresh_visitor.page.mouse.click(20, 300)  # Anywhere will do.
        face = fresh_visitor("[data-rolled]").get_attribute("data-rolled")
        faces[face] += 1
        expect(fresh_visitor(".die")).to_have_attribute("data-face", face)
        assert heard(fresh_visitor)["speech"][-1] == SAID[face]
    assert faces == dict.fromkeys(SAID, 2)


def test_drumming_rolls_the_die_once(visit):
    visitor = listening(visit(fresh=True, pace=1))
    visitor.page.clock.install()
    visitor.open(f"die/{KROKO}").stop_clock()
    for _ in range(6):
        visitor.page.mouse.click(500, 300)
        visitor.page.clock.run_for(200)
    visitor.page.clock.run_for(2000)
    visitor(".die[aria-disabled=false]").wait_for()
    assert len(heard(visitor)["announced"]) == 1
