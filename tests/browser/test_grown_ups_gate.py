"""In Kroko Loko, all that leads away from the game takes a long press or a key."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.device_storage import stored_value
from tests.browser.support.situations import THREE_CARDS, over, people
from tests.browser.support.visitor import HALLOWEEN, KROKO, SIZES
from tests.support.seeds import seeded

# The gate has put up its notice by the time that a release gets here.
BOXES_AT_RELEASE = """() => {
    const boxes = [];
    const note = () => {
        const all = [document.querySelector(".toast"), ...document.querySelectorAll(".card")];
        boxes.push(...all.map((each) => each.getBoundingClientRect().toJSON()));
    };
    addEventListener("pointerup", note, { once: true });
    return boxes;
}"""


def never_open_the_network(visitor):
    asked = []
    visitor.page.route(
        "**/api/home-network*",
        lambda route: (asked.append(1), route.fulfill(json={"address": None})),
    )
    return asked


@pytest.mark.parametrize("when", [None, over], ids=["in play", "at the end"])
def test_a_childs_random_taps_stay_in_the_game(visit, when):
    child, rng = visit(fresh=True, size="phone", has_touch=True), seeded(1)
    opened = never_open_the_network(child)
    table = child.post("tables", game=KROKO, seats=people(2), options=THREE_CARDS, start="host")
    table = child.post(f"tables/{table['id']}/start")
    if when:
        child.advance(when, table)
    address = child.open(f"t/{table['id']}").page.url
    downloads = []

    def preferences():
        return stored_value(child, "crocgames") | {"learnt": 0}

    child.page.on("download", downloads.append)
    before, (width, height) = preferences(), SIZES["phone"]
    boxes = [button.bounding_box() for button in child("[data-gate]").all()]
    spots = [(box["x"] + 22, box["y"] + 22) for box in boxes] * 2
    spots += [(rng.randrange(width), rng.randrange(height)) for _ in range(60)]
    for spot in rng.sample(spots, len(spots)):
        child.page.touchscreen.tap(*spot)
    assert (child.page.url, len(child.context.pages), opened, downloads) == (address, 1, [], [])
    assert not child.sees("dialog")
    assert preferences() == before


def sit_down_in_stopped_time(visitor, **more):
    visitor.page.clock.install()
    visitor.sit_down(KROKO, people(2), **more).stop_clock()
    return visitor


def hold(visitor, control):
    """Until the mark shows, whose middle is returned."""
    control.hover()
    visitor.page.mouse.down()
    visitor.page.clock.run_for(1300)
    box = visitor(".gate-mark .icon").last.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize(("key", "title"), [("settings", "Settings"), ("home", "Leave")])
def test_a_long_press_passes_the_gate_only_with_a_slide_to_the_mark(fresh_visitor, key, title):
    visitor = sit_down_in_stopped_time(fresh_visitor)
    control, mouse = visitor.key(key), visitor.page.mouse
    hold(visitor, control)
    mouse.up()
    expect(visitor(".toast")).to_have_text("For grown-ups: hold, then slide to the tick.")
    assert not visitor.sees("dialog, .gate-mark")
    mouse.move(*hold(visitor, control), steps=3)
    assert not visitor.sees(".toast")
    mouse.up()
    expect(visitor("dialog h2")).to_contain_text(title)


@pytest.mark.parametrize("size", ["phone", "sideways", "tablet"])
@pytest.mark.parametrize("language", ["fr", "nl"])
def test_the_gates_notice_hides_no_card(visit, size, language):
    child = visit(size=size, preferences={"language": language}, reduced_motion="reduce")
    boxes = child.sit_down(KROKO, people(2)).page.evaluate_handle(BOXES_AT_RELEASE)
    child.key("settings").click()
    notice, *cards = boxes.json_value()
    assert notice["height"] > 0
    is_above = notice["y"] + notice["height"] <= min(card["top"] for card in cards)
    assert is_above or notice["x"] >= max(card["right"] for card in cards)


def test_a_thumb_that_holds_the_tablet_passes_no_gate(fresh_visitor):
    page = fresh_visitor.page
    mark = hold(fresh_visitor, sit_down_in_stopped_time(fresh_visitor).key("settings"))
    page.clock.run_for(6000)
    page.mouse.move(*mark)
    page.mouse.up()
    expect(fresh_visitor(".gate-mark")).to_have_count(0)
    assert not fresh_visitor.sees("dialog")


def test_a_child_in_the_waiting_room_keeps_their_seat_and_opens_no_tab(visitor, server):
    table = server.device().create(KROKO, people(1), start="host")
    visitor.post(f"tables/{table['id']}/join", name="Kim")
    visitor.open(f"t/{table['id']}")
    visitor.open_seat("Kim")
    visitor.button("Remove Kim").click()
    visitor(".seat-dialog").get_by_role("button", name="Close").click()
    for control in (visitor.key("tv"), visitor.key("leave")):
        control.click()
    assert (visitor.table()["yours"], len(visitor.context.pages)) == ([1], 1)
    assert not visitor.sees("dialog")


def test_the_winner_stays_up_while_a_child_goes_on_tapping(visit):
    child = visit(fresh=True, has_touch=True, reduced_motion="reduce")
    sit_down_in_stopped_time(child, options=THREE_CARDS).advance(over)
    while not child.sees(".rosette"):
        child.page.touchscreen.tap(5, 400)
        child.page.clock.run_for(250)
    box = child.key("play-on").bounding_box()
    for _ in range(20):
        child.page.touchscreen.tap(box["x"] + 30, box["y"] + 20)
        child.page.clock.run_for(250)
    assert over(child.table())
    child.page.clock.resume()
    expect(child.key("play-on")).to_be_enabled()


@pytest.mark.parametrize("game", [KROKO, HALLOWEEN])
def test_opening_the_server_to_the_network_always_asks_first(fresh_visitor, game):
    opened = never_open_the_network(host := fresh_visitor)
    host.sit_down(game, people(2), start="host").key("invite").click()
    expect(host("dialog")).to_contain_text("allow it for private networks")
    host.button("Cancel").click()
    assert opened == []
    host.key("invite").click()
    assert host.sees("dialog [data-gate]") == (game == KROKO)
    with host.page.expect_request("**/invitation"):
        host.button("Open it").press("Enter")
    assert opened == [1]
