import json
import os
import re
import signal
import subprocess
import sys

import pytest

import crocgames as library
from tests.cli.command import crocgames, invoked_complaint
from tests.cli.keyboard import COLUMNS, ROWS, Keyboard
from tests.engine.script import halloween, kroko, miss
from tests.engine.tiers import slow_except
from tests.support import own_bots
from tests.support.seeds import announced, seeded

KROKO, HALLOWEEN = "kroko-loko", "halloween-crocs"
COLOUR = re.compile(r"\x1b\[(\d+;)*(3|4|9)\d(;\d+)*m")


def saved(folder):
    (file,) = folder.glob("crocgames/terminal/*.json")
    return json.loads(file.read_text())


def resumed(folder, state, bots=None, **variables):
    record = state.record(["Ann", "Ben"]) | ({"bots": bots} if bots else {})
    (folder / "game.json").write_text(json.dumps(record))
    return Keyboard(
        folder, state.game.name, "--resume", "--file", folder / "game.json", **variables
    )


@pytest.mark.parametrize(
    "arguments",
    [
        pytest.param("kroko-loko --set land=3 --set water=2 --set air=2", marks=pytest.mark.slow),
        "kroko-loko --names Ann,Ben --bots hard,easy --set may_decline=true --set turn_limit=20",
        pytest.param("halloween-crocs", marks=pytest.mark.slow),
        "halloween-crocs --names Ann,Maximiliane-Josephine,李小龍 --players 16 --set turn_limit=40",
        "halloween-crocs --names Maximiliane-Jo --players 16 --set turn_limit=20 --set slots=8",
        "halloween-crocs --set hand_size=10 --set free_discard=true --set turn_limit=10",
    ],
)
def test_a_whole_game_fits_the_screen_and_leaves_its_record(tmp_path, arguments):
    keyboard, rng = Keyboard(tmp_path, *arguments.split()), seeded(1)
    while not keyboard.is_over:
        assert max(map(len, keyboard.lines)) <= COLUMNS
        assert len(keyboard.lines) <= ROWS
        keyboard.answer(rng)
    record = saved(tmp_path)
    winners = library.replay(record).winners()
    assert keyboard.process.exitstatus == 0
    assert re.search(f"{record['players'][winners[-1]]} (wins|share the win)", keyboard.text)
    assert COLOUR.search(keyboard.output)
    assert "No game of" in Keyboard(tmp_path, record["game"], "--resume").text


def test_the_house_rules_are_named_and_an_apple_says_what_it_costs(tmp_path):
    state = halloween("draw apple", apple_penalty=2, free_discard=True)
    text = resumed(tmp_path, state, bots=[None, "easy"]).text
    assert "House rules: own deck, free_discard=true, apple_penalty=2" in text
    assert "costs 2, and a slot" in text


def test_a_pirate_says_that_it_may_steal_an_apple(tmp_path):
    state = halloween("draw pirate", steal_apples=True)
    assert "steals candy or Apple" in resumed(tmp_path, state, bots=[None, "easy"]).text


def test_no_color_is_honoured(tmp_path):
    assert not COLOUR.search(Keyboard(tmp_path, HALLOWEEN, NO_COLOR="1").control("d").output)


def test_a_hand_shows_only_while_its_owner_has_the_keyboard(tmp_path):
    keyboard = resumed(tmp_path, halloween("draw candy1", hands=["devil", "reaper"]))
    assert "Pass the keyboard to Ann" in keyboard.text
    assert "Devil" not in keyboard.output
    assert "Devil" in keyboard.type().text
    assert "steals every 4" not in keyboard.text
    assert "Pass the keyboard to Ben" in keyboard.type("candy1").text
    assert "Your hand" not in keyboard.latest
    assert "Ben draws a card" in keyboard.text
    assert "steals every 4" in keyboard.type().text
    assert "Your hand" not in keyboard.control("d").text
    # The second screen has no scrollback, so nothing shown there can be scrolled back to.
    assert keyboard.output.startswith("\x1b[?1049h")


def test_a_second_enter_does_not_show_the_next_hand(tmp_path):
    keyboard = resumed(tmp_path, halloween("draw candy1", hands=["devil", "reaper"])).type()
    assert "Pass the keyboard to Ben" in keyboard.type("candy1\n").text
    assert "steals every 4" not in keyboard.control("d").output


def test_being_ended_from_outside_clears_the_hand(tmp_path):
    keyboard = Keyboard(tmp_path, HALLOWEEN)
    assert "Your hand" in keyboard.text
    keyboard.process.kill(signal.SIGTERM)
    assert "Your hand" not in keyboard.wait().text
    assert "--resume" in keyboard.text


def test_a_slip_in_the_seat_asks_for_the_seat_again(tmp_path):
    keyboard = resumed(tmp_path, halloween("draw candy1", hands=["apple"]), [None, "easy"])
    assert "which seat" in keyboard.type("apple").type("w").lines[-1]
    assert "choose 1 to" in keyboard.type().lines[-1]
    keyboard.type("apple").type("w").type("1").control("d")
    assert "play apple 1" in json.loads((tmp_path / "game.json").read_text())["moves"]


def test_a_missed_card_is_shown_and_then_cleared(tmp_path):
    keyboard = resumed(tmp_path, kroko(miss(3, "air") + miss(4) + "roll, die water"))
    assert "air" not in keyboard.output
    keyboard.type("3")
    assert "[  air  ]" in keyboard.latest
    assert "Ben, press Enter to roll" in keyboard.text
    assert "air" not in keyboard.text
    keyboard.control("d")


def test_a_slip_asks_again(tmp_path):
    keyboard = resumed(tmp_path, kroko("roll, die any"))
    for slip in ["", "99", "flip", "steal 1", "\u00b2", "[/bold]", "x" * 900]:
        keyboard.type(slip)
        assert keyboard.lines[-1] == "Ann: Turn which card?", slip
        assert keyboard.latest.count("which card") == 1, slip
    keyboard.type(" FLIP  7").control("d")
    assert json.loads((tmp_path / "game.json").read_text())["moves"][2] == "flip 7"


def test_an_illegal_move_is_told_why(tmp_path):
    state = halloween("draw bat", hands=["pirate"])
    keyboard = resumed(tmp_path, state, [None, "easy"]).type("pirate 1")
    assert "candy" in " ".join(keyboard.lines[-3:])
    keyboard.control("d")


@pytest.mark.parametrize("way", slow_except(["c", "q", "kill"], ["c", "d", "q", "kill"]))
def test_however_it_is_stopped_it_resumes_where_it_was(tmp_path, way):
    keyboard, rng = Keyboard(tmp_path, HALLOWEEN, seed=3), seeded(3)
    for _ in range(3):
        keyboard.answer(rng)
    before, record = keyboard.text, saved(tmp_path)
    assert len(record["moves"]) > 14
    if way == "kill":
        keyboard.process.terminate(force=True)
    else:
        keyboard.type(way) if way == "q" else keyboard.control(way)
        assert "crocgames play halloween-crocs --resume" in keyboard.text
        assert "Traceback" not in keyboard.output
    again = Keyboard(tmp_path, HALLOWEEN, "--resume")
    assert before.startswith("\n".join(again.lines[:-1]))
    assert saved(tmp_path) == record
    again.control("d")


def test_a_new_game_overwrites_no_saved_one(tmp_path):
    for _ in range(2):
        Keyboard(tmp_path, KROKO).control("d")
    first, _ = tmp_path.glob("crocgames/terminal/*.json")
    assert "Add --resume" in invoked_complaint("play", KROKO, "--file", first)


def test_a_name_cannot_steer_the_terminal(tmp_path):
    keyboard = Keyboard(tmp_path, KROKO, "--names", "\x1b]0;x\x07[red]").control("d")
    assert "\x1b]" not in keyboard.output
    assert "[red]" in keyboard.output


def test_a_saved_file_alone_runs_no_bot_of_the_users(tmp_path):
    bot, file = f"{own_bots.FILE}:First", tmp_path / "game.json"
    play = ["play", KROKO, "--file", file, "--seed", announced(1)]
    assert "--bots" in crocgames(*play, "--bots", bot, input="\n").stdout
    resume = [*play, "--resume"]
    assert "add: --bots" in invoked_complaint(*resume)
    assert "Saved" in crocgames(*resume, "--bots", bot, input="").stdout


def test_help_loads_no_heavy_library():
    code = "import sys, crocgames.cli.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"aiohttp", "msgspec", "numpy", "rich.console", "sqlalchemy"} & {*loaded}


@pytest.mark.parametrize(("typed", "offered"), [("si", "simulate"), ("play ha", HALLOWEEN)])
def test_the_shell_completes_commands_and_games(typed, offered):
    words = {"COMP_WORDS": f"crocgames {typed}", "COMP_CWORD": str(len(typed.split()))}
    settings = os.environ | words | {"_CROCGAMES_COMPLETE": "complete_bash"}
    assert crocgames(env=settings).stdout.split() == [offered]


def test_h_gives_a_hint_that_says_why_not_the_obvious_move(tmp_path):
    state = halloween("draw candy1", slots=["1 1 1 1", "4 4 4"], hands=["ghost"])
    keyboard = resumed(tmp_path, state, [None, "easy"]).type("h")
    assert "Hint: play the Ghost. Why not the Candy 1? That could end" in keyboard.text
    assert "Ann, choose 1 to" in keyboard.lines[-1]
