"""Adds the card of docs/extending.md to a copy of the source, and plays with and without it."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

import crocgames
from crocgames.games.halloween_crocs import cards, text_board
from crocgames.games.halloween_crocs.spec import HALLOWEEN_CROCS, LEVELS, STYLES
from crocgames.rl.encoding import Encoding
from tests.engine.script import legal
from tests.engine.variants import SMALL_DECK, is_a_seat, walk
from tests.support.docs import ROOT

# A card with no effect at all shows that nothing else needs to know of it.
BLANK = [
    f"+BLANK = {cards.KINDS + 1}\n NAMES = names_so_far(globals())\n",
    '+    BLANK: Kind(0, "does nothing"),\n }\n BY_NAME',
]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    ignored = shutil.ignore_patterns("web", "__pycache__", "*.so")
    shutil.copytree(ROOT / "src/crocgames", folder / "crocgames", ignore=ignored)
    manual = (ROOT / "docs/extending.md").read_text()
    section = manual.split("## Adding a card")[1].split("\n## ")[0]
    file = folder / "crocgames/games/halloween_crocs/cards.py"
    for diff in [*re.findall(r"```diff\n(.*?)```", section, re.DOTALL), *BLANK]:
        # Another name and the next number, in case the source has gained cards of its own.
        diff = diff.replace("WITCH = 16", f"WITCH = {cards.KINDS}").replace("WITCH", "HAG")
        old, new = (re.sub(rf"(?m)^({sign}.*\n|.)", "", diff) for sign in (r"\+", "-"))
        assert file.read_text().count(old) == 1, old
        file.write_text(file.read_text().replace(old, new))
    return folder


def run(source, function):
    code = f"import json, tests.engine.test_new_card as t; print(json.dumps(t.{function}()))"
    environment = os.environ | {"PYTHONPATH": f"{source}{os.pathsep}{ROOT}"}
    return json.loads(subprocess.check_output([sys.executable, "-c", code], env=environment))


def with_the_default_deck():
    game = crocgames.load("halloween-crocs", 3, turn_limit=20)
    bot, encoding, found = game.bot("trained", 1), Encoding(game), []
    for state in walk(game, 1):
        if is_a_seat(state.actor):
            seen = state.observe(state.actor)
            numbers = encoding.tensor(seen).tobytes() + encoding.mask(seen).tobytes()
            found.append([str(bot.choose(seen)), hashlib.sha256(numbers).hexdigest()])
    return found


def with_the_new_cards():
    """Returns the moves that were legal at some time."""
    deck = {**SMALL_DECK, "hag": 8, "blank": 4}
    game = crocgames.load("halloween-crocs", 2, deck=deck, turn_limit=20, free_discard=True)
    bots = [game.bot(level, 1) for level in LEVELS | STYLES]
    encoding, offered = Encoding(game), set()
    for state in (state for seed in range(3) for state in walk(game, seed)):
        if is_a_seat(state.actor):
            seen = state.observe(state.actor)
            offered |= {*legal(state)}
            assert all(bot.choose(seen) in seen.moves for bot in bots)
            assert encoding.mask(seen).sum() == len(seen.moves)
            assert len(encoding.tensor(seen)) == encoding.size
            assert text_board.draw(state.view(state.actor), game.options, "AB", False)
            for move in seen.moves:
                assert HALLOWEEN_CROCS.hints.reason_for(seen._position, int(move))
    return sorted(offered)


def test_the_default_deck_keeps_its_choices_observations_and_actions(source):
    assert run(source, "with_the_default_deck") == with_the_default_deck()


def test_bots_hints_environments_and_the_terminal_cope_with_new_cards(source):
    offered = run(source, "with_the_new_cards")
    assert {"play blank", "discard blank", "discard hag"} <= {*offered}
    assert {"play hag 0", "play hag 1"} & {*offered}
