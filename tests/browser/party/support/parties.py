"""A party's steps, as its people take them."""

from playwright.sync_api import expect

from tests.browser.support.several_devices import join
from tests.browser.support.visitor import HALLOWEEN


def host_a_party(host, game=HALLOWEEN, name="Ann"):
    """Returns its link."""
    host.open()
    if game != HALLOWEEN:
        host.key("more").click()
    host(f"[data-game={game}]").get_by_role("button", name="Host a party").click()
    host.page.get_by_label("Your name").fill(name)
    host.button("Open the party").press("Enter")
    return host.page.get_by_label("Link", exact=True).input_value()


def follow(visitor, link):
    visitor.page.goto(link)
    return visitor.drawn()


def come(guest, link, name):
    join(follow(guest, link), name)
    return guest


def start(host, *others):
    host.button("Start").click()
    for visitor in (host, *others):
        expect(visitor("table-screen")).to_have_attribute("data-status", "playing")


def take_turn(*players):
    """One move, by whoever must make it. Returns the version that it led to."""
    for player in players:
        if (table := player.table())["moves"]:
            return player.move(table, player.rng.choice(table["moves"]))["version"]
    raise AssertionError("Nobody can move.")


def play_a_little(*players):
    """Each move must reach every screen."""
    for _ in range(4):
        version = take_turn(*players)
        for player in players:
            player.wait_for_version(version)
