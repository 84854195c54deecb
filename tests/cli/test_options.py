"""--deck, --rules and --set, as `crocgames options` shows them and other commands use them."""

import json
from types import SimpleNamespace

import pytest

import crocgames as library
from crocgames.cli.game_options import defaults_from, options_from
from crocgames.games.registry import SPECS
from tests.cli.command import complaint, invoke, invoked_complaint
from tests.support.docs import ROOT
from tests.support.server import Server, bot, here

HALLOWEEN = "halloween-crocs"
HOUSE_RULES = ROOT / "examples/house-rules.toml"


def options(*flags):
    return json.loads(invoke("options", *flags, "--json").stdout)


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "mine.csv").write_text("Candy 1;30\nBats;4\n")
    return tmp_path / "mine.csv"


def test_the_example_deck_is_the_default_as_a_record_stores_it():
    stored = library.load(HALLOWEEN).new_state().record()["options"]
    assert options(HALLOWEEN, "--deck", ROOT / "examples/deck.csv") == stored


def test_a_rules_file_serves_both_games():
    assert options("kroko-loko", "--rules", HOUSE_RULES).items() >= {
        ("turn_limit", 500),
        ("may_decline", True),
    }


def test_a_deck_overrides_the_rules_file_and_a_setting_both(deck):
    found = options(HALLOWEEN, "--set", "overflow=discard", "--deck", deck, "--rules", HOUSE_RULES)
    assert (found["devil_takes"], found["overflow"]) == ("fours", "discard")
    assert found["deck"] == {"candy1": 30, "bat": 4}


def test_choices_and_numbers_are_read_as_people_write_them(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text('devil_takes = "FOURS"\nturn_limit = 1.4E+01\n[deck]\ncandy1 = 30.0')
    flags = ["devil_takes=FOURS", "turn_limit=1.4E+01", 'deck={"candy1": 3e1}']
    plain = library.load(HALLOWEEN, devil_takes="fours", turn_limit=14, deck={"candy1": 30})
    assert options(HALLOWEEN, "--rules", rules) == plain.options
    assert options(HALLOWEEN, *(f"--set={flag}" for flag in flags)) == plain.options


def test_a_number_may_be_in_quotes(tmp_path):
    (tmp_path / "rules.toml").write_text('turn_limit = "14"\n[deck]\ncandy1 = "30"')
    found = options(HALLOWEEN, "--rules", tmp_path / "rules.toml")
    assert (found["turn_limit"], found["deck"]) == (14, {"candy1": 30})


def test_the_column_that_was_used_is_told_apart_from_the_result(deck, tmp_path):
    deck.write_text("Card,Count,New count\nCandy 1,30,40")
    (tmp_path / "rules.toml").write_text(f'[{HALLOWEEN}]\ndeck = "mine.csv"')
    for flags in (["--deck", deck], ["--rules", tmp_path / "rules.toml"]):
        done = invoke("options", HALLOWEEN, *flags, "--json")
        assert json.loads(done.stdout)["deck"] == {"candy1": 30}
        assert "mine.csv: The counts are those under 'Count', not 'New count'." in done.stderr


def test_a_setting_changes_one_count_of_whichever_deck_results(deck, tmp_path):
    (tmp_path / "rules.toml").write_text("[deck]\ncandy1 = 30\nbat = 4")
    changes = ["deck.Apples=9", "DECK.3 point candies = 2.0", "deck.bat=0", "deck.apple=3"]
    flags = [f"--set={change}" for change in changes]
    usual = options(HALLOWEEN)["deck"]
    del usual["bat"]
    assert options(HALLOWEEN, *flags)["deck"] == usual | {"apple": 3, "candy3": 2}
    for whole in ("--deck", deck), ("--rules", tmp_path / "rules.toml"):
        assert options(HALLOWEEN, *flags, *whole)["deck"] == {"candy1": 30, "candy3": 2, "apple": 3}


def test_a_habitat_is_a_count_too():
    found = options("kroko-loko", "--set", "deck.Land animals=2", "--set", "air=4")
    assert [found[habitat] for habitat in ("land", "water", "air")] == [2, 9, 4]


def test_a_server_gives_each_count_to_its_own_game():
    found = defaults_from(None, None, ["deck.land=2", "deck.apple=3"])
    assert (found["kroko-loko"]["land"], found[HALLOWEEN]["deck"]["apple"]) == (2, 3)
    with pytest.raises(library.InvalidOptions, match="Did you mean 'apple'"):
        defaults_from(None, None, ["deck.aple=3"])


@pytest.mark.parametrize(
    ("game", "setting", "cause"),
    [
        (HALLOWEEN, "deck.candy=3", "Say how many points"),
        (HALLOWEEN, "deck.land=3", "Unknown card 'land'"),
        (HALLOWEEN, "deck.=3", "name is missing"),
        (HALLOWEEN, "deck.bat=-1", "The count of bat must be from 0"),
        (HALLOWEEN, "deck.bat=+1", "The count of bat must be a whole number"),
        (HALLOWEEN, "deck.bat=true", "The count of bat must be a whole number"),
        (HALLOWEEN, "bat=3", "--set deck.CARD=COUNT"),
        ("kroko-loko", "deck.air=0", "air must be from 1"),
    ],
)
def test_a_bad_count_is_told(game, setting, cause):
    assert cause in invoked_complaint("options", game, "--set", setting)


def test_a_word_reaches_any_kind_of_option_in_lower_case(monkeypatch):
    takes_anything = SimpleNamespace(check=lambda _, value: value)
    monkeypatch.setitem(SPECS[HALLOWEEN].options, "mood", takes_anything)
    assert options_from(HALLOWEEN, None, None, ["mood=ALL"]) == {"mood": "all"}


def test_what_it_prints_is_a_rules_file(deck, tmp_path):
    flags = [HALLOWEEN, "--deck", deck, "--set", "steal_apples=true"]
    (tmp_path / "saved.toml").write_text(invoke("options", *flags).stdout, encoding="utf-16")
    assert options(HALLOWEEN, "--rules", tmp_path / "saved.toml") == options(*flags)


def test_simulate_and_solve_take_a_deck(deck, tmp_path):
    result = json.loads(invoke("simulate", HALLOWEEN, "--deck", deck, "--json").stdout)
    assert result["options"]["deck"] == {"candy1": 30, "bat": 4}
    deck.write_text("land,1\nwater,1\nair,1")
    assert "52.7604%" in invoke("solve", "kroko-loko", "--deck", deck).stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("overflow = stay", "line 1"),
        ('[deck]\ncandy1 = 30\noverflow = "stay"', "Move it above [deck]"),
        ("turn_limit = 1.000", "whole number"),
        ('overflw = "stay"', "Did you mean 'overflow'?"),
        ('deck = "absent.csv"', "absent.csv: Cannot read it"),
        ("[deck]\nbat = 3\nBats = 4", "listed twice"),
        ("[kroko-loko]\nland = 3", "rules for kroko-loko alone"),
        ("a = " + "[\n" * 20_000, "nested far too deeply"),
        ("#\n" * 60_000, "the most is 100 kB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_rules_file_is_named_with_the_cause(tmp_path, text, cause):
    (tmp_path / "bad.toml").write_text(text)
    told = invoked_complaint("options", HALLOWEEN, "--rules", tmp_path / "bad.toml")
    assert "bad.toml" in told
    assert cause in told


def test_a_servers_files_are_defaults_that_a_table_may_override(deck, tmp_path):
    with Server(tmp_path, "--rules", HOUSE_RULES, "--deck", deck) as server:
        create = server.device().create
        chosen = create(HALLOWEEN, [here(), bot()], options={"overflow": "discard"})["options"]
        assert (chosen["devil_takes"], chosen["overflow"]) == ("fours", "discard")
        assert chosen["deck"] == {"candy1": 30, "bat": 4}
        assert create("kroko-loko", [here(), bot()])["options"]["may_decline"]


@pytest.mark.slow
def test_a_server_offers_a_deck_from_a_workbook(tmp_path):
    with Server(tmp_path, "--deck", ROOT / "tests/lab/workbooks/versions.ods:first try") as server:
        table = server.device().create(HALLOWEEN, [here(), bot()])
        assert table["options"]["deck"] == {"candy1": 30, "bat": 1}


def test_a_server_does_not_start_with_a_deck_that_makes_no_game(deck):
    deck.write_text("bat,30")
    assert "too few candies" in complaint("serve", "--no-browser", "--port", 0, "--deck", deck)
