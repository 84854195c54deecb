"""Halloween Crocs: the deck, the deal, a turn, and the end of a round."""

import pytest

import crocgames
from crocgames import CHANCE
from tests.engine.script import (
    DEFAULT_DECK,
    FILL_EVERY_SLOT,
    act,
    halloween,
    hand,
    last_card_is,
    legal,
    odds,
    pile,
    slots,
    turn,
    uses,
)


def undealt(**options):
    return crocgames.load("halloween-crocs", **options).new_state()


@pytest.mark.parametrize(("players", "copies"), [(2, 1), (8, 1), (9, 2), (16, 2)])
def test_the_deck_of_ninety_is_doubled_from_nine_players(players, copies):
    state = undealt(players=players)
    assert state.view(None)["deck_size"] == 90 * copies
    assert odds(state) == {f"draw {card}": count / 90 for card, count in DEFAULT_DECK.items()}
    state.apply("draw reaper")
    assert ("draw reaper" in legal(state)) == (copies == 2)


def test_a_custom_deck_has_none_of_the_cards_that_it_leaves_out():
    state = undealt(deck={"candy2": 9, "bat": 3})
    assert odds(state) == {"draw candy2": 9 / 12, "draw bat": 3 / 12}


def test_a_custom_deck_is_doubled_too_but_recorded_as_given():
    state = undealt(players=9, deck={"candy2": 20, "bat": 3})
    assert state.view(None)["deck_size"] == 46
    assert state.record()["options"]["deck"] == {"candy2": 20, "bat": 3}


def test_the_odds_follow_what_is_left_in_the_deck():
    state = act(undealt(deck={"candy2": 9, "bat": 3}), "draw bat, draw bat, draw candy2")
    assert odds(state) == {"draw candy2": 8 / 9, "draw bat": 1 / 9}


def test_five_cards_each_are_dealt_one_at_a_time_clockwise_from_the_first_seat():
    state = undealt(players=3, first=2)
    act(state, "draw candy1, draw candy2, draw candy3," * 5)
    assert [hand(state, seat) for seat in range(3)] == [[f"candy{n}"] * 5 for n in (2, 3, 1)]
    assert (turn(state), state.actor) == (2, CHANCE)


def test_a_turn_is_a_draw_and_then_any_one_card_from_the_hand():
    state = halloween("draw bat", hands=["candy1 candy1 zombie"])
    assert state.actor == 0
    assert legal(state) == {"play candy1", "play bat", "discard zombie", "discard mummy"}
    state.apply("play candy1")
    assert hand(state, 0) == ["bat", "candy1", "mummy", "mummy", "zombie"]
    assert (turn(state), state.actor) == (1, CHANCE)


def test_the_engine_waits_even_for_an_only_move():
    state = halloween("draw mummy")
    assert (state.actor, legal(state)) == (0, {"discard mummy"})


def test_play_goes_upward_and_wraps_round():
    state = halloween(players=3, first=1)
    assert [turn(act(state, "wait")) for _ in range(3)] == [2, 0, 1]


def test_a_discarded_card_goes_onto_the_pile_and_does_nothing():
    state = halloween("discard pirate", players=3)
    assert (pile(state), slots(state), turn(state)) == (["pirate"], ["", "", ""], 1)


def test_an_empty_deck_is_refilled_from_the_pile_except_its_top_card():
    deck = {"candy1": 10, "zombie": 2, "devil": 1, "mummy": 1}
    state = halloween(hands=["candy1 " * 5] * 2, deck=deck)
    act(state, "discard zombie, discard devil, discard zombie")
    assert pile(state) == ["zombie", "devil", "zombie"]
    act(state, "discard mummy")
    assert pile(state) == ["mummy"]
    assert odds(state) == {"draw zombie": 2 / 3, "draw devil": 1 / 3}


def test_the_pile_is_not_reshuffled_until_a_draw_is_due():
    deck = {"candy1": 10, "zombie": 3}
    state = halloween("discard zombie, discard zombie", hands=["candy1 " * 5] * 2, deck=deck)
    state.apply("draw zombie")
    assert (state.view(None)["deck_size"], pile(state)) == (0, ["zombie", "zombie"])


@pytest.mark.parametrize("move", ["play candy1", "discard mummy"], ids=["no pile", "one card"])
def test_with_nothing_to_draw_the_draw_is_left_out(move):
    state = last_card_is("mummy", move)
    assert state.actor == 1
    assert len(hand(state, 1)) == 5


def test_with_an_empty_hand_the_only_move_is_to_pass():
    state = last_card_is("mummy", FILL_EVERY_SLOT + "discard mummy")
    assert (state.actor, legal(state)) == (1, {"pass"})
    assert act(state, "pass").actor == 0


def test_a_round_in_which_everyone_can_only_pass_ends_at_the_thousandth_turn():
    state = last_card_is("mummy", FILL_EVERY_SLOT + "discard mummy," + "pass," * 988)
    assert state.ended_by is None
    assert act(state, "pass").ended_by == "turn_limit"


def test_the_fifth_candy_ends_the_round():
    state = halloween(slots=["1 2 3 4", "4"])
    assert (state.scores(), state.winners(), state.ended_by) == ([10, 4], [], None)
    act(state, "play candy2")
    assert (state.actor, state.moves(), state.ended_by) == (None, [], "rules")
    assert (state.scores(), state.winners()) == ([12, 4], [0])


def test_five_full_slots_with_an_apple_among_them_do_not_end_the_round():
    state = halloween("play candy4", slots=["apple 4 4 4"])
    assert (state.ended_by, turn(state)) == (None, 1)


def test_the_seat_that_ends_the_round_need_not_win():
    assert halloween("play candy1", slots=["1 1 1 1", "3 3"]).winners() == [1]


def test_a_seat_with_an_apple_scores_nothing():
    state = halloween("play candy1", slots=["1 1 1 1", "4 4 4 apple"])
    assert (state.scores(), state.winners()) == ([5, 0], [0])


def test_tied_seats_share_the_win():
    assert halloween("play candy1", slots=["1 1 1 1", "4", "2 3"], players=3).winners() == [0, 2]


def test_seats_tied_at_nothing_share_the_win():
    state = halloween("play candy4, play apple 0", players=3, turn_limit=2)
    assert (state.scores(), state.winners()) == ([0, 0, 0], [0, 1, 2])


def test_the_turn_limit_scores_the_round_as_it_stands():
    state = halloween("play candy1, play candy3", turn_limit=3)
    assert state.ended_by is None
    act(state, "play candy1")
    assert (state.actor, state.ended_by, state.winners()) == (None, "turn_limit", [1])


def test_the_last_turn_is_played_to_its_end():
    state = halloween("play candy3, play pirate 0, allow", turn_limit=2)
    assert state.ended_by is None
    assert act(state, "take candy3").winners() == [1]


def test_a_round_that_ends_anyway_on_its_last_turn_ends_by_the_rules():
    assert halloween("play candy1", slots=["1 1 1 1"], turn_limit=9).ended_by == "rules"


def test_a_seat_skipped_by_a_ghost_has_had_no_turn():
    state = halloween("play ghost, play ghost", players=3, turn_limit=3)
    assert state.ended_by is None
    assert act(state, "wait").ended_by == "turn_limit"


def test_a_card_with_a_use_cannot_be_discarded():
    assert uses(halloween(slots=["1 1 1 1", "4 4"]), "candy1") == {"play candy1"}
