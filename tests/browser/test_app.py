"""What is particular to the app: no network, its storage, its worker and its releases."""

import json
import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.app.build import publish
from tests.browser.support.accessibility import violations
from tests.browser.support.app_visitor import AppVisitor
from tests.browser.support.situations import BRIEF, offers, over, people, saved_setup, view
from tests.browser.support.static_host import APP, PREFIX, StaticHost, download_megabytes
from tests.browser.support.visitor import GAMES, HALLOWEEN, KROKO, LAYOUT
from tests.compatibility.test_format_1 import contains
from tests.support.server import eventually

pytestmark = pytest.mark.built_app

READY = "about-the-app[data-state=ready]"
STORED = Path(__file__).parents[1] / "compatibility/app-1/database.json"
FILL_STORAGE = """() => {
    self.add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError") };
}"""
IS_SAVED = """async () =>
    (await import(new URL("web/transports/worker/python.js", document.baseURI))).python.isSaved"""
# Notes what each module that is compiled in the worker exports, apart from the two large ones.
WATCH_COMPILING = """const { compile, Module } = WebAssembly;
self.compiled = new Set();
const note = (module) => {
    const names = Module.exports(module).map(({ name }) => name);
    if (!names.includes("PyInit__core")) compiled.add(String(names));
    return module;
};
WebAssembly.compile = (bytes) => compile(bytes).then(note);
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
"""
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3"
FILL_DATABASE = """async (stores) => {
    const request = indexedDB.open(`crocgames ${location.pathname}`);
    const database = await new Promise((done) => (request.onsuccess = () => done(request.result)));
    const writing = database.transaction(Object.keys(stores), "readwrite");
    for (const [name, rows] of Object.entries(stores))
        for (const row of rows) writing.objectStore(name).put(row);
    await new Promise((done) => (writing.oncomplete = done));
    database.close();
}"""


@pytest.fixture
def host():
    with StaticHost() as running:
        yield running


def release_in(folder):
    return next(path for path in folder.iterdir() if (path / "python").exists())


def republished(tmp_path, server=None, change=lambda release: None):
    shutil.copytree(release_in(APP), tmp_path / "release")
    change(tmp_path / "release")
    publish(tmp_path / "release", tmp_path / "app", server)
    return tmp_path / "app"


def second_tab(visitor):
    other = AppVisitor.__new__(AppVisitor)
    other.__dict__ |= {**visitor.__dict__, "page": visitor.context.new_page()}
    return other


def two_cards(table):
    return offers("flip")(table) and len(table["moves"]) > 1


def python_of(visitor):
    return eventually(lambda: visitor.page.evaluate("1") and visitor.page.workers)[-1]


@pytest.mark.journey
def test_with_the_file_server_stopped_a_game_of_each_is_played_through_a_reload(visit, host):
    plans = {game: saved_setup(game, BRIEF[game], "hard")["plans"][game] for game in GAMES}
    visitor, addresses = visit(host, fresh=True, preferences={"plans": plans}), []
    visitor.context.on("request", lambda request: addresses.append(request.url))
    expect(visitor.open()(READY)).to_contain_text("Works offline", timeout=90_000)
    host.stop()
    for game in GAMES:
        visitor.open()(f"[data-game={game}] [data-key=play-bot]").click()
        visitor.next_step().click()
        visitor.reload().play()
        assert over(visitor.table())
        visitor.press("replay")
        visitor(".timeline .chart").wait_for()
        expect(visitor("win-chances .method")).to_contain_text("estimates")
    assert all(address.startswith((host.url, "blob:")) for address in addresses)
    host.start()
    visitor.forgive("when fetching the script")


def test_only_the_languages_that_were_used_are_kept_and_they_work_offline(visit, host):
    def fetched(pattern):
        return set(re.findall(pattern, " ".join(host.requests)))

    visitor = visit(host, fresh=True, locale="pl-PL").open()
    visitor(READY).wait_for(timeout=90_000)
    assert fetched(r"languages/([^/]+)/") == {"pl"}
    visitor.press("settings")
    visitor("dialog select").select_option("ja")
    eventually(lambda: visitor.page.evaluate("1") and len(fetched(r"languages/ja/(\S+)")) == 6)
    visitor.reload()(READY).wait_for(timeout=90_000)
    host.stop()
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")

    visitor.open(f"rules/{KROKO}").reload().press("settings")
    visitor("dialog select").select_option("it")
    expect(visitor(".toast")).to_be_visible()
    expect(visitor.reload()("html")).to_have_attribute("lang", "ja")
    # As if the browser had been given a language that the device has not kept.
    key = f"{PREFIX}/ crocgames"
    visitor.page.evaluate('(key) => localStorage.setItem(key, \'{"language": "it"}\')', key)
    expect(visitor.reload()("html")).to_have_attribute("lang", re.compile("ja|pl"))
    host.start()
    visitor.forgive("ERR_", "when fetching the script")


def test_home_and_set_up_work_before_python_and_a_wait_shows_progress(visit, app):
    visitor, held = visit(app, fresh=True, size="phone", reduced_motion="reduce"), []
    visitor.context.route("**/library.zip", lambda route: held.append(route))
    visitor.open()(f"[data-game={KROKO}] [data-key=set-up]").click()
    visitor.key("start").click()
    visitor.page.wait_for_function(
        "() => document.querySelector('.starting progress')?.value > 0.5"
    )
    expect(visitor(".waiting-animal").last).to_be_visible()
    assert visitor.page.evaluate(LAYOUT) == []
    held[0].continue_()
    expect(visitor.button("Roll the die")).to_be_enabled()
    assert not visitor.sees(".starting")


def test_a_new_players_first_tap_shows_a_crocodile_that_eats_as_python_arrives(visit, app):
    visitor = visit(app, fresh=True, preferences={"tutorialsSeen": []}, reduced_motion="reduce")
    held = {}
    for file in ("library.zip", "pyodide.asm.wasm"):
        visitor.context.route(
            f"**/{file}", lambda route: held.update({Path(route.request.url).name: route})
        )
    visitor.open()(f"[data-game={KROKO}] [data-key=play-bot]").click()
    expect(visitor(".waiting-animal:visible")).to_have_count(6)
    visitor(".waiting-animal").first.click()
    held["pyodide.asm.wasm"].continue_()
    expect(visitor(".starting kroko-crocodile .middle").nth(3)).to_be_attached()
    expect(visitor(".waiting-animal").first).to_be_hidden()
    expect(visitor(".waiting-animal").last).to_be_visible()
    held["library.zip"].continue_()
    expect(visitor("table-screen")).to_be_visible()
    assert not visitor.sees(".starting")


def test_a_links_picture_is_at_the_address_that_the_build_was_given(tmp_path):
    (tmp_path / "release").mkdir()
    publish(tmp_path / "release", tmp_path / "app", address="https://games.example/crocs/")
    page = (tmp_path / "app/index.html").read_text("utf-8")
    assert '"og:image" content="https://games.example/crocs/icons/preview.jpg"' in page
    assert (tmp_path / "app/icons/preview.jpg").exists()


def test_what_needs_a_party_is_absent_and_the_apps_own_parts_fit_a_phone(visit, app):
    visitor = visit(app, fresh=True, size="phone", reduced_motion="reduce").open()
    assert visitor.page.evaluate(LAYOUT) + violations(visitor.page) == []
    visitor.key("install").click()
    expect(visitor("dialog")).to_contain_text("On an iPad or iPhone, tap Share")
    visitor.sit_down(HALLOWEEN, people(2)).press("person")
    expect(visitor("dialog h2")).to_have_text("Players")
    assert not visitor.sees("table-invitation, [data-key=tv], [data-key^=hand_over]")


def test_invite_others_leads_to_the_server_that_the_build_was_given(visit, tmp_path):
    with StaticHost(republished(tmp_path, 'https://games.example/"a"/'), seeded=True) as host:
        link = visit(host, fresh=True).open(f"new/{KROKO}").key("invite-others")
        expect(link).to_have_attribute("href", f'https://games.example/"a"/new/{KROKO}')


def test_the_download_is_at_most_six_and_a_half_megabytes():
    assert 0 < download_megabytes() <= 6.5


def test_its_manifest_starts_it_at_its_own_address(visit, app):
    visitor = visit(app, fresh=True).open(f"new/{KROKO}")
    found = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], visitor.root)
    assert [visitor.context.request.get(icon["url"]).ok for icon in found["manifest"]["icons"]] == [
        True
    ] * 2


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


@pytest.mark.parametrize("death", ["close()", "for (;;);"], ids=["killed", "hung"])
def test_a_worker_that_dies_comes_back_by_itself(visit, app, death):
    visitor = visit(app, fresh=True).sit_down(KROKO, people(2))
    page, first = visitor.page, python_of(visitor)
    page.set_default_timeout(90_000)
    page.evaluate("() => { window.news = new BroadcastChannel('dying') }")
    page.evaluate("() => { news.onmessage = () => (window.hasDied = true) }")
    with page.expect_worker() as successor:
        last_words = "new BroadcastChannel('dying').postMessage(1)"
        first.evaluate(f"setTimeout(() => {{ {last_words}; {death} }}, 50)")
        page.wait_for_function("() => window.hasDied")
        visitor.button("Roll the die").click()
    assert successor.value != first
    eventually(lambda: visitor.table()["version"] == 1)
    visitor.next_step()
    assert visitor.table()["version"] == 1


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(visit, app):
    visitor = visit(app, fresh=True).sit_down(KROKO, people(2), options=BRIEF[KROKO])
    python_of(visitor).evaluate(FILL_STORAGE)
    visitor.button("Roll the die").click()
    expect(visitor("dialog")).to_contain_text("storage is blocked or full")
    visitor.button("OK").click()
    visitor.advance(lambda table: table["version"] >= 2)
    table = visitor.table()
    python_of(visitor).evaluate("() => { IDBObjectStore.prototype.add = self.add }")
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


def test_the_turn_clock_waits_while_the_app_is_out_of_sight(visit, app):
    show = """(shown) => {
        Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    visitor = visit(app, fresh=True).sit_down(KROKO, people(2), clock=1)

    def version():
        return visitor.unfinished()[0]["version"]

    # The wait out of sight is as long as the clock has just taken for at least three moves.
    first, began = version(), time.monotonic()
    eventually(lambda: version() >= first + 4)
    long_enough = time.monotonic() - began
    visitor.page.evaluate(show, False)
    before = version()
    visitor.page.wait_for_timeout(1000 * long_enough)
    # One move may have been on its way.
    paused = version()
    assert paused <= before + 1
    visitor.page.evaluate(show, True)
    eventually(lambda: version() > paused)


def test_a_download_that_was_cut_short_carries_on_with_what_is_missing(visit, host):
    host.refuses = lambda path: path.endswith("en/kroko-loko-pages.json")
    visitor = visit(host, fresh=True).open()
    expect(visitor("about-the-app")).to_contain_text("Not yet saved", timeout=90_000)
    host.refuses, host.requests = lambda path: False, []
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    expect(visitor(READY)).to_be_visible()
    assert not [path for path in host.requests if "/python/" in path]


@pytest.mark.parametrize("fault", ["cut off", "a login page"])
def test_python_that_cannot_be_fetched_is_told_and_tried_again(visit, app, fault):
    def spoil(route):
        return route.abort() if fault == "cut off" else route.fulfill(body="<p>Log in first</p>")

    visitor = visit(app, fresh=True)
    visitor.context.route("**/*.asm.wasm", spoil)
    visitor.open()(f"[data-game={KROKO}] [data-key=play-bot]").click()
    expect(visitor(".toast")).to_contain_text("could not be loaded")
    expect(visitor("about-the-app")).to_contain_text("Not yet saved")
    visitor.context.unroute("**/*.asm.wasm")
    visitor(f"[data-game={KROKO}] [data-key=play-bot]").click()
    expect(visitor.button("Roll the die")).to_be_enabled()
    visitor.forgive("ERR_", "Failed to fetch")


def test_a_worker_that_is_killed_as_it_starts_comes_back(visit, app):
    visitor, held = visit(app, fresh=True), []
    visitor.context.route("**/library.zip", lambda route: held.append(route), times=1)
    visitor.open()(f"[data-game={KROKO}] [data-key=play-bot]").click()
    eventually(lambda: visitor.page.evaluate("1") and held)
    python_of(visitor).evaluate("setTimeout(() => close(), 50)")
    expect(visitor.button("Roll the die")).to_be_enabled()


def test_moves_that_were_only_in_a_dead_workers_memory_are_told_as_lost(visit, app):
    visitor = visit(app, fresh=True).sit_down(KROKO, people(2))
    python_of(visitor).evaluate(FILL_STORAGE)
    visitor.button("Roll the die").click()
    visitor.button("OK").click()
    python_of(visitor).evaluate("setTimeout(() => close(), 50)")
    expect(visitor("dialog")).to_contain_text("back where it was last saved")
    visitor.button("OK").click()
    visitor.button("Roll the die").click()
    eventually(lambda: visitor.table()["version"] == 1)


def test_a_first_visit_that_a_new_release_overtakes_moves_to_that_release(visit, host, tmp_path):
    host.refuses = lambda path: path.endswith("service-worker.js")
    visitor = visit(host, fresh=True).open()
    expect(visitor("about-the-app")).to_contain_text("Not yet saved", timeout=90_000)
    host.folder = republished(tmp_path, change=lambda release: (release / "new.js").write_text(""))
    host.refuses = lambda path: False
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    visitor(READY).wait_for(timeout=90_000)
    assert release_in(host.folder).name in visitor.page.evaluate("document.baseURI")
    visitor.forgive("when fetching the script")


@pytest.mark.parametrize("waits_for", ["main.js", "library.zip", "en/kroko-loko-pages.json"])
def test_a_release_that_is_published_during_a_first_download_is_moved_to(
    visit, host, tmp_path, waits_for
):
    later = republished(tmp_path, change=lambda release: (release / "new.js").write_text(""))
    host.answers = lambda path: path.endswith(waits_for) and setattr(host, "folder", later)
    visitor = visit(host, fresh=True)
    visitor.page.goto(visitor.root)
    visitor(READY).wait_for(timeout=90_000)
    assert release_in(later).name in visitor.page.evaluate("document.baseURI")
    visitor.forgive("404", "File not found")


def test_with_its_cache_wiped_it_opens_on_a_host_that_redirects_index_html(visit, host, tmp_path):
    host.answers = lambda path: path == "/index.html" and (308, {"Location": "./"}, b"")
    visitor = visit(host, fresh=True).open()
    visitor(READY).wait_for(timeout=90_000)
    visitor.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
    )
    host.folder = republished(tmp_path, change=lambda release: (release / "new.js").write_text(""))
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    expect(visitor.reload().button("Play a bot").first).to_be_visible()
    assert release_in(host.folder).name in visitor.page.evaluate("document.baseURI")


@pytest.mark.parametrize("file", ["web/languages/en/kroko-loko-pages.json", "python/library.zip"])
def test_a_host_that_alters_a_file_is_named_as_the_cause(visit, host, file):
    host.answers = lambda path: path.endswith(file) and (200, {}, b"{}")
    visitor = visit(host, fresh=True).open()
    told = f"this site has changed or lost the file {file}"
    expect(visitor("about-the-app")).to_contain_text(told, timeout=90_000)
    visitor.errors.clear()  # Python may complain at length.


@pytest.mark.parametrize(
    ("user_agent", "with_gc"),
    [
        (f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} Safari/604.1", set()),
        (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Safari/605.1.15", set()),
        (None, {"trampoline_call", "Jsv_GetError_import,JsvError_Check"}),
    ],
    ids=["iPhone", "iPad", "Chromium"],
)
def test_on_ios_python_compiles_no_module_that_uses_wasm_gc(visit, app, user_agent, with_gc):
    """If a later Pyodide compiles another, see whether offline/no-wasm-gc.js must know it."""
    visitor = visit(app, fresh=True, user_agent=user_agent)
    visitor.context.route(
        "**/python/worker.js",
        lambda route: route.fulfill(
            response=(got := route.fetch()), body=f"{{{WATCH_COMPILING}}}{got.text()}"
        ),
    )
    visitor.sit_down(KROKO, people(2), options=BRIEF[KROKO]).play()
    assert set(python_of(visitor).evaluate("[...compiled]")) - {"", "f"} == with_gc


def test_a_new_release_waits_for_the_home_page_and_opens_the_stored_game(visit, host, tmp_path):
    def reword(release):
        texts = release / "web/languages/en/shared.json"
        texts.write_text(texts.read_text("utf-8").replace("Play a bot", "Play a new bot"), "utf-8")

    visitor = visit(host, fresh=True).open()
    visitor(READY).wait_for(timeout=90_000)
    table = visitor.sit_down(KROKO, people(2), offers("flip")).table()
    host.folder, host.requests = republished(tmp_path, change=reword), []
    is_waiting = "navigator.serviceWorker.getRegistration().then(({ waiting }) => !!waiting)"
    visitor.reload()
    eventually(lambda: visitor.page.evaluate(is_waiting))
    assert not [path for path in host.requests if "/python/" in path]
    assert release_in(APP).name in visitor.reload().page.evaluate("document.baseURI")
    host.stop()
    visitor.press("home")
    visitor.button("Leave").click()
    expect(visitor.button("Play a new bot").first).to_be_visible()
    visitor(".resume").click()
    visitor.next_step()
    assert visitor.table()["views"] == table["views"]
    host.start()
    visitor.forgive("when fetching the script")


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


def test_a_browser_that_cannot_run_python_gets_a_plain_message(visit, app):
    visitor = visit(app, fresh=True)
    visitor.page.add_init_script("delete window.WebAssembly")
    visitor.page.goto(visitor.root)
    expect(visitor("#too-old")).to_contain_text(re.compile(r"too old.*Safari 16\.4", re.DOTALL))
    assert visitor.page.workers == []
