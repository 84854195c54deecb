import pytest
from playwright.sync_api import expect

from tests.browser.support.several_devices import (
    close_tab,
    finish_game,
    join,
    pair,
    path_of,
    play_together,
)
from tests.browser.support.situations import ONLY_CANDY, THREE_CARDS, over, people, saved_setup
from tests.browser.support.visitor import HALLOWEEN, KROKO, LOCAL_NAME
from tests.support.local_server import PATIENCE
from tests.support.relay import Relay
from tests.support.server import eventually, here

ROLL = "[data-move=roll]:not([aria-disabled=true])"


@pytest.mark.journey
def test_a_party_gathers_by_code_plays_and_stays_for_a_rematch(visit, reachable):
    host = visit(reachable, preferences=saved_setup(HALLOWEEN, ONLY_CANDY)).open(f"new/{HALLOWEEN}")
    guest = visit(reachable, size="phone").open()
    host.key("invite-others").click()
    expect(host("table-invitation")).to_contain_text("Same Wi-Fi only")
    guest(".code-form input").fill(host(".short-code").inner_text())
    guest(".code-form button").click()
    join(guest, "<b>Zoë</b>")
    expect(host("player-list .seated")).to_have_count(2)
    host.at_seat("<b>Zoë</b>", "earlier")
    expect(guest("player-list .seated b")).to_have_text(["<b>Zoë</b>", "Pickle"])
    expect(guest.key("start")).to_have_count(0)
    host.key("start").click()
    guest("halloween-board").wait_for()
    play_together(host, guest)
    guest.key("play-on").click()
    for visitor in (host, guest):
        expect(visitor("halloween-hand button").first).to_be_visible()


@pytest.mark.parametrize(
    ("change", "kinds"),
    [
        (lambda host: host.name_seat(0, "Ann"), ["person"]),
        (lambda host: host.add_person(), ["person", "person"]),
        (lambda host: host.name_seat(1, "Bob"), ["person", "bot"]),
        (lambda host: host.at_seat(1, "level-easy", "done"), ["person", "bot"]),
        (lambda host: host.at_seat(1, "first"), ["bot", "person"]),
        (lambda host: host.add_bot(), ["person", "bot", "bot"]),
    ],
    ids=["own name", "second person", "bot's name", "bot's level", "bot starts", "second bot"],
)
def test_a_bot_comes_to_the_waiting_room_only_if_the_host_chose_it(visitor, change, kinds):
    change(visitor.open(f"new/{HALLOWEEN}"))
    visitor.reload().key("invite-others").click()
    visitor("waiting-room").wait_for()
    assert [seat["kind"] for seat in visitor.table()["seats"]] == kinds


@pytest.mark.journey
def test_host_a_party_leads_straight_to_a_servers_waiting_room(visitor):
    visitor.open()(f"[data-game={HALLOWEEN}]").get_by_role("button", name="Host a party").click()
    expect(visitor("table-invitation")).to_contain_text("Play on another device")
    assert [seat["kind"] for seat in visitor.table()["seats"]] == ["person"]


@pytest.mark.at_parties_too
def test_a_locked_table_can_be_watched_by_those_who_are_there_but_not_joined(visit):
    host, guest = visit(), visit(size="phone")
    guest.open(path_of(host.sit_down(HALLOWEEN, people(1), start="host")))
    host.page.get_by_label("Lock the table").press("Space")
    expect(guest("waiting-room")).to_contain_text("The host has locked the table.")
    expect(guest("join-form")).to_have_count(0)
    # A switch that is drawn again while Space is down does not flip.
    host.page.wait_for_function("() => document.querySelector('table-screen').shown().locked")
    host.page.get_by_label("Lock the table").press("Space")
    join(guest, "Ben")


def test_a_host_needs_no_seat_and_one_phone_may_hold_two(visit):
    host, guest = visit().open(f"new/{KROKO}"), visit(size="phone")
    host.key("invite-others").click()
    expect(host("table-invitation")).to_contain_text("Play on another device")
    host.at_seat("Green", "remove")
    expect(host("player-list .seated")).to_have_count(0)
    join(guest.open(path_of(host)), "Mum")
    expect(host.key("start")).to_have_count(0)
    guest.press("seat-free")
    guest.press("add-person")
    join(guest, "Mia")
    host.add_bot()
    expect(host("player-list .seated")).to_have_count(3)
    host.key("start").click()
    guest(ROLL).wait_for()
    assert (host.table()["yours"], guest.table()["yours"]) == ([], [0, 1])


@pytest.mark.parametrize("late", [False, True], ids=["waiting room", "latecomer"])
@pytest.mark.at_parties_too
def test_a_guest_chooses_a_free_crocodile_by_its_picture(visit, late):
    host, guest = visit(), visit(size="phone")
    table = host.post("tables", game=KROKO, seats=people(2), start="host")
    if late:
        host.post(f"tables/{table['id']}/start")
    guest.open(f"t/{table['id']}")
    if late:
        guest.press("waiting.join")
    green, _, purple, red = (guest.key(f"avatar-{avatar}") for avatar in range(4))
    expect(green).to_be_disabled()
    expect(purple).to_be_checked()
    red.click()
    host.post(f"tables/{table['id']}/join", name="Quick", avatar=3)
    expect(red).to_be_disabled()
    expect(purple).to_be_checked()
    host.post(f"tables/{table['id']}/remove", player=2)
    red.click()
    guest.key("join").click()
    expect(guest("join-form:visible")).to_have_count(0)
    joined = host.table(table["id"])["latecomers" if late else "seats"][-1]
    assert (joined["name"], joined["avatar"]) == ("Red", 3)


def test_a_link_is_copied_on_plain_http_where_there_is_no_clipboard_api(visit, reachable):
    host = visit(reachable, fresh=True)
    host.url = f"http://{LOCAL_NAME}:{reachable.port}"
    host.open(f"new/{KROKO}").key("invite-others").click()
    assert host.page.evaluate("isSecureContext") is False
    host.button("Copy").click()
    expect(host.button("Copied")).to_be_visible()


def test_a_wrong_code_is_told(visitor):
    visitor.open()(".code-form input").fill("1")
    toasts = visitor.watch(".toast")
    visitor(".code-form input").press("Enter")
    toasts.saw("No table has that code")
    visitor.forgive("404")


@pytest.mark.journey
def test_the_big_screen_shows_no_hand_even_to_a_player_and_keeps_the_qr_code(visit, reachable):
    host, _ = pair(visit(reachable, fresh=True), visit(reachable), HALLOWEEN)
    frames = []
    host.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    host.open(f"{path_of(host)}/tv")
    expect(host(".qr")).to_be_in_viewport(ratio=1)
    expect(host("halloween-hand button")).to_have_count(0)
    assert '"hand":null' in frames[0]
    assert '"hand":[' not in "".join(frames)


@pytest.mark.parametrize("way", ["replay", "home", "code"])
def test_every_way_back_to_a_big_screen_is_an_onlookers(visit, reachable, way):
    tv, setup = visit(reachable), {"options": ONLY_CANDY, "tournament": {"rounds": 2}}
    table = tv.post("tables", game=HALLOWEEN, seats=people(2), start="host", **setup)
    table = tv.advance(over, tv.post(f"tables/{table['id']}/start"))
    address = tv.open(f"t/{table['id']}/tv").page.url
    tv.press("replay")
    tv(".replay-controls").wait_for()
    if way == "replay":
        tv.reload().button("Back to the result").click()
    else:
        tv.press("home")
        tv(".game-list").wait_for()
        tv.reload()(".code-form input").fill(table["short_code"])
        tv(".resume" if way == "home" else ".code-form button").click()
    expect(tv.page).to_have_url(address)
    tv.post(f"tables/{table['id']}/next", version=tv.table()["version"])
    expect(tv("halloween-board[data-watching]")).to_be_visible()


@pytest.mark.at_parties_too
def test_a_phone_flashes_when_its_player_must_act(visit):
    host, guest = pair(visit(), visit(fresh=True), KROKO)
    guest.page.evaluate(
        """() => new MutationObserver(() => {
            window.flashed ||= Boolean(document.querySelector(".turn-alert"));
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    table = host.table()
    while len(table["moves"]) > 0:
        assert not guest.page.evaluate("window.flashed")
        table = host.move(table, table["moves"][0])
    guest.page.wait_for_function("() => window.flashed")


@pytest.mark.at_parties_too
def test_a_latecomer_watches_and_is_dealt_in_at_the_rematch(visit):
    host, guest = pair(visit(), visit(), KROKO, start="host", options=THREE_CARDS)
    late = visit().open(path_of(host))
    late.press("waiting.join")
    late.key("name").fill("Late")
    late.key("join").click()
    expect(late("status-strip")).to_contain_text("dealt in at the next round")
    finish_game(host, guest)
    host.key("play-on").click()
    expect(late(".player-row .name")).to_have_text(["Ann", "Ben", "Late"])


def test_leaving_hands_the_seat_to_a_bot_until_the_link_is_opened_again(visit):
    host, guest = pair(visit(), visit(), KROKO)
    table = path_of(host)
    host.press("person")
    host.key("leave").click()
    host("[data-answer=yes]").click()
    expect(host(".game-list")).to_be_visible()
    expect(host(".resume")).to_have_count(0)
    guest(ROLL).wait_for()
    expect(guest(".mark[data-status=stand_in]")).to_be_visible()
    host.open(table)
    expect(guest(".mark")).to_have_count(0)


def test_a_closed_tab_shows_as_away_and_a_bot_can_stand_in(visit, reachable):
    host, guest = pair(visit(reachable), visit(reachable), KROKO)
    close_tab(host, reachable, seen_by=guest)
    expect(guest("status-strip")).to_contain_text("Ann is away")
    guest.press("status.stand_in")
    guest(ROLL).wait_for()


@pytest.mark.at_parties_too
def test_someone_overdue_takes_their_seat_back(visit, reachable):
    host, guest = pair(visit(reachable), visit(reachable), KROKO)
    reachable.skip(PATIENCE + 1)
    guest.press("status.stand_in")
    guest(ROLL).wait_for()
    host.button("I'm back").click()
    expect(guest(".mark")).to_have_count(0)


@pytest.mark.parametrize("place", ["waiting room", "in play", "latecomer"])
def test_a_guest_is_told_when_the_host_removes_them(visit, place):
    host, guest = visit(), visit()
    table = host.post("tables", game=KROKO, seats=people(2), start="host")
    path = f"tables/{table['id']}"
    if place == "latecomer":
        host.post(f"{path}/start")
    guest.post(f"{path}/join", name="Ben")
    if place == "in play":
        host.post(f"{path}/start")
    guest.open(f"t/{table['id']}")
    host.post(f"{path}/remove", player=2)
    expect(guest("dialog")).to_contain_text("The host has removed Ben from this table.")


@pytest.mark.at_parties_too
def test_a_guest_who_removes_their_own_seat_is_not_told_that_the_host_did(visit):
    table = visit().post("tables", game=KROKO, seats=people(2), start="host")
    join(guest := visit().open(f"t/{table['id']}"), "Ben")
    guest.at_seat("Ben", "remove")
    expect(guest("player-list .seated")).to_have_count(2)
    assert not guest.sees("dialog")


@pytest.mark.journey
def test_the_turn_clock_is_off_unless_chosen_and_then_counts_down(visitor):
    visitor.open(f"new/{KROKO}")("summary").click()
    expect(visitor.key("Turn clock")).to_have_value("")
    visitor.key("Turn clock").select_option("30")
    clock = visitor.watch("turn-clock b")
    visitor.key("start").click()
    first = int(clock.saw())
    assert 10 < first <= 30
    eventually(lambda: int(clock.texts()[-1]) < first)


def test_an_unfinished_game_can_be_taken_off_the_home_page(visitor):
    visitor.post("tables", game=KROKO, seats=[here(), here()])
    visitor.open().button("Remove from this list").click()
    visitor("[data-answer=yes]").click()
    expect(visitor(".resume")).to_have_count(0)


@pytest.mark.parametrize("only_answers", [False, True], ids=["move lost", "answer lost"])
def test_a_move_into_a_silent_connection_is_made_once(visit, server, only_answers):
    with Relay(server) as relay:
        visitor = visit(relay, fresh=True).sit_down(KROKO, [here(), here()])
        relay.silence(only_answers=only_answers)
        visitor(ROLL).click()
        visitor.next_step()
        visitor.url = server.url
        assert visitor.table()["version"] == 1
        visitor.page.goto("about:blank")


def test_a_page_that_wakes_checks_its_connection_at_once(visit):
    visitor, sent = visit(fresh=True), []
    visitor.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    visitor.page.clock.install()
    visitor.sit_down(KROKO, [here(), here()])
    # With time stopped, no regular ping can be the cause.
    visitor.stop_clock()
    sent.clear()
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    eventually(lambda: visitor.page.evaluate("1") and sent == ["ping"])
