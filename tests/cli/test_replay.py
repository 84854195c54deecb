import json

import pytest

from tests.cli.command import invoke, invoked_complaint

MOVES = [
    *["roll", "die land", "flip 0", "animal water"],
    *["roll", "die water", "flip 0"],
    *["roll", "die steal", "steal 1"],
    *["roll", "die any", "flip 1", "animal land"],
    *["roll", "die air", "flip 2", "animal air"],
]
RECORD = {
    "format": 1,
    "game": "kroko-loko",
    "options": {"land": 1, "water": 1, "air": 1},
    "players": ["Zoë", "Ben"],
    "moves": MOVES,
}


@pytest.fixture
def saved(tmp_path):
    def save(content, encoding="utf-8"):
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        (tmp_path / "game.json").write_text(text, encoding)
        return tmp_path / "game.json"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_game_is_told_a_turn_a_line(saved, encoding):
    lines = invoke("replay", saved(RECORD, encoding)).stdout.splitlines()
    assert lines[0] == "Kroko Loko: Zoë and Ben."
    assert lines[1] == "Zoë rolls land. Zoë turns card 0: the fish (water). It goes back."
    assert lines[3] == "Zoë rolls the laughing crocodile. Zoë steals a piece from Ben."
    assert lines[-2:] == ["Scores: 2 for Zoë, 1 for Ben.", "Zoë wins."]


def test_the_deal_is_told_a_hand_a_line(saved):
    moves = [f"draw {card}" for card in ("candy1", "candy2") * 4 + ("devil", "apple", "bat")]
    record = RECORD | {"game": "halloween-crocs", "options": {}, "moves": moves}
    assert invoke("replay", saved(record)).stdout.splitlines()[1:4] == [
        "Zoë is dealt Candy 1, Candy 1, Candy 1, Candy 1 and Devil.",
        "Ben is dealt Candy 2, Candy 2, Candy 2, Candy 2 and Apple.",
        "Zoë draws a Bat.",
    ]


def test_an_unfinished_game_says_so(saved):
    told = invoke("replay", saved(RECORD | {"moves": MOVES[:5]})).stdout
    assert told.endswith("The game is not finished.\n")


def test_a_tournament_is_added_up_by_name(saved):
    rounds = [RECORD, RECORD | {"players": ["Ben", "Zoë"]}, RECORD]
    told = invoke("replay", saved(rounds)).stdout
    assert "Round 3" in told
    assert told.endswith("Totals: 5 for Zoë, 4 for Ben.\nHighest total: Zoë.\n")


def test_a_name_cannot_command_the_terminal(saved):
    told = invoke("replay", saved(RECORD | {"players": ["\x1b[2J[bold]A", "B\nC"]})).stdout
    assert "\x1b" not in told
    assert told.startswith("Kroko Loko: \\x1b[2J[bold]A and B\\nC.\n")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (RECORD | {"moves": [*MOVES[:6], "flip 9"]}, "Move 7: 'flip 9' is not legal"),
        (RECORD | {"moves": ["roll", "dye land"]}, "Move 2: Cannot read the move 'dye land'"),
        ([RECORD, RECORD | {"moves": ["keep"]}], "Round 2: Move 1"),
        (RECORD | {"format": 2}, "Upgrade crocgames"),
        ({"format": 1}, "no 'game'"),
        ([], "no rounds"),
        ("", "A record is JSON"),
        pytest.param("[" * 100_000, "nested far too deeply", id="deep"),
        pytest.param("[" + "[]," * 100_000 + "[]]", "more than 100,000 lists", id="lists"),
        pytest.param(" " * 4_000_001, "at most 4 MB", id="large"),
    ],
)
def test_a_bad_record_names_its_first_fault(saved, content, reason):
    assert reason in invoked_complaint("replay", saved(content))


def test_a_missing_file_is_named(tmp_path):
    assert "nothing.json" in invoked_complaint("replay", tmp_path / "nothing.json")
