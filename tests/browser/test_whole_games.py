"""From the home page to the result, by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import (
    BRIEF,
    THREE_CARDS,
    deck,
    over,
    people,
    saved_setup,
    view,
)
from tests.browser.support.visitor import GAMES, HALLOWEEN, KROKO, RESULT, STEPS

pytestmark = pytest.mark.both_homes


def assert_the_winners_are_named(visitor):
    table = visitor.table()
    assert view(table)["ended_by"] == "rules"
    for seat in view(table)["winners"]:
        expect(visitor(".result h2")).to_contain_text(table["seats"][seat]["name"])


def with_cards(game, cards):
    return saved_setup(game, BRIEF[game]) if cards == "few" else None


@pytest.mark.journey(cards="few")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("cards", ["few", "usual"])
def test_one_click_starts_a_game_against_a_bot_that_a_mouse_plays_to_the_end(visit, game, cards):
    visitor = visit(fresh=True, preferences=with_cards(game, cards))
    visitor.open()(f"[data-game={game}] [data-key=play-bot]").click()
    visitor.play()
    assert [seat["kind"] for seat in visitor.table()["seats"]] == ["person", "bot"]
    assert_the_winners_are_named(visitor)


@pytest.mark.parametrize(
    ("game", "cards"), [(HALLOWEEN, "few"), (HALLOWEEN, "usual"), (KROKO, "usual")]
)
def test_two_people_set_up_and_play_a_whole_game_by_touch_on_one_phone(visit, game, cards):
    phone = {"size": "phone", "has_touch": True, "is_mobile": True}
    visitor = visit(fresh=True, preferences=with_cards(game, cards), **phone).open()
    visitor(f"[data-game={game}] [data-key=set-up]").tap()
    for key in ("seat-1", "replace", "add-person", "done"):
        visitor.key(key).tap()
    if game == KROKO:
        visitor.key("preset-0").tap()
    visitor.key("start").tap()
    visitor.play(tap=lambda step: step.tap())
    assert visitor.table()["yours"] == [0, 1]
    assert_the_winners_are_named(visitor)


@pytest.mark.journey(game=HALLOWEEN)
@pytest.mark.parametrize(
    ("game", "options"),
    [
        (KROKO, {**THREE_CARDS, "may_decline": True}),
        (HALLOWEEN, deck(candy2=20, candy3=20, pirate=5, mummy=2, frankenstein=4, werewolf=4)),
    ],
)
def test_a_keyboard_alone_plays_a_whole_game_with_focus_always_on_the_next_step(
    visitor, game, options
):
    page = visitor.sit_down(game, people(2), options=options).page
    while visitor.next_step() is not None:
        page.wait_for_function(
            "steps => document.activeElement.matches(steps.join())",
            arg=[*STEPS, "dialog .primary", ".card-row"],
        )
        if visitor.sees("dialog[open] [data-answer=yes]"):
            page.keyboard.press("Shift+Tab")
        visitor.page.keyboard.press("Enter")
    expect(visitor(".result h2")).to_be_focused()
    assert_the_winners_are_named(visitor)


def test_the_winners_name_takes_no_focus_from_a_player_who_has_moved_on(visit):
    visitor = visit(fresh=True, pace=1)
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(600)
    visitor.sit_down(KROKO, people(2), over, options=BRIEF[KROKO])
    visitor.key("share").focus()
    expect(visitor(".longest")).to_have_count(0)
    visitor.page.clock.run_for(10_000)
    assert_the_winners_are_named(visitor)
    expect(visitor.key("share")).to_be_focused()


def test_a_key_that_is_held_down_does_not_play_on_by_itself(visitor):
    visitor.sit_down(HALLOWEEN, people(2), options=BRIEF[HALLOWEEN])
    expect(visitor.key("show-hand")).to_be_focused()
    for _ in range(6):
        visitor.page.keyboard.down("Enter")
    visitor.page.keyboard.up("Enter")
    expect(visitor("halloween-hand button").first).to_be_focused()
    assert view(visitor.table())["turns"] == 0


@pytest.mark.parametrize("game", GAMES)
def test_play_again_starts_a_new_game_with_the_same_players(visitor, game):
    before = visitor.sit_down(game, people(2), over, options=BRIEF[game]).table()
    visitor.button("Play again").click()
    expect(visitor(RESULT)).to_have_count(0)
    after = visitor.table()
    assert (after["status"], after["seats"]) == ("playing", before["seats"])
    assert visitor.next_step() is not None


@pytest.mark.journey
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.served
def test_a_first_visit_to_a_table_is_small_and_comes_from_our_host_alone(fresh_visitor, game):
    session = fresh_visitor.context.new_cdp_session(fresh_visitor.page)
    addresses, sizes = [], []
    session.on("Network.requestWillBeSent", lambda sent: addresses.append(sent["request"]["url"]))
    session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    session.send("Network.enable")
    fresh_visitor.sit_down(game, people(4 if game == KROKO else 8)).next_step()
    fresh_visitor.page.wait_for_load_state("networkidle")
    print(f"{game}: {sum(sizes):,} bytes in {len(sizes)} answers, headers included")
    assert 50_000 < sum(sizes) <= 300_000
    assert all(address.startswith(f"{fresh_visitor.url}/") for address in addresses)
