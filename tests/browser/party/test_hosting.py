"""Opening a party, and who gets into it."""

import json
import shutil

from playwright.sync_api import expect

from tests.browser.party.support.devices import publish_for_tests, release_of
from tests.browser.party.support.parties import (
    come,
    follow,
    host_a_party,
    play_a_little,
    start,
    take_turn,
)
from tests.browser.support.accessibility import violations
from tests.browser.support.several_devices import join
from tests.browser.support.visitor import HALLOWEEN, KROKO, LAYOUT

# Changes each snapshot on its way from the host's Python to a guest.
TAMPER = """async (changes) => {
    const { python } = await import(new URL("web/transports/worker/python.js", document.baseURI));
    const dispatch = python.dispatchEvent.bind(python);
    python.dispatchEvent = (event) => {
        for (const sent of event.detail?.for_guests ?? []) {
            const answer = JSON.parse(sent[1]);
            if (answer.frame?.seats) Object.assign(answer.frame, changes);
            sent[1] = JSON.stringify(answer);
        }
        return dispatch(event);
    };
}"""


def is_sound(visitor):
    return (visitor.page.evaluate(LAYOUT), violations(visitor.page)) == ([], [])


def test_nobody_is_contacted_until_a_grown_up_opens_the_party(internet, arrive):
    host, sockets = arrive(internet.home()), []
    host.page.on("websocket", sockets.append)
    host.open().key("more").click()
    host(f"[data-game={KROKO}]").get_by_role("button", name="Host a party").click()
    expect(host("dialog")).to_contain_text("can see their network addresses but not the game")
    assert is_sound(host)
    toasts = host.watch("dialog .toast")
    host.button("Open the party").click()
    toasts.saw("hold, then slide")
    assert (sockets, host.page.evaluate("connections")) == ([], [])
    host.button("Open the party").press("Enter")
    assert host.page.get_by_label("Link", exact=True).input_value() == host.page.url
    assert len(sockets) == 3


def test_a_host_is_told_that_she_must_stay_and_can_end_the_party_from_her_home_page(
    internet, arrive
):
    host, guest = arrive(internet.home()), arrive(internet.home())
    link = host_a_party(host)
    for damaged in (link[:-10], link[:-64] + "f" * 64):
        guest.page.goto("about:blank")
        expect(follow(guest, damaged)("main")).to_contain_text("This link is cut short or damaged")
    assert guest.page.workers == []
    come(guest, link, "Ben")
    host.button("I'm leaving").click()
    expect(host("dialog")).to_contain_text("only while you keep this page open")
    host.button("Leave").click()
    host.button("Remove from this list").click()
    host.button("End it").click()
    expect(guest(".offline")).to_contain_text("Waiting for the device that runs the game")
    expect(host(".resume")).to_have_count(0)
    assert host.reload().page.evaluate("relayed") == []


def test_a_laptop_hosts_as_the_big_screen_and_a_phone_starts_the_game(internet, arrive):
    home = internet.home()
    laptop, ann, ben = arrive(home, size="desktop"), arrive(home), arrive(home)
    laptop.open()(f"[data-game={HALLOWEEN}] .host-party").click()
    laptop.button("Be the big screen, with no seat").click()
    laptop(".qr").wait_for()
    link = laptop.page.url.removesuffix("/tv")
    come(ann, link, "Ann")
    come(ben, link, "Ben")
    start(ann, ben, laptop)
    play_a_little(ann, ben)
    assert laptop.table()["yours"] == []
    laptop.kill_tab()
    expect(ann(".offline")).to_have_text("Waiting for the device that runs the game…")
    laptop.open()(".resume").click()
    play_a_little(ann.drawn(), ben.drawn())


def test_a_removed_guest_stays_out_and_a_lock_keeps_out_strangers(internet, arrive):
    home = internet.home()
    host, ben, stranger = arrive(home), arrive(home), arrive(home)
    link = host_a_party(host)
    come(ben, link, "Ben")
    host.at_seat("Ben", "remove")
    for _ in range(2):
        expect(ben("main")).to_contain_text("The host has removed you from this party.")
        ben.reload()
    host.page.get_by_label("Lock the table").press("Space")
    expect(follow(stranger, link)("main")).to_contain_text("The host has locked the table.")
    assert is_sound(stranger)
    host.page.get_by_label("Lock the table").press("Space")
    host.button("Let removed guests back in").click()
    expect(host.key("readmit")).to_have_count(0)
    ben.button("Try again").click()
    join(ben, "Ben")


def test_two_tabs_of_the_host_share_one_table_and_either_may_close(internet, arrive):
    host, guest = arrive(internet.home()), arrive(internet.home())
    link = host_a_party(host)
    first = host.page
    host.new_page()
    follow(host, link)
    start(host, come(guest, link, "Ben"))
    play_a_little(host, guest)
    version = guest.table()["version"]
    first.close()
    assert take_turn(host, guest) == version + 1
    play_a_little(host, guest)


def test_a_guest_takes_from_a_host_only_frames_of_the_right_type(internet, arrive):
    host, guest = arrive(internet.home()), arrive(internet.home())
    link = host_a_party(host)
    fetched = []
    guest.context.on("request", lambda request: fetched.append(request.url))
    for changes in ({"game": "../elsewhere"}, {"id": "another"}, {"seats": "<b>"}):
        host.reload().page.evaluate(TAMPER, changes)
        guest.page.goto("about:blank")
        expect(follow(guest, link)("main")).to_contain_text("That could not be read.")
    assert not [address for address in fetched if "elsewhere" in address]


def test_whichever_side_has_the_older_release_is_brought_in_line(
    internet, arrive, party_app, tmp_path
):
    host = arrive(internet.home(), service_workers="allow")
    guest = arrive(internet.home(), service_workers="allow")
    for visitor in (host, guest):
        visitor.open()("about-the-app[data-state=ready]").wait_for(timeout=120_000)
    link = host_a_party(host)
    guest.page.goto("about:blank")
    release = shutil.copytree(release_of(), tmp_path / "release")
    (release / "news.json").write_text(json.dumps("another release"))
    name = release_of(publish_for_tests(party_app, release)).name
    stranger = arrive(internet.home())
    stranger.page.goto(link)
    expect(stranger(".party-wait")).to_contain_text("The host has another version")
    host.button("Update").click()
    join(stranger, "Cy")
    guest.page.goto(link)
    join(guest, "Ben")
    assert all(name in each.page.evaluate("document.baseURI") for each in (host, guest, stranger))
