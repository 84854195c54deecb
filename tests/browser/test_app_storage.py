"""The app's stored games, through killed tabs, two tabs and storage that fails."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.app_visitor import AppVisitor
from tests.browser.support.situations import BRIEF, offers, over, people, saved_setup, view
from tests.browser.support.visitor import KROKO
from tests.compatibility.test_format_1 import contains
from tests.support.server import eventually

pytestmark = pytest.mark.built_app

STORED = Path(__file__).parents[1] / "compatibility/app-1/database.json"
FILL_STORAGE = """() => {
    self.add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError") };
}"""
IS_SAVED = """async () =>
    (await import(new URL("web/transports/worker/python.js", document.baseURI))).python.isSaved"""
FILL_DATABASE = """async (stores) => {
    const request = indexedDB.open(`crocgames ${location.pathname}`);
    const database = await new Promise((done) => (request.onsuccess = () => done(request.result)));
    const writing = database.transaction(Object.keys(stores), "readwrite");
    for (const [name, rows] of Object.entries(stores))
        for (const row of rows) writing.objectStore(name).put(row);
    await new Promise((done) => (writing.oncomplete = done));
    database.close();
}"""


def second_tab(visitor):
    other = AppVisitor.__new__(AppVisitor)
    other.__dict__ |= {**visitor.__dict__, "page": visitor.context.new_page()}
    return other


def two_cards(table):
    return offers("flip")(table) and len(table["moves"]) > 1


def test_a_tab_that_is_killed_at_once_loses_no_roll_that_it_showed(visit, app):
    visitor = visit(app, fresh=True, pace=1).sit_down(KROKO, people(2))
    table_id = visitor.table()["id"]
    visitor.button("Roll the die").click()
    face = visitor(".die[data-face]").get_attribute("data-face")
    killed, visitor.page = visitor.page, visitor.context.new_page()
    killed.close()
    now = visitor.open(f"t/{table_id}").table()
    assert (now["version"], view(now)["latest"]["die"]) == (1, face)


def test_two_tabs_that_move_at_once_make_one_move_and_show_one_game(visit, app):
    one = visit(app, fresh=True).sit_down(KROKO, people(2), two_cards, options=BRIEF[KROKO])
    table = one.table()
    other = second_tab(one).open(f"t/{table['id']}")
    start = """async ([id, body]) => {
        const { api } = await import(new URL("web/transports/api.js", document.baseURI));
        const signal = new BroadcastChannel("go");
        window.outcome = new Promise((go) => (signal.onmessage = go))
            .then(() => api.act(id, "moves", body))
            .then(() => "made", (error) => error.code);
    }"""
    for tab, move in zip((one, other), table["moves"], strict=False):
        tab.page.evaluate(start, [table["id"], {"version": table["version"], "move": move}])
    one.page.evaluate("new BroadcastChannel('go').postMessage(1)")
    assert sorted(tab.page.evaluate("outcome") for tab in (one, other)) == ["made", "old_version"]
    assert one.table()["views"] == other.table()["views"]
    one.advance(over)
    expect(other(".result")).to_be_visible()


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(visit, app):
    visitor = visit(app, fresh=True).sit_down(KROKO, people(2), options=BRIEF[KROKO])
    visitor.python().evaluate(FILL_STORAGE)
    visitor.button("Roll the die").click()
    expect(visitor("dialog")).to_contain_text("storage is blocked or full")
    visitor.button("OK").click()
    visitor.advance(lambda table: table["version"] >= 2)
    table = visitor.table()
    visitor.python().evaluate("() => { IDBObjectStore.prototype.add = self.add }")
    eventually(lambda: visitor.page.evaluate(IS_SAVED))
    assert visitor.reload().table()["views"] == table["views"]


def test_with_storage_blocked_a_whole_game_is_played_and_replayed_in_memory(visit, app):
    visitor = visit(app, fresh=True, preferences=saved_setup(KROKO, BRIEF[KROKO]))
    blocked = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
    visitor.context.route(
        "**/python/worker.js",
        lambda route: route.fulfill(response=(got := route.fetch()), body=blocked + got.text()),
    )
    visitor.open()(f"[data-game={KROKO}] [data-key=play-bot]").click()
    expect(visitor("dialog")).to_contain_text("storage is blocked or full")
    visitor.button("OK").click()
    visitor.play()
    visitor.press("replay")
    expect(visitor(".replay-controls")).to_be_visible()


def test_moves_that_were_only_in_a_dead_workers_memory_are_told_as_lost(visit, app):
    visitor = visit(app, fresh=True).sit_down(KROKO, people(2))
    visitor.python().evaluate(FILL_STORAGE)
    visitor.button("Roll the die").click()
    visitor.button("OK").click()
    visitor.python().evaluate("setTimeout(() => close(), 50)")
    expect(visitor("dialog")).to_contain_text("back where it was last saved")
    visitor.button("OK").click()
    visitor.button("Roll the die").click()
    eventually(lambda: visitor.table()["version"] == 1)


def test_games_that_the_first_format_stored_still_open(visit, app):
    stored = json.loads(STORED.read_text("utf-8"))
    visitor = visit(app, fresh=True)
    assert visitor.unfinished() == []
    visitor.page.evaluate(FILL_DATABASE, stored["stores"])
    for table in stored["tables"]:
        assert contains(visitor.table(table["id"]), table)
    expect(visitor.open()(".resume")).to_have_count(2)
    visitor(".resume").first.click()
    assert visitor.next_step() is not None
