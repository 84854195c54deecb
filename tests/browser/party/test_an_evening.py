"""A whole party, with all that goes wrong at one."""

import gzip
import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.party.support.network import RELAY_PORTS
from tests.browser.party.support.parties import come, follow, host_a_party, start, take_turn
from tests.browser.support.several_devices import play_together
from tests.browser.support.visitor import RESULT

GUESTS = ("Benedikt", "Cyrielle", "Dagobert", "Eleonora", "Ferdinand")


def kilobytes(app, addresses):
    """As a host that compresses would send them."""
    files = {app / (urlsplit(each).path.lstrip("/") or "index.html") for each in addresses}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1000


def test_six_and_a_tv_finish_a_tournament_with_a_guest_isolated_a_relay_down_and_a_killed_tab(
    internet, arrive, party_app
):
    internet.stop_relay(RELAY_PORTS[0])
    home, neighbours, mobile_data = internet.home(), internet.home(), internet.home(mobile=True)
    host, tv = arrive(home), arrive(home, size="tablet")
    guests = [arrive(network) for network in (home, home, home, neighbours, mobile_data)]
    *nearby, isolated = guests
    fetched = []
    isolated.context.on("request", lambda request: fetched.append(request.url))

    link = host_a_party(host)
    host.press("change-rules")
    host.key("length-rounds").press("Space")
    host.page.get_by_role("spinbutton", name="Rounds").fill("2")
    host.page.get_by_role("spinbutton", name="Slots").fill("3")
    host.press("save-rules")
    tv.open()(".code-form input").fill(host(".short-code").inner_text())
    tv.button("Join").click()
    expect(host("dialog .check-number")).to_have_text(tv(".check-number").inner_text())
    host.button("As the big screen").click()
    for guest, name in zip(guests, GUESTS, strict=True):
        come(guest, link, name)
    expect(tv("big-waiting-room .name")).to_have_text(["Ann", *GUESTS])
    start(host, tv, *guests)
    isolated("halloween-hand button").first.wait_for()
    assert kilobytes(party_app, fetched) <= 450
    for guest in nearby:
        guest.wait_for_direct_paths()

    for _ in range(8):
        version = take_turn(host, *guests)
    hand = isolated.table()["views"]["5"]["hand"]
    address = host.kill_tab()
    for screen in (tv, *guests):
        expect(screen(".offline")).to_have_text("Waiting for Ann, whose device runs the game…")
    follow(host, address)
    table = isolated.drawn().table()
    assert (table["version"], table["views"]["5"]["hand"]) == (version, hand)

    play_together(host, *guests)
    isolated.key("play-on").click()
    for screen in (host, *guests):
        expect(screen(RESULT)).to_have_count(0)
    play_together(host, *guests)
    tv(RESULT).wait_for()
    assert host.table()["tournament"]["over"]
    assert isolated.direct_paths() == 0
    isolated.press("replay")
    isolated(".timeline .chart").wait_for(timeout=120_000)
    isolated.button("Back to the result").click()
    isolated(RESULT).wait_for()
    assert not [address for address in fetched if "/python/" in address]
    assert not tv.sees("halloween-hand button")

    relayed = json.dumps(isolated.page.evaluate("relayed") + host.page.evaluate("relayed"))
    table_secret = link.split("/")[-1][:16]
    assert not [word for word in (*GUESTS, "halloween", table_secret) if word in relayed]
    for screen in (host, nearby[0], isolated):
        screen.press("home")
        screen.key("history").click()
        expect(screen(".past-game")).to_contain_text("tournament")
