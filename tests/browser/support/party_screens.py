"""The screens and dialogs of a party. Importing this adds them to those of screens.py."""

from functools import partial

from tests.browser.support.screens import (
    LONG,
    PARTY,
    as_a_guest,
    screen,
    screen_with_guests,
    taps,
    with_guest,
)
from tests.browser.support.situations import deck, offers, over, people, view
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import bot

EVERY_RULE = {
    "options": {
        **deck(candy2=90, bat=9),
        "overflow": "stay",
        "steal_apples": True,
        "devil_takes": "fours",
        "skeleton_replays": "actions",
        "hand_size": 6,
        "catch_up": 2,
        "slots": 8,
        "free_discard": True,
        "apple_penalty": 12,
    },
    "tournament": {"target": 100},
    "clock": 120,
}


@screen_with_guests
def big_waiting_room(v):
    table = v.post("tables", game=HALLOWEEN, seats=PARTY, start="host", **EVERY_RULE)
    v.open(f"t/{table['id']}/tv")
    return lambda: v(".qr").wait_for()


@screen_with_guests
def choosing_a_costume_as_a_guest(v):
    as_a_guest(v, HALLOWEEN, people(3), **EVERY_RULE)
    return lambda: v(".qr").wait_for()


# Only the app has a button for it. Nobody is contacted until the host agrees.
OFFER_A_PARTY = """async (name) => {
    const load = (name) => import(new URL(`web/${name}.js`, document.baseURI));
    await (await load("dom/art")).loadStyles("web/app/style.css");
    const game = await (await load("play/game-loader")).loadGame(name);
    const setup = (await load("play/table-setup")).quickSetup(game);
    (await load("play/party-dialog")).offerParty(game, setup);
}"""


@screen
def offering_a_party(v):
    return partial(v.open(f"rules/{HALLOWEEN}").page.evaluate, OFFER_A_PARTY, HALLOWEEN)


@screen
def choosing_a_costume(v):
    v.open(f"new/{HALLOWEEN}")
    return lambda: (v.at_seat(1, "avatar"), v(".portrait-chooser").wait_for())


def changing_rules(v):
    return lambda: (v.press("change-rules"), v(".rules-form").wait_for())


@screen
def changing_halloween_rules(v):
    return changing_rules(v.sit_down(HALLOWEEN, [LONG], start="host", **EVERY_RULE))


@screen
def changing_kroko_rules(v):
    return changing_rules(v.sit_down(KROKO, [LONG], start="host"))


@screen
def told_of_new_rules(v):
    v.sit_down(HALLOWEEN, people(2), over, options={"turn_limit": 2})
    v.post(f"tables/{v.table()['id']}/rules", **EVERY_RULE)
    return lambda: (taps(v, "status-strip button")(), v("dialog .rules-summary").wait_for())


@screen_with_guests
def reacting(v):
    v.open(f"t/{with_guest(v, HALLOWEEN, [LONG, bot()])['id']}")
    return lambda: v.key("smile").wait_for()


def with_slots_half_full(table):
    return offers("play candy2")(table) and view(table)["turns"] > 50


@screen
def every_house_rule(v):
    v.sit_down(HALLOWEEN, PARTY, with_slots_half_full, options=EVERY_RULE["options"])
    return taps(v, "[data-key=show-hand]", "halloween-hand [data-key=candy2]")


@screen_with_guests
def every_house_rule_on_a_big_screen(v):
    table = v.post("tables", game=HALLOWEEN, seats=PARTY, start="host", **EVERY_RULE)
    v.post(f"tables/{table['id']}/start")
    v.open(f"t/{table['id']}/tv")
    return lambda: v(".qr").wait_for()


@screen
def own_rules(v):
    v.open(f"new/{HALLOWEEN}").key("rule-set-3").click()
    v("summary").click()
    v("game-options [role=switch]").last.click()
    v.press("keep-rules")
    v("dialog input").fill(LONG["name"])
    v("dialog input").press("Enter")
