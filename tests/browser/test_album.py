"""Kroko Loko's stickers: choosing them, their scenes, and what else grows with a player."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.album import AIR, LAND, WATER, game_that_found
from tests.browser.support.device_storage import (
    LOAD,
    progress_of,
    with_history,
    with_players,
    with_progress,
)
from tests.browser.support.listening import heard, listening
from tests.browser.support.situations import BRIEF, over
from tests.browser.support.visitor import KROKO, LAYOUT
from tests.support.server import bot, eventually, here

ALBUM = f"album/{KROKO}"
MOVING = "(animal) => animal.getAnimations({ subtree: true }).length"
IS_AUDIBLE = f"""async () => (await ({LOAD})("sound/sound")).whenAudible().then(() => true)"""
KEYS = "(all) => all.map((each) => each.dataset.key.replace('choose-', '')).sort()"
MIA, NOAH = (here(name) | {"profile": name.lower()} for name in ("Mia", "Noah"))


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(visitor, element, to):
    # This waits until the sticker can be taken.
    element.hover()
    visitor.page.mouse.down()
    visitor.page.mouse.move(*to, steps=3)
    visitor.page.mouse.up()


@pytest.mark.both_homes
@pytest.mark.journey
def test_a_game_gives_one_sticker_which_moves_and_calls_in_its_scene(fresh_visitor):
    visitor = with_players(listening(fresh_visitor), "Mia")
    visitor.sit_down(KROKO, [MIA, here("Dad")], over, options=BRIEF[KROKO])
    expect(visitor(".reward")).to_have_count(1)
    visitor.key("stickers-0").click()
    visitor(".offered").first.click()
    animal = visitor("button.sticker").get_attribute("data-key")
    visitor.page.wait_for_function(IS_AUDIBLE)
    visitor.key(animal).click()
    assert visitor.key(f"placed-{animal}").evaluate(MOVING) > 0
    eventually(lambda: any(animal in line for line in heard(visitor)["speech"]))
    assert heard(visitor)["tones"] > 0
    visitor.key("close").click()
    expect(visitor(".reward:not([data-due])")).to_be_visible()
    expect(visitor.reload()(".reward:not([data-due])")).to_be_visible()
    assert progress_of(visitor)["stickers"] == [animal]


def test_two_children_each_choose_from_their_own_finds_even_after_leaving(visitor, server):
    server.script("die any, animal land, die any, animal water, die any, animal air")
    with_players(visitor, "Mia", "Noah").sit_down(KROKO, [MIA, NOAH], over, options=BRIEF[KROKO])
    visitor.key("stickers-1").click()
    expect(visitor(".offered")).to_have_attribute("data-habitat", "water")
    visitor(".offered").press("Enter")
    expect(visitor("button.sticker")).to_have_count(1)
    assert "stickers" not in progress_of(visitor)
    visitor.open(ALBUM)
    expect(visitor(".album-owner")).to_have_accessible_name("Mia")
    expect(visitor(".offered")).to_have_count(2)
    expect(visitor(".offered[data-habitat=water]")).to_have_count(0)


def test_a_choice_that_another_tab_has_made_is_not_made_again(visitor):
    with_history(visitor, [game_that_found(["lion", "owl"])]).open(ALBUM)
    other = visitor.context.new_page()
    other.goto(visitor.page.url)
    other.locator("[data-key=choose-owl]").press("Enter")
    eventually(lambda: progress_of(visitor).get("stickers") == ["owl"])
    other.close()
    visitor.press("choose-lion")
    expect(visitor("button.sticker")).to_have_attribute("data-key", "owl")
    assert progress_of(visitor)["stickers"] == ["owl"]


def test_the_first_tutorial_earns_a_sticker_and_a_second_none(visitor):
    with_players(visitor, "Mia").sit_down(KROKO, [MIA, bot("gentle")], over, tutorial=True)
    visitor.key("stickers-0").click()
    visitor(".offered").first.press("Enter")
    expect(visitor("button.sticker")).to_have_count(1)
    visitor.sit_down(KROKO, [MIA, bot("gentle")], over, tutorial=True)
    expect(visitor(".reward:not([data-due])")).to_be_visible()


def test_a_sticker_is_dragged_steered_and_taken_back_and_stays_where_it_was_put(visitor):
    with_progress(visitor, {"stickers": ["lion"]}).open(ALBUM)
    lion, stage = visitor.key("placed-lion"), visitor(".album-stage")
    x, y = centre(stage)
    drag(visitor, visitor.key("lion"), (x + 100, y + 60))
    assert centre(lion) == pytest.approx((x + 100, y + 60), abs=3)
    visitor.reload()
    assert centre(lion) == pytest.approx((x + 100, y + 60), abs=3)
    lion.press("Enter")
    visitor.page.mouse.click(x - 150, y)
    assert centre(lion) == pytest.approx((x - 150, y), abs=3)
    lion.press("ArrowRight")
    assert centre(lion)[0] > x - 120
    drag(visitor, lion, centre(visitor(".album-tray")))
    expect(lion).to_be_hidden()
    expect(visitor.key("lion")).not_to_have_attribute("data-placed", "")


def test_a_full_scene_earns_an_outfit_that_shows_at_the_table_and_comes_off(visitor):
    worn = "use[href='#crocodiles-outfit-water']"
    with_progress(with_players(visitor, "Mia"), {"stickers": [*LAND, *WATER, *AIR]}).open(ALBUM)
    for habitat, animals in {"land": LAND, "air": AIR, "water": WATER}.items():
        visitor.press(f"tab-{habitat}")
        assert visitor("button.sticker").evaluate_all(KEYS) == sorted(animals)
    prize = visitor.watch(".album-prize")
    for animal in WATER:
        assert "outfits" not in progress_of(visitor)
        visitor.press(animal)
    expect(visitor(f".album-owner {worn}")).to_have_count(1)
    visitor.page.emulate_media(reduced_motion="reduce")
    prize.saw()
    expect(visitor(".sparkle, .album-prize")).to_have_count(0)
    assert visitor.page.evaluate(LAYOUT) == []
    visitor.page.emulate_media(reduced_motion="no-preference")
    visitor.sit_down(KROKO, [MIA, here("Dad")])
    expect(visitor(f".player-row:first-child {worn}")).to_have_count(1)
    expect(visitor(f"kroko-river {worn}")).to_have_count(1)
    visitor.open(ALBUM).press("tab-wardrobe")
    visitor.press("outfit-water")
    expect(visitor(f"main {worn}")).to_have_count(0)


@pytest.mark.served
def test_gentle_is_told_her_memory_and_a_grown_up_its_growth(visitor):
    games = [game_that_found([], found) for found in (1, 2, 2, 1, 2, 8, 8, 8, 8, 8)]
    with_history(with_players(visitor, "Mia"), games).open(ALBUM).press("chart")
    expect(visitor(".memory-verdict")).to_contain_text("has grown")
    expect(visitor(".memory-plot circle")).to_have_count(10)
    with visitor.open().page.expect_request(lambda sent: sent.method == "POST") as asked:
        visitor.button("Play a bot").first.press("Enter")
    assert asked.value.post_data_json["seats"][1]["memory"] == 94
    visitor("kroko-board").wait_for()
