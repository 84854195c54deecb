"""The first games, as someone plays them who only follows the pointing hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.accessibility import violations
from tests.browser.support.situations import deck, view
from tests.browser.support.visitor import GAMES, HALLOWEEN, KROKO
from tests.support.server import bot, here

pytestmark = pytest.mark.both_homes

NEWCOMER = {"tutorialsSeen": []}
# Presses what lies under the hand, frame after frame, until the words or the result are there.
FOLLOW_THE_HAND = """async (words) => {
    const find = (part) => document.querySelector(`tutorial-spotlight:not([hidden]) ${part}`);
    const frame = () => new Promise(requestAnimationFrame);
    for (const end = performance.now() + 90_000; performance.now() < end; ) {
        await frame().then(frame);
        if (document.querySelector(".result")) return "result";
        if (words && find(".tutorial-bubble")?.textContent.includes(words)) return words;
        const hand = find(".tutorial-hand:not([hidden])");
        const pixels = (name) => parseFloat(hand?.style.getPropertyValue(`--${name}`));
        const [x, y, w, h] = [..."xywh"].map(pixels);
        const under = hand && document.elementFromPoint(x + w / 2, y + h / 2)?.closest("button");
        (find("button") ?? under)?.click();
    }
}"""
KEPT = """async () => {
    const load = (name) => import(new URL(`web/${name}.js`, document.baseURI));
    await (await load("play/keep-game")).keepMissedGames();
    const games = await (await load("device/history-store")).countGames();
    const player = (await load("device/players")).currentPlayer();
    const earnings = await (await load("play/earnings")).earningsOf(player, "halloween-crocs");
    return [games, earnings.of("ladder")];
}"""


@pytest.fixture
def newcomer(visit):
    return visit(size="phone", preferences=NEWCOMER)


def play_a_bot(visitor, game):
    visitor.open()(f"[data-game={game}]").get_by_role("button", name="Play a bot").press("Enter")
    visitor("table-screen[data-online=true]").wait_for()
    return visitor.table()


def follow_the_hand(visitor, until=None):
    assert visitor.page.evaluate(FOLLOW_THE_HAND, until) == (until or "result")


def real_game(visitor):
    visitor("table-screen:not(.tutorial)").wait_for()
    table = visitor.table()
    assert "tutorial" not in table
    return table


def assert_is_first_real_game(table):
    if table["game"] == KROKO:
        assert (table["seats"][1]["level"], len(view(table)["on_table"])) == ("gentle", 12)
    else:
        assert table["seats"][1]["level"] == "random"


@pytest.mark.journey(game=KROKO)
@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_is_taught_through_a_reload_and_then_plays_for_real(newcomer, game):
    midway = {KROKO: "Where was that land animal?", HALLOWEEN: "Yuck, an Apple!"}[game]
    play_a_bot(newcomer, game)
    follow_the_hand(newcomer, midway)
    expect(newcomer.reload()(".tutorial-bubble")).to_contain_text(midway)
    follow_the_hand(newcomer)
    expect(newcomer(".tutorial-moral")).to_contain_text("wins")
    assert newcomer.page.evaluate(KEPT) == [0, []]
    newcomer.press("onward")
    assert_is_first_real_game(real_game(newcomer))


@pytest.mark.parametrize("game", GAMES)
def test_skip_leads_to_a_real_game_for_good_and_the_rules_page_teaches_again(newcomer, game):
    tutorial = play_a_bot(newcomer, game)
    assert play_a_bot(newcomer, game)["id"] == tutorial["id"]
    newcomer.button("Skip").click()
    table = real_game(newcomer)
    assert_is_first_real_game(table)
    assert [each["id"] for each in newcomer.unfinished()] == [table["id"]]
    newcomer.post(f"tables/{table['id']}/leave")
    assert "tutorial" not in play_a_bot(newcomer, game)
    newcomer.open(f"rules/{game}").button("Learn by playing").click()
    expect(newcomer.button("Skip")).to_be_visible()
    assert newcomer.table()["tutorial"]["topic"] == tutorial["tutorial"]["topic"]


@pytest.mark.served
def test_a_device_that_has_played_a_game_is_taught_only_the_other(visit):
    visitor = visit(preferences=NEWCOMER | {"learnt": [KROKO]})
    assert "tutorial" not in play_a_bot(visitor, KROKO)
    assert "tutorial" in play_a_bot(visitor, HALLOWEEN)


@pytest.mark.served
def test_a_game_under_way_counts_as_having_played(newcomer):
    newcomer.sit_down(KROKO, [here(), here()])
    buttons = newcomer.open().button("Play a bot")
    expect(buttons.first).to_have_accessible_description("Gentle bot")
    expect(buttons.last).to_have_accessible_description("Learn by playing")
    assert "tutorial" not in play_a_bot(newcomer, KROKO)


@pytest.mark.served
def test_a_child_who_taps_the_wrong_cards_is_still_shown_the_right_one(newcomer):
    play_a_bot(newcomer, KROKO)
    follow_the_hand(newcomer, "Where was that land animal?")
    before = newcomer.table()
    wrong = newcomer(f".card:not(.gone):not([data-move='{before['moves'][0]}'])")
    for card in wrong.all():
        card.click(force=True)
    expect(newcomer(".tutorial-ghost svg")).to_be_visible()
    assert newcomer.table()["version"] == before["version"]
    follow_the_hand(newcomer)


@pytest.mark.served
@pytest.mark.parametrize(("game", "words"), [(KROKO, "Turn one card"), (HALLOWEEN, "This is you")])
def test_a_tutorial_is_accessible(newcomer, game, words):
    play_a_bot(newcomer, game)
    follow_the_hand(newcomer, words)
    assert violations(newcomer.page) == []


@pytest.mark.served
def test_the_marks_on_a_card_and_discarding_are_explained_until_the_learner_goes_on(newcomer):
    play_a_bot(newcomer, HALLOWEEN)
    follow_the_hand(newcomer, "These are your cards")
    expect(newcomer(".tutorial-legend")).to_contain_text("You hold two")
    expect(newcomer.card("candy1").locator(".copies, .fresh")).to_have_count(2)
    follow_the_hand(newcomer, "threw a card away")
    expect(newcomer.reload()(".tutorial-bubble")).to_contain_text("threw a card away")
    newcomer.button("Next").click()
    expect(newcomer(".tutorial-bubble")).to_contain_text("Now you lead!")


@pytest.mark.served
def test_a_card_that_the_tutorial_left_out_explains_itself_once(visit):
    visitor = visit(preferences={"unmetCards": {HALLOWEEN: ["ghost", "bat"]}})
    visitor.sit_down(HALLOWEEN, [here(), bot()], options=deck(ghost=900))
    expect(visitor(".tutorial-bubble")).to_contain_text("New card: GhostThe next player loses")
    visitor.button("Got it").click()
    expect(visitor(".tutorial-bubble")).to_be_hidden()
    visitor.reload()("halloween-hand[data-asking=true]").wait_for()
    expect(visitor("tutorial-spotlight")).to_have_attribute("hidden", "")
