"""A slow game between two devices: whose turn it is, missed moves, and Kroko Loko's reactions."""

from playwright.sync_api import expect

from tests.browser.support.several_devices import pair, path_of
from tests.browser.support.situations import ONLY_CANDY
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import OPEN, bot, here

# Notes each card that is turned face up, through reloads, and each number for the badge.
WATCH = """
navigator.setAppBadge = async (count) => { window.badge = count };
customElements.whenDefined("kroko-card-grid").then(({ prototype }) => {
    const { turn } = prototype;
    prototype.turn = function (place, card, seconds) {
        if (card) localStorage.turned = `${localStorage.turned ?? ""}${place} `;
        // It stays face up, for a reload in the middle of the showing.
        if (card && sessionStorage.stopAt === String(place)) return new Promise(() => {});
        return turn.call(this, place, card, seconds);
    };
});
"""
SIGHT = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
MY_ROLL = ".die[aria-disabled=false]"


def watched(visit):
    visitor = visit(size="phone", fresh=True)
    visitor.context.add_init_script(WATCH)
    return visitor


def turned(visitor):
    return visitor.page.evaluate("localStorage.turned ?? ''").split()


def miss(server, visitor, table, place):
    server.script("die land, animal air")
    for move in ("roll", f"flip {place}"):
        visitor.move(visitor.table(table["id"]), move)


def test_a_missed_card_is_shown_once_whatever_is_reloaded(server, visit):
    ann, ben = visit(), watched(visit)
    seats = [here("Ann"), here("Cy"), OPEN]
    table = ann.post("tables", game=KROKO, seats=seats, clock="no_hurry")
    ben.post(f"tables/{table['id']}/join", name="Ben")
    miss(server, ann, table, 3)
    miss(server, ann, table, 5)
    ben.open().page.evaluate("sessionStorage.stopAt = 3")
    ben(".your-turn .resume").click()
    ben.page.wait_for_function("() => localStorage.turned")
    expect(ben("catch-up")).to_contain_text("While you were away")
    assert not ben.sees(MY_ROLL)
    ben.reload()(MY_ROLL).wait_for()
    assert turned(ben) == ["3", "5"]
    # Not even a device that has forgotten what it saw gets another look.
    ben.page.evaluate("localStorage.clear()")
    ben.new_page()
    ben.open(f"t/{table['id']}")(MY_ROLL).wait_for()
    assert turned(ben) == []


def test_a_wave_to_someone_who_is_away_is_shown_when_they_come(server, visit):
    ann, ben = visit(), visit()
    table = ann.post("tables", game=KROKO, seats=[here("Ann"), OPEN], clock="no_hurry")
    ben.post(f"tables/{table['id']}/join", name="Ben")
    miss(server, ann, table, 3)
    ann.post(f"tables/{table['id']}/react", player=0, picture="wave")
    wave = ben.open().watch(".reaction .gesture[data-gesture=wave]")
    ben(".your-turn .resume").click()
    wave.saw()


def test_a_card_is_shown_once_to_a_tab_in_sight_and_to_one_that_was_not(server, visit):
    ann, ben = pair(visit(), watched(visit), KROKO)
    table = ann.table()
    miss(server, ann, table, 1)
    ben(MY_ROLL).wait_for()
    ben.reload()(MY_ROLL).wait_for()
    miss(server, ben, table, 2)
    ben.page.wait_for_function("() => localStorage.turned === '1 2 '")
    ben.page.evaluate(SIGHT, True)
    miss(server, ann, table, 3)
    ben(MY_ROLL).wait_for()
    assert turned(ben) == ["1", "2"]
    ben.page.evaluate(SIGHT, False)
    ben.page.wait_for_function("() => localStorage.turned === '1 2 3 '")
    ben.reload()(MY_ROLL).wait_for()
    assert turned(ben) == ["1", "2", "3"]

    ben.press("smile")
    expect(ben(".reaction-tray button")).to_have_count(3)
    wave = ann.watch(".reaction[data-seat='1'] [href='#reaction-wave']")
    ben.press("react-wave")
    wave.saw()


def test_the_last_moves_of_a_game_that_ended_meanwhile_come_before_its_result(visit):
    options = {**ONLY_CANDY, "turn_limit": 1}
    ann, ben = pair(visit(), visit(fresh=True), HALLOWEEN, options=options)
    ben.page.goto("about:blank")
    ann.move(ann.table(), ann.table()["moves"][0])
    ben.open().page.evaluate("""() => new MutationObserver(() => {
        const shown = document.querySelector("halloween-board, .result")?.matches(".result");
        if (shown !== undefined) (window.results ??= new Set()).add(shown);
    }).observe(document.body, { childList: true, subtree: true })""")
    ben(".resume").get_by_text("See who won").click()
    ben(".result").wait_for()
    assert ben.page.evaluate("[...results]") == [False, True]
    assert path_of(ben) == path_of(ann)


def test_home_and_the_badge_follow_whose_turn_it_is(server, visit):
    ann, ben = visit(), watched(visit)
    table = ann.post("tables", game=KROKO, seats=[here("Ann"), OPEN])
    ben.post(f"tables/{table['id']}/join", name="Ben")
    ben.page.clock.install()
    assert (ben.open().sees(".your-turn"), ben.page.evaluate("badge")) == (False, 0)
    for _ in range(4):
        ben.post("tables", game=HALLOWEEN, seats=[here("Ben"), bot()])
    miss(server, ann, table, 1)
    ben.page.clock.fast_forward(10_000)
    expect(ben(".resume").first).to_contain_text("Your turn")
    assert (ben(".resume").count(), ben.page.evaluate("badge")) == (2, 1)
    ben.button("3 more games").press("Enter")
    expect(ben(".resume")).to_have_count(5)
    ben(".resume").first.press("Enter")
    ben(MY_ROLL).wait_for()
    miss(server, ben, table, 2)
    ben.page.wait_for_function("() => badge === 0")
