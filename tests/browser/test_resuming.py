"""A game goes on after a reload, and after the server was killed."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import BRIEF, ONLY_CANDY, deck, offers, over, people, view
from tests.browser.support.visitor import GAMES, HALLOWEEN, KROKO
from tests.support.server import Server, bot, eventually, here


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    """Each test leaves it running again, so the next need not wait for a first start."""
    with Server(tmp_path_factory.mktemp("restarted"), "--no-limits") as server:
        yield server


@pytest.fixture
def visitor(visit, own_server):
    visitor = visit(own_server, fresh=True)
    yield visitor
    visitor.page.close()
    visitor.forgive("WebSocket connection", "net::ERR_")


def restart(visitor, server, meanwhile=lambda: None):
    server.kill()
    try:
        expect(visitor(".offline")).to_have_text("Reconnecting…")
        meanwhile()
    finally:
        server.start()
    expect(visitor(".offline")).to_be_empty()


def test_the_notice_of_a_lost_connection_is_one_line_on_a_phone(visitor, own_server):
    visitor.resize("phone")
    visitor.sit_down(GAMES[0], [here(), bot()])

    def measure():
        assert visitor(".offline").bounding_box()["height"] < 44

    restart(visitor, own_server, measure)


@pytest.mark.parametrize("game", [KROKO, HALLOWEEN])
def test_a_game_is_played_out_through_a_reload_and_a_restart(visitor, own_server, game):
    visitor.sit_down(game, [here(), bot()], offers(""), options=BRIEF[game])
    visitor.next_step().click()
    visitor.reload().next_step()
    restart(visitor, own_server)
    visitor.play()
    assert over(visitor.table())


def test_a_move_made_while_the_server_is_down_is_made_once_when_it_is_back(visitor, own_server):
    before = visitor.sit_down(KROKO, people(2)).table()
    restart(visitor, own_server, visitor(".die").click)
    visitor.next_step()
    assert visitor.table()["version"] == before["version"] + 1


def test_an_answer_is_still_asked_for_after_a_reload_and_a_restart(visitor, own_server):
    visitor.sit_down(HALLOWEEN, people(2), offers("block"), options=deck(pirate=6, mummy=6))
    visitor.take_device()
    visitor.reload().take_device()
    restart(visitor, own_server)
    visitor.key("block").click()
    expect(visitor(".latest-act[data-type=block]")).to_be_visible()


def test_a_tournament_survives_a_restart_between_rounds(visitor, own_server):
    visitor.sit_down(HALLOWEEN, people(2), over, options=ONLY_CANDY, tournament={"rounds": 2})
    scoreboard = visitor(".scoreboard").text_content()
    restart(visitor, own_server)
    expect(visitor.reload()(".scoreboard")).to_have_text(scoreboard)
    visitor.button("Next round").click()
    expect(visitor(".prompt")).to_contain_text("Pass it to Noah")
    expect(visitor("h1")).to_contain_text("Round 2")


@pytest.mark.journey
def test_what_happened_while_the_connection_was_lost_reaches_the_log(visitor):
    sockets, is_cut = [], False

    def relay(socket):
        if is_cut:
            socket.close()
        else:
            sockets.append(socket)
            socket.connect_to_server()

    visitor.page.route_web_socket("**/live*", relay)
    visitor.sit_down(HALLOWEEN, people(2), options=ONLY_CANDY)
    is_cut = True
    sockets[-1].close()
    visitor.advance(lambda table: view(table)["turns"] == 2)
    is_cut = False
    eventually(lambda: any("Noah plays" in line for line in visitor.log()))
