"""What users stored with each release, written by that release. It is never regenerated."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import crocgames
from tests.cli.command import crocgames as run
from tests.compatibility.test_format_1 import contains
from tests.support.seeds import seeded
from tests.support.server import Server, ok

RELEASES = sorted(Path(__file__).parent.glob("release-*"))
each_release = pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)


def read(file):
    return json.loads(file.read_bytes())


@each_release
def test_its_records_replay_to_the_same_ends(folder):
    for name, expected in read(folder / "expected.json")["ends"].items():
        stored = read(folder / name)
        ends = map(crocgames.replay, stored if isinstance(stored, list) else [stored])
        assert [[end.scores(), end.ended_by] for end in ends] == expected


def test_a_terminal_game_resumes(tmp_path):
    file = shutil.copy(RELEASES[0] / "terminal.json", tmp_path)
    resumed = run("play", "halloween-crocs", "--resume", "--file", file, input="")
    assert "Your hand" in resumed.stdout


@pytest.fixture
def upgraded(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript((folder / "tables.sql").read_text(encoding="utf-8"))
    with Server(tmp_path, "--keep-days", "0", "--no-limits") as server:
        yield server


@each_release
def test_every_device_finds_its_tables_records_keys_and_links_as_it_left_them(folder, upgraded):
    expected = read(folder / "expected.json")
    devices = [upgraded.device() for _ in expected["devices"]]
    for device, then in zip(devices, expected["devices"], strict=True):
        device.cookies.update(then["cookies"])
    # A request that the old release carried out must not take effect again.
    for repeat in expected["repeats"]:
        assert devices[repeat["device"]].post(repeat["path"], json=repeat["body"]).is_success
    for device, then in zip(devices, expected["devices"], strict=True):
        assert sorted(table["id"] for table in ok(device.get("/api/tables"))) == then["unfinished"]
        for table in then["tables"]:
            assert contains(device.look(table), table)
    for table_id, name in expected["records"].items():
        assert contains(ok(devices[0].get(f"/api/tables/{table_id}/record")), read(folder / name))
    # Since 0.2.0 a seat's link expires, so only the first release's can be kept here.
    if folder == RELEASES[0]:
        offer = expected["offer"]
        claimed = upgraded.device().do({"id": offer["table"]}, "claim", secret=offer["secret"])
        assert claimed["yours"] == [offer["seat"]]
    devices[0].play_out(expected["devices"][0]["tables"][0], seeded(1))
