"""Every screen and dialog, at its most crowded.

Each function prepares one, and may return the taps that open it on the freshly drawn page.
"""

from functools import partial

from crocgames.server.reviewer import MAX_SECONDS
from crocgames.tables.presence import GRACE_SECONDS
from tests.browser.support.situations import (
    ONLY_CANDY,
    THREE_CARDS,
    deck,
    losing,
    offers,
    over,
    people,
    risky,
    view,
)
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.local_server import PATIENCE
from tests.support.server import OPEN, Device, bot, here

LONG = here("Maximiliane Wilhelmina von Krokodilstein")
PARTY = [LONG, *people(7)]
SCREENS = []
WITH_GUESTS = []


def screen(prepare):
    SCREENS.append(prepare)
    return prepare


def screen_with_guests(prepare):
    WITH_GUESTS.append(prepare)
    return screen(prepare)


def with_guest(v, game, seats, **more):
    """Starts a table at which the first to move is a guest who never comes."""
    table = v.post("tables", game=game, seats=[OPEN, *seats], start="host", **more)
    with Device(v.url) as guest:
        guest.do(table, "join", name=LONG["name"])
    started = v.post(f"tables/{table['id']}/start")
    mark_as_away(v)
    return started


def mark_as_away(visitor):
    """Whoever has no page open. Or the mark would come at any moment of the checks."""
    visitor.server.skip(GRACE_SECONDS + 1)


def as_a_guest(v, game, seats, **more):
    """Opens a waiting room whose host is away."""
    with Device(v.url) as host:
        table = host.create(game, seats, start="host", **more)
    mark_as_away(v)
    return v.open(f"t/{table['id']}")


def wait_for_the_chart(visitor):
    """A process of the lowest priority works it out, which a busy machine keeps waiting."""
    visitor(".timeline .chart").wait_for(timeout=MAX_SECONDS * 1000)


def taps(visitor, *selectors):
    return lambda: [visitor(selector).first.click() for selector in selectors]


def with_hand_shown(visitor, *selectors):
    return taps(visitor, "[data-key=show-hand]", *selectors)


def opening_rules(visitor):
    return lambda: (visitor.press("rules"), visitor("dialog .rules").wait_for())


def by_long_name(condition):
    return lambda table: table["actor"] == 0 and condition(table)


@screen
def home(v):
    v.post("tables", game=HALLOWEEN, seats=PARTY)
    v.open()


@screen
def settings(v):
    v.open()
    return lambda: (v.key("settings").click(), v("dialog[open]").wait_for())


@screen
def no_such_table(v):
    v.open("t/nothing").forgive("404")
    return lambda: v.forgive("404")


@screen
def waiting_room(v):
    v.sit_down(HALLOWEEN, [LONG, OPEN, bot()])


@screen_with_guests
def inviting(v):
    v.sit_down(HALLOWEEN, [LONG, here(), bot()], start="host")
    return lambda: v(".qr").wait_for()


@screen_with_guests
def choosing_a_crocodile(v):
    as_a_guest(v, KROKO, [LONG])
    return lambda: v(".qr").wait_for()


@screen_with_guests
def big_screen(v):
    v.open(f"t/{with_guest(v, HALLOWEEN, people(7))['id']}/tv")
    return lambda: v(".qr").wait_for()


@screen_with_guests
def home_at_ones_turn(v):
    for game in (KROKO, HALLOWEEN, KROKO, HALLOWEEN):
        table = v.post("tables", game=game, seats=[LONG, OPEN], clock="no_hurry")
        with Device(v.url) as guest:
            guest.do(table, "join", name="Ben")
    v.open()
    return lambda: v("li.your-turn").first.wait_for()


@screen_with_guests
def someone_is_overdue(v):
    v.open(f"t/{with_guest(v, KROKO, [here(), bot()], clock=3600)['id']}")
    v.server.skip(PATIENCE + 1)
    return lambda: v("status-strip button").wait_for()


@screen_with_guests
def players_and_invitations(v):
    v.open(f"t/{with_guest(v, HALLOWEEN, [LONG, bot()])['id']}")
    return lambda: (v.press("person"), v(".qr").wait_for())


@screen
def full_waiting_room(v):
    as_a_guest(v, KROKO, PARTY[:4])


@screen
def number_not_allowed(v):
    v.open(f"new/{HALLOWEEN}").key("length-target").click()
    return lambda: v(".stepper input").first.fill("1000")


@screen
def kroko_set_up(v):
    v.open(f"new/{KROKO}").add_person(LONG["name"])
    v.add_bot()
    return taps(v, "summary")


@screen
def halloween_set_up(v):
    v.open(f"new/{HALLOWEEN}").add_person()
    v.key("length-target").click()
    return taps(v, "summary")


@screen
def who_sits_here(v):
    v.open(f"new/{KROKO}")
    return lambda: (v.press("seat-free"), v("dialog summary").press("Enter"))


@screen
def a_childs_seat(v):
    v.open(f"new/{KROKO}").add_person("Mia")
    v.press("invite-others")
    v("waiting-room, .party-dialog").wait_for()
    v.open(f"new/{KROKO}")
    return lambda: (v.name_seat(2, "Mia"), v.at_seat(2, name="Oma"), v(".whose-name p").wait_for())


@screen
def kroko_rules(v):
    return opening_rules(v.sit_down(KROKO, people(2), options={"may_decline": True}))


@screen
def halloween_rules(v):
    options = {**deck(bat=9), "overflow": "stay", "steal_apples": True}
    return opening_rules(v.sit_down(HALLOWEEN, people(2), options=options))


@screen
def leaving(v):
    return partial(v.sit_down(KROKO, people(2)).press, "home")


@screen
def kroko_roll(v):
    v.sit_down(KROKO, [LONG, here(), here(), bot()])


@screen
def kroko_flip(v):
    v.sit_down(KROKO, [here(), here(), here(), bot()], offers("flip"))


@screen
def kroko_keep(v):
    v.sit_down(KROKO, PARTY[:4], offers("keep"), options={"may_decline": True})


@screen
def kroko_steal(v):
    v.sit_down(KROKO, PARTY[:4], lambda t: offers("steal")(t) and sum(view(t)["scores"]) > 12)


@screen
def kroko_result(v):
    v.sit_down(KROKO, PARTY[:4], over, options={"land": 4, "water": 4, "air": 4})
    return lambda: v(".rosette").first.wait_for()


@screen
def kroko_replay(v):
    v.sit_down(KROKO, PARTY[:4], over, options=THREE_CARDS).press("replay")
    return partial(wait_for_the_chart, v)


@screen
def kroko_helper(v):
    seats = [seat | {"helper": True} for seat in PARTY[:4]]
    v.sit_down(KROKO, seats, lambda table: "glowing" in table)


@screen
def chances(v):
    v.sit_down(KROKO, PARTY[:4], over, options={"land": 2, "water": 2, "air": 2})
    v.press("replay")

    def open_the_chart():
        wait_for_the_chart(v)
        v.key("chart").dispatch_event("click")

    return open_the_chart


@screen
def hint(v):
    v.sit_down(HALLOWEEN, [LONG, LONG], offers("play frank"), options=deck(frankenstein=200))
    return lambda: (
        with_hand_shown(v, "[data-key=hint]")(),
        v("halloween-hand [aria-pressed=true]").wait_for(),
    )


@screen
def passing(v):
    v.sit_down(HALLOWEEN, PARTY, by_long_name(offers("allow")), options=deck(pirate=30, candy2=30))


@screen
def answering(v):
    def robbed_by_long_name(table):
        return offers("block")(table) and view(table)["turn"] == 0

    cards = deck(reaper=20, devil=20, candy4=20)
    return with_hand_shown(v.sit_down(HALLOWEEN, PARTY, robbed_by_long_name, options=cards))


@screen
def taking(v):
    cards = deck(dracula=6, candy2=5, candy3=5)
    v.sit_down(HALLOWEEN, [LONG, LONG], offers("take"), options=cards)


@screen
def eight_players(v):
    def under_way(table):
        # The longest bot's name, beside a score of two digits.
        return offers("play")(table) and view(table)["turns"] > 15 and view(table)["points"][1] > 9

    v.sit_down(HALLOWEEN, [here(), *[bot()] * 7], under_way, pace=0)


@screen
def choosing_a_target(v):
    v.sit_down(HALLOWEEN, PARTY, offers("play reaper"), options=deck(reaper=20, candy4=30))
    return with_hand_shown(v, "halloween-hand [data-key=reaper]")


@screen
def discarding(v):
    v.sit_down(HALLOWEEN, PARTY, offers("discard skeleton"), options=deck(skeleton=60))
    return with_hand_shown(v, "halloween-hand [data-key=skeleton]")


@screen
def sixteen_players(v):
    return with_hand_shown(
        v.sit_down(HALLOWEEN, PARTY * 2, lambda t: offers("play")(t) and view(t)["pile"])
    )


@screen
def big_hand(v):
    kinds = "zombie reaper devil dracula pirate mummy frankenstein skeleton ghost bat apple"
    cards = {"deck": {"candy1": 5, "werewolf": 60, **dict.fromkeys(kinds.split(), 8)}}
    table = v.post("tables", game=HALLOWEEN, seats=people(2), options=cards, pace=v.pace)
    v.advance(
        lambda t: offers("play")(t) and len(set(view(t)["hand"])) >= 11,
        table,
        lambda moves: "play werewolf" if "play werewolf" in moves else v.rng.choice(moves),
    )
    return with_hand_shown(v.open(f"t/{table['id']}"))


@screen
def fan(v):
    v.sit_down(HALLOWEEN, [LONG, LONG], offers("play frank"), options=deck(frankenstein=20))
    return with_hand_shown(v, "halloween-hand [data-key=frankenstein]", ".target")


@screen
def new_card(v):
    v.sit_down(HALLOWEEN, people(2), options={"deck": {"candy1": 5, "werewolf": 400}})

    def play_a_werewolf():
        with_hand_shown(v, "halloween-hand [data-key=werewolf]", "[data-key=play]")()
        v("dialog.gain").wait_for()

    return play_a_werewolf


@screen
def warning(v):
    v.sit_down(HALLOWEEN, people(2), risky, options=ONLY_CANDY)
    card = losing(v.table())[0].split()[1]
    return with_hand_shown(v, f"halloween-hand [data-key={card}]", "[data-key=play]")


@screen
def pile(v):
    return taps(v.sit_down(HALLOWEEN, PARTY, lambda t: len(set(view(t)["pile"])) > 8), ".pile")


@screen
def log(v):
    return taps(v.sit_down(HALLOWEEN, PARTY, lambda t: view(t)["turns"] > 8), "[data-key=log]")


@screen
def scoreboard(v):
    def fifth_round(table):
        return over(table) and len(table["tournament"]["scores"]) == 5

    options = {"turn_limit": 12}
    v.sit_down(HALLOWEEN, PARTY, fifth_round, options=options, tournament={"rounds": 6})
    return lambda: v(".result h2:focus").wait_for()


@screen
def standings(v):
    def second_round(table):
        return offers("play")(table) and table["tournament"]["scores"]

    v.sit_down(HALLOWEEN, PARTY, second_round, options={"turn_limit": 30}, tournament={"rounds": 3})
    return taps(v, "[data-key=trophy]")


@screen
def since_last_turn(v):
    def robbed(table):
        if not (offers("play")(table) and table["actor"] == 1 and table["tournament"]["scores"]):
            return False
        latest = v.table(table["id"])["log"][-12:]
        return any(event["type"] == "loot" and event["target"] == 1 for event in latest)

    seats, options = [LONG, LONG, here()], {**deck(dracula=8, candy2=9), "turn_limit": 12}
    v.sit_down(HALLOWEEN, seats, robbed, options=options, tournament={"target": 500})
    return with_hand_shown(v)


@screen
def podium(v):
    v.sit_down(HALLOWEEN, PARTY, lambda table: over(table) and table["tally"]["games"] > 1)
    return lambda: v(".result h2:focus").wait_for()


@screen
def sharing_a_picture(v):
    v.sit_down(HALLOWEEN, PARTY, over, options={"turn_limit": 9})
    return lambda: (v.press("share"), v("dialog canvas").wait_for())


@screen
def halloween_replay(v):
    v.sit_down(HALLOWEEN, PARTY, over, options={"turn_limit": 9}, tournament={"rounds": 1})
    v.press("replay")
    return lambda: (wait_for_the_chart(v), v(".replay-controls input").press("End"))
