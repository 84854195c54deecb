"""What a device has stored is its own copy's, and outlasts damage and full storage."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.app_visitor import AppVisitor
from tests.browser.support.device_storage import (
    back_up,
    contents,
    past_game,
    progress_of,
    restore,
    stored_value,
    unfold_games,
    with_history,
    with_progress,
    with_storage,
)
from tests.browser.support.situations import BRIEF, ONLY_CANDY, over, people, view
from tests.browser.support.static_host import OTHER_PREFIX, PREFIX
from tests.browser.support.visitor import HALLOWEEN, KROKO, LAYOUT
from tests.compatibility.test_format_1 import contains
from tests.support.server import eventually

RELEASE = Path(__file__).parents[1] / "compatibility/release-0.2.0"
BACKUP = (RELEASE / "backup.json").read_bytes()
FILL_LOCAL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage[`filler ${count++}`] = "x".repeat(size) } catch { size >>= 1 }
    }
}"""
MAKE_ROOM = "for (const key in localStorage) if (key.startsWith('filler')) delete localStorage[key]"
IS_STORED = '(text) => Object.values(localStorage).some((value) => value.includes(`"${text}"`))'
FILL_HISTORY = """window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
        if (!window.hasRoom) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, values);
    }; 0"""
OPEN_SHARED = """const request = indexedDB.open("crocgames.history");
    await new Promise((done) => (request.onsuccess = done));
    const writing = request.result.transaction(["games", "rounds"], "readwrite");
    const written = new Promise((done) => (writing.oncomplete = done));"""
SHARED = f"""async () => {{ {OPEN_SHARED}
    const counting = writing.objectStore("rounds").count();
    await written;
    return [counting.result, localStorage.getItem("crocgames.progress")];
}}"""
ADD_TO_SHARED = f"""async ([game, rounds]) => {{ {OPEN_SHARED}
    writing.objectStore("games").put(game);
    writing.objectStore("rounds").put(rounds, game.id);
    await written;
}}"""


@pytest.fixture
def released():
    return json.loads((RELEASE / "app.json").read_bytes())


def rows(released, store):
    databases = released["storage"]["databases"].values()
    return next(each["stores"][store]["rows"] for each in databases if store in each["stores"])


def history_of(released):
    """For the served page, which has none of the app's tables."""
    storage = released["storage"]
    del storage["localStorage"]["crocgames.last-seen"]
    return storage


@pytest.mark.both_homes
def test_all_that_release_0_2_0_stored_in_a_browser_is_carried_over(fresh_visitor, released):
    visitor = with_storage(fresh_visitor, history_of(released)).open("history")
    expect(visitor(".past-game h3")).to_have_text(released["headlines"])
    assert contents(back_up(visitor)) == contents(BACKUP)
    visitor.open(f"new/{HALLOWEEN}")
    expect(visitor("rule-set-picker input:checked")).to_have_accessible_name("Oma's")
    pad = visitor.open(f"scores/{HALLOWEEN}")
    expect(pad(".scoreboard tbody tr")).to_have_text(["Zoë77", "Pumpkin00"])
    expect(visitor.open(f"print/{HALLOWEEN}").page.get_by_label("Low ink")).to_be_checked()


@pytest.mark.journey
def test_a_backup_of_release_0_2_0_opens_whole(visitor):
    assert "3 games were added" in restore(visitor.open("history"), BACKUP)
    assert contents(back_up(visitor)) == contents(BACKUP)


def test_the_apps_games_of_release_0_2_0_go_on(visit, app, released):
    visitor = with_storage(visit(app, fresh=True), released["storage"]).open()
    for table in released["tables"]:
        assert contains(visitor.table(table["id"]), table)
    expect(visitor(".resume")).to_have_count(released["unfinished"])
    visitor(".resume").first.click()
    assert visitor.next_step() is not None


def test_two_copies_on_one_origin_each_carry_it_over_and_then_share_nothing(visit, app, released):
    databases = released["storage"]["databases"]
    databases[f"crocgames {OTHER_PREFIX}/"] = databases[f"crocgames {PREFIX}/"]
    one = with_storage(visit(app, fresh=True), history_of(released))
    other = AppVisitor.__new__(AppVisitor)
    addresses = {name: getattr(one, name).replace(PREFIX, OTHER_PREFIX) for name in ("url", "root")}
    other.__dict__ |= {**one.__dict__, **addresses, "page": one.context.new_page()}
    one.open("history").key("delete-all").click()
    one.button("Delete").press("Enter")
    expect(one(".past-game")).to_have_count(0)
    one.press("settings")
    one.key("speed-1.5").check()
    with_progress(with_history(one, [past_game(KROKO, ["A", "B"], "A")]), {"stickers": ["owl"]})

    assert contents(back_up(other.open("history"))) == contents(BACKUP)
    other.press("settings")
    expect(other.key("speed-1.5")).not_to_be_checked()
    expect(one.open("history")(".past-game h3")).to_have_text(["A wins!"])
    assert contents(back_up(one))["progress"] == {"stickers": ["owl"]}


@pytest.mark.both_homes
@pytest.mark.parametrize("has_room", [True, False])
def test_what_is_deleted_leaves_no_shared_copy_that_nobody_needs(fresh_visitor, released, has_room):
    storage = history_of(released)
    if not isinstance(fresh_visitor, AppVisitor):
        del storage["databases"][f"crocgames {PREFIX}/"]
    visitor = with_storage(fresh_visitor, storage)
    if not has_room:
        visitor.context.add_init_script(FILL_HISTORY)
    visitor.open("history").key("delete-all").click()
    visitor.button("Delete").press("Enter")
    expect(visitor(".past-game")).to_have_count(0)
    assert visitor.page.evaluate(SHARED) == [0, None]


def test_a_game_that_an_old_tab_adds_after_the_upgrade_is_carried_over_too(fresh_visitor, released):
    late = rows(released, "games").pop()[1], rows(released, "rounds").pop()[1]
    visitor = with_storage(fresh_visitor, history_of(released)).open("history")
    unfold_games(visitor).button("Delete this game").first.click()
    visitor.button("Delete").click()
    expect(visitor(".past-game")).to_have_count(1)
    visitor.page.evaluate(ADD_TO_SHARED, late)
    expect(visitor.reload()(".past-game")).to_have_count(2)


def test_with_the_browsers_quota_used_up_the_app_says_so_and_plays(visit, app):
    visitor = visit(app, fresh=True)
    quota = {"origin": f"http://127.0.0.1:{app.port}", "quotaSize": 1000}
    visitor.context.new_cdp_session(visitor.page).send("Storage.overrideQuotaForOrigin", quota)
    visitor.open()(f"[data-game={KROKO}] [data-key=play-bot]").click()
    expect(visitor("dialog")).to_contain_text("storage is blocked or full")
    visitor.button("OK").click()
    visitor.button("Roll the die").click()
    eventually(lambda: visitor.table()["version"] > 0)


def test_two_tabs_each_keep_their_house_rules(fresh_visitor):
    tabs = [fresh_visitor.page, fresh_visitor.context.new_page()]
    for tab in tabs:
        tab.goto(f"{fresh_visitor.url}/new/{HALLOWEEN}")
        tab.locator("summary").click()
    for tab, name, change in zip(tabs, ["Oma", "Opa"], ["More", "Fewer"], strict=True):
        tab.get_by_role("button", name=f"{change}: Slots").click()
        tab.get_by_role("button", name="Keep these rules").click()
        tab.get_by_label("A name for them").fill(name)
        tab.keyboard.press("Enter")
        for each in tabs:
            each.wait_for_function(IS_STORED, arg=name)
    kept = stored_value(fresh_visitor.reload(), "crocgames")["ruleSets"][HALLOWEEN]
    assert [each["name"] for each in kept] == ["Oma", "Opa"]


def test_with_no_room_to_carry_it_over_the_history_is_still_backed_up(fresh_visitor, released):
    with_storage(fresh_visitor, history_of(released)).context.add_init_script(FILL_HISTORY)
    assert contents(back_up(fresh_visitor.open("history"))) == contents(BACKUP)


def test_stickers_that_find_no_room_are_not_called_restored_and_are_saved_later(fresh_visitor):
    visitor = fresh_visitor.open("history")
    visitor.page.evaluate(FILL_LOCAL_STORAGE)
    told = restore(visitor, BACKUP)
    assert told.startswith("Only the games could be saved")
    assert "restored" not in told
    assert progress_of(visitor) == {}
    visitor.page.evaluate(MAKE_ROOM)
    assert progress_of(visitor.reload()) == json.loads(BACKUP)["progress"]


def test_house_rules_that_find_no_room_are_told_as_unsaved(fresh_visitor):
    visitor = fresh_visitor.open(f"new/{HALLOWEEN}")
    visitor("summary").click()
    visitor.button("More: Slots").click()
    visitor.page.evaluate(FILL_LOCAL_STORAGE)
    visitor.button("Keep these rules").click()
    visitor.page.get_by_label("A name for them").fill("Ours")
    toasts = visitor.watch(".toast")
    visitor.page.keyboard.press("Enter")
    toasts.saw("These rules last until the page is closed")


@pytest.mark.parametrize("then", ["waits", "reloads"])
def test_a_game_that_found_no_room_in_the_history_is_kept_once_there_is(fresh_visitor, then):
    visitor = fresh_visitor.open()
    visitor.page.evaluate(FILL_HISTORY)
    table = visitor.post("tables", game=HALLOWEEN, seats=people(2), options=ONLY_CANDY, pace=0)
    visitor.advance(over, table)
    toasts = visitor.watch(".toast")
    visitor.page.evaluate(
        "async (id) => (await import('./web/widgets/router.js')).go(`t/${id}`)", table["id"]
    )
    toasts.saw("could not be added to the history")
    if then == "waits":
        visitor.page.evaluate("window.hasRoom = true")
        eventually(lambda: stored_value(visitor, "crocgames.copied"))
    expect(visitor.open("history")(".past-game")).to_have_count(1)


def test_storage_that_never_answers_is_told_and_the_app_still_plays(visit, app):
    visitor, silent = visit(app, fresh=True), "indexedDB.open = () => ({});"
    visitor.context.add_init_script(silent)
    visitor.context.route(
        "**/python/worker.js",
        lambda route: route.fulfill(response=(got := route.fetch()), body=silent + got.text()),
    )
    expect(visitor.open("history")(".page")).to_contain_text("storage is blocked or full")
    expect(visitor.open("t/earlier")(".page")).to_contain_text("storage does not answer")
    visitor.open()(f"[data-game={KROKO}] [data-key=play-bot]").click()
    expect(visitor("dialog")).to_contain_text("storage is blocked or full")
    visitor.button("OK").click()
    visitor.button("Roll the die").click()
    eventually(lambda: visitor.table()["version"] > 0)


DAMAGE = {
    "no players": lambda games, rounds: games[0][1].pop("players"),
    "no date": lambda games, rounds: games[0][1].update(ended="then"),
    "an unknown game": lambda games, rounds: games[0][1].update(game="chess"),
    "garbled moves": lambda games, rounds: rounds[0].__setitem__(1, rounds[0][1][:50]),
    "no moves": lambda games, rounds: rounds.pop(0),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_named_left_out_and_mended_by_a_backup(fresh_visitor, released, damage):
    DAMAGE[damage](rows(released, "games"), rows(released, "rounds"))
    visitor = with_storage(fresh_visitor, history_of(released)).open("history")
    saved = back_up(visitor)
    assert json.loads(saved)["games"] == json.loads(BACKUP)["games"][1:]
    expect(visitor("dialog h2")).to_have_text("1 damaged game was left out")
    visitor.page.keyboard.press("Escape")
    expect(visitor(".damage")).to_contain_text("1 game is damaged")
    expect(visitor(".past-game")).to_have_count(2)
    assert "0 games were added" in restore(visitor, saved)
    assert "1 game was added" in restore(visitor, BACKUP)
    expect(visitor(".damage")).to_be_hidden()
    assert contents(back_up(visitor)) == contents(BACKUP)


def test_a_damaged_game_can_be_deleted(fresh_visitor, released):
    DAMAGE["no players"](rows(released, "games"), None)
    visitor = with_storage(fresh_visitor, history_of(released)).open("history")
    visitor.key("damaged").click()
    visitor("[data-answer=yes]").click()
    expect(visitor(".damage")).to_be_hidden()
    expect(visitor.open().key("history")).to_have_text("History2")


def test_damaged_settings_and_progress_spoil_nothing_else(fresh_visitor):
    values = {
        "crocgames": {"language": 5, "learnt": "all", "muted": True}
        | {"plans": {KROKO: {"players": None}}, "ruleSets": {HALLOWEEN: [None]}},
        "crocgames.progress": {"stickers": ["lion", 7], "ladder": "random"},
        "crocgames.last-seen": [None, {"id": "x"}],
        "crocgames.copied": {},
    }
    items = {name: json.dumps(value) for name, value in values.items()}
    visitor = with_storage(fresh_visitor, {"localStorage": items, "databases": {}}).open()
    expect(visitor.key("mute")).to_have_attribute("aria-pressed", "true")
    expect(visitor.open(f"new/{HALLOWEEN}").key("start")).to_be_visible()
    assert contents(back_up(visitor.open("history")))["progress"] == {"stickers": ["lion"]}


def test_one_damaged_row_of_the_app_is_named_and_hides_no_other_game(visit, app, released):
    tournament, kroko = (table["id"] for table in released["tables"][1:])
    dict(rows(released, "tables"))[tournament]["version"] = "many"
    visitor = with_storage(visit(app, fresh=True, size="phone"), released["storage"]).open()
    expect(visitor("button.resume")).to_have_count(1)
    expect(visitor(".unfinished .damage")).to_contain_text("is damaged")
    assert visitor.page.evaluate(LAYOUT) == []
    visitor("li:has(.damage) button").click()
    expect(visitor(".unfinished li")).to_have_count(1)
    expect(visitor.open(f"t/{tournament}")(".page")).to_contain_text("is damaged")
    assert visitor.open(f"t/{kroko}").next_step() is not None
    visitor.forgive("is damaged")


@pytest.mark.parametrize("is_kept_for_good", [False, True])
def test_a_backup_is_offered_once_if_there_is_something_to_lose(fresh_visitor, is_kept_for_good):
    # Stored before any home page is drawn, which could use up the one offer.
    items = {"crocgames.progress": json.dumps({"stickers": ["lion"]})}
    visitor = with_storage(fresh_visitor, {"localStorage": items, "databases": {}})
    visitor.context.add_init_script(
        f"navigator.storage.persist = async () => (window.asked = 1, {int(is_kept_for_good)} > 0)"
    )
    visitor.open().page.wait_for_function("() => window.asked")
    if is_kept_for_good:
        expect(visitor(".safekeeping")).to_be_empty()
        return
    expect(visitor.key("back-up")).to_be_in_viewport()
    assert contents(back_up(visitor))["progress"] == {"stickers": ["lion"]}
    visitor.button("Add to home screen").click()
    expect(visitor("dialog")).to_contain_text("starts with no history")
    assert contents(back_up(visitor))["progress"] == {"stickers": ["lion"]}
    visitor.reload().page.wait_for_load_state("networkidle")
    expect(visitor(".safekeeping")).to_be_empty()


def test_nothing_is_offered_or_asked_while_there_is_nothing_to_lose(fresh_visitor):
    fresh_visitor.context.add_init_script("navigator.storage.persist = () => (window.asked = 1)")
    fresh_visitor.open().page.wait_for_load_state("networkidle")
    expect(fresh_visitor(".safekeeping")).to_be_empty()
    assert not fresh_visitor.page.evaluate("window.asked")


@pytest.mark.both_homes
def test_a_ladder_win_counts_though_no_screen_showed_it(visitor):
    visitor.open(f"ladder/{HALLOWEEN}").button("Play against Misty").click()
    visitor("halloween-board").wait_for()
    table = visitor.table()
    visitor.post(f"tables/{table['id']}/pace", pace=0)
    # The game alone must be enough: the device has forgotten that the ladder opened it.
    visitor.open(f"rules/{HALLOWEEN}").page.evaluate(
        "for (const key in localStorage) if (key.endsWith(' crocgames')) delete localStorage[key]"
    )
    visitor.advance(
        lambda now: over(now) and view(now)["winners"] == [0], visitor.table(table["id"])
    )
    visitor.open(f"ladder/{HALLOWEEN}")
    expect(visitor("[data-level=random]")).to_have_attribute("data-state", "beaten")


def test_stickers_are_earned_at_any_table_that_ended_unseen(visitor):
    table = visitor.sit_down(KROKO, people(2), options=BRIEF[KROKO]).table()
    visitor.sit_down(HALLOWEEN, people(2))
    visitor.advance(over, table)
    visitor.open(f"album/{KROKO}")(".offered").first.click()
    expect(visitor("button.sticker")).to_have_count(1)
