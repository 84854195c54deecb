"""Screens with a notch, browsers that darken a page, and high-contrast themes."""

import io

import pytest
from matplotlib.image import imread

from tests.browser.support import screens
from tests.browser.support.situations import deck, offers, people
from tests.browser.support.visitor import HALLOWEEN, KROKO

# An iPhone's, in pixels.
NOTCHES = {
    "sideways": {"top": 0, "right": 47, "bottom": 21, "left": 47},
    "phone": {"top": 47, "right": 0, "bottom": 34, "left": 0},
}
# What can be scrolled clear of an edge does not count there, so each end is measured in turn.
UNDER_THE_NOTCH = """async (notch) => {
    // One measured size can change another, a frame later.
    for (let frame = 0; frame < 2; frame++)
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const dialog = document.querySelector("dialog[open]");
    const things = dialog ? [dialog] : document.querySelectorAll("button, input, select, h1, p");
    const shown = [...things].filter(
        (e) => e.checkVisibility() && e.offsetWidth > 0 && !e.closest(".visually-hidden"));
    const scrollers = [...document.querySelectorAll("html, main *")].filter(
        (e) => e.localName === "html" || getComputedStyle(e).overflowY === "auto");
    const under = (scrollTop, test) => {
        for (const scroller of scrollers) scroller.scrollTop = scrollTop;
        return shown.filter((e) => test(e.getBoundingClientRect())).map((e) => e.outerHTML);
    };
    return [
        ...under(0, (box) => box.left < notch.left || box.right > innerWidth - notch.right),
        ...under(0, (box) => box.top < notch.top),
        ...under(1e6, (box) => box.bottom > innerHeight - notch.bottom),
    ].map((html) => html.slice(0, 90));
}"""
STOP_THE_CLOCK = """(clock) => {
    const copy = clock.cloneNode(true);
    clock.replaceWith(copy);
}"""


def brightness(element):
    """Of each pixel of its box, from 0 to 1."""
    return imread(io.BytesIO(element.screenshot()))[..., :3].mean(axis=2)


def change(element, script, *, around=None):
    """The share of the pixels that look clearly different once a script has changed an element."""
    pictured = around or element
    before = brightness(pictured)
    element.evaluate(script)
    return (abs(brightness(pictured) - before) > 0.2).mean()


def without(name):
    return f"(element) => element.classList.remove('{name}')"


def negated(attribute):
    return f"(element) => element.setAttribute('{attribute}', 'false')"


@pytest.fixture
def contrast(visit, reachable):
    """A visitor with a white-on-black theme."""
    theme = {"forced_colors": "active", "color_scheme": "dark", "reduced_motion": "reduce"}
    return visit(reachable, **theme)


@pytest.mark.parametrize(
    "prepare",
    screens.SCREENS,
    ids=lambda prepare: prepare.__name__,
)
def test_nothing_lies_under_a_notch(visit, server, reachable, prepare):
    visitor = visit(
        reachable if prepare in screens.WITH_GUESTS else server, reduced_motion="reduce"
    )
    (prepare(visitor) or (lambda: None))()
    device = visitor.context.new_cdp_session(visitor.page)
    try:
        for size, notch in NOTCHES.items():
            visitor.resize(size)
            device.send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
            assert visitor.page.evaluate(UNDER_THE_NOTCH, notch) == [], size
    finally:
        # The page goes on to another test.
        device.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
        device.detach()


def is_black_on_white(visitor):
    visitor.sit_down(KROKO, people(1), start="host")
    qr = brightness(visitor(".qr"))
    assert qr[5, 20:-20].min() > 0.9
    assert 0.2 < (qr < 0.1).mean() < 0.5


def test_the_qr_code_is_black_on_white_in_a_browser_that_darkens_pages(visit, reachable):
    visitor = visit(reachable, fresh=True, color_scheme="dark")
    device = visitor.context.new_cdp_session(visitor.page)
    device.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    visitor.page.set_content("<p>A page that does nothing about it</p>")
    assert brightness(visitor("p")).mean() < 0.3
    is_black_on_white(visitor)


def test_the_qr_code_is_black_on_white_in_forced_colours(contrast):
    is_black_on_white(contrast)


@pytest.mark.journey
def test_forced_colours_tell_chosen_playable_and_unplayable_cards_apart(contrast):
    contrast.sit_down(HALLOWEEN, people(2), offers("discard skeleton"), options=deck(skeleton=60))
    contrast.take_device()
    card = contrast.card("skeleton")
    assert change(card, without("discard-only")) > 0.03
    card.click()
    assert change(card, negated("aria-pressed")) > 0.2


def test_forced_colours_show_the_targets_the_hinted_one_and_the_turn(contrast):
    screens.choosing_a_target(contrast)()
    seats, target = contrast("halloween-board"), contrast(".target").first
    assert change(target, "(target) => target.classList.add('hinted')", around=seats) > 0.002
    assert change(target, "(target) => target.remove()", around=seats) > 0.002
    turn = contrast(".seat[aria-current=true]").element_handle()
    assert change(turn, negated("aria-current"), around=seats) > 0.002


def test_forced_colours_show_what_is_chosen_in_set_up(contrast):
    screens.kroko_set_up(contrast)()
    tile = contrast("game-options .tile input:checked").first.element_handle()
    assert change(tile, "(input) => { input.checked = false }") > 0.2
    assert change(contrast("[role=switch]").first, "(input) => { input.checked ^= true }") > 0.2
    contrast.open_seat(1)
    assert change(contrast.key("level-hard"), "(button) => { button.ariaPressed = true }") > 0.2


def test_forced_colours_show_the_glowing_cards_the_turn_and_the_clock(contrast):
    seats = [seat | {"helper": True} for seat in people(2)]
    contrast.sit_down(KROKO, seats, lambda table: "glowing" in table, clock=3600)
    glowing = contrast(".card.glowing").first.element_handle()
    assert change(glowing, without("glowing")) > 0.05
    assert change(contrast("kroko-card-grid"), without("awaiting-flip")) > 0.02
    row = contrast(".player-row[aria-current=true]").element_handle()
    assert change(row, negated("aria-current")) > 0.03
    # The clock redraws itself several times a second, so a copy that does not run is pictured.
    clock = contrast("turn-clock")
    clock.evaluate(STOP_THE_CLOCK)
    assert change(clock, "(clock) => clock.firstChild.style.setProperty('--share', 0.2)") > 0.1
    assert change(clock, "(clock) => clock.firstChild.classList.add('urgent')") > 0.1


def test_forced_colours_keep_the_charts_legend(contrast):
    screens.chances(contrast)()
    entry = contrast("dialog .legend li").first
    assert change(entry, "(entry) => entry.style.setProperty('--colour', 'black')") > 0.002
