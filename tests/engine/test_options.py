"""What `load` accepts, and what it says about the rest."""

import pytest

import crocgames
from crocgames import InvalidOptions
from crocgames.core.options import Choice, Flag
from crocgames.games.kroko_loko.solver.solutions import KNOWN_OPTIONS
from crocgames.games.registry import SPECS
from tests.engine.script import DEFAULT_DECK
from tests.engine.variants import GAMES

KROKO, HALLOWEEN = "kroko-loko", "halloween-crocs"
RANGES = [
    (HALLOWEEN, "hand_size", 1, 10),
    (HALLOWEEN, "catch_up", 0, 5),
    (HALLOWEEN, "slots", 3, 8),
    (KROKO, "players", 2, 4),
    (KROKO, "first", 0, 1),
    (KROKO, "turn_limit", 1, 10_000),
    (KROKO, "land", 1, 20),
    (KROKO, "water", 1, 20),
    (KROKO, "air", 1, 20),
    (HALLOWEEN, "players", 2, 16),
    (HALLOWEEN, "first", 0, 1),
    (HALLOWEEN, "turn_limit", 1, 10_000),
]


def refusal(game, **options):
    with pytest.raises(InvalidOptions) as caught:
        crocgames.load(game, **options)
    return str(caught.value)


def test_both_errors_are_value_errors():
    assert issubclass(InvalidOptions, ValueError)
    assert issubclass(crocgames.IllegalMove, ValueError)


def test_the_defaults_are_those_of_the_rules():
    shared = {"first": 0, "turn_limit": 1000}
    assert crocgames.load(KROKO).options == {
        **shared,
        "land": 10,
        "water": 9,
        "air": 9,
        "may_decline": False,
    }
    assert crocgames.load(HALLOWEEN).options == {
        **shared,
        "deck": DEFAULT_DECK,
        "devil_takes": "all",
        "overflow": "discard",
        "steal_apples": False,
        "skeleton_replays": "any",
        "hand_size": 5,
        "catch_up": 0,
        "slots": 5,
        "free_discard": False,
        "apple_penalty": "all",
    }


@pytest.mark.parametrize(("game", "name", "least", "most"), RANGES)
def test_a_number_is_accepted_to_the_ends_of_its_range_and_no_further(game, name, least, most):
    for value in (least, most):
        loaded = crocgames.load(game, **{name: value})
        assert {"players": loaded.players, **loaded.options}[name] == value
    for value in (least - 1, most + 1, 2**32 + least, 2**64 + least, 10**5000, -(10**5000)):
        assert f"{name} must be from {least} to {most:,}" in refusal(game, **{name: value})


@pytest.mark.parametrize(("game", "name", "least", "most"), RANGES)
def test_a_number_must_be_whole(game, name, least, most):
    for value in (True, False, float(most), float("nan"), str(least), None, [least]):
        assert f"{name} must be a whole number" in refusal(game, **{name: value})


@pytest.mark.parametrize(
    ("game", "name"),
    [(KROKO, "may_decline"), (HALLOWEEN, "steal_apples"), (HALLOWEEN, "free_discard")],
)
def test_a_flag_must_be_true_or_false(game, name):
    for value in (0, 1, "false", None, 1.0):
        assert f"{name} must be true or false" in refusal(game, **{name: value})


def test_the_apple_penalty_is_all_or_a_number():
    for value in ("all", 0, 20):
        assert crocgames.load(HALLOWEEN, apple_penalty=value).options["apple_penalty"] == value
    for value in (-1, 21, True, 2.0, "3", "none", None, ["all"]):
        assert "from 0 to 20" in refusal(HALLOWEEN, apple_penalty=value)


def test_the_deck_must_suffice_for_the_deal_and_the_slots():
    rules = {"hand_size": 2, "catch_up": 3, "slots": 8}
    assert crocgames.load(HALLOWEEN, 3, deck={"candy1": 8, "bat": 2}, **rules)
    assert "3 players need 10" in refusal(HALLOWEEN, players=3, deck={"candy1": 9}, **rules)
    assert "it takes 8" in refusal(HALLOWEEN, players=3, deck={"candy1": 7, "bat": 3}, **rules)


@pytest.mark.parametrize("name", ["devil_takes", "overflow", "skeleton_replays"])
def test_a_choice_must_be_one_of_its_words(name):
    default = crocgames.load(HALLOWEEN).options[name]
    for value in ("", "zzz", 0, True, None, [default], {}):
        message = refusal(HALLOWEEN, **{name: value})
        assert name in message
        assert f"Choose from: {default}" in message


@pytest.mark.parametrize(
    ("game", "options", "meant"),
    [
        ("kroko-loco", {}, KROKO),
        ("Halloween Crocs", {}, HALLOWEEN),
        (KROKO, {"turnlimit": 5}, "turn_limit"),
        (HALLOWEEN, {"steal_apple": True}, "steal_apples"),
        (HALLOWEEN, {"devil_takes": "four"}, "fours"),
        (HALLOWEEN, {"deck": {"warewolf": 3}}, "werewolf"),
    ],
)
def test_a_misspelt_name_gets_a_suggestion(game, options, meant):
    assert f"Did you mean '{meant}'?" in refusal(game, **options)


def test_a_card_with_another_number_is_not_suggested():
    assert "Unknown card 'candy5'. Choose from" in refusal(HALLOWEEN, deck={"candy5": 3})
    assert "Did you mean 'candy3'?" in refusal(HALLOWEEN, deck={"cnady3": 3})


@pytest.mark.parametrize("game", ["chess", "", None, 3, [KROKO]])
def test_an_unknown_game_gets_the_list_of_games(game):
    assert f"{KROKO}, {HALLOWEEN}" in refusal(game)


def test_one_games_option_is_unknown_to_the_other():
    assert "Unknown option 'land'" in refusal(HALLOWEEN, land=3)
    assert "Unknown option 'deck'" in refusal(KROKO, deck=DEFAULT_DECK)


@pytest.mark.parametrize("deck", [None, 90, "candy1", ["candy1"] * 20])
def test_a_deck_must_map_cards_to_counts(deck):
    assert "must map cards to counts" in refusal(HALLOWEEN, deck=deck)


@pytest.mark.parametrize("count", [-1, 1001, 2**32, True, 2.0, "2", None])
def test_a_cards_count_must_be_a_sensible_whole_number(count):
    assert "count of bat" in refusal(HALLOWEEN, deck={"candy1": 20, "bat": count})


@pytest.mark.parametrize(
    ("players", "good", "bad", "why"),
    [
        (2, {"candy1": 11}, {"candy1": 10}, "too small"),
        (2, {"candy1": 11}, {}, "too small"),
        (8, {"candy1": 41}, {"candy1": 40}, "too small"),
        (9, {"candy1": 23}, {"candy1": 22}, "too small"),
        (16, {"candy1": 41}, {"candy1": 40}, "too small"),
        (8, {"candy1": 1000}, {"candy1": 1000, "bat": 1}, "too large"),
        (9, {"candy1": 500}, {"candy1": 501}, "too large"),
        (2, {"candy1": 3, "candy4": 2, "bat": 9}, {"candy1": 4, "apple": 9}, "too few candies"),
        (9, {"candy2": 3, "bat": 30}, {"candy2": 2, "bat": 30}, "too few candies"),
    ],
)
def test_a_deck_is_judged_after_any_doubling(players, good, bad, why):
    assert crocgames.load(HALLOWEEN, players=players, deck=good).options["deck"] == good
    assert why in refusal(HALLOWEEN, players=players, deck=bad)


def test_a_game_is_safe_from_changes_to_the_deck_it_was_given_or_gave_out():
    deck = {"candy1": 20}
    game = crocgames.load(HALLOWEEN, deck=deck)
    deck["candy1"] = 1
    game.options["deck"]["bat"] = 5
    game.new_state().record()["options"]["deck"]["ghost"] = 5
    assert game.options["deck"] == {"candy1": 20}


def test_a_refusal_stays_short_and_free_of_control_characters():
    message = refusal(KROKO, **{"\x1b[2J" + "x" * 10_000: 1})
    assert len(message) < 200
    assert message.isprintable()


def test_a_huge_number_inside_a_bad_value_is_refused_like_any_other():
    assert "first must be a whole number" in refusal(KROKO, first=[10**5000])


def test_an_unknown_bot_is_refused():
    game = crocgames.load(KROKO)
    with pytest.raises(InvalidOptions, match="Did you mean 'medium'"):
        game.bot("meduim")
    with pytest.raises(InvalidOptions, match="Choose from"):
        game.bot(None)


def test_the_solver_allows_for_every_option_of_kroko_loko():
    advice = "Teach solver/ the new option, or have it refuse: see docs/extending.md."
    assert set(crocgames.load(KROKO).options) == set(KNOWN_OPTIONS), advice


@pytest.mark.parametrize("name", SPECS)
def test_the_shared_tests_play_with_every_house_rule(name):
    for option, kind in SPECS[name].options.items():
        if isinstance(kind, Flag | Choice):
            played = {game.options[option] for game in GAMES if game.name == name}
            wanted = {False, True} if isinstance(kind, Flag) else set(kind.choices)
            assert played == wanted, f"Add {option} to the games in tests/engine/variants.py."
