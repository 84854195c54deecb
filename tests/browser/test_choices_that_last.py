"""A game is played by what was chosen and shown: in set-up, from home, and again from history."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.device_storage import unfold_games
from tests.browser.support.several_devices import finish_game, join, pair, path_of
from tests.browser.support.situations import ONLY_CANDY, THREE_CARDS, over, people, saved_setup
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import eventually, here

pytestmark = pytest.mark.both_homes

SET_UP = f"new/{HALLOWEEN}"
OLD_ENTRY = """async () => {
    const { addGames, deleteGames } = await import("./web/device/history-store.js");
    const { wholeGames } = await import("./web/device/kept-games.js");
    const [{ clock, hints, reactions, ...game }] =
        (await wholeGames(["halloween-crocs"])).games;
    await deleteGames();
    const names = ["A".repeat(40), `${"A".repeat(40)} 2`];
    const players = game.players.map(({ helper, ...each }, n) => ({ ...each, name: names[n] }));
    await addGames([{ ...game, players }]);
}"""


def at_table(visitor):
    visitor("table-screen").wait_for()
    return visitor.table()


def history_of(visitor):
    visitor(".result").wait_for()
    visitor.press("home")
    expect(visitor.key("history").locator(".earned")).to_have_text("1")
    # By keyboard, since the offer of a backup may move the link in the middle of a tap.
    visitor.key("history").press("Enter")
    return unfold_games(visitor).button("Again with these players")


def test_again_keeps_the_helper_the_clock_and_who_starts(visitor):
    seats = [here("Dad"), here("Mia") | {"helper": True}]
    visitor.sit_down(KROKO, seats, over, options=THREE_CARDS | {"first": 1}, clock=600)
    history_of(visitor).click()
    table = at_table(visitor)
    assert [seat["helper"] for seat in table["seats"]] == [False, True]
    assert (table["clock"], table["actor"], table["status"]) == (600, 1, "playing")


def test_again_keeps_the_switches_and_two_long_equal_names(visitor):
    switches = {"hints": False, "reactions": False}
    visitor.sit_down(HALLOWEEN, [here("A" * 40)] * 2, over, options=ONLY_CANDY, **switches)
    history_of(visitor).click()
    table = at_table(visitor)
    assert (table["hints"], table["reactions_off"]) == (False, True)


@pytest.mark.served
def test_again_works_for_an_entry_of_an_earlier_release(visitor):
    history_of(visitor.sit_down(HALLOWEEN, people(2), over, options=ONLY_CANDY)).wait_for()
    visitor.page.evaluate(OLD_ENTRY)
    unfold_games(visitor.reload()).button("Again with these players").click()
    table = at_table(visitor)
    assert [seat["name"] for seat in table["seats"]] == ["A" * 40, "A" * 38 + " 2"]
    assert (table["hints"], table["clock"]) == (True, None)


@pytest.mark.served
def test_again_gives_a_guest_their_helper_when_they_join(visit):
    host, guest = visit(), visit()
    table = host.post("tables", game=KROKO, seats=[here("Ann")], start="host", options=THREE_CARDS)
    guest.post(f"tables/{table['id']}/join", name="Ben")
    host.post(f"tables/{table['id']}/helper", player=1, on=True)
    host.post(f"tables/{table['id']}/start")
    finish_game(host.open(f"t/{table['id']}"), absent=guest)
    history_of(host).click()
    host("waiting-room").wait_for()
    join(guest.open(path_of(host)), "Ben")
    assert [seat["helper"] for seat in host.table()["seats"]] == [False, True]


@pytest.mark.parametrize(
    ("first", "helper", "key", "names"),
    [
        (2, False, "play-bot", ["Mia", "Yellow"]),
        (0, True, "play-bot", ["Mia", "Yellow"]),
        (2, True, "play-grown-up", ["Mia", "Dad"]),
    ],
)
def test_one_tap_seats_the_youngest_who_starts_with_her_helper(visit, first, helper, key, names):
    preferences = saved_setup(KROKO, {})
    plan = preferences["plans"][KROKO]
    plan["players"][0]["name"], plan["first"] = "Dad", first
    plan["players"].append({"name": "Mia", "avatar": 2, "level": None, "helper": helper})
    visitor = visit(preferences=preferences).open()
    visitor(f"[data-game={KROKO}] [data-key={key}]").click()
    table = at_table(visitor)
    assert [seat["name"] for seat in table["seats"]] == names
    assert (table["actor"], table["seats"][0]["helper"]) == (0, helper)


def test_a_typed_name_is_told_from_a_default_one_in_the_screens_language(visit):
    visitor = visit(locale="de-DE").open(f"new/{KROKO}")
    visitor.name_seat(0, "Gelb")
    visitor.key("start").click()
    expect(visitor("kroko-board .name bdi")).to_have_text(["Gelb", "Gelb 2"])


def test_a_number_that_was_refused_is_neither_kept_nor_half_remembered(visitor):
    visitor.open(SET_UP)("summary").click()
    visitor.button("More: Slots").click()
    dealt = visitor.page.get_by_role("spinbutton", name="Cards dealt")
    dealt.clear()
    dealt.press_sequentially("15")
    expect(visitor("rule-set-picker li")).to_have_text(["Slots: 6"])
    visitor.button("Keep these rules").click()
    expect(dealt).to_be_focused()
    assert not visitor.sees("dialog")
    visitor.reload()("summary").click()
    expect(dealt).to_have_value("5")


def test_set_up_says_that_a_deck_stalls_and_one_tap_mends_it(visitor):
    visitor.open(SET_UP)("summary").click()
    zombies = visitor.page.get_by_role("spinbutton", name="Zombie")
    # In one go, so that Play comes before the answer.
    zombies.evaluate(
        """(field) => {
            field.value = 0;
            field.dispatchEvent(new Event("input"));
            document.querySelector("[data-key=start]").click();
        }"""
    )
    expect(visitor("stall-warning")).to_contain_text("may go on for 1,000 turns")
    visitor.button("Set Zombie to 7").click()
    expect(zombies).to_have_value("7")
    expect(visitor("stall-warning")).to_be_hidden()
    zombies.fill("0")
    visitor.key("remedy").wait_for()
    visitor.key("start").click()
    assert "zombie" not in at_table(visitor)["options"]["deck"]


def test_one_tap_with_a_remembered_deck_that_stalls_says_so(visit):
    visitor = visit(preferences=saved_setup(HALLOWEEN, {"deck": {"candy1": 30, "apple": 9}}))
    toasts = visitor.open().watch(".toast")
    visitor(f"[data-game={HALLOWEEN}] [data-key=play-bot]").click()
    toasts.saw("1,000 turns")


@pytest.mark.served
def test_the_waiting_room_and_the_rules_form_offer_the_remedy_too(visitor):
    options = {"deck": {"candy1": 30, "apple": 9}}
    visitor.sit_down(HALLOWEEN, people(2), start="host", options=options).press("remedy")
    expect(visitor("stall-warning")).to_be_hidden()
    mended = visitor.table()["options"]
    assert mended["deck"] != options["deck"]
    visitor.press("change-rules")
    visitor.press("reset")
    visitor.page.get_by_role("spinbutton", name="Zombie").fill("0")
    visitor("dialog [data-key=remedy]:enabled").press("Enter")
    visitor.press("save-rules")
    eventually(lambda: visitor.table()["options"] != mended)
    assert visitor.table()["options"]["deck"]["zombie"] == 7


@pytest.mark.served
@pytest.mark.at_parties_too
def test_the_hosts_form_outlasts_a_guests_next_round(visit):
    host, guest = pair(visit(), visit(), HALLOWEEN, options=ONLY_CANDY, tournament={"rounds": 3})
    finish_game(host, guest)
    host.press("change-rules")
    host.button("More: Slots").click()
    guest.press("play-on")
    expect(host(".rules-form .in-play")).to_contain_text("A round has begun")
    rounds = host.page.get_by_role("spinbutton", name="Rounds")
    refusals, news = host.watch("dialog .toast"), guest.watch(".toast")
    rounds.fill("1")
    host.press("save-rules")
    assert "More options" not in refusals.saw("needs at least one more round")
    host.forgive("422")
    rounds.fill("4")
    host.press("save-rules")
    assert news.saw("the rules") == "The host has changed the rules for the next round."
    expect(guest.key("rules")).to_have_attribute("data-count", "1")
    table = guest.table()
    assert (table["options"]["slots"], table["next_rules"]["options"]["slots"]) == (5, 6)
    assert table["tournament"]["rounds"] == 4


def test_the_costliest_move_of_a_tournament_names_its_round_and_offers_the_others(visitor):
    def is_decided(table):
        return table["tournament"]["over"]

    visitor.sit_down(HALLOWEEN, people(2), is_decided, options=ONLY_CANDY, tournament={"rounds": 2})
    visitor.press("costliest")
    expect(visitor(".costly-move")).to_contain_text("Round 2: ")
    visitor("dialog").get_by_label("Round", exact=True).select_option("Round 1")
    expect(visitor(".costly-move")).to_contain_text("Round 1: ")
