"""Halloween Crocs: the cards that nobody answers."""

import pytest

from crocgames import CHANCE
from tests.engine.script import (
    FILL_EVERY_SLOT,
    act,
    halloween,
    hand,
    last_card_is,
    odds,
    pile,
    slots,
    turn,
    uses,
)


@pytest.mark.parametrize("points", [1, 2, 3, 4])
def test_a_candy_fills_a_slot_and_scores_its_points(points):
    state = halloween(f"play candy{points}")
    assert (slots(state), pile(state), state.scores()) == ([f"{points}", ""], [], [points, 0])


def test_a_candy_with_no_free_slot_can_only_be_discarded():
    assert uses(halloween(slots=["apple 1 1 1 1"]), "candy4") == {"discard candy4"}


def test_an_apple_goes_to_any_seat_with_a_free_slot_even_ones_own():
    state = halloween(slots=["", "apple 1 1 1 1", "2"], players=3)
    assert uses(state, "apple") == {"play apple 0", "play apple 2"}


def test_a_seat_can_hold_several_apples():
    state = halloween("play apple 1, play apple 1")
    assert (slots(state), pile(state)) == (["", "apple apple"], [])


def test_an_apple_with_no_free_slot_anywhere_can_only_be_discarded():
    assert uses(last_card_is("apple", FILL_EVERY_SLOT), "apple") == {"discard apple"}


def test_a_zombie_goes_onto_the_pile_and_then_one_apple_does():
    state = halloween("play zombie", slots=["apple apple 3", "apple"])
    assert (slots(state), pile(state, 2)) == (["3 apple", "apple"], ["zombie", "apple"])


def test_a_seat_rid_of_its_last_apple_scores_again():
    assert halloween("play zombie", slots=["apple 3"]).scores() == [3, 0]


def test_a_zombie_is_no_use_against_the_apples_of_others():
    assert uses(halloween(slots=["1", "apple"]), "zombie") == {"discard zombie"}


def test_frankenstein_visits_any_other_seat():
    state = halloween(players=3, first=1)
    assert uses(state, "frankenstein") == {"play frankenstein 0", "play frankenstein 2"}


def test_frankenstein_is_not_answered_and_snatches_by_the_counts_in_the_hand():
    state = halloween("play frankenstein 1", hands=["", "bat devil devil devil"])
    assert (state.actor, pile(state)) == (CHANCE, ["frankenstein"])
    assert odds(state) == {"snatch bat": 1 / 5, "snatch devil": 3 / 5, "snatch mummy": 1 / 5}


def test_a_snatched_card_changes_hands_and_the_turn_ends():
    state = halloween("play frankenstein 1, snatch bat", hands=["", "bat"])
    assert (hand(state, 0), hand(state, 1)) == (["bat", *["mummy"] * 5], ["mummy"] * 4)
    assert turn(state) == 1


def test_hands_are_never_refilled_and_have_no_limit():
    state = halloween("play frankenstein 1, snatch mummy, wait," * 5)
    assert state.view(None)["hand_sizes"] == [10, 0]


def test_frankenstein_is_no_use_against_an_empty_hand():
    state = halloween("play frankenstein 1, snatch mummy, wait," * 5)
    assert uses(state, "frankenstein") == {"discard frankenstein"}


def test_a_werewolf_draws_an_extra_card_and_the_turn_ends():
    state = halloween("play werewolf")
    assert (state.actor, turn(state), pile(state)) == (CHANCE, 0, ["werewolf"])
    state.apply("draw candy4")
    assert (hand(state, 0), turn(state)) == (["candy4", *["mummy"] * 5], 1)


def test_a_werewolf_with_no_deck_and_no_pile_can_only_be_discarded():
    assert uses(last_card_is("werewolf"), "werewolf") == {"discard werewolf"}


def test_a_werewolf_with_an_empty_deck_draws_the_card_that_it_covered():
    deck = {"candy1": 10, "zombie": 1, "werewolf": 1}
    state = halloween("discard zombie, play werewolf", hands=["candy1 " * 5] * 2, deck=deck)
    assert (odds(state), pile(state)) == ({"draw zombie": 1.0}, ["werewolf"])


def test_a_ghost_costs_the_next_seat_one_turn():
    state = halloween("play ghost", players=3)
    assert [turn(state), *(turn(act(state, "wait")) for _ in range(2))] == [2, 0, 1]


def test_with_two_players_a_ghost_gives_another_turn_with_its_own_draw():
    state = halloween("play ghost")
    assert (turn(state), state.actor) == (0, CHANCE)


def test_a_bat_changes_the_direction_of_play():
    state = halloween("play bat", players=4)
    assert [turn(state), *(turn(act(state, "wait")) for _ in range(4))] == [3, 2, 1, 0, 3]


def test_a_second_bat_changes_it_back():
    assert turn(halloween("play bat, play bat", players=4)) == 0


def test_with_two_players_the_other_seat_is_next_after_a_bat():
    assert turn(halloween("play bat")) == 1


def test_a_ghost_follows_the_direction_of_play():
    assert turn(halloween("wait, play bat, play ghost", players=5)) == 3


@pytest.mark.parametrize("card", ["ghost", "bat"])
def test_a_ghost_or_bat_can_never_be_discarded(card):
    assert uses(last_card_is(card, FILL_EVERY_SLOT), card) == {f"play {card}"}


@pytest.mark.parametrize("card", ["mummy", "devil"])
def test_a_mummy_or_devil_can_only_be_discarded_on_ones_own_turn(card):
    assert uses(halloween(slots=["4", "4"]), card) == {f"discard {card}"}
