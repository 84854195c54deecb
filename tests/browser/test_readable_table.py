"""The card table gives its room to what must be read, also with large text and zoom."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.support import screens
from tests.browser.support.listening import heard, listening
from tests.browser.support.pseudo_language import STRETCHED, switch
from tests.browser.support.situations import ONLY_CANDY, deck, offers, over, people
from tests.browser.support.visitor import HALLOWEEN, KROKO, LAYOUT
from tests.browser.test_screens import IN_EACH_TYPEFACE, TYPEFACES, load_fallback
from tests.support.server import bot, eventually, here

# Width, height and the browser's text size. Zoom makes the page smaller.
SMALL_PHONE = (360, 640, 16)
ENLARGED = {
    "text at 125%": (360, 640, 20),
    "text at 150%": (360, 640, 24),
    "text at 200%": (360, 640, 32),
    "zoom at 200%": (180, 320, 16),
    "text at 200%, sideways": (640, 360, 32),
}
SMALLEST = "(all) => Math.min(...all.map((each) => each.getBoundingClientRect().width))"
# As drawn, after any shrinking to fit.
SMALLEST_WORDS = """(all) => Math.min(...all.map((words) =>
    parseFloat(getComputedStyle(words).fontSize)
        * words.getBoundingClientRect().width / words.offsetWidth))"""


@contextmanager
def displays(visitor):
    """Gives a function that sets a display, and returns the layout's faults there."""
    device = visitor.context.new_cdp_session(visitor.page)

    def show(width, height, text):
        device.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        visitor.page.set_viewport_size({"width": width, "height": height})
        return visitor.page.evaluate(LAYOUT)

    try:
        yield show
    finally:
        # The page goes on to another test.
        device.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        device.detach()


def against_bots(visitor, server, count):
    """Mia is the first to move, and holds five kinds of card."""
    hand = ["candy2", "apple", "dracula", "mummy", "ghost"]
    deal = [card for own in hand for card in [own, *["candy4"] * count]]
    server.script(",".join(f"draw {card}" for card in [*deal, "candy2"]))
    options = deck(**dict.fromkeys([*hand, "candy4"], 40))
    visitor.sit_down(HALLOWEEN, [here("Mia"), *[bot()] * count], options=options)
    visitor("halloween-hand[data-asking=true]").wait_for()


@pytest.mark.parametrize(("bots", "theirs", "own"), [(1, 44, 40), (3, 28, 40), (7, 26, 28)])
def test_slots_are_large_on_a_small_phone(visitor, server, bots, theirs, own):
    against_bots(visitor, server, bots)
    with displays(visitor) as show:
        assert show(*SMALL_PHONE) == []
        assert visitor(".others .slot").evaluate_all(SMALLEST) >= theirs
        assert visitor(".own .slot").evaluate_all(SMALLEST) >= own


@pytest.mark.journey
def test_card_text_grows_with_the_browsers_and_a_card_can_still_be_played(visit, server):
    visitor = visit(reduced_motion="reduce")
    against_bots(visitor, server, 3)
    words = visitor("halloween-hand .fitted > span")
    with displays(visitor) as show:
        for text in (16, 24, 32):
            assert show(360, 640, text) == []
            assert words.evaluate_all(SMALLEST_WORDS) >= text * 0.65
        for each in visitor(".seat, halloween-hand button").all():
            each.scroll_into_view_if_needed()
            expect(each).to_be_in_viewport(ratio=0.99)
        expect(visitor.key("opponent-1")).to_have_accessible_name(re.compile(": 0 points$"))
        expect(visitor.seat(1)).not_to_be_in_viewport()
        visitor.key("opponent-1").click()
        expect(visitor.seat(1)).to_be_in_viewport(ratio=0.99)
        visitor.card("apple").click()
        expect(visitor(".prompt")).to_be_in_viewport(ratio=0.99)
        expect(visitor("halloween-opponent-row")).to_be_in_viewport(ratio=0.99)
        expect(visitor("[data-opponent][data-lit]")).to_have_count(3)
        visitor.key("opponent-2").click()
        played = {"type": "play", "seat": 0, "card": "apple", "target": 2}.items()
        eventually(lambda: any(event.items() >= played for event in visitor.table()["log"]))


@pytest.mark.parametrize(
    "prepare",
    [
        screens.choosing_a_target,
        screens.sixteen_players,
        screens.big_hand,
        screens.passing,
        screens.answering,
        screens.taking,
        screens.discarding,
        screens.since_last_turn,
        screens.pile,
        screens.new_card,
        screens.podium,
        screens.scoreboard,
    ],
)
def test_the_table_fits_with_large_text_and_zoom(visit, prepare):
    visitor = visit(reduced_motion="reduce", preferences={"language": "de"})
    (prepare(visitor) or (lambda: None))()
    with displays(visitor) as show:
        faults = [f"{name}: {fault}" for name, each in ENLARGED.items() for fault in show(*each)]
        faults += show(*SMALL_PHONE)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", [KROKO, HALLOWEEN])
def test_the_title_stays_on_one_line_and_the_buttons_in_sight(visitor, game):
    visitor.sit_down(game, people(2), clock=3600)
    with displays(visitor) as show:
        for width, height, text in ENLARGED.values():
            show(width, height, text)
            if width < height:
                assert visitor(".toolbar h1").bounding_box()["height"] < text * 1.5
                assert visitor(".toolbar").bounding_box()["height"] < height / 6
            for button in visitor(".toolbar button").all():
                expect(button).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    "cards",
    [
        "apple zombie reaper devil dracula",
        "pirate mummy frankenstein skeleton werewolf",
        "ghost bat candy1 dracula mummy",
    ],
)
def test_no_cards_words_are_clipped_in_any_language(visit, server, cards):
    visitor = visit(fresh=True, reduced_motion="reduce")
    hand = cards.split()
    server.script(",".join(f"draw {card}" for own in hand for card in (own, "candy4")))
    options = deck(**dict.fromkeys(hand, 9)) | {"steal_apples": True}
    load_fallback(visitor.sit_down(HALLOWEEN, [here(), bot()], options=options).page)
    visitor.page.set_viewport_size({"width": 360, "height": 640})
    for language in ("en", "ar", "ja", STRETCHED):
        switch(visitor, language)
        visitor.card(hand[-1]).wait_for()
        assert not any(visitor.page.evaluate(IN_EACH_TYPEFACE, TYPEFACES).values()), language
        assert visitor("halloween-hand [data-key] .fitted").count() >= 10
        expect(visitor("halloween-hand")).not_to_have_attribute("data-brief", "")


def test_the_leader_is_crowned_and_an_apple_has_signs_besides_colour(visitor, server):
    server.script(",".join(f"draw {card}" for card in ["candy4", "candy1", "apple"] * 6))
    table = visitor.post(
        "tables", game=HALLOWEEN, seats=people(3), options=deck(candy1=20, candy4=20, apple=20)
    )
    visitor.open(f"t/{table['id']}/tv")
    crown = visitor.page.get_by_role("img", name="In the lead")
    expect(crown).to_have_count(0)
    table = visitor.move(visitor.move(table, "play candy4"), "play candy1")
    expect(visitor(".seat").filter(has=crown)).to_have_attribute("data-seat", "0")
    visitor.move(table, "play apple 0")
    expect(visitor(".seat").filter(has=crown)).to_have_attribute("data-seat", "1")
    expect(visitor(".seat .score use[href$=warning]")).to_have_count(1)
    expect(visitor.seat(0).locator(".score i .icon")).to_be_visible()
    apple = visitor.seat(0).locator(".slot [data-card=apple]")
    assert apple.evaluate("(apple) => getComputedStyle(apple, '::after').content") == '"!"'


def test_a_solo_game_is_spoken(visit, server):
    visitor = listening(visit(fresh=True))
    server.script(",".join(f"draw {card}" for card in ["candy4", "candy1"] * 6 + ["candy2"]))
    visitor.sit_down(HALLOWEEN, [here("Mia"), bot() | {"name": "Boo"}], options=ONLY_CANDY)
    visitor.card("candy4").click()
    visitor.key("play").click()
    eventually(lambda: len(heard(visitor)["speech"]) == 3)
    assert heard(visitor)["speech"] == [
        "Candy 4. Fills one of your slots, for 4 points.",
        "Boo plays the Candy 1.",
        "You draw the Candy 2. Your turn, Mia!",
    ]
    visitor.advance(over)
    headline = visitor(".result h2:focus").text_content()
    assert heard(visitor)["speech"][-1] == headline.replace("\u2068", "").replace("\u2069", "")


def test_a_hand_is_not_read_out_in_company(visit):
    visitor = listening(visit(fresh=True))
    visitor.sit_down(HALLOWEEN, people(2), offers("play candy4"), options=ONLY_CANDY).take_device()
    visitor.card("candy4").click()
    visitor.key("play").click()
    visitor.key("show-hand").wait_for()
    assert heard(visitor)["speech"] == []
