"""What a table tells its players of hosts, the clock, and what they have missed."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.several_devices import close_tab, finish_game, pair, path_of
from tests.browser.support.situations import BRIEF, THREE_CARDS, deck, offers, over, people, view
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.local_server import PATIENCE
from tests.support.server import OPEN, eventually, here


def test_a_host_who_was_in_a_chat_app_gets_start_back_and_all_are_told(visit, server):
    host, guest = visit(), visit()
    table = host.post("tables", game=HALLOWEEN, seats=[here("Ann")], start="host")
    guest.post(f"tables/{table['id']}/join", name="Ben")
    host.open(f"t/{table['id']}")
    toasts = guest.open(f"t/{table['id']}").watch(".toast")
    close_tab(host, server, seen_by=guest)
    toasts.saw("You are now the host.")
    expect(host.open(path_of(guest)).key("start")).to_be_visible()
    toasts.saw("Ann is now the host.")
    expect(guest.key("start")).to_have_count(0)


@pytest.mark.at_parties_too
def test_a_full_waiting_room_says_so(visit):
    table = visit().post("tables", game=KROKO, seats=people(4), start="host")
    expect(visit().open(f"t/{table['id']}")("waiting-room")).to_contain_text("This table is full")


@pytest.mark.at_parties_too
def test_a_latecomer_who_is_left_alone_can_play_again(visit):
    host, late = visit(), visit()
    table = host.post("tables", game=KROKO, seats=people(2), start="host", options=THREE_CARDS)
    path = f"tables/{table['id']}"
    host.advance(over, host.post(f"{path}/start"))
    late.open(f"t/{table['id']}")(".result").wait_for()
    late.post(f"{path}/join", name="Late")
    host.post(f"{path}/leave")
    late.key("play-on").click()
    expect(late(".player-row .name").last).to_have_text("Late")


@pytest.mark.journey
@pytest.mark.at_parties_too
def test_the_stand_in_is_offered_for_whoever_holds_up_the_game(visit, server):
    host = visit()
    table = host.post("tables", game=KROKO, seats=[here("Ann"), OPEN, OPEN], options={"first": 2})
    for name in ("Ben", "Cy"):
        server.device().do(table, "join", name=name)
    host.open(f"t/{table['id']}")
    server.skip(PATIENCE + 1)
    expect(host(".mark[data-status=away]")).to_have_count(2)
    expect(host("status-strip")).to_contain_text("Cy is away")


@pytest.mark.at_parties_too
def test_a_move_by_the_clock_is_told_and_closes_the_choice_that_was_being_made(visitor, server):
    options = deck(frankenstein=200)
    visitor.sit_down(HALLOWEEN, people(2), offers("play frank"), options=options, clock=600)
    name = ["Mia", "Noah"][visitor.take_device()["actor"]]
    visitor.card("frankenstein").click()
    visitor(".target").click()
    visitor(".fan").wait_for()
    server.skip(601)
    expect(visitor(".fan")).to_have_count(0)
    eventually(lambda: f"Time is up, so a bot moves for {name}." in visitor.log())


@pytest.mark.parametrize("rematch", [True, False])
@pytest.mark.at_parties_too
def test_a_phone_that_was_away_at_the_end_learns_who_won(visit, rematch):
    host, guest = pair(visit(), visit(), HALLOWEEN, options=BRIEF[HALLOWEEN])
    guest.page.goto("about:blank")
    finish_game(host, absent=guest)
    headline = host(".result h2:focus").inner_text()
    if rematch:
        host.key("play-on").click()
        host("halloween-board").wait_for()
        told = guest.open(path_of(host))("dialog h3")
    else:
        guest.open()(".resume").get_by_text("See who won").click()
        told = guest(".result h2")
    expect(told).to_contain_text(headline.split()[0])
    assert not guest.open().page.get_by_text("See who won").count()
    assert not guest.open(path_of(host)).sees("dialog")


def test_a_join_does_not_void_a_move_that_is_on_its_way(visit, server):
    host, held = visit(fresh=True), []

    def relay(socket):
        line = socket.connect_to_server()
        # Only once, since a page that waits long for its answer sends it again on a new line.
        socket.on_message(
            lambda sent: line.send(sent) if sent == "ping" or held else held.append((line, sent))
        )

    host.page.route_web_socket("**/live*", relay)
    table = host.post("tables", game=KROKO, seats=people(2), start="host")
    host.post(f"tables/{table['id']}/start")
    server.script("die land")
    host.open(f"t/{table['id']}").next_step().click()
    line, move = eventually(lambda: host.page.evaluate("1") and held)[0]
    server.device().do(table, "join", name="Late")
    line.send(move)
    expect(host(".awaiting-flip")).to_be_visible()
    assert view(host.table())["latest"]["die"] == "land"


@pytest.mark.at_parties_too
def test_the_winner_is_shown_even_if_another_device_starts_the_next_game_at_once(visit):
    host, guest = pair(visit(), visit(fresh=True, pace=0.3), KROKO, options=THREE_CARDS)
    guest.page.evaluate(
        """() => new MutationObserver(() => {
            window.sawWinner ||= Boolean(document.querySelector(".rosette"));
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    finish_game(host, absent=guest)
    guest(".result").wait_for()
    host.post(f"tables/{host.table()['id']}/next", version=host.table()["version"])
    guest("kroko-board").wait_for()
    assert guest.page.evaluate("window.sawWinner")
    assert not guest.sees("dialog")


@pytest.mark.at_parties_too
def test_a_tab_that_was_hidden_at_the_end_is_told_who_won(visit):
    host, guest = pair(visit(), visit(fresh=True), KROKO, options=THREE_CARDS)
    guest.page.evaluate("Object.defineProperty(document, 'hidden', { value: true }) && 1")
    finish_game(host, absent=guest)
    host.key("play-on").click()
    expect(guest("dialog h2")).to_have_text("While you were away")


def test_a_move_by_the_clock_puts_a_new_card_away_and_covers_the_hand(visitor, server):
    options = {"deck": {"candy1": 5, "werewolf": 400}}
    visitor.sit_down(HALLOWEEN, people(3), options=options, clock=600).take_device()
    visitor.card("werewolf").click()
    visitor.key("play").click()
    visitor("dialog.gain").wait_for()
    server.skip(601)
    expect(visitor(".covered .prompt b")).to_have_text("Pass it to Grandma")
    assert not visitor.sees("halloween-hand *, dialog .playing-card")
