"""A saved game that an editor has saved again."""

import json

import pytest
from playwright.sync_api import expect

import crocgames

pytestmark = pytest.mark.both_homes


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8"])
def test_it_opens_with_its_names_also_after_a_reload(visitor, encoding):
    record = crocgames.load("kroko-loko").new_state().record(["Zoë", "Šárka"])
    content = json.dumps(record, ensure_ascii=False).encode(encoding)
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    visitor.open("history")("input[name=open-game]").set_input_files(file)
    expect(visitor(".player-row .name")).to_have_text(record["players"])
    expect(visitor.reload()(".player-row .name")).to_have_text(record["players"])
