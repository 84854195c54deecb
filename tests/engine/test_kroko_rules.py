"""Kroko Loko, one rule at a time."""

import itertools

import pytest

import crocgames
from crocgames import CHANCE
from tests.engine.script import act, find, kroko, legal, miss, odds

HABITATS = ("land", "water", "air")
TINY = {"land": 1, "water": 1, "air": 1}
ACHE = "roll, die toothache,"


def on_table(state):
    return [place for place, there in enumerate(state.view(None)["on_table"]) if there]


def test_the_table_starts_with_28_cards_and_the_crocodiles_with_none():
    state = kroko(players=4)
    assert on_table(state) == list(range(28))
    assert state.scores() == [0, 0, 0, 0]


def test_a_turn_waits_for_the_roll_although_it_is_the_only_move():
    state = kroko()
    assert (state.actor, legal(state), state.odds()) == (0, {"roll"}, {})


def test_the_six_faces_are_equally_likely():
    state = kroko("roll")
    assert state.actor == CHANCE
    assert odds(state) == {
        f"die {face}": 1 / 6 for face in (*HABITATS, "any", "steal", "toothache")
    }


def test_play_goes_upward_from_the_first_seat_and_wraps_round():
    state = kroko(players=4, first=2)
    assert [state.actor, *(act(state, ACHE).actor for _ in range(4))] == [2, 3, 0, 1, 2]


@pytest.mark.parametrize("face", [*HABITATS, "any"])
def test_a_habitat_or_any_lets_the_seat_flip_any_card(face):
    state = kroko(f"roll, die {face}")
    assert (state.actor, legal(state)) == (0, {f"flip {place}" for place in range(28)})


def test_ten_cards_are_land_and_nine_each_are_water_and_air():
    state = kroko("roll, die land, flip 27")
    assert odds(state) == {"animal land": 10 / 28, "animal water": 9 / 28, "animal air": 9 / 28}


def test_the_options_set_the_places_and_the_odds():
    state = kroko("roll, die land, flip 59", land=20, water=20, air=20)
    assert on_table(state) == list(range(60))
    state = kroko("roll, die land, flip 0", land=1, water=2, air=5)
    assert odds(state) == {"animal land": 1 / 8, "animal water": 2 / 8, "animal air": 5 / 8}


def test_the_odds_leave_out_every_card_turned_before_whether_kept_or_not():
    state = kroko(find(0) + miss(1, "air") + "roll, die land, flip 2")
    assert odds(state) == {"animal land": 9 / 26, "animal water": 9 / 26, "animal air": 8 / 26}


def test_a_habitat_with_no_unturned_card_cannot_be_named():
    state = kroko(miss(0) + "roll, die land, flip 1", **TINY)
    assert legal(state) == {"animal water", "animal air"}


def test_chance_names_even_the_last_unturned_card():
    state = kroko(miss(0) + miss(1, "air") + "roll, die land, flip 2", **TINY)
    assert odds(state) == {"animal water": 1.0}


@pytest.mark.parametrize("habitat", HABITATS)
def test_a_match_joins_the_crocodile_and_ends_the_turn(habitat):
    state = kroko(find(5, habitat))
    assert (state.scores(), state.actor) == ([1, 0], 1)
    assert 5 not in on_table(state)


@pytest.mark.parametrize(("face", "habitat"), list(itertools.permutations(HABITATS, 2)))
def test_a_miss_goes_back_and_ends_the_turn(face, habitat):
    state = kroko(f"roll, die {face}, flip 5, animal {habitat}")
    assert (state.scores(), state.actor, len(on_table(state))) == ([0, 0], 1, 28)


@pytest.mark.parametrize("habitat", HABITATS)
def test_any_matches_every_habitat_and_everyone_sees_the_card(habitat):
    state = kroko(f"roll, die any, flip 5, animal {habitat}")
    assert state.scores() == [1, 0]
    for seat in (0, 1, None):
        assert state.view(seat)["latest"]["card"]["habitat"] == habitat
        assert state.events(seat)[0]["habitat"] == habitat


def test_places_keep_their_numbers_when_a_card_leaves():
    state = kroko(find(1) + "roll, die any", **TINY)
    assert legal(state) == {"flip 0", "flip 2"}


def test_a_card_turned_before_keeps_its_animal_and_needs_no_chance():
    state = kroko(miss(5, "air"))
    card = state.view(None)["latest"]["card"]
    act(state, "roll, die land, flip 5")
    assert (state.actor, state.scores()) == (0, [0, 0])
    act(state, "roll, die air, flip 5")
    assert (state.actor, state.scores()) == (1, [1, 0])
    assert state.view(None)["latest"]["card"] == card


def test_the_seat_flips_even_when_no_card_of_the_habitat_is_left():
    state = kroko(find(0) + "roll, die land", **TINY)
    assert (state.actor, legal(state)) == (1, {"flip 1", "flip 2"})


def test_a_toothache_ends_this_turn_and_costs_no_later_one():
    state = kroko(ACHE)
    assert state.actor == 1
    assert act(state, ACHE).actor == 0


def test_only_other_seats_with_a_piece_can_be_robbed():
    state = kroko(find(0) + find(1) + ACHE + find(2) + "roll, die steal", players=4)
    assert (state.actor, legal(state)) == (0, {"steal 1", "steal 3"})


def test_a_theft_moves_one_piece_and_ends_the_turn():
    state = kroko(find(0) + ACHE + find(1) + "roll, die steal")
    assert (state.actor, legal(state)) == (1, {"steal 0"})
    state.apply("steal 0")
    assert (state.scores(), state.actor, len(on_table(state))) == ([1, 1], 0, 26)


@pytest.mark.parametrize("before", ["", find(0) + ACHE], ids=["no pieces", "only its own"])
def test_with_nobody_to_rob_the_turn_ends(before):
    state = kroko(before + "roll, die steal")
    assert (state.actor, legal(state)) == (1, {"roll"})


def test_the_game_ends_as_the_last_card_leaves_and_the_longest_crocodile_wins():
    state = kroko(find(0) + find(1, "water"), **TINY)
    assert (state.winners(), state.ended_by) == ([], None)
    act(state, find(2, "air"))
    assert (state.actor, state.moves(), state.ended_by) == (None, [], "rules")
    assert (state.scores(), state.winners()) == ([2, 1], [0])


def test_tied_seats_share_the_win():
    state = kroko(find(0) + ACHE + find(1, "water") + find(2, "air"), players=4, **TINY)
    assert state.winners() == [0, 2, 3]


def test_the_turn_limit_scores_the_game_as_it_stands():
    state = kroko(ACHE + find(0), turn_limit=3)
    assert state.ended_by is None
    act(state, miss(1))
    assert (state.actor, state.ended_by, state.winners()) == (None, "turn_limit", [1])


def test_seats_tied_at_nothing_share_the_win():
    assert kroko(ACHE, players=3, turn_limit=1).winners() == [0, 1, 2]


def test_a_game_that_ends_anyway_on_its_last_turn_ends_by_the_rules():
    state = kroko(find(0) + find(1, "water") + find(2, "air"), turn_limit=3, **TINY)
    assert state.ended_by == "rules"


def test_the_turn_limit_is_a_thousand_by_default():
    state = kroko(ACHE * 999)
    assert state.ended_by is None
    assert act(state, ACHE).ended_by == "turn_limit"


def test_by_default_a_find_cannot_be_left():
    with pytest.raises(crocgames.IllegalMove):
        kroko(find(0) + "leave")


@pytest.mark.parametrize("face", ["land", "any"])
def test_with_may_decline_a_find_is_kept_or_left(face):
    state = kroko(f"roll, die {face}, flip 0, animal land", may_decline=True)
    assert (state.actor, legal(state), state.scores()) == (0, {"keep", "leave"}, [0, 0])
    kept, left = act(state.copy(), "keep"), act(state, "leave")
    assert (kept.actor, kept.scores(), len(on_table(kept))) == (1, [1, 0], 27)
    assert (left.actor, left.scores(), len(on_table(left))) == (1, [0, 0], 28)


def test_with_may_decline_a_miss_asks_nothing():
    state = kroko(miss(0), may_decline=True)
    assert (state.actor, legal(state)) == (1, {"roll"})


def test_leaving_the_last_card_keeps_the_game_going():
    script = f"{find(0)} keep, {find(1, 'water')} keep, {find(2, 'air')} leave"
    state = kroko(script, may_decline=True, **TINY)
    assert state.ended_by is None
    assert act(state, "roll, die air, flip 2, keep").winners() == [1]
