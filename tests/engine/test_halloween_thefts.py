"""Halloween Crocs: Pirate, Dracula and Reaper, their answers, and the loot."""

import pytest

from tests.engine.script import act, halloween, hand, legal, pile, slots, turn, uses

DEVIL = ["", "devil"]
NO_ANSWER = ["", "bat " * 5]
either_taker = pytest.mark.parametrize("thief", ["pirate", "dracula"])


@either_taker
def test_a_thief_targets_other_seats_with_candy_with_or_without_an_apple(thief):
    state = halloween(slots=["1", "2", "", "apple", "apple 3"], players=5)
    assert uses(state, thief) == {f"play {thief} 1", f"play {thief} 4"}


@either_taker
def test_a_thief_with_no_candy_to_steal_can_only_be_discarded(thief):
    assert uses(halloween(slots=["4", "apple"]), thief) == {f"discard {thief}"}


@either_taker
def test_a_thief_chooses_among_the_candies_and_leaves_apples_alone(thief):
    state = halloween(f"play {thief} 1, allow", slots=["", "1 3 3 apple"])
    assert (state.actor, legal(state)) == (0, {"take candy1", "take candy3"})


def test_a_pirate_takes_once():
    state = halloween("play pirate 1, allow, take candy3", slots=["", "1 3 3"])
    assert (slots(state), turn(state)) == (["3", "1 3"], 1)


def test_a_dracula_takes_twice_from_the_one_seat():
    state = halloween("play dracula 1, allow, take candy3", slots=["", "1 2 3", "4"], players=3)
    assert (state.actor, legal(state)) == (0, {"take candy1", "take candy2"})
    state.apply("take candy1")
    assert (slots(state), turn(state)) == (["1 3", "2", "4"], 1)


def test_a_dracula_takes_once_if_the_seat_then_has_no_candy():
    state = halloween("play dracula 1, allow, take candy3", slots=["", "3 apple", "4"], players=3)
    assert (slots(state), turn(state)) == (["3", "apple", "4"], 1)


def test_the_reaper_targets_other_seats_with_a_four_and_no_apple():
    state = halloween(slots=["4", "3", "4 apple", "1 4"], players=4)
    assert uses(state, "reaper") == {"play reaper 3"}


def test_the_reaper_with_no_such_seat_can_only_be_discarded():
    assert uses(halloween(slots=["4", "4 apple"]), "reaper") == {"discard reaper"}


def test_the_reaper_gets_every_four_with_no_take_moves():
    state = halloween("play reaper 1, allow", slots=["", "4 3 4 4"])
    assert (slots(state), turn(state)) == (["4 4 4", "3"], 1)


@pytest.mark.parametrize("thief", ["pirate", "dracula", "reaper"])
def test_the_victim_is_asked_even_when_it_cannot_block(thief):
    state = halloween(f"play {thief} 1", slots=["", "4"], hands=NO_ANSWER)
    assert (state.actor, legal(state), pile(state, 1)) == (1, {"allow"}, [thief])


@pytest.mark.parametrize("held", ["mummy", "devil"])
@pytest.mark.parametrize(
    ("thief", "blocker"), [("pirate", "mummy"), ("dracula", "mummy"), ("reaper", "devil")]
)
def test_only_the_right_card_blocks_and_allowing_is_always_legal(thief, blocker, held):
    state = halloween(f"play {thief} 1", slots=["", "4"], hands=["", f"{held} " * 5])
    assert legal(state) == ({"allow", "block"} if held == blocker else {"allow"})


@either_taker
def test_a_mummy_stops_the_whole_theft_and_is_not_replaced(thief):
    state = halloween(f"play {thief} 1, block", slots=["1", "2 3"])
    assert (slots(state), pile(state, 2)) == (["1", "2 3"], [thief, "mummy"])
    assert (hand(state, 1), turn(state)) == (["mummy"] * 4, 1)


def test_a_victim_that_allows_keeps_its_mummy():
    assert hand(halloween("play pirate 1, allow, take candy2", slots=["", "2"]), 1) == ["mummy"] * 5


@pytest.mark.parametrize("answer", ["block", "allow, take candy2"])
def test_play_goes_on_from_the_attackers_seat(answer):
    assert turn(halloween(f"play pirate 2, {answer}", slots=["", "", "2"], players=4)) == 1


def test_a_devil_blocks_the_reaper_and_takes_all_its_players_candy():
    state = halloween("play reaper 1, block", slots=["1 2 4", "4"], hands=DEVIL)
    assert (slots(state), pile(state, 2)) == (["", "1 2 4 4"], ["reaper", "devil"])
    assert hand(state, 1) == ["mummy"] * 4


def test_an_apple_is_no_protection_from_a_devil_and_stays():
    state = halloween("play reaper 1, block", slots=["2 apple", "4"], hands=DEVIL)
    assert slots(state) == ["apple", "2 4"]


def test_nothing_answers_a_devil_and_play_goes_on_from_the_reapers_player():
    hands = ["devil", "", "devil"]
    state = halloween("play reaper 2, block", slots=["4", "", "4"], hands=hands, players=4)
    assert (state.view(None)["phase"], turn(state)) == ("draw", 1)


def test_a_devil_blocks_even_when_there_is_nothing_to_take():
    assert slots(halloween("play reaper 1, block", slots=["", "4"], hands=DEVIL)) == ["", "4"]


def test_a_devils_sweep_moves_highest_first_spills_the_rest_and_can_end_the_round():
    state = halloween("play reaper 1, block", slots=["1 3 2 4", "1 1 4"], hands=DEVIL)
    assert slots(state) == ["", "1 1 3 4 4"]
    assert pile(state, 4) == ["reaper", "devil", "candy2", "candy1"]
    assert (state.ended_by, state.winners()) == ("rules", [1])


def test_a_devils_sweep_can_end_the_round_in_a_bystanders_favour():
    rows = ["1", "1 1 1 4", "4 4 4"]
    state = halloween("play reaper 1, block", slots=rows, hands=DEVIL, players=3)
    assert state.winners() == [2]


def test_a_thief_with_full_slots_still_robs_and_the_loot_goes_onto_the_pile():
    state = halloween("play pirate 1, allow, take candy4", slots=["apple 1 1 1 1", "4"])
    assert (slots(state), pile(state, 2)) == (["1 1 1 1 apple", ""], ["pirate", "candy4"])


def test_the_reapers_loot_that_does_not_fit_goes_onto_the_pile():
    state = halloween("play reaper 1, allow", slots=["1 1 1 1", "4 4 4"])
    assert (slots(state), pile(state, 3)) == (["1 1 1 1 4", ""], ["reaper", "candy4", "candy4"])
    assert state.ended_by == "rules"


def test_the_round_ends_only_after_both_of_a_draculas_takes():
    state = halloween("play dracula 1, allow, take candy1", slots=["1 1 1 1", "1 4 4"])
    assert (state.ended_by, legal(state)) == (None, {"take candy4"})
    act(state, "take candy4")
    assert (slots(state), pile(state, 1)) == (["1 1 1 1 1", "4"], ["candy4"])
    assert (state.ended_by, state.winners()) == ("rules", [0])
