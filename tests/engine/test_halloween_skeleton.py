"""Halloween Crocs: what a Skeleton replays, and how."""

import pytest

from tests.engine.script import act, halloween, hand, legal, pile, slots, turn, uses

FULL = "apple 1 1 1 1"


def test_a_skeleton_on_an_empty_pile_can_only_be_discarded():
    assert uses(halloween(), "skeleton") == {"discard skeleton"}


def test_a_skeleton_finds_no_use_in_answers_skeletons_or_cards_that_are_useless_now():
    state = halloween("discard skeleton, discard devil, wait, discard zombie, discard pirate")
    assert uses(state, "skeleton") == {"discard skeleton"}


def test_a_skeleton_replays_the_topmost_playable_card_which_stays_where_it_lies():
    state = halloween("play bat, play ghost, discard zombie, wait", players=5)
    assert (turn(state), uses(state, "skeleton")) == (0, {"play skeleton"})
    act(state, "play skeleton")
    assert turn(state) == 3
    assert pile(state) == ["bat", "ghost", "zombie", "mummy", "skeleton"]


def test_a_chain_of_skeletons_replays_the_same_card():
    state = halloween("play bat", players=4)
    assert [turn(act(state, "play skeleton")) for _ in range(3)] == [0, 3, 0]
    assert pile(state) == ["bat", "skeleton", "skeleton", "skeleton"]


def test_a_card_discarded_as_useless_is_replayed_by_a_seat_that_has_a_use_for_it():
    state = halloween("discard zombie, play skeleton", slots=["1 1", "apple 2"])
    assert (slots(state), pile(state)) == (["1 1", "2"], ["zombie", "skeleton", "apple"])


def test_a_replayed_candy_leaves_the_pile_for_a_slot():
    state = halloween("discard candy4, wait, wait, play skeleton", slots=[FULL, "2"])
    assert slots(state)[1] == "2 4"
    assert pile(state) == ["mummy"] * 6 + ["skeleton"]


def test_of_two_like_candies_the_upper_one_leaves_the_pile():
    script = "discard candy4, discard devil, discard candy4, play skeleton"
    assert pile(halloween(script, slots=[FULL]), 3) == ["candy4", "devil", "skeleton"]


def test_a_replayed_candy_can_end_the_round():
    state = halloween("discard candy4, play skeleton", slots=[FULL, "2 2 2 2"])
    assert (state.ended_by, state.scores()) == ("rules", [0, 12])


def test_a_seat_with_full_slots_passes_over_candy():
    state = halloween("discard candy4, wait", slots=[FULL])
    assert uses(state, "skeleton") == {"discard skeleton"}


def test_a_replayed_apple_leaves_the_pile_for_a_seat_of_ones_choice():
    state = halloween("play zombie", slots=["apple", "1"])
    assert uses(state, "skeleton") == {"play skeleton 0", "play skeleton 1"}
    act(state, "play skeleton 0")
    assert (slots(state), pile(state)) == (["apple", "1"], ["zombie", "skeleton"])


def test_a_replayed_theft_has_a_target_of_ones_own_choice():
    state = halloween("play pirate 1, block", slots=["1", "2", "3"], players=3)
    assert uses(state, "skeleton") == {"play skeleton 0", "play skeleton 2"}


@pytest.mark.parametrize("thief", ["pirate", "dracula"])
def test_a_replayed_theft_is_answered_like_any_other(thief):
    state = halloween(f"play {thief} 1, block, play skeleton 0", slots=["3", "2"])
    assert (state.actor, legal(state), pile(state, 1)) == (0, {"allow", "block"}, ["skeleton"])
    assert slots(act(state.copy(), "block")) == ["3", "2"]
    assert slots(act(state, "allow, take candy3")) == ["", "2 3"]


def test_a_replayed_dracula_takes_twice():
    script = "discard dracula, play skeleton 0, allow, take candy1, take candy3"
    assert slots(halloween(script, slots=["1 2 3"])) == ["2", "1 3"]


def test_a_devil_answers_a_replayed_reaper_and_sweeps_the_skeletons_player():
    script = "discard reaper, play skeleton 0, block"
    assert slots(halloween(script, slots=["4", "2"], hands=["devil"])) == ["2 4", ""]


def test_a_replayed_frankenstein_snatches():
    script = "play frankenstein 1, snatch mummy, play skeleton 0, snatch bat"
    assert "bat" in hand(halloween(script, hands=["bat"]), 1)


def test_a_skeleton_is_on_top_before_a_replayed_werewolf_reshuffles_the_pile():
    deck = {"candy1": 12, "werewolf": 1, "skeleton": 1}
    script = "play werewolf, draw candy1, play candy1, play skeleton"
    state = halloween(script, hands=["candy1 " * 5] * 2, deck=deck)
    assert (legal(state), pile(state)) == ({"draw werewolf"}, ["skeleton"])
