"""Kroko Loko's stickers, and its die by itself."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from crocgames.games.kroko_loko.animals import ANIMALS
from tests.browser.support.device_storage import progress_of, with_progress
from tests.browser.support.listening import heard, listening
from tests.browser.support.situations import BRIEF, certain, over, people, view
from tests.browser.support.visitor import KROKO
from tests.support.server import bot, eventually, here

MOVING = "(sticker) => sticker.querySelector('svg').getAnimations({ subtree: true }).length"
SAID = {
    "land": "Find a land animal!",
    "water": "Find a water animal!",
    "air": "Find an animal that flies!",
    "any": "Take any card you like!",
    "steal": "Steal a piece!",
    "toothache": "Ouch, toothache! No eating this turn.",
}


@pytest.mark.both_homes
@pytest.mark.journey
def test_a_find_becomes_a_sticker_that_moves_and_speaks_when_tapped(fresh_visitor):
    visitor = listening(fresh_visitor).sit_down(KROKO, people(2), certain)
    visitor.next_step().click()
    visitor(".die[aria-disabled=false]").wait_for()
    animal = view(visitor.table())["latest"]["card"]["animal"]
    visitor.open(f"album/{KROKO}")
    expect(visitor("button.sticker")).to_have_count(1)
    expect(visitor(".sticker.missing")).to_have_count(27)
    assert visitor.key(animal).evaluate(MOVING) == 0
    visitor("h1").click()
    visitor.key(animal).click()
    assert visitor.key(animal).evaluate(MOVING) > 0
    eventually(lambda: any(animal in line for line in heard(visitor)["speech"]))
    assert heard(visitor)["tones"] > 0
    expect(visitor.reload()(".new-sticker")).to_have_count(0)


@pytest.mark.parametrize(("tapped", "shown"), [(["lion"], 1), (["lion", "owl"], 0)])
def test_the_ending_shows_the_stickers_that_are_new(visitor, tapped, shown):
    with_progress(visitor, {"stickers": ["lion", "owl"], "stickers.tapped": tapped})
    visitor.sit_down(KROKO, people(2), over, options=BRIEF[KROKO])(".result").wait_for()
    expect(visitor("[data-key=stickers][data-gate] .art")).to_have_count(shown)


def test_a_miss_and_a_bots_find_earn_no_sticker(visitor, server):
    server.script("die land, animal air, die any, animal land")
    visitor.sit_down(KROKO, [here(), bot("random")])
    for _ in ("roll", "flip"):
        visitor.next_step().click()
    eventually(lambda: sum(view(visitor.table())["scores"]) == 1)
    visitor(".die[aria-disabled=false]").wait_for()
    assert progress_of(visitor) == {}


def test_every_animal_of_the_game_has_its_place_on_its_habitats_page(visitor):
    animals = [habitat.split() for habitat in ANIMALS]
    with_progress(visitor, {"stickers": " ".join(ANIMALS).split()}).open(f"album/{KROKO}")
    keys = "(page) => [...page.querySelectorAll('button')].map((e) => e.dataset.key).sort()"
    assert [page.evaluate(keys) for page in visitor(".album-page").all()] == [*map(sorted, animals)]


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
    visitor = listening(visit(fresh=True, pace=3)).open(f"die/{KROKO}")
    for _ in range(6):
        visitor.page.mouse.click(500, 300)
    visitor(".die[aria-disabled=false]").wait_for()
    assert len(heard(visitor)["announced"]) == 1
