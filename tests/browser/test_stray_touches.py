"""Double taps, a resting palm and taps during an animation make no unwanted move."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import offers, people
from tests.browser.support.visitor import KROKO, SIZES
from tests.support.seeds import seeded
from tests.support.server import eventually

FINGER, PALM = 10, 90
CARDS = "kroko-card-grid .card"


class TouchScreen:
    """A touch screen. Each touch carries its own time, so a busy machine changes nothing.

    Those times run ahead of the clock, and the page remembers them, so no other test gets it.
    """

    def __init__(self, visit, **details):
        visitor = visit(fresh=True, has_touch=True, pace=1, reduced_motion="reduce", **details)
        self.visitor = visitor
        self.session = visitor.context.new_cdp_session(visitor.page)
        self.touches = {}
        self.now = time.time()
        self.moves = []
        visitor.page.on("websocket", self.listen)

    def listen(self, socket):
        socket.on("framesent", self.sent)

    def sit_down(self, when=None):
        self.visitor.sit_down(KROKO, people(2), when).next_step()
        self.turned = self.visitor.watch("kroko-card-grid .turned")
        return self

    def sent(self, frame):
        if frame != "ping":
            self.moves.append(frame.split('"')[5])

    def send(self, kind, points, after):
        self.now += after
        event = {"type": kind, "touchPoints": points, "timestamp": self.now}
        self.session.send("Input.dispatchTouchEvent", event)

    def press(self, box, radius=FINGER, after=1):
        number = max(self.touches, default=0) + 1
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.touches[number] = {"id": number, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self.send("touchStart", list(self.touches.values()), after)
        return number

    def lift(self, number, after=0.05):
        self.send("touchEnd", [self.touches.pop(number)], after)

    def tap(self, box, after=1):
        self.lift(self.press(box, after=after))

    def card(self, place):
        return self.visitor(CARDS).nth(place).bounding_box()

    def assert_the_only_move_is(self, move):
        self.turned.saw()
        assert self.moves == [move]


@pytest.fixture
def screen(visit):
    return TouchScreen(visit).sit_down(offers("flip"))


@pytest.mark.journey
def test_a_double_tap_turns_one_card(screen):
    first, second = screen.card(0), screen.card(27)
    screen.tap(first)
    screen.tap(first, after=0.1)
    screen.tap(second, after=0.1)
    screen.assert_the_only_move_is("flip 0")


def test_a_palm_turns_no_card_and_a_finger_beside_it_still_does(screen):
    screen.lift(screen.press(screen.card(0), PALM))
    screen.press(screen.card(1), PALM)
    screen.tap(screen.card(5))
    screen.assert_the_only_move_is("flip 5")


def test_neither_a_resting_finger_nor_a_slap_turns_a_card(screen):
    screen.lift(screen.press(screen.card(0)), after=2)
    for finger in [screen.press(screen.card(1)), screen.press(screen.card(2), after=0.02)]:
        screen.lift(finger)
    screen.tap(screen.card(5))
    screen.assert_the_only_move_is("flip 5")


def test_the_second_tap_on_a_closing_dialog_does_not_turn_the_card_under_it(screen):
    screen.visitor.press("home")
    stay = screen.visitor.button("Keep playing").bounding_box()
    screen.tap(stay)
    screen.tap(stay, after=0.1)
    expect(screen.visitor("dialog, .just-arrived")).to_have_count(0)
    screen.tap(screen.card(0))
    screen.assert_the_only_move_is("flip 0")


def test_a_press_that_began_during_an_animation_makes_no_move_after_it(screen):
    visitor, die = screen.visitor, screen.visitor(".die").bounding_box()
    visitor.page.clock.install()
    visitor.stop_clock()
    screen.tap(screen.card(0))
    screen.tap(die)
    early = screen.press(die)
    visitor.page.clock.resume()
    visitor(".die[aria-disabled=false]").wait_for()
    screen.lift(early)
    expect(visitor(".die")).to_have_attribute("aria-disabled", "false")
    assert screen.moves == ["flip 0"]


def test_drumming_through_an_animation_turns_no_card_until_a_quiet_moment(visit, server):
    server.script("die land, animal air")
    screen = TouchScreen(visit).sit_down()
    visitor, card = screen.visitor, screen.card(0)
    screen.tap(visitor(".die").bounding_box())
    while not visitor.sees(".awaiting-flip"):
        screen.tap(card, after=0.2)
    for _ in range(8):
        screen.tap(card, after=0.2)
    assert screen.moves == ["roll"]
    screen.tap(screen.card(5), after=0.8)
    screen.turned.saw()
    assert screen.moves == ["roll", "flip 5"]


def spot(x, y):
    return {"x": x, "y": y, "width": 0, "height": 0}


@pytest.mark.parametrize(
    ("size", "when", "gaps", "seed", "taps"),
    [
        ("phone", "flip", (0.05, 0.5), 1, 40),
        *(
            (size, when, gaps, seed, 250)
            for seed, size in enumerate(["phone", "sideways", "tablet"], 2)
            for when, gaps in [("roll", (0.05, 0.5)), ("flip", (0.45, 0.5))]
        ),
    ],
)
def test_random_taps_all_over_the_screen_make_no_move(visit, size, when, gaps, seed, taps):
    screen = TouchScreen(visit, size=size).sit_down(offers(when))
    child, rng, (width, height) = screen.visitor, seeded(seed), SIZES[size]
    version = child.table()["version"]
    # A first tap on a card would be as good as an aimed one.
    screen.tap(child("h1").bounding_box())
    for number in range(taps):
        in_toolbar = number % 10 in (5, 6, 7)
        place = spot(rng.randrange(width), rng.randrange(50 if in_toolbar else height))
        screen.tap(place, after=rng.uniform(*gaps))
    assert child.table()["version"] == version
    screen.tap(child.next_step().bounding_box())
    eventually(lambda: child.table()["version"] > version)


def test_a_child_who_keeps_tapping_the_die_is_shown_to_wait_and_then_rolls(visit):
    screen = TouchScreen(visit)
    child = screen.visitor
    child.page.clock.install()
    screen.sit_down(offers("flip"))
    die, version = child(".die").bounding_box(), child.table()["version"]
    # From here on, this clock also gives each touch its time.
    child.stop_clock()
    screen.tap(screen.card(0))
    while not child.sees(".die[aria-disabled=false]"):
        screen.tap(die)
        child.page.clock.run_for(450)
    for _ in range(3):
        screen.tap(die)
        child.page.clock.run_for(450)
        expect(child(".wait-sign")).to_have_text("Wait a moment, then tap once.")
    assert child.table()["version"] == version + 1
    screen.tap(die)
    expect(child(".wait-sign")).to_have_count(0)
    eventually(lambda: child.table()["version"] == version + 2)


@pytest.mark.journey(seconds=1.3)
@pytest.mark.parametrize("seconds", [1.3, 3, 5])
def test_a_finger_passes_the_gate_by_a_slide_and_not_by_resting(screen, seconds):
    visitor = screen.visitor
    settings = visitor.key("settings").bounding_box()
    toasts = visitor.watch(".toast")
    screen.lift(screen.press(settings), after=seconds)
    toasts.saw("For grown-ups")
    assert not visitor.sees("dialog")
    finger = screen.press(settings)
    screen.touches[finger]["x"] -= 80
    screen.send("touchMove", [screen.touches[finger]], after=seconds)
    screen.lift(finger)
    expect(visitor("dialog h2")).to_have_text("Settings")
