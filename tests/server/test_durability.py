import contextlib
import os
import re
import sqlite3
import sys
import time
from pathlib import Path

import pytest

from tests.engine.script import kroko
from tests.server.kills import TABLES, stored_moves, survive_kills
from tests.server.parties import KROKO, LONG_KROKO, party, step
from tests.support.docs import ROOT
from tests.support.server import Server, bot, eventually, here, ok, refusal, seeded_command


def test_a_restart_resumes_a_game_in_the_middle_of_an_answer(own_server):
    table, devices = party(own_server, options={"deck": {"candy2": 40, "pirate": 40}})
    while devices[0].look(table)["views"]["0"]["phase"] != "answer":
        if (now := step(table, devices))["status"] == "over":
            devices[0].do(table, "next", version=now["version"])
    before = [device.look(table) for device in devices]
    own_server.restart()
    assert [device.look(table) for device in devices] == before
    assert step(table, devices)["version"] == before[0]["version"] + 1


@pytest.mark.slow
def test_bots_and_clocks_resume_after_a_restart_once_someone_is_there(own_server, tmp_path):
    device = own_server.device()
    tables = [
        device.create(KROKO, [bot(), bot()], pace=0.2, options=LONG_KROKO),
        device.create(KROKO, [here(), here()], clock=1, options=LONG_KROKO),
    ]
    own_server.kill()
    before = [len(stored_moves(tmp_path, table)) for table in tables]
    own_server.start()
    for table, count in zip(tables, before, strict=True):
        assert len(stored_moves(tmp_path, table)) == count
        with device.live(table):
            eventually(lambda t=table, c=count: len(stored_moves(tmp_path, t)) > c)


@pytest.mark.parametrize("kills", [3, pytest.param(50, marks=pytest.mark.slow)])
def test_kills_under_load_lose_no_acknowledged_move_and_change_no_roll(tmp_path, kills):
    assert survive_kills(tmp_path, kills) >= kills * len(TABLES)


@pytest.mark.slow
def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    # A small disk that only the server's own mount namespace has.
    mount = f'mount -t tmpfs -o size=2m none {disk} && exec "$@"'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "-"]
    command += seeded_command(tmp_path)
    with Server(tmp_path, command=command, database=f"sqlite:///{disk}/tables.sqlite") as server:
        device = server.device()
        table = device.create(KROKO, [here(), here()])
        ballast = Path(f"/proc/{server.process.pid}/root{disk}/ballast")
        with pytest.raises(OSError, match="No space"):
            ballast.write_bytes(bytes(3_000_000))
        # The first may still fit into the last block of the file.
        for _ in range(3):
            answer = device.ask(table, "moves", version=table["version"], move=table["moves"][0])
            table = answer.json() if answer.is_success else table
        assert refusal(answer) == refusal(device.get("/healthz")) == (503, "unavailable")
        assert device.look(table)["version"] == table["version"]
        assert "disk is full" in server.log.read_text()
        ballast.unlink()
        ok(device.get("/healthz"))
        assert device.move(table)["version"] == table["version"] + 1


@pytest.mark.slow
def test_a_chart_needs_no_room_on_the_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = f'mount -t tmpfs -o size=64k none {disk} && exec "$@"'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "-"]
    settings = os.environ | {"TMPDIR": str(disk), "CROCGAMES_CACHE": str(disk)}
    # More than a pipe holds.
    padded = kroko("", land=2, water=2, air=2).record() | {"note": "x" * 300_000}
    with Server(tmp_path, command=command + seeded_command(tmp_path), env=settings) as server:
        device = server.device()
        ok(device.post("/api/review", json=kroko("", land=1, water=1, air=1).record()))
        with pytest.raises(OSError, match="No space"):
            Path(f"/proc/{server.process.pid}/root{disk}/ballast").write_bytes(bytes(100_000))
        assert ok(device.post("/api/review", json=padded))["points"]


@pytest.mark.slow
def test_old_tables_leave_the_database_and_others_stay(tmp_path):
    with Server(tmp_path, "--keep-days", "7") as server:
        device = server.device()
        old, recent = (device.create(KROKO, [here(), here()]) for _ in range(2))
        server.kill()
        with contextlib.closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database, database:
            for table, days in ((old, 8), (recent, 6)):
                aged = [time.time() - days * 86400, table["id"]]
                database.execute("UPDATE tables SET changed_at = ? WHERE id = ?", aged)
        server.start()
        eventually(lambda: device.get(f"/api/tables/{old['id']}").status_code == 404)
        assert stored_moves(tmp_path, old) == {}
        assert device.look(recent)["moves"] == ["roll"]


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--keep-days", "7"]])
def test_a_start_with_the_clock_years_ahead_deletes_nothing(tmp_path, flags):
    with Server(tmp_path, *flags) as server:
        device = server.device()
        tables = [device.create(KROKO, [here(), here()]) for _ in range(2)]
        device.move(tables[0])
        server.kill()
        program = (
            "import time; real = time.time; time.time = lambda: real() + 1e8; "
            "from crocgames.cli.app import app; app()"
        )
        server.command = [sys.executable, "-c", program]
        server.start()
        eventually(lambda: logged_reading(tmp_path) > time.time() + 1e7)
        server.process.terminate()
        server.process.wait(60)
        server.restart()
        assert [device.look(table)["version"] for table in tables] == [1, 0]


@pytest.mark.slow
def test_by_default_an_old_table_stays_if_a_move_was_made(own_server, tmp_path):
    device = own_server.device()
    played, unplayed = (device.create(KROKO, [here(), here()]) for _ in range(2))
    device.move(played)
    own_server.kill()
    edit_database(tmp_path, "UPDATE tables SET changed_at = changed_at - ?", 91 * 86400)
    own_server.start()
    eventually(lambda: device.get(f"/api/tables/{unplayed['id']}").status_code == 404)
    assert device.look(played)["version"] == 1


def logged_reading(folder):
    with contextlib.closing(sqlite3.connect(folder / "tables.sqlite")) as database:
        return database.execute("SELECT json_extract(log, '$.reading') FROM clock_log").fetchone()[
            0
        ]


def edit_database(folder, statement, *values):
    with contextlib.closing(sqlite3.connect(folder / "tables.sqlite")) as database, database:
        database.execute(statement, values)


@pytest.mark.slow
def test_a_damaged_table_fails_alone_and_the_log_names_it_once(own_server, tmp_path):
    device = own_server.device()
    damages = [
        "UPDATE steps SET moves = 'flip 99' WHERE version = 1 AND table_id = ?",
        "UPDATE steps SET moves = 'roll' WHERE version = 1 AND table_id = ?",
        "UPDATE steps SET moves = x'ff00' WHERE version = 1 AND table_id = ?",
        "UPDATE steps SET moves = CAST(x'706cff' AS TEXT) WHERE version = 1 AND table_id = ?",
        "DELETE FROM steps WHERE version = 1 AND table_id = ?",
        "UPDATE tables SET ready_at = 'x' WHERE id = ?",
        "UPDATE setups SET setup = CAST(x'7bff' AS TEXT) WHERE table_id = ?",
        "UPDATE setups SET setup = json_set(setup, '$.seats', json('[]')) WHERE table_id = ?",
        "UPDATE setups SET setup = substr(setup, 1, 40) WHERE table_id = ?",
        "UPDATE setups SET setup = replace(setup, 'kroko-loko', 'chess') WHERE table_id = ?",
    ]
    whole, *damaged = (device.create(KROKO, [here(), here()]) for _ in range(len(damages) + 1))
    for table in damaged:
        device.move(table, "roll")
    own_server.kill()
    for table, damage in zip(damaged, damages, strict=True):
        edit_database(tmp_path, damage, table["id"])
    own_server.start()
    assert [table["id"] for table in ok(device.get("/api/tables"))] == [whole["id"]]
    for table in damaged:
        assert refusal(device.get(f"/api/tables/{table['id']}")) == (410, "damaged")
        with device.live(table) as line:
            assert line.next()["code"] == "damaged"
        assert own_server.log.read_text().count(table["id"]) == 1
    assert device.move(whole, "roll")["version"] == 1


@pytest.mark.slow
def test_health_is_bad_while_a_database_that_can_be_read_takes_no_moves(own_server, tmp_path):
    device = own_server.device()
    edit_database(
        tmp_path, "CREATE TRIGGER no BEFORE INSERT ON steps BEGIN SELECT RAISE(FAIL, 'no'); END"
    )
    assert refusal(device.get("/healthz")) == (503, "unavailable")
    edit_database(tmp_path, "DROP TRIGGER no")
    ok(device.get("/healthz"))
    with contextlib.closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM tables").fetchone() == (0,)


@pytest.mark.slow
def test_the_manuals_backup_finishes_during_play(own_server, tmp_path):
    (statement,) = re.findall(r'"(VACUUM INTO .*)"', (ROOT / "docs/hosting.md").read_text())
    device = own_server.device()
    table = device.create(KROKO, [bot("random"), bot("random")], options=LONG_KROKO)
    with device.live(table) as line, contextlib.chdir(tmp_path):
        acknowledged = line.until(lambda now: now["version"] > 5)["version"]
        with contextlib.closing(sqlite3.connect("tables.sqlite")) as database:
            database.execute(statement)
        with contextlib.closing(sqlite3.connect("copy.sqlite")) as copy:
            assert copy.execute("SELECT version FROM tables").fetchone()[0] >= acknowledged
