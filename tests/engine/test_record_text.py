"""A record's bytes: their encodings, and shapes that would be costly to parse."""

import json

import pytest

from crocgames.analysis import replays
from crocgames.config import record_lines
from crocgames.core import record_text
from crocgames.core.errors import InvalidRecord
from crocgames.games.halloween_crocs.spec import HALLOWEEN_CROCS
from crocgames.games.registry import load
from crocgames.tables import records

RECORD = load("kroko-loko").new_state().record(["Zoë €", 'Š]":{\\'])
COSTLY = {
    "lists": json.dumps([[]] * 100_000),
    "objects": json.dumps([{}] * 100_000),
    "fields": json.dumps(dict.fromkeys(range(100_000), 0)),
    "in an unknown field": json.dumps(RECORD | {"more": [[]] * 100_000}),
    "in the moves": json.dumps(RECORD | {"moves": [{}] * 100_000}),
}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
def test_an_upload_keeps_its_names(encoding):
    content = json.dumps(RECORD, ensure_ascii=False).encode(encoding)
    assert records.replay_page(content, 0, 0).players == RECORD["players"]


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\x81", b'\xff\xfe{\0"', b'{"a": "\xeb'])
def test_other_bytes_are_not_json(content):
    with pytest.raises(InvalidRecord) as refusal:
        replays.read(content)
    assert refusal.value.reason == "not_json"


@pytest.mark.parametrize("text", COSTLY.values(), ids=COSTLY)
def test_a_costly_shape_is_refused_before_it_is_parsed(text, tmp_path, monkeypatch):
    monkeypatch.setattr(json, "loads", pytest.fail)
    with pytest.raises(InvalidRecord, match="more than 100,000 lists, objects and fields"):
        replays.read(text.encode("utf-16"))
    (tmp_path / "games").write_text(text)
    with pytest.raises(InvalidRecord, match="line 1"):
        record_lines.read(tmp_path / "games", pytest.fail)


def test_brackets_within_a_string_do_not_count():
    text = '\\"[{:' * record_text.MAX_PARTS
    assert record_text.parse(json.dumps([text])) == [text]


def test_the_longest_tournament_is_well_within_the_limit():
    record = load(HALLOWEEN_CROCS.name).new_state().record()
    record |= {name: [] for name in ("avatars", "bots", "seconds", "played_for")}
    assert len(record_text.parse(json.dumps([record] * (replays.MAX_ROUNDS * 3 // 2)))) == 1500
