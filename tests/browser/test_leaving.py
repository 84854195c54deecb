"""The home button and the browser's Back button."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import eventually

pytestmark = pytest.mark.both_homes

# Waits for all that the toolbar's dialogs wait for, so that one which would open has opened.
LOAD_ALL = """async ([held, game]) => {
    const load = (name) => import(new URL(`web/play/${name}.js`, document.baseURI));
    await import(held);
    const [{ loadGame }, { loadRulebook }] = await Promise.all(
        ["game-loader", "rules/rules-view"].map(load),
    );
    await loadRulebook(await loadGame(game));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""


def at_a_table(visitor, game):
    visitor.open()(f"[data-game={game}] [data-key=play-bot]").click()
    visitor.next_step()
    return visitor.page.url


def back(visitor):
    visitor.page.evaluate("history.back()")


def test_the_home_button_asks_first(visitor):
    at_a_table(visitor, KROKO)
    visitor.press("home")
    visitor.button("Keep playing").click()
    expect(visitor("dialog")).to_have_count(0)
    visitor.press("home")
    visitor.button("Leave").click()
    expect(visitor(".resume")).to_have_count(1)


@pytest.mark.journey
def test_back_asks_once_and_then_really_goes_back(fresh_visitor):
    visitor, page = fresh_visitor.open(f"new/{KROKO}"), fresh_visitor.page
    address = at_a_table(visitor, HALLOWEEN)
    entries = page.evaluate("history.length")
    visitor.press("rules")
    visitor("dialog .rules").wait_for()
    back(visitor)
    expect(visitor("dialog h2")).to_have_text(["Leave this game?"])
    visitor.button("Keep playing").click()
    expect(page).to_have_url(address)
    back(visitor)
    visitor.button("Leave").click()
    expect(visitor(".resume")).to_have_count(1)
    back(visitor)
    expect(visitor("setup-screen")).to_be_visible()
    assert page.evaluate("history.length") == entries


@pytest.mark.served
@pytest.mark.parametrize(
    ("key", "file"),
    [("rules", "rules-dialog.js"), ("rules", "rulebook.js"), ("settings", "settings-dialog.js")],
)
def test_a_dialog_that_arrives_after_back_does_not_open(fresh_visitor, key, file):
    visitor, page, held = fresh_visitor, fresh_visitor.page, []
    page.route(f"**/{file}", lambda route: held.append(route))
    at_a_table(visitor, HALLOWEEN)
    assert not held
    visitor.press(key)
    eventually(lambda: page.wait_for_timeout(20) or held)
    back(visitor)
    expect(visitor("dialog h2")).to_have_text(["Leave this game?"])
    held[0].continue_()
    page.evaluate(LOAD_ALL, [held[0].request.url, HALLOWEEN])
    # Unlike `expect`, this does not wait for the page to agree.
    assert visitor("dialog h2").all_text_contents() == ["Leave this game?"]


def test_a_childs_swipes_stack_no_dialogs_and_a_tap_does_not_leave(fresh_visitor):
    child = fresh_visitor.open()
    child(f"[data-game={KROKO}] [data-key=set-up]").click()
    child.key("start").click()
    child.next_step()
    address = child.page.url
    for url in (f"{child.url}/new/{KROKO}", child.root):
        back(child)
        expect(child.page).to_have_url(url)
    toasts = child.watch("dialog .toast")
    child.button("Leave").click()
    toasts.saw("hold, then slide")
    expect(child("dialog")).to_have_count(1)
    child.button("Keep playing").click()
    expect(child.page).to_have_url(address)
    assert child.next_step() is not None
