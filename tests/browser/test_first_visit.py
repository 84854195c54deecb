"""A visit that goes wrong says so, and a link that a chat app has altered still works."""

import struct
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.support.puzzles import NUMBER
from tests.browser.support.situations import BRIEF, people
from tests.browser.support.static_host import APP, StaticHost
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import eventually

FAULTS = {
    "dropped": lambda route: route.abort(),
    "a login page": lambda route: route.fulfill(body="<p>Log in", content_type="text/html"),
}
FILES = [
    "web/main.js",
    "web/widgets/router.js",
    "web/languages/en/shared.json",
    "web/art/icons.svg",
    "web/styles/base.css",
    "web/screens/table/table-screen.js",
    "kroko-loko/art/animals.svg",
    "kroko-loko/default-names.json",
]
IN_THE_APP = {
    "web/widgets/router.js": "web/client.js",
    "web/styles/base.css": "web/page.css",
    "web/screens/table/table-screen.js": "games.json",
}


@pytest.mark.both_homes
@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("file", FILES)
def test_a_file_that_does_not_arrive_is_told_and_can_be_tried_again(fresh_visitor, file, fault):
    visitor = fresh_visitor
    if isinstance(visitor.server, StaticHost):
        file = IN_THE_APP.get(file, file)
    table = visitor.post("tables", game=KROKO, seats=people(2))
    visitor.page.goto("about:blank")
    visitor.page.route(f"**/{file}", FAULTS[fault])
    visitor.page.goto(f"{visitor.url}/t/{table['id']}")
    retry = visitor("#not-loaded.failed, .page").get_by_role("button", name="Try again")
    expect(retry).to_be_in_viewport()
    expect(visitor("#too-old")).to_be_hidden()
    visitor.page.unroute(f"**/{file}")
    retry.click()
    expect(visitor.button("Roll the die")).to_be_enabled()
    expect(visitor("#not-loaded")).to_have_count(0)
    visitor.forgive("ERR_FAILED", "MIME type")


def test_a_launch_screen_is_the_first_paint_and_ios_gets_one_of_its_own_size(visit):
    screen = {"width": 360, "height": 640}
    visitor, held = visit(fresh=True, screen=screen, device_scale_factor=2), []
    visitor.page.add_init_script("navigator.standalone = false")
    visitor.page.route("**/main.js", lambda route: held.append(route))
    visitor.page.goto(visitor.url, wait_until="commit")
    expect(visitor(".launch img")).to_be_in_viewport()
    eventually(lambda: visitor.page.evaluate("1") and held)[0].continue_()
    expect(visitor(".launch")).to_have_count(0)
    links = visitor("link[rel=apple-touch-startup-image]")
    expect(links).to_have_count(2)
    pictures = [urlopen(link.get_attribute("href")).read() for link in links.all()]
    # A PNG file's width and height.
    assert [struct.unpack(">II", each[16:24]) for each in pictures] == [(720, 1280), (1280, 720)]


def test_with_every_script_dropped_the_message_comes_by_itself(visit):
    visitor = visit(fresh=True, reduced_motion="reduce")
    visitor.page.route("**/*.js", FAULTS["dropped"])
    visitor.page.goto(visitor.url)
    expect(visitor("#not-loaded")).to_be_visible()
    expect(visitor(".launch")).to_be_hidden()
    visitor.page.unroute("**/*.js")
    visitor.page.get_by_role("button", name="Try again").click()
    assert visitor.drawn().page.url == visitor.root
    visitor.forgive("ERR_FAILED")


@pytest.mark.built_app
@pytest.mark.parametrize("allows_any_origin", [False, True])
def test_in_a_sandboxed_frame_the_app_says_to_open_it_by_itself(visit, allows_any_origin):
    def answer(path):
        if path == "/frame":
            return 200, {"Content-Type": "text/html"}, b'<iframe sandbox="allow-scripts" src=".">'
        if allows_any_origin and path.endswith(".js"):
            headers = {"Content-Type": "text/javascript", "Access-Control-Allow-Origin": "*"}
            return 200, headers, (APP / path[1:]).read_bytes()
        return None

    with StaticHost(seeded=True) as host:
        host.answers = answer
        visitor = visit(host, fresh=True)
        visitor.page.goto(f"{visitor.root}frame")
        notice = visitor.page.frame_locator("iframe").locator("#not-loaded.failed")
        expect(notice).to_contain_text("a browser tab of its own")
        expect(notice).to_be_visible()
    visitor.forgive("CORS", "ERR_FAILED", "sandbox", "Unsafe attempt", "404", "Worker")


@pytest.mark.both_homes
@pytest.mark.parametrize("added", ["?fbclid=Iw/AR_1", "&utm_source=chat"])
def test_what_a_chat_app_adds_to_a_link_is_ignored_and_not_passed_on(fresh_visitor, added):
    visitor, path = fresh_visitor, f"puzzle/{HALLOWEEN}#{NUMBER}"
    visitor.page.goto(f"{visitor.root}?gclid=1" + visitor.url.removeprefix(visitor.root[:-1])[1:])
    visitor.drawn().key("more").click()
    assert "gclid" not in visitor.key(f"rules/{KROKO}").get_attribute("href")
    for screen, title in [(path, f"No. {NUMBER}"), (f"new/{KROKO}", "Kroko Loko")]:
        visitor.page.goto(f"{visitor.url}/{screen}{added}")
        expect(visitor("h1")).to_contain_text(title)
        expect(visitor.page).to_have_url(f"{visitor.url}/{screen}")


@pytest.mark.parametrize("unanswered", ["return", "moves"])
def test_without_websockets_one_unanswered_request_does_not_freeze_the_board(visit, unanswered):
    visitor, held = visit(fresh=True), []
    visitor.page.add_init_script("window.WebSocket = function () { throw new Error() }")
    visitor.page.route(f"**/{unanswered}", lambda route: held.append(route), times=1)
    visitor.sit_down(KROKO, people(2), options=BRIEF[KROKO])
    visitor.button("Roll the die").click()
    eventually(lambda: visitor.table()["version"] == 1)
    assert visitor.next_step() is not None
    assert len(held) == 1


@pytest.mark.slow
def test_a_result_whose_script_does_not_arrive_is_fetched_again(fresh_visitor):
    visitor, dropped = fresh_visitor, []
    visitor.page.route("**/table/result.js", lambda route: dropped.append(route.abort()))
    visitor.sit_down(HALLOWEEN, people(2), options=BRIEF[HALLOWEEN])
    assert not dropped
    visitor.advance(lambda table: table["status"] == "over")
    expect(visitor(".result h2")).to_contain_text("win")
    expect(visitor("#not-loaded")).to_have_count(0)
    assert dropped
    visitor.forgive("ERR_FAILED")
