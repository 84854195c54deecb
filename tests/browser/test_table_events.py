"""How Halloween Crocs shows what happens: duels, moods, reminders, warnings and the ending."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.listening import VOICES
from tests.browser.support.several_devices import pair
from tests.browser.support.situations import ONLY_CANDY, deck, people
from tests.browser.support.visitor import HALLOWEEN, RESULT
from tests.support.server import eventually

OPTIONS = deck(candy1=30, candy4=30, dracula=5, mummy=5, ghost=5)
WATCH = (
    "() => {"
    + VOICES
    + """
    window.seen = { speech: [], confetti: false };
    speechSynthesis.speak = ({ text }) => text && seen.speech.push(text);
    new MutationObserver(() => (seen.confetti ||= Boolean(document.querySelector(".confetti"))))
        .observe(document.body, { childList: true, subtree: true });
}"""
)


def deal(server, anns, bens, later="candy1"):
    """Five cards each, filled up with low candy, and every card that is drawn after them."""
    hands = [[*hand.split(), *["candy1"] * 5][:5] for hand in (anns, bens)]
    dealt = [card for both in zip(*hands, strict=True) for card in both]
    server.script(",".join(f"draw {card}" for card in [*dealt, *[later] * 12]))


def take_turns(players, *moves):
    for move in moves:
        player = next(each for each in players if each.table()["moves"])
        player.move(player.table(), move)


def mood(visitor, seat):
    return visitor.seat(seat).locator(".figure > .portrait")


@pytest.fixture
def attacked(visit, server):
    """Ann has played a Dracula on Ben, who has two 4-point candies and a Mummy."""
    deal(server, "dracula ghost", "candy4 candy4 mummy")
    players = pair(visit(), visit(), HALLOWEEN, options=OPTIONS)
    take_turns(players, *["play candy1", "play candy4"] * 2, "play dracula 1")
    return players


def test_a_duel_stands_until_it_is_answered_also_after_a_reload(attacked):
    ann, ben = attacked
    for visitor in (ann, ben.reload()):
        expect(visitor("halloween-stage b")).to_have_text(["Ann", "Ben"])
        expect(mood(visitor, 0)).to_have_attribute("data-mood", "gloat")
        expect(mood(visitor, 1)).to_have_attribute("data-mood", "wince")
    expect(ann(".prompt")).to_have_text("Can Ben stop a Dracula?")
    ben.key("block").click()
    expect(mood(ann, 0)).to_have_attribute("data-mood", "sulk")
    expect(mood(ann, 1)).to_have_attribute("data-mood", "gloat")
    expect(ann("halloween-stage > *")).to_have_count(0)
    acts = [ann.seat(seat).locator(".latest-act") for seat in (0, 1)]
    expect(acts[0]).to_have_accessible_name("Ann plays a Dracula on Ben.")
    expect(acts[1]).to_have_accessible_name("Ben plays a Mummy and blocks it!")


def test_what_was_done_to_a_player_stays_in_sight_until_they_move(attacked):
    ann, ben = attacked
    ben.key("allow").click()
    for reload in (lambda: None, ben.reload):
        reload()
        ben.card("candy1").click()
        expect(ben(".note .deed")).to_have_text(["Robbed by Ann"])
        expect(ben(".note [data-card=candy4]")).to_have_count(2)
    assert not ann.sees(".note")
    ben.key("play").click()
    expect(ben(".note")).to_have_count(0)
    ann.card("ghost").click()
    ann.key("play").click()
    expect(ben(".note .deed")).to_have_text(["Skipped by Ann"])


def test_everyone_is_warned_of_a_player_who_is_one_candy_from_the_end(attacked):
    ann, ben = attacked
    expect(ben(".answering")).to_be_visible()
    assert not ben.sees(".one-to-go")
    ben.key("allow").click()
    for visitor in (ann, ben):
        expect(visitor(".seat:has(.one-to-go)")).to_have_attribute("data-seat", "0")


@pytest.mark.at_parties_too
def test_a_big_screen_comments_aloud_and_a_phone_does_not(visit, server):
    deal(server, "dracula", "candy4")
    players = pair(visit(fresh=True), visit(), HALLOWEEN, options=OPTIONS)
    tv = visit(fresh=True).open(f"t/{players[0].table()['id']}/tv")
    for visitor in (tv, players[0]):
        visitor.page.evaluate(WATCH)
        visitor("h1").click()
    take_turns(players, "play candy1", "play candy4", "play dracula 1")
    eventually(lambda: "Ann sends a Dracula after Ben!" in tv.page.evaluate("seen.speech"))
    expect(players[0](".answering")).to_be_visible()
    assert players[0].page.evaluate("seen.speech") == []


@pytest.mark.at_parties_too
def test_the_winner_gets_confetti_and_someone_who_loses_gets_sympathy(visit, server):
    deal(server, "dracula", "candy4 candy4")
    ann, ben = players = pair(visit(fresh=True), visit(fresh=True), HALLOWEEN, options=OPTIONS)
    for visitor in players:
        visitor.page.evaluate(WATCH)
    take_turns(players, *["play candy1", "play candy4"] * 2, "play dracula 1", "allow")
    take_turns(players, "play candy1", "play candy1")
    for visitor in players:
        expect(visitor(f"{RESULT} h2")).to_have_text("Ann wins!")
    assert [visitor.page.evaluate("seen.confetti") for visitor in players] == [True, False]
    assert [visitor.sees(".sympathy") for visitor in players] == [False, True]
    expect(ben(".podium .name")).to_have_text(["Ann", "Ben"])
    expect(ben(".podium .score b")).to_have_text(["11", "1"])
    expect(ben("[data-award=robbed]")).to_have_text("Most robbedBenlost 2 candies")
    assert not ann.sees(".tally")


def test_rematches_keep_a_tally(visitor):
    visitor.sit_down(HALLOWEEN, people(2), options=ONLY_CANDY)
    table = visitor.advance(lambda t: t["status"] == "over" and t["tally"]["games"] == 3)
    wins = sorted(table["tally"]["wins"], reverse=True)
    expect(visitor.reload()(".tally b")).to_have_text([str(count) for count in wins])


def test_the_standings_and_the_target_are_at_hand_during_a_round(visitor):
    def third_round(table):
        return table["moves"] and len(table["tournament"]["scores"]) == 2

    visitor.sit_down(
        HALLOWEEN, people(2), third_round, options=ONLY_CANDY, tournament={"target": 90}
    )
    totals = visitor.table()["tournament"]["totals"]
    expect(visitor.seat(1).locator(".total")).to_have_text(str(totals[1]))
    visitor.button("Standings").click()
    expect(visitor("dialog caption")).to_have_text("Playing to 90 points")
    expect(visitor("dialog td:last-child")).to_have_text(list(map(str, sorted(totals)[::-1])))
