"""Kroko Loko needs no reading, and gives no card away."""

import json
import math
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

import crocgames
from crocgames.games.kroko_loko.animals import ANIMALS
from tests.browser.support.situations import THREE_CARDS, certain, offers, over, people, view
from tests.browser.support.visitor import KROKO, SIZES

LIVE_CARDS = "kroko-card-grid .card[aria-disabled=false]"
CENTRES = "all => all.map((e) => e.getBoundingClientRect()).map((r) => [r.x, r.y, r.width])"
BOXES = "all => all.map((e) => e.getBoundingClientRect().toJSON())"
# For each animal: how many of its moving parts are still, and how many were copied with an id.
ANIMALS_MOVING = """async (animals) => {
    const file = new URL("web/games/kroko-loko/moving-animal.js", document.baseURI);
    const { movingAnimal } = await import(file);
    return animals.map((animal) => {
        const picture = document.body.appendChild(movingAnimal(animal));
        const parts = [picture.lastChild, ...picture.querySelectorAll("[data-pivot]")];
        const still = parts.filter((part) => !part.getAnimations().length).length;
        picture.remove();
        return { still, ids: picture.querySelectorAll("[id]").length };
    });
}"""


@pytest.mark.both_homes
def test_nothing_in_the_page_tells_of_a_missed_card_once_it_is_turned_back(visitor):
    visitor.sit_down(KROKO, people(2))
    while True:
        visitor.advance(lambda t: offers("flip")(t) and not certain(t))
        visitor.reload()
        card = visitor(LIVE_CARDS).first
        place = int(card.get_attribute("data-move").split()[1])
        untouched = visitor("kroko-card-grid").inner_html()
        card.click()
        visitor(".die[aria-disabled=false]").or_(visitor(".result")).wait_for()
        if (seen := view(visitor.table()))["on_table"][place]:
            break
    animal = seen["latest"]["card"]["animal"]
    for _ in ("live", "reloaded"):
        assert animal not in visitor("main").inner_html().lower()
        assert animal not in visitor("#announcer").inner_html().lower()
        asleep = untouched.replace('aria-disabled="false"', 'aria-disabled="true"')
        assert visitor("kroko-card-grid").inner_html() == asleep
        visitor.reload()


def test_cards_keep_their_places_when_others_leave_and_their_neighbours_when_turned(visit):
    visitor = visit(size="sideways", reduced_motion="reduce").sit_down(KROKO, people(2))

    def places():
        visitor.page.evaluate("new Promise(requestAnimationFrame)")
        return visitor("kroko-card-grid .card").evaluate_all(CENTRES)

    def neighbours():
        cards = places()
        return {
            (one, other)
            for one, (x, y, width) in enumerate(cards)
            for other, (u, v, _) in enumerate(cards)
            if abs(x - u) + abs(y - v) < width * 1.2
        }

    at_first, lying = places(), neighbours()
    visitor.advance(lambda table: offers("roll")(table) and sum(view(table)["scores"]) == 5)
    expect(visitor(".card.gone")).to_have_count(5)
    visitor.reload()
    assert places() == at_first
    visitor.resize("phone")
    assert places() != at_first
    assert neighbours() == lying


@pytest.mark.parametrize("cards", [{}, {"land": 4, "water": 4, "air": 4}], ids=["full", "short"])
def test_the_cards_are_as_wide_as_a_phone(visit, cards):
    visitor = visit(size="phone", reduced_motion="reduce").sit_down(KROKO, people(4), options=cards)
    for height in (740, 660):
        visitor.page.set_viewport_size({"width": 360, "height": height})
        visitor.page.evaluate("new Promise(requestAnimationFrame)")
        assert visitor(".grid").bounding_box()["width"] > 350


@pytest.mark.parametrize("pieces", [3, 28, 60])
def test_a_crocodile_of_any_length_fits_its_lane_with_one_head_and_pieces_to_count(visit, pieces):
    counts = {"land": pieces - 2 * (pieces // 3), "water": pieces // 3, "air": pieces // 3}
    state = crocgames.load(KROKO, players=2, **counts).new_state()
    for place in range(pieces):
        for move in ["roll", "die toothache"] * bool(place) + ["roll", "die any", f"flip {place}"]:
            state.apply(move)
        state.apply(state.moves()[0])
    record = json.dumps(state.record(["Maximiliane Wilhelmina", "Noah"])).encode()
    visitor = visit(reduced_motion="reduce").open("history")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    visitor("input[name=open-game]").set_input_files(file)
    visitor(".replay-controls input").press("End")
    lane = visitor(".player-row").first
    expect(lane.locator(".scute")).to_have_count(pieces)
    expect(visitor(".player-row").last.locator(".scute")).to_have_count(0)
    assert (visitor("main .head").count(), visitor("kroko-board .portrait").count()) == (2, 0)
    for size in SIZES:
        visitor.resize(size)
        visitor.page.evaluate("new Promise(requestAnimationFrame)")
        room, whole = lane.locator("kroko-crocodile, svg.crocodile-art > g").evaluate_all(BOXES)
        assert room["left"] - 2 <= whole["left"] < whole["right"] <= room["right"] + 2, size
        assert room["top"] - 2 <= whole["top"] < whole["bottom"] <= room["bottom"] + 2, size
        heads = visitor(".head").evaluate_all(BOXES)
        assert heads[0]["width"] == pytest.approx(heads[1]["width"], abs=0.1), size
        scutes = lane.locator(".scute").evaluate_all(BOXES)
        assert all(scute["width"] > heads[0]["width"] / 7 for scute in scutes), size
        for one, other in combinations(scutes, 2):
            apart = math.dist((one["x"], one["y"]), (other["x"], other["y"]))
            assert apart > min(one["width"], other["width"]) * 0.8, size


def test_every_animal_and_each_of_its_parts_moves(visitor):
    animals = " ".join(ANIMALS).split()
    moving = visitor.sit_down(KROKO, people(2)).page.evaluate(ANIMALS_MOVING, animals)
    assert dict(zip(animals, moving, strict=True)) == {a: {"still": 0, "ids": 0} for a in animals}


def test_the_ending_counts_every_crocodile_and_is_kind_to_those_who_lost(visitor):
    def mia_won(table):
        return over(table) and view(table)["scores"] == [2, 1]

    visitor.sit_down(KROKO, people(2), mia_won, options=THREE_CARDS)
    # Praise for their memory may follow, as the game went.
    kind_words = [re.compile("^The longest!"), re.compile("^Well played!")]
    expect(visitor(".line-up small")).to_have_text(kind_words)
    expect(visitor(".line-up .count")).to_have_text(["2", "1"])


@pytest.mark.both_homes
@pytest.mark.journey
def test_a_thief_taps_the_very_piece_that_they_want(visit):
    def rich_victim(table):
        return offers("steal")(table) and view(table)["scores"][1 - table["actor"]] > 3

    visitor = visit(size="phone", reduced_motion="reduce").sit_down(KROKO, people(2), rich_victim)
    table = visitor.table()
    thief, scores = table["actor"], view(table)["scores"]
    expect(
        visitor.button(f"Steal a piece from {table['seats'][1 - thief]['name']}")
    ).to_be_visible()
    pieces = visitor(".victim .middle").element_handles()
    box = pieces[1].bounding_box()
    visitor.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(visitor(".player-row").nth(thief).locator(".middle")).to_have_count(scores[thief] + 1)
    gone = [index for index, piece in enumerate(pieces) if piece.get_attribute("class") != "middle"]
    assert gone == [1]
    expect(visitor("kroko-card-grid")).to_be_visible()


@pytest.mark.parametrize(("choice", "gone"), [("Keep it", 1), ("Leave it", 0)])
def test_a_find_may_be_kept_or_left_under_the_house_rule(visitor, choice, gone):
    def first_find(table):
        return certain(table) and all(view(table)["on_table"])

    visitor.sit_down(KROKO, people(2), first_find, options={**THREE_CARDS, "may_decline": True})
    visitor(LIVE_CARDS).first.click()
    visitor.button(choice).wait_for()
    expect(visitor.reload()(".turned [data-animal]")).to_have_count(1)
    visitor.button(choice).click()
    visitor(".die[aria-disabled=false]").wait_for()
    assert (visitor(".gone").count(), visitor(".turned").count()) == (gone, 0)


def test_arrow_keys_walk_over_the_cards(visitor):
    visitor.sit_down(KROKO, people(2), offers("flip"))
    visitor.key("settings").focus()
    visitor.page.keyboard.press("Tab")
    for key, number in [("ArrowRight", 2), ("ArrowDown", 7), ("ArrowLeft", 6), ("ArrowLeft", 6)]:
        visitor.page.keyboard.press(key)
        expect(visitor.button(f"Card {number}")).to_be_focused()
