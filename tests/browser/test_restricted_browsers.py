"""Browsers and networks that block cookies or WebSockets, and what phones are asked for."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.several_devices import pair, play_together
from tests.browser.support.situations import BRIEF, people
from tests.browser.support.visitor import HALLOWEEN, KROKO


def test_with_cookies_blocked_no_seat_is_taken_and_the_cause_is_named(visit, server):
    table = server.device().create(KROKO, people(1), start="host")
    guest = visit(fresh=True)

    def without_cookies(route):
        guest.context.clear_cookies()
        route.fulfill(response=route.fetch(headers={**route.request.headers, "cookie": ""}))

    guest.page.route("**/api/**", without_cookies)
    toasts = guest.open(f"t/{table['id']}").watch(".toast")
    guest.key("join").click()
    toasts.saw("This browser blocks cookies")
    assert len(guest.table()["seats"]) == 1
    toasts = guest.open().watch(".toast")
    guest(f"[data-game={KROKO}] [data-key=play-bot]").click()
    toasts.saw("This browser blocks cookies")


@pytest.mark.journey(game=KROKO, block="closed")
@pytest.mark.parametrize(
    ("game", "block"), [(KROKO, "closed"), (HALLOWEEN, "closed"), (KROKO, "forbidden")]
)
def test_with_websockets_blocked_a_game_is_played_over_plain_requests(visit, game, block):
    host, guest = visit(), visit(fresh=True)
    if block == "closed":
        guest.page.route_web_socket("**/live*", lambda socket: socket.close())
    else:
        guest.page.add_init_script("window.WebSocket = function () { throw new Error() }")
    pair(host, guest, game, options=BRIEF[game])
    guest.page.evaluate(
        """() => new MutationObserver(() => {
            window.sawEvents ||= Boolean(document.querySelector(".flyer"));
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    play_together(host, guest)
    assert guest.page.evaluate("window.sawEvents")
    expect(guest(".offline")).to_be_empty()


def test_a_table_keeps_the_screen_on_and_leaves_a_phones_own_music_playing(fresh_visitor):
    page = fresh_visitor.page
    page.add_init_script(
        """navigator.audioSession = { type: "auto" };
        window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""
    )
    fresh_visitor.sit_down(HALLOWEEN, people(2))
    assert page.evaluate("[locks, navigator.audioSession.type]") == [1, "ambient"]
    fresh_visitor.press("home")
    fresh_visitor.button("Leave").click()
    page.wait_for_function("() => locks === 0")
