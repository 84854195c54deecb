import pytest
from playwright.sync_api import expect

from tests.browser.support.listening import heard, listening
from tests.browser.support.situations import BRIEF, certain, offers, over, people, view
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import eventually


def turn_a_card(visitor):
    visitor.next_step().click()
    visitor(".die[aria-disabled=false]").wait_for()
    return view(visitor.table())["latest"]["card"]["animal"]


@pytest.mark.both_homes
@pytest.mark.journey
def test_sound_and_speech_wait_for_the_first_tap_and_then_name_the_animal(fresh_visitor):
    listening(fresh_visitor).sit_down(KROKO, people(2), offers("flip")).next_step()
    assert (heard(fresh_visitor)["speech"], heard(fresh_visitor)["tones"]) == ([], 0)
    fresh_visitor("h1").click()
    animal = turn_a_card(fresh_visitor)
    for channel in ("speech", "announced"):
        assert any(animal in line for line in heard(fresh_visitor)[channel])
        assert heard(fresh_visitor)[channel][-1].endswith("roll the die!")
    fresh_visitor.play(until=lambda: heard(fresh_visitor)["tones"] > 0)
    assert heard(fresh_visitor)["tones"] > 0


def test_mute_silences_everything_and_is_remembered(fresh_visitor):
    listening(fresh_visitor).sit_down(KROKO, people(2), offers("flip")).press("mute")
    expect(fresh_visitor.reload().key("mute")).to_have_attribute("aria-pressed", "true")
    turn_a_card(fresh_visitor)
    assert (heard(fresh_visitor)["speech"], heard(fresh_visitor)["tones"]) == ([], 0)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_things_move_unless_reduced_motion_is_asked_for(visit, motion):
    visitor = listening(visit(fresh=True, reduced_motion=motion)).sit_down(
        KROKO, people(2), certain
    )
    turn_a_card(visitor)
    moving = heard(visitor)["animations"], visitor.page.evaluate("document.getAnimations().length")
    assert all(moving) if motion == "no-preference" else not any(moving)


@pytest.mark.both_homes
def test_the_speed_setting_is_remembered_and_sets_the_pace_of_the_bots(visitor):
    visitor.sit_down(KROKO, people(2)).press("settings")
    visitor.page.get_by_label("Slow").check()
    eventually(lambda: visitor.table()["pace"] == 1.5)
    visitor.reload().press("settings")
    expect(visitor.page.get_by_label("Slow")).to_be_checked()


@pytest.mark.parametrize("game", [KROKO, HALLOWEEN])
def test_a_hidden_tab_keeps_up_without_waiting_for_any_animation(visit, game):
    # At this pace, playing even one event out would outlast the test.
    visitor = visit(fresh=True, pace=1000)
    visitor.context.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    visitor.sit_down(game, people(2), options=BRIEF[game], pace=0)
    table = visitor.advance(lambda table: not over(table) and view(table)["turns"] == 3)
    points = [str(score) for score in view(table)["scores"]]
    expect(visitor(".player-row .count, .seat .score b")).to_have_text(points)
    assert visitor.next_step() is not None


def test_a_tab_that_fell_far_behind_skips_ahead(visit):
    visitor = listening(visit(fresh=True, pace=0.05)).sit_down(KROKO, people(2))
    visitor.page.clock.install()
    visitor.stop_clock()
    table = visitor.advance(lambda table: offers("roll")(table) and view(table)["turns"] >= 30)
    visitor.page.clock.resume()
    visitor(".die[aria-disabled=false]").wait_for()
    expect(visitor(".player-row .count")).to_have_text([str(n) for n in view(table)["scores"]])
    assert sum("roll the die" in line for line in heard(visitor)["announced"]) < 25
