"""Choosing, keeping and sharing house rules, and playing by them."""

import base64
import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import ONLY_CANDY, deck, offers, people, saved_setup, view
from tests.browser.support.visitor import HALLOWEEN, LOCAL_NAME
from tests.support.docs import ROOT

pytestmark = pytest.mark.both_homes

SET_UP = f"new/{HALLOWEEN}"


def start(visitor):
    visitor.key("start").click()
    visitor("halloween-board").wait_for()
    return visitor.table()["options"]


def link(name, **options):
    text = json.dumps({"name": name, "options": options}).encode()
    return f"{SET_UP}/{base64.urlsafe_b64encode(text).decode().rstrip('=')}"


def chosen(visitor):
    return visitor("rule-set-picker input:checked")


def keep(visitor, name):
    visitor.button("Keep these rules").click()
    visitor.page.get_by_label("A name for them").fill(name)
    visitor.page.keyboard.press("Enter")


def test_a_named_set_lists_what_it_changes_and_leaves_the_deck_alone(visit):
    visitor = visit(preferences=saved_setup(HALLOWEEN, ONLY_CANDY | {"slots": 4})).open(SET_UP)
    expect(chosen(visitor)).to_have_count(0)
    visitor.page.get_by_label("A fair duel").check()
    changes = ["Own deck", "Extra cards for the last player: 1"]
    expect(visitor("rule-set-picker li")).to_have_text(changes)
    assert start(visitor).items() >= {"catch_up": 1, "slots": 5, **ONLY_CANDY}.items()
    expect(visitor.key("rules")).to_have_attribute("data-count", "2")


def test_the_set_that_is_fair_for_all_is_the_one_that_the_lab_measured(visitor):
    visitor.open(SET_UP).page.get_by_label("Fair for 2 to 8").check()
    measured = tomllib.loads((ROOT / "examples" / "fair-for-all.toml").read_text())
    assert start(visitor).items() >= measured.items()


@pytest.mark.journey
def test_a_family_names_its_rules_shares_them_and_forgets_them(visit):
    family, friend = visit().open(SET_UP), visit()
    expect(chosen(family)).to_have_accessible_name("As printed")
    family("summary").click()
    family.button("More: Slots").click()
    family.key("apple_penalty-3").click()
    keep(family, name := "<b>Oma's</b> 🎃")
    expect(chosen(family.reload())).to_have_accessible_name(name)
    family.button("Share these rules").click()
    address = family("dialog input").input_value()

    friend.open(address.removeprefix(f"{family.url}/"))
    expect(friend("dialog h2")).to_have_text(f"Play by “{name}”?")
    expect(friend("dialog li")).to_have_text(["Slots: 6", "An Apple costs: 3 points"])
    friend("dialog .primary").click()
    expect(friend.page).to_have_url(f"{friend.url}/{SET_UP}")
    expect(chosen(friend.reload())).to_have_accessible_name(name)
    assert start(friend).items() >= {"slots": 6, "apple_penalty": 3}.items()

    family.button("Close").click()
    family.button("Forget").click()
    family("[data-answer=yes]").click()
    expect(family.reload()("rule-set-picker input")).to_have_count(5)


def test_a_link_never_replaces_other_rules_of_the_same_name_and_can_be_declined(visitor):
    for slots, answer in [(3, "Keep these rules"), (4, "Keep these rules"), (6, "Cancel")]:
        visitor.open(link("Ours", slots=slots))("dialog").get_by_text(answer).click()
    expect(visitor("rule-set-picker bdi").nth(5)).to_have_text("Ours")
    expect(chosen(visitor)).to_have_accessible_name("Ours 2")
    assert start(visitor)["slots"] == 4


def test_a_named_set_leaves_the_deck_of_a_kept_set_alone_and_a_name_can_be_reused(visitor):
    visitor.open(link("As printed", **ONLY_CANDY))("dialog .primary").click()
    expect(chosen(visitor)).to_have_accessible_name("As printed 2")
    visitor.page.get_by_label("As printed", exact=True).check()
    expect(chosen(visitor)).to_have_accessible_name("As printed")
    expect(visitor("rule-set-picker li")).to_have_text(["Own deck"])
    visitor.page.get_by_label("A fair duel").check()
    expect(visitor("rule-set-picker li").first).to_have_text("Own deck")
    visitor("summary").click()
    visitor.button("More: Slots").click()
    keep(visitor, "As printed 2")
    expect(chosen(visitor)).to_have_accessible_name("As printed 2")
    expect(visitor("rule-set-picker input")).to_have_count(6)


def test_the_link_has_the_address_at_which_guests_reach_the_server(visit, server, reachable):
    for home, start in [(reachable, f"http://{LOCAL_NAME}/"), (server, server.url)]:
        visitor = visit(home).open(link("Ours", slots=4))
        visitor("dialog .primary").click()
        visitor.button("Share these rules").click()
        expect(visitor("dialog input")).to_have_value(re.compile(f"^{re.escape(start)}"))
        assert ("only on this computer" in visitor("dialog").inner_text()) == (home is server)


def test_a_link_that_is_damaged_or_not_allowed_is_refused_whole(visitor):
    good = link("Ours", slots=4)
    bad = [link("Ours", slots=9), link("Ours", slots=4, moon=1), link("Ours", deck={"cat": 1})]
    for address in [good[:-5], link(" ", slots=4), link("Ours", free_discard=1), *bad]:
        visitor.open(address)
        expect(visitor(".toast")).to_contain_text("cannot be read")
        expect(chosen(visitor)).to_have_accessible_name("As printed")


def test_a_number_stays_under_the_finger_while_the_list_above_it_grows(visit):
    visitor = visit(size="phone").open(SET_UP)
    visitor("summary").click()
    more = visitor.button("More: Slots")
    more.scroll_into_view_if_needed()
    before = more.bounding_box()["y"]
    more.click()
    expect(visitor.button("Keep these rules")).to_be_attached()
    assert more.bounding_box()["y"] == pytest.approx(before, abs=1)


@pytest.mark.parametrize("slots", [3, 8])
def test_a_round_is_played_with_other_sizes(visitor, slots):
    options = {**ONLY_CANDY, "slots": slots, "hand_size": 1, "catch_up": 2}
    visitor.sit_down(HALLOWEEN, people(2), options=options)
    expect(visitor.seat(1).locator(".slot")).to_have_count(slots)
    expect(visitor.seat(1).locator(".hand-size")).to_have_text("3")
    visitor.advance(lambda table: len(view(table)["slots"][1]) == slots - 1)
    expect(visitor(".one-to-go")).to_have_count(2)
    visitor.play()
    visitor.press("replay")
    expect(visitor.seat(0).locator(".slot")).to_have_count(slots)


@pytest.mark.parametrize("card", ["ghost", "apple"])
def test_with_free_discard_a_playable_card_can_be_thrown_away(visitor, card):
    options = {**deck(**{card: 30}), "free_discard": True}
    visitor.sit_down(HALLOWEEN, people(2), offers(f"play {card}"), options=options)
    seat = visitor.take_device()["actor"]
    visitor.card(card).click()
    expect(visitor(".pile-place .target")).to_have_count(int(card == "ghost"))
    expect(visitor.key("discard")).not_to_be_focused()
    visitor.button("Discard").click()
    expect(visitor.seat(seat).locator(".latest-act")).to_have_attribute("data-type", "discard")


def test_an_apples_penalty_shows_on_the_card_in_the_score_and_in_the_rules(visitor):
    def spoilt(table):
        return (
            offers("play apple")(table) and 0 < view(table)["scores"][0] < view(table)["points"][0]
        )

    options = {**deck(candy4=20, apple=10), "apple_penalty": 2}
    seen = view(visitor.sit_down(HALLOWEEN, people(2), spoilt, options=options).take_device())
    label = f"{seen['points'][0]} points, but an Apple makes it {seen['scores'][0]}"
    expect(visitor.seat(0).locator(".score")).to_have_accessible_name(label)
    visitor.card("apple").click()
    expect(visitor(".prompt")).to_contain_text("costs them 2 points")
    visitor.press("rules")
    expect(visitor("dialog")).to_contain_text("Each Apple costs 2 points")
    expect(visitor("dialog")).not_to_contain_text(re.compile("score 0|scores 0"))


@pytest.mark.served
def test_a_big_screen_lists_the_house_rules(visit):
    tv = visit(size="desktop")
    table = tv.post("tables", game=HALLOWEEN, seats=people(2), options={"hand_size": 7})
    expect(tv.open(f"t/{table['id']}/tv")("house-rules li")).to_have_text(["Cards dealt: 7"])
    expect(tv("house-rules")).to_be_visible()
