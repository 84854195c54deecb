"""A link that carries a seat to another device."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.several_devices import close_tab, pair, path_of
from tests.browser.support.visitor import HALLOWEEN, KROKO, LOCAL_NAME


def link_for_ben(visitor):
    visitor.press("person")
    visitor.at_seat("Ben", "hand_over")
    link = visitor(".seat-transfer input").input_value()
    return link.removeprefix(f"http://{LOCAL_NAME}/").removeprefix(f"{visitor.url}/")


def take_seat(visitor):
    expect(visitor("dialog h2")).to_have_text("Take Ben's seat?")
    visitor.button("Take the seat").click()


@pytest.mark.journey
@pytest.mark.at_parties_too
def test_a_seat_is_carried_to_another_device_by_its_link(visit, reachable):
    _, guest = pair(visit(reachable), visit(reachable), HALLOWEEN)
    hand = guest("halloween-hand").text_content()
    take_seat(phone := visit(reachable).open(link_for_ben(guest)))
    expect(phone("halloween-hand")).to_have_text(hand)
    expect(phone.page).to_have_url(f"{phone.url}/{path_of(guest)}")
    expect(guest("halloween-hand button")).to_have_count(0)
    expect(guest("dialog").last).to_contain_text("Ben now plays on another device.")
    expect(guest("dialog").last.locator(".qr")).to_have_count(0)


def test_a_tab_that_is_at_the_table_already_is_asked_and_may_decline(visit, reachable):
    _, guest = pair(visit(reachable), visit(reachable), HALLOWEEN)
    link, address = link_for_ben(guest), guest.page.url
    take_seat(tablet := visit(reachable).open(link))
    tablet("halloween-hand button").first.wait_for()
    link = link_for_ben(tablet)
    guest.page.evaluate("(hash) => { location.hash = hash }", link.partition("#")[2])
    expect(guest("dialog h2").last).to_have_text("Take Ben's seat?")
    guest.button("Cancel").click()
    expect(guest.page).to_have_url(address)
    assert (guest.table()["yours"], tablet.table()["yours"]) == ([], [1])


@pytest.mark.parametrize("failing", ["offer", "claim"])
def test_a_link_survives_a_failed_request_and_a_reload(visit, reachable, failing):
    _, guest = pair(visit(reachable), visit(reachable), KROKO)
    phone = visit(reachable, fresh=True)
    phone.page.route(f"**/{failing}", lambda route: route.abort(), times=2)
    phone.open(link_for_ben(guest))
    for is_first in (True, False):
        if failing == "claim":
            take_seat(phone)
        expect(phone("dialog")).to_contain_text("cannot be reached")
        if is_first:
            phone.page.reload()
    phone.button("Try again").click()
    if failing == "offer":
        take_seat(phone)
    expect(phone("status-strip")).to_be_empty()
    assert phone.table()["yours"] == [1]
    phone.forgive("ERR_FAILED")


@pytest.mark.at_parties_too
def test_whoever_was_away_while_their_seat_was_taken_is_told(visit, reachable):
    host, guest = pair(visit(reachable), visit(reachable), KROKO)
    close_tab(guest, reachable, seen_by=host)
    take_seat(visit(reachable).open(link_for_ben(host)))
    expect(host("dialog").last).to_contain_text("Ben is back, so this link has ended.")
    expect(host("dialog").last.locator(".qr")).to_have_count(0)
    guest.open(path_of(host))
    expect(guest("dialog")).to_contain_text("The seat of Ben is no longer on this device.")


@pytest.mark.at_parties_too
def test_the_hosts_link_is_dead_once_its_player_has_come_back(visit, reachable):
    host, guest = pair(visit(reachable), visit(reachable), HALLOWEEN)
    close_tab(guest, reachable, seen_by=host)
    link = link_for_ben(host)
    guest.open(path_of(host))
    finder = visit(reachable).open(link)
    expect(finder("dialog")).to_contain_text("That link no longer works")
    assert not finder.sees("halloween-hand button")
    finder.forgive("403")
