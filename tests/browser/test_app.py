"""The app's own screens, and the worker in which its Python runs."""

import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.accessibility import violations
from tests.browser.support.situations import BRIEF, people
from tests.browser.support.visitor import HALLOWEEN, KROKO, LAYOUT
from tests.support.server import eventually

pytestmark = pytest.mark.built_app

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


def test_what_needs_a_party_is_absent_and_the_apps_own_parts_fit_a_phone(visit, app):
    visitor = visit(app, fresh=True, size="phone", reduced_motion="reduce").open()
    assert visitor.page.evaluate(LAYOUT) + violations(visitor.page) == []
    visitor.key("install").click()
    expect(visitor("dialog")).to_contain_text("On an iPad or iPhone, tap Share")
    visitor.sit_down(HALLOWEEN, people(2)).press("person")
    expect(visitor("dialog h2")).to_have_text("Players")
    assert not visitor.sees("table-invitation, [data-key=tv], [data-key^=hand_over]")


def test_its_manifest_starts_it_at_its_own_address(visit, app):
    visitor = visit(app, fresh=True).open(f"new/{KROKO}")
    found = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], visitor.root)
    assert [visitor.context.request.get(icon["url"]).ok for icon in found["manifest"]["icons"]] == [
        True
    ] * 2


@pytest.mark.parametrize("death", ["close()", "for (;;);"], ids=["killed", "hung"])
def test_a_worker_that_dies_comes_back_by_itself(visit, app, death):
    visitor = visit(app, fresh=True).sit_down(KROKO, people(2))
    page, first = visitor.page, visitor.python()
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
    visitor.python().evaluate("setTimeout(() => close(), 50)")
    expect(visitor.button("Roll the die")).to_be_enabled()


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
    assert set(visitor.python().evaluate("[...compiled]")) - {"", "f"} == with_gc


def test_a_browser_that_cannot_run_python_gets_a_plain_message(visit, app):
    visitor = visit(app, fresh=True)
    visitor.page.add_init_script("delete window.WebAssembly")
    visitor.page.goto(visitor.root)
    expect(visitor("#too-old")).to_contain_text(re.compile(r"too old.*Safari 16\.4", re.DOTALL))
    assert visitor.page.workers == []
