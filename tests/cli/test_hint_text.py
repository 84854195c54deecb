"""The terminal words a hint as the browser does."""

import json
from pathlib import Path

import pytest

from crocgames.analysis.hints import Advice
from crocgames.cli.play.hint_text import hint_text

HINTS = json.loads((Path(__file__).parents[1] / "support/hints.json").read_text("utf-8"))


@pytest.mark.parametrize("hint", HINTS, ids=lambda hint: hint["move"])
def test_a_hint_is_whole_sentences(hint):
    advice = Advice(*(hint[field] for field in Advice._fields))
    assert hint_text("halloween-crocs", advice, ["Ann", "Ben", "Cy"]) == hint["text"]
