"""What a party has besides the game: reactions, a TV, invitations, calls to move, and costumes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.device_storage import stored_value
from tests.browser.support.listening import listening
from tests.browser.support.several_devices import finish_game, join, pair, path_of
from tests.browser.support.situations import ONLY_CANDY, over, people
from tests.browser.support.visitor import HALLOWEEN, LOCAL_NAME
from tests.support.server import OPEN, eventually, here

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# It stands in for the system's own notifications, which a test machine lacks.
RECORD_NOTIFICATIONS = """
    window.asked = 0;
    window.shown = [];
    let permission = "default";
    Object.defineProperty(Notification, "permission", { get: () => permission });
    Notification.requestPermission = async () => (asked++, (permission = "granted"));
    Object.assign(ServiceWorkerRegistration.prototype, {
        async showNotification(title) { shown.push(this.active && title) },
        getNotifications: async () => [{ close: () => (shown = []) }],
    });"""
RECORD_COPY = "addEventListener('copy', () => (window.passedOn = String(getSelection())))"
SPEAKS = """async () => {
    (await import(new URL("web/sound/sound.js", document.baseURI))).speak("Boo");
    return heard.speech.splice(0).includes("Boo");
}"""


def react(visitor, picture):
    visitor.press("smile")
    visitor.press(f"react-{picture}")


def pass_the_turn(visitor):
    table = visitor.table()
    visitor.move(table, table["moves"][-1])


@pytest.mark.journey(sockets="open")
@pytest.mark.parametrize("sockets", ["open", "blocked"])
@pytest.mark.at_parties_too
def test_a_reaction_appears_at_its_seat_on_every_screen(visit, sockets):
    host, guest, tv = visit(), visit(size="phone"), visit(size="desktop", fresh=sockets != "open")
    if sockets == "blocked":
        tv.page.route_web_socket("**/live*", lambda socket: socket.close())
    pair(host, guest, HALLOWEEN, options=ONLY_CANDY)
    tv.open(f"{path_of(host)}/tv")
    host.next_step().focus()
    focused = host.page.evaluate_handle("document.activeElement")
    wow = ".reaction[data-seat='1'] use[href='#reaction-wow']"
    pictures = [screen.watch(wow) for screen in (tv, host, guest)]
    announcer = guest.watch("#announcer p")
    react(guest, "wow")
    for picture in pictures:
        picture.saw()
    announcer.saw("Ben: Wow!")
    expect(guest.key("smile")).to_be_focused()
    assert focused.evaluate("(element) => element === document.activeElement")
    assert not tv.sees("[data-key=smile]")

    host.press("person")
    host.page.get_by_label("Allow reactions").press("Space")
    expect(guest.key("smile")).to_have_count(0)


@pytest.mark.at_parties_too
def test_the_tray_closes_on_escape_and_too_many_reactions_get_a_word(visit):
    host, _ = pair(visit(size="phone"), visit(), HALLOWEEN)
    host.press("smile")
    tray = host(".reaction-tray").bounding_box()
    assert 0 <= tray["x"] <= 360 - tray["width"]
    host.page.keyboard.press("Escape")
    expect(host.key("smile")).to_have_attribute("aria-expanded", "false")
    toasts = host.watch(".toast")
    eventually(lambda: react(host, "clap") or toasts.texts())
    assert "Not so fast" in toasts.saw()
    host.page.goto("about:blank")
    host.forgive("429")


def test_one_device_loads_nothing_of_the_party(fresh_visitor):
    asked = []
    fresh_visitor.page.on("request", lambda request: asked.append(request.url))
    fresh_visitor.sit_down(HALLOWEEN, people(2)).next_step()
    assert not [url for url in asked if re.search(r"/lobby/|/reactions\.|settings-dialog", url)]


def test_a_dialog_that_could_not_be_loaded_opens_at_the_next_try(fresh_visitor):
    fresh_visitor.open().page.route("**/settings-dialog.js", lambda route: route.abort(), times=1)
    fresh_visitor.press("settings")
    expect(fresh_visitor(".toast")).to_contain_text("cannot be reached")
    fresh_visitor.press("settings")
    expect(fresh_visitor("dialog")).to_contain_text("Language")
    fresh_visitor.forgive("ERR_FAILED")


@pytest.mark.at_parties_too
def test_a_phone_is_quiet_while_a_tv_is_on_unless_its_player_wants_sound(visit, server):
    phone, tv = visit(fresh=True), visit(fresh=True, size="desktop")
    listening(phone)

    def expect_quiet(is_quiet):
        expect(phone.key("mute")).to_have_attribute("aria-pressed", str(is_quiet).lower())
        phone.page.keyboard.press("Shift")  # which unlocks sound
        assert phone.page.evaluate(SPEAKS) != is_quiet

    tv.open(f"{path_of(phone.sit_down(HALLOWEEN, people(2)))}/tv")
    expect_quiet(True)
    expect(phone.key("mute")).to_have_accessible_name("Muted while the big screen is on")
    tv.button("Tap for sound").click()
    expect(tv.key("unlock-sound")).to_have_count(0)
    expect(tv.key("mute")).to_have_attribute("aria-pressed", "false")

    tv.page.evaluate(HIDE, True)
    eventually(lambda: server.skip(6) or "big_screen" not in phone.table())
    expect_quiet(False)
    tv.page.evaluate(HIDE, False)
    expect_quiet(True)

    phone.press("mute")
    expect_quiet(False)
    assert phone.reload().table()["big_screen"]
    expect_quiet(False)


def test_music_is_on_by_default_only_on_a_tv(visitor):
    path = path_of(visitor.sit_down(HALLOWEEN, people(2)))
    music = visitor.page.get_by_label("Music")
    visitor.press("settings")
    expect(music).not_to_be_checked()
    visitor.open(f"{path}/tv").press("settings")
    expect(music).to_be_checked()
    music.press("Space")
    visitor.reload().press("settings")
    expect(music).not_to_be_checked()


@pytest.mark.at_parties_too
def test_players_arrive_on_the_tv_beside_a_large_code(visit, reachable):
    host, tv = reachable.device(), visit(reachable, size="desktop")
    table = host.create(HALLOWEEN, [here("Ann")], start="host", tournament={"rounds": 3})
    tv.open(f"t/{table['id']}/tv")
    assert tv(".short-code").bounding_box()["height"] > 1080 / 10
    reachable.device().do(table, "join", name="<i>Ben")
    expect(tv("big-waiting-room .name")).to_have_text(["Ann", "<i>Ben"])
    expect(tv("#announcer")).to_contain_text("<i>Ben is here.")
    expect(tv(".rules-summary")).to_contain_text("3 rounds")
    assert tv("big-waiting-room ol .portrait").first.bounding_box()["height"] > 1080 / 5
    host.do(table, "start")
    tv("halloween-board").wait_for()


@pytest.mark.parametrize("sharing", ["works", "fails", "missing"])
def test_the_link_is_shared_or_else_copied(visit, reachable, sharing):
    host = visit(reachable, fresh=True)
    share = {
        "works": "navigator.share = async ({ url }) => (window.passedOn = url)",
        "fails": "navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))",
        "missing": "delete Navigator.prototype.share; delete Navigator.prototype.clipboard",
    }
    host.page.add_init_script(share[sharing])
    host.page.add_init_script(RECORD_COPY)
    host.sit_down(HALLOWEEN, people(1), start="host")
    host.button("Copy" if sharing == "missing" else "Share").click()
    expect(host.key("invite")).to_have_text("Share" if sharing == "works" else "Copied")
    assert host.page.evaluate("passedOn") == f"http://{LOCAL_NAME}/{path_of(host)}"


@pytest.mark.at_parties_too
def test_your_turn_is_in_the_title_and_in_a_notification_if_asked_for_and_hidden(visit):
    host, guest = visit(), visit(fresh=True, service_workers="allow")
    guest.page.add_init_script(RECORD_NOTIFICATIONS)
    pair(host, guest, HALLOWEEN, options=ONLY_CANDY)
    yours, plain = "• Your turn · Halloween Crocs · crocgames", "Halloween Crocs · crocgames"

    def shown_at_the_guests_turn(hidden):
        guest.page.evaluate(HIDE, hidden)
        pass_the_turn(host)
        expect(guest.page).to_have_title(yours)
        expect(host.page).to_have_title(plain)
        return guest.page.evaluate("shown")

    def pass_back():
        pass_the_turn(guest)
        expect(guest.page).to_have_title(plain)

    assert shown_at_the_guests_turn(hidden=True) == []
    pass_back()
    guest.press("settings")
    assert guest.page.evaluate("asked") == 0
    guest.page.get_by_label("Notify me of my turn").press("Space")
    eventually(lambda: stored_value(guest, "crocgames").get("notify"))
    assert shown_at_the_guests_turn(hidden=False) == []
    pass_back()
    shown_at_the_guests_turn(hidden=True)
    guest.page.wait_for_function("() => shown.join() === 'Your turn'")
    guest.page.evaluate(HIDE, False)
    guest.page.wait_for_function("() => shown.length === 0")


def test_over_plain_http_the_settings_say_that_there_can_be_no_notification(fresh_visitor, server):
    fresh_visitor.url = f"http://{LOCAL_NAME}:{server.port}"
    fresh_visitor.open().press("settings")
    expect(fresh_visitor.page.get_by_label("Notify me of my turn")).to_be_disabled()
    expect(fresh_visitor("dialog")).to_contain_text("it takes an https address")


@pytest.mark.at_parties_too
def test_the_host_changes_the_rules_in_the_waiting_room_and_the_guests_see_them(visit):
    host, guest = visit(), visit(size="phone")
    guest.open(path_of(host.sit_down(HALLOWEEN, people(1), start="host")))
    join(guest, "Ben")
    expect(guest.key("change-rules")).to_be_hidden()
    host.press("change-rules")
    host.key("length-rounds").press("Space")
    host.page.get_by_label("Turn clock").select_option("30")
    counts = host(".counts input")
    for index in range(counts.count()):
        counts.nth(index).fill("0")
    host.press("save-rules")
    expect(host("dialog .toast")).to_contain_text("These options do not make a game")
    host.forgive("422")
    host.press("reset")
    host.page.get_by_label("Turn clock").select_option("60")
    host.press("save-rules")
    expect(host("dialog")).to_have_count(0)
    expect(guest(".toast")).to_have_text("The host has changed the rules.")
    in_force = ["3 rounds", "Turn clock: 60 seconds", "Usual rules"]
    expect(guest(".rules-summary li")).to_have_text(in_force)


@pytest.mark.both_homes
def test_on_one_device_the_rules_change_between_games(visitor):
    visitor.sit_down(HALLOWEEN, people(2), over, options=ONLY_CANDY).press("change-rules")
    visitor.key("length-target").press("Space")
    visitor.press("save-rules")
    visitor("status-strip button").press("Enter")
    expect(visitor("dialog li")).to_have_text(["Playing to 40 points", "Own deck"])
    visitor.page.keyboard.press("Escape")
    visitor.press("play-on")
    expect(visitor(".toolbar small")).to_have_text("Round 1")


@pytest.mark.at_parties_too
def test_on_the_result_players_react(visit):
    host, guest = pair(visit(), visit(), HALLOWEEN, options=ONLY_CANDY)
    finish_game(host, guest)
    react(guest, "cry")
    expect(host(".reaction[data-seat='1']")).to_be_visible()


def test_set_up_has_a_chooser_of_costumes_in_which_a_taken_one_cannot_be_picked(visitor):
    visitor.open(f"new/{HALLOWEEN}").open_seat(0)
    expect(visitor("dialog .avatars input:enabled")).to_have_count(15)
    expect(visitor.key("avatar-1")).to_be_disabled()
    visitor.key("avatar-11").click()
    visitor.key("done").click()
    expect(visitor.key("seat-0")).to_be_focused()
    visitor.key("start").click()
    visitor("halloween-board").wait_for()
    assert [seat["avatar"] for seat in visitor.table()["seats"]] == [11, 1]


def test_a_guest_whose_costume_is_taken_at_the_last_moment_gets_another(fresh_visitor, server):
    guest, rival = fresh_visitor, server.device()
    table = server.device().create(HALLOWEEN, [here("Ann"), OPEN, OPEN, OPEN])
    guest.open(f"t/{table['id']}")
    expect(guest.key("avatar-0")).to_be_disabled()
    guest.key("avatar-9").check()
    guest.page.route(
        "**/join", lambda route: (rival.do(table, "join", name="Cy", avatar=9), route.continue_())
    )
    guest.key("join").click()
    expect(guest(".toast")).to_contain_text("Someone was quicker")
    seated = [(seat["name"], seat["avatar"]) for seat in guest.table()["seats"][1:3]]
    assert seated == [("Cy", 9), ("Pumpkin", 1)]
