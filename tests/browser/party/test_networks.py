"""Which path a guest's frames take, and what happens when it fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.party.support.devices import publish_for_tests
from tests.browser.party.support.network import RELAY_PORTS, TURN
from tests.browser.party.support.parties import (
    come,
    follow,
    host_a_party,
    play_a_little,
    start,
    take_turn,
)
from tests.browser.support.visitor import HALLOWEEN, KROKO


def started(host, guest):
    start(host, come(guest, host_a_party(host), "Ben"))
    return host, guest


def test_on_isolated_wifi_the_relays_carry_the_game(internet, arrive):
    hotel = internet.home(isolated=True)
    host, guest = started(arrive(hotel), arrive(hotel))
    play_a_little(host, guest)
    assert guest.page.evaluate("connections.length") > 0
    assert guest.direct_paths() == 0


def test_a_turn_server_gives_mobile_data_a_path_without_the_relays(internet, arrive, tmp_path):
    app = publish_for_tests(tmp_path / "with-turn", turn=TURN)
    host, guest = started(*(arrive(internet.home(mobile=True), app=app) for _ in range(2)))
    guest.wait_for_direct_paths()
    for port in RELAY_PORTS:
        internet.stop_relay(port)
    play_a_little(host, guest)


def test_two_homes_play_on_with_no_relay_and_a_new_party_offers_passing_the_phone(internet, arrive):
    host, guest = started(arrive(internet.home()), arrive(internet.home()))
    guest.wait_for_direct_paths()
    for port in RELAY_PORTS:
        internet.stop_relay(port)
    play_a_little(host, guest)
    host.open()(f"[data-game={HALLOWEEN}] .host-party").click()
    host.press("open-party")
    expect(host("dialog")).to_contain_text("No relay is in reach")
    host.button("Pass one phone round instead").click()
    expect(host("setup-screen")).to_be_visible()


def test_play_goes_on_after_a_reload_a_change_of_network_and_the_hosts_loss_of_hers(
    internet, arrive
):
    home = internet.home()
    host, guest = started(arrive(home), arrive(home))
    assert guest.reload().table()["yours"] == [1]
    guest.wait_for_direct_paths()
    internet.home(mobile=True).plug_in(guest.phone)
    version = take_turn(host)
    guest.wait_for_version(version)
    host.phone.run("ip link delete dev uplink")
    expect(host(".offline")).to_contain_text("No guest can reach this device")
    home.plug_in(host.phone)
    play_a_little(host.drawn(), guest.drawn())


def test_a_move_made_while_the_hosts_phone_is_locked_is_played_once_and_no_clock_runs_out(
    internet, arrive
):
    home = internet.home()
    host, guest = arrive(home), arrive(home)
    seats = [{"kind": "open"}, {"kind": "here", "name": "Ann"}]
    table = host.post("tables", game=KROKO, seats=seats, clock=25, pace=0.01)
    host.open(f"t/{table['id']}")
    guest.open(f"t/{table['id']}").post(f"tables/{table['id']}/join", name="Ben")
    die = guest.next_step()
    version = guest.table()["version"]
    with host.locked():
        expect(guest(".offline")).to_contain_text("Waiting for Ann")
        die.click()
        guest.page.wait_for_timeout(20_000)
    guest.wait_for_version(version + 1)
    table = guest.drawn().table()
    assert table["version"] == version + 1
    assert "timed_out" not in table


def test_a_guest_whose_phone_is_locked_delays_nobody_and_catches_up(internet, arrive):
    home = internet.home()
    host, onlooker = arrive(home), arrive(home)
    table = host.post("tables", game=HALLOWEEN, seats=[{"kind": "here"}] * 2, pace=0)
    host.open(f"t/{table['id']}")
    onlooker.open(f"t/{table['id']}").wait_for_direct_paths()
    with onlooker.locked():
        versions = [take_turn(host) for _ in range(4)]
    onlooker.wait_for_version(versions[-1])


@pytest.mark.parametrize("opens", ["the link", "the home page"])
def test_a_guest_who_comes_before_the_host_is_back_waits_and_then_comes_in(internet, arrive, opens):
    host, guest = arrive(internet.home()), arrive(internet.home())
    link = host_a_party(host)
    host.kill_tab()
    guest.page.goto(link)
    expect(guest(".party-wait")).to_contain_text("The host's device is not answering")
    follow(host, link if opens == "the link" else host.root)
    guest.page.get_by_label("Your name").wait_for()
    expect(guest(".party-wait")).to_have_count(0)


def test_the_home_page_resumes_a_party_whose_host_was_stopped_as_it_opened(internet, arrive):
    host, guest = arrive(internet.home()), arrive(internet.home())
    table = host.post("tables", game=HALLOWEEN, seats=[{"kind": "here"}, {"kind": "open"}])
    host.kill_tab()
    host.open()
    guest.page.goto(f"{guest.url}/t/{table['id']}")
    expect(guest.page.get_by_label("Your name")).to_be_visible()
