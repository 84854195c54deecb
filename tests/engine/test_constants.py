"""Names and .pxd files are derived from the constants. These check the deriving."""

import json
import shutil
import subprocess
import sys

import pytest

from crocgames.core.engine.numbering import names_so_far
from crocgames.games.halloween_crocs import cards, moves
from crocgames.games.halloween_crocs.notation import NOTATION
from crocgames.games.kroko_loko import moves as kroko_moves
from tests.support.docs import ROOT

HALLOWEEN = "crocgames.games.halloween_crocs"
# In a process of its own, because the build imports the sources in place of the install.
READ_THE_BUILD = """
import json, build_support as build
pxds = build.declarations()
hashes = {name: build.fingerprint(name, pxds, "") for name in build.compiled_modules()}
print(json.dumps([pxds, hashes]))
"""


@pytest.fixture
def checkout(tmp_path):
    ignored = shutil.ignore_patterns("web", "__pycache__")
    shutil.copytree(ROOT / "src/crocgames", tmp_path / "src/crocgames", ignore=ignored)
    shutil.copy(ROOT / "build_support.py", tmp_path)
    return tmp_path


def build_of(checkout):
    """With no site-packages, as in pip's build environment."""
    command = [sys.executable, "-S", "-c", READ_THE_BUILD]
    return json.loads(subprocess.check_output(command, cwd=checkout))


def edit(checkout, file, old, new):
    path = checkout / "src/crocgames/games/halloween_crocs" / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_names_are_the_constants_so_far_in_lower_case():
    module = {"__name__": "fruit", "IS_RIPE": True, "PEAR": 3, "RED_PLUM": 4, "len": len}
    assert names_so_far(module) == ("pear", "red_plum")


@pytest.mark.parametrize("numbers", [(0, 2), (1, 0), (0, 0)])
def test_constants_that_do_not_count_up_get_no_names(numbers):
    with pytest.raises(ValueError, match="do not count up"):
        names_so_far(dict(zip("AB", numbers, strict=True)))


def test_a_derived_pxd_has_the_numbers_and_the_functions_of_integers(checkout):
    pxds, _ = build_of(checkout)
    text = pxds[f"{HALLOWEEN}.cards"]
    for name, value in vars(cards).items():
        assert type(value) is not int or f"    {name} = {value}\n" in text
    assert "cdef inline bint is_candy(int card) noexcept nogil:\n    return " in text
    assert "title" not in text
    assert f"from {HALLOWEEN} cimport verbs\n" in pxds[f"{HALLOWEEN}.moves"]


def test_the_body_of_an_inline_method_moves_to_its_pxd(checkout):
    text = build_of(checkout)[0][f"{HALLOWEEN}.zones"]
    head = "    cdef inline bint has_apple(self, int seat) noexcept nogil:\n"
    assert f"{head}        return self.slots[seat][cards.APPLE] > 0\n" in text
    assert "    cdef void pile_to_deck(self) noexcept nogil\n" in text


def test_an_inline_method_that_its_module_lacks_is_named(checkout):
    edit(checkout, "zones.py", "def has_apple", "def holds_apple")
    command = [sys.executable, "-S", "-c", READ_THE_BUILD]
    build = subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=False)
    assert "zones.pxd declares has_apple, which its .py lacks." in build.stderr


def test_an_edit_recompiles_only_the_modules_that_read_what_changed(checkout):
    hashes = [build_of(checkout)[1]]

    def recompiled_after(*change):
        edit(checkout, *change)
        hashes.append(build_of(checkout)[1])
        return {name for name in hashes[-1] if hashes[-1][name] != hashes[-2][name]}

    assert recompiled_after("refusals.py", "holds no", "lacks") == set()
    assert recompiled_after("events.py", "allows it", "lets it be") == set()
    assert recompiled_after("rules.py", "direction = 1", "direction = -1") == {f"{HALLOWEEN}.rules"}
    assert recompiled_after("zones.py", "pile_size = 1", "pile_size = 2") == {f"{HALLOWEEN}.zones"}
    inliners = recompiled_after("zones.py", "[cards.APPLE] > 0", "[cards.APPLE] > 1")
    assert {f"{HALLOWEEN}.{name}" for name in ("rules", "zones", "bots.policy")} <= inliners
    readers = recompiled_after("cards.py", f"MAX_SLOTS = {cards.MAX_SLOTS}", "MAX_SLOTS = 11")
    assert {f"{HALLOWEEN}.{name}" for name in ("rules", "zones", "bots.playouts")} <= readers
    assert all(name.startswith(HALLOWEEN) for name in readers)
    header = "bots/trained/vector_sums.h", "2 * MOST_VECTORS", "8"
    assert recompiled_after(*header) == {f"{HALLOWEEN}.bots.trained.vector_layer"}


@pytest.mark.parametrize(
    ("module", "notation", "verbs"),
    [
        (moves, NOTATION, ["play", "discard", "take", "draw", "snatch"]),
        (kroko_moves, kroko_moves.NOTATION, ["steal", "flip", "animal"]),
    ],
    ids=["halloween-crocs", "kroko-loko"],
)
def test_each_question_about_a_move_agrees_with_its_text(module, notation, verbs):
    for number, move in notation.by_id.items():
        for verb in verbs:
            assert getattr(module, f"is_{verb}")(number) == str(move).startswith(verb)


def test_each_question_about_a_card_agrees_with_the_rulebook():
    def those_that(question):
        return {cards.NAMES[card] for card in range(cards.PRINTED_KINDS) if question(card)}

    candies = {f"candy{cards.points_of(card)}" for card in range(cards.CANDY_KINDS)}
    assert those_that(cards.is_candy) == candies == {"candy1", "candy2", "candy3", "candy4"}
    assert those_that(cards.fills_slot) == {*candies, "apple"}
    assert those_that(cards.is_thief) == {"pirate", "dracula", "reaper"}
