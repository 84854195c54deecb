"""Halloween Crocs: what each house rule changes."""

import pytest

from tests.engine.script import act, halloween, legal, pile, slots, turn, uses

DEVIL = ["", "devil"]
FULL = "apple 1 1 1 1"


def test_a_devil_that_takes_fours_leaves_the_other_candy():
    rows = ["1 3 4 4", "4"]
    state = halloween("play reaper 1, block", slots=rows, hands=DEVIL, devil_takes="fours")
    assert slots(state) == ["1 3", "4 4 4"]


@pytest.mark.parametrize("thief", ["pirate", "dracula", "reaper"])
def test_when_overflow_stays_a_thief_needs_a_free_slot(thief):
    assert uses(halloween(slots=[FULL, "4"]), thief) == {f"play {thief} 1"}
    assert uses(halloween(slots=[FULL, "4"], overflow="stay"), thief) == {f"discard {thief}"}


def test_when_overflow_stays_a_dracula_stops_as_its_slots_fill():
    script = "play dracula 1, allow, take candy2"
    state = halloween(script, slots=["apple 1 1 1", "2 3"], overflow="stay")
    assert (slots(state), turn(state)) == (["1 1 1 2 apple", "3"], 1)


def test_when_overflow_stays_the_reaper_leaves_the_fours_that_do_not_fit():
    state = halloween("play reaper 1, allow", slots=["1 1 1 1", "4 4 4"], overflow="stay")
    assert (slots(state), pile(state, 1)) == (["1 1 1 1 4", "4 4"], ["reaper"])
    assert state.winners() == [0, 1]


def test_when_overflow_stays_a_devil_takes_the_highest_and_leaves_the_rest():
    rows = ["1 3 2 4", "1 1 4"]
    state = halloween("play reaper 1, block", slots=rows, hands=DEVIL, overflow="stay")
    assert (slots(state), pile(state, 1)) == (["1 2", "1 1 3 4 4"], ["devil"])


def test_when_overflow_stays_a_skeleton_with_full_slots_passes_over_thieves():
    state = halloween("wait, play pirate 0, block", slots=[FULL, "4"], overflow="stay")
    assert uses(state, "skeleton") == {"discard skeleton"}


@pytest.mark.parametrize("thief", ["pirate", "dracula"])
def test_a_stealable_apple_makes_a_target_and_must_be_taken_when_it_is_all_there_is(thief):
    state = halloween(f"play {thief} 1, allow", slots=["2", "apple"], steal_apples=True)
    assert legal(state) == {"take apple"}
    act(state, "take apple")
    assert (slots(state), turn(state)) == (["2 apple", ""], 1)


def test_a_stealable_apple_is_a_choice_beside_candy_and_then_draculas_second_take():
    state = halloween("play dracula 1, allow", slots=["", "3 apple"], steal_apples=True)
    assert legal(state) == {"take candy3", "take apple"}
    assert legal(act(state, "take candy3")) == {"take apple"}


def test_a_stolen_apple_that_does_not_fit_goes_onto_the_pile():
    script = "play pirate 1, allow, take apple"
    state = halloween(script, slots=[FULL, "apple"], steal_apples=True)
    assert (slots(state)[1], pile(state, 1)) == ("", ["apple"])


def test_a_stealable_apple_still_keeps_the_reaper_away():
    state = halloween(slots=["", "4 apple"], steal_apples=True)
    assert uses(state, "reaper") == {"discard reaper"}


def test_a_devil_leaves_even_a_stealable_apple():
    rows = ["2 apple", "4"]
    state = halloween("play reaper 1, block", slots=rows, hands=DEVIL, steal_apples=True)
    assert slots(state) == ["apple", "2 4"]


@pytest.mark.parametrize("script", ["discard candy4", "play zombie"], ids=["candy", "apple"])
def test_a_skeleton_that_replays_actions_passes_over_candy_and_apples(script):
    state = halloween(script, slots=[FULL], skeleton_replays="actions")
    assert uses(state, "skeleton") == {"discard skeleton"}


def test_a_skeleton_that_replays_actions_finds_the_action_under_a_candy():
    script = "play ghost, discard candy4, play skeleton"
    state = halloween(script, slots=[FULL], skeleton_replays="actions")
    assert (slots(state)[1], turn(state)) == ("", 1)
    assert pile(state, 3) == ["ghost", "candy4", "skeleton"]
