"""The score pad for a tournament with real cards."""

import pytest
from playwright.sync_api import expect

import crocgames
from crocgames.core.tournament import MAX_ROUNDS, Tournament
from tests.browser.support.visitor import HALLOWEEN
from tests.engine.variants import finished

PAD = f"scores/{HALLOWEEN}"
ADD_UP = """async (pad) => {
    const address = new URL("web/games/halloween-crocs/pages/score-pad.js", document.baseURI);
    return (await import(address)).addUp(pad).standings;
}"""
STORE = """(changes) => {
    const key = Object.keys(localStorage).find((each) => each.endsWith("score-pad"));
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), ...changes });
}"""


def tap(visitor, keys):
    for key in keys.split():
        visitor.key(key).click()


@pytest.mark.both_homes
@pytest.mark.journey
def test_it_adds_up_undoes_and_survives_a_reload(visitor):
    visitor.open(PAD)("input[type=text]").first.fill("<i>Mia")
    visitor.page.get_by_label("Rounds", exact=True).fill("2")
    tap(visitor, "start 0-candy4 0-candy4 0-candy1 0-erase 1-candy3 1-apple")
    expect(visitor.reload()(".pad-round .score b")).to_have_text(["8", "0"])
    tap(visitor, "finish")
    expect(visitor(".pad-round")).to_contain_text("Round 2Pumpkin starts.")
    expect(visitor.key("finish")).to_be_disabled()
    tap(visitor, "1-candy4 1-candy4 1-candy4 finish")
    rows = visitor(".scoreboard tbody tr")
    expect(rows).to_have_text(["Pumpkin01212", "<i>Mia808"])
    expect(visitor(".pad h2")).to_have_text("Pumpkin wins the tournament!")
    tap(visitor, "new")
    expect(visitor.reload()(".pad h2")).to_have_text("Round 1")
    tap(visitor, "undo undo undo finish")
    expect(visitor(".pad h2")).to_have_text("<i>Mia and Pumpkin share the tournament!")


def test_a_player_has_no_more_cards_than_slots(visitor):
    tap(visitor.open(PAD), "start")
    for _ in range(7):
        visitor.key("0-candy2").dispatch_event("click")
    expect(visitor(".pad-round .score b").first).to_have_text("10")


def test_players_come_and_go_between_rounds_and_the_rest_keep_their_points(visitor):
    tap(visitor.open(PAD), "start 0-candy1 1-candy2 finish change add-person remove-0")
    visitor("[data-answer=yes]").click()
    tap(visitor, "start 2-candy4 finish")
    expect(visitor(".scoreboard tbody tr")).to_have_text(["Misty044", "Pumpkin202"])


def test_the_turn_to_start_stays_with_its_player_when_others_come_and_go(visitor):
    tap(visitor.open(PAD), "start 0-candy1 finish")
    expect(visitor(".pad h2").first).to_be_focused()
    tap(visitor, "0-candy1 finish")
    starts = visitor(".pad-round .aside").inner_text()
    tap(visitor, "change add-person start")
    expect(visitor(".pad-round .aside")).to_have_text(starts)
    tap(visitor, "change remove-0")
    visitor("[data-answer=yes]").click()
    tap(visitor, "start")
    expect(visitor(".pad-round .aside")).to_contain_text("Pumpkin starts.")


def test_a_target_that_nobody_reaches_ends_with_the_engines_last_round(visitor):
    pad = {"plan": {"target": 40}, "steps": ["end"] * (MAX_ROUNDS - 1), "isSetUp": True}
    tap(visitor.open(PAD), "start")
    visitor.page.evaluate(STORE, pad)
    tap(visitor.reload(), "0-candy1 finish")
    expect(visitor(".pad h2")).to_contain_text("wins the tournament")


def totals(visitor):
    return visitor(".scoreboard tbody tr > :last-child")


def set_apple_cost(visitor, cost):
    visitor.key("change").click()
    visitor(".pad select").select_option(cost)
    visitor.key("start").click()


def test_undo_brings_back_a_removed_player_with_their_points(visitor):
    tap(visitor.open(PAD), "add-person")
    visitor("input[type=text]").first.fill("Mia")
    tap(visitor, "start 0-candy4 1-candy2 2-candy1 finish 0-candy3 change remove-0")
    visitor("[data-answer=yes]").click()
    # The newcomer gets Mia's portrait.
    tap(visitor, "add-person start")
    expect(totals(visitor)).to_have_text(["2", "1", "0"])
    expect(visitor(".pad-round .score b")).to_have_text(["0", "0", "0"])
    tap(visitor.reload(), "undo undo")
    expect(visitor(".scoreboard tbody tr")).to_have_text(["Mia44", "Pumpkin22", "Misty11"])
    expect(visitor(".pad-round .score b")).to_have_text(["3", "0", "0"])
    expect(visitor(".pad-round .aside")).to_contain_text("Pumpkin starts.")


def test_a_new_apple_cost_counts_from_the_round_being_played_and_can_be_undone(visitor):
    tap(visitor.open(PAD), "start 0-candy4 0-apple 1-candy1 finish 0-candy4 0-apple")
    set_apple_cost(visitor, "1")
    expect(totals(visitor)).to_have_text(["1", "0"])
    tap(visitor, "finish")
    set_apple_cost(visitor, "0")
    expect(totals(visitor.reload())).to_have_text(["3", "1"])
    tap(visitor, "undo undo")
    expect(visitor(".pad-round .score b")).to_have_text(["3", "0"])
    tap(visitor, "undo")
    expect(visitor(".pad-round .score b")).to_have_text(["0", "0"])


def test_undo_takes_back_a_new_length_and_a_new_tournament_with_the_turn_to_start(visitor):
    tap(visitor.open(PAD), "start 0-candy1 finish 0-candy1 finish change add-person start")
    starts = visitor(".pad-round .aside").inner_text()
    tap(visitor, "change")
    for rounds in "12":
        visitor.page.get_by_label("Rounds", exact=True).fill(rounds)
    tap(visitor, "start new undo")
    expect(visitor(".pad h2")).to_contain_text("wins the tournament")
    tap(visitor, "undo")
    expect(visitor(".pad-round .aside")).to_have_text(starts)
    expect(totals(visitor)).to_have_text(["2", "0", "0"])


@pytest.mark.parametrize(
    ("slots", "penalty", "plan"),
    [
        (5, "all", {"target": 40}),
        (3, 2, {"rounds": 9}),
        (8, 5, {"target": 90}),
        (4, 0, {"rounds": 4}),
    ],
)
def test_its_sums_are_the_engines(visitor, slots, penalty, plan):
    options = {"slots": slots, "apple_penalty": penalty}
    game, played = crocgames.load(HALLOWEEN, players=6, **options), []
    pad = {
        "players": [{"avatar": n} for n in range(6)],
        "plan": plan,
        "options": options,
        "steps": [],
    }
    visitor.open(PAD)
    while not Tournament(**plan).is_over(played):
        end = finished(game, len(played))
        played.append(dict(enumerate(end.scores())))
        held = enumerate(end.view(None)["slots"])
        pad["steps"] += [*([seat, card] for seat, cards in held for card in cards), "end"]
        standings = visitor.page.evaluate(ADD_UP, pad)
        assert standings["scores"][-1] == end.scores()
        assert standings["over"] == Tournament(**plan).is_over(played)
    totals = [sum(each[seat] for each in played) for seat in range(6)]
    assert standings["winners"] == [seat for seat in range(6) if totals[seat] == max(totals)]
