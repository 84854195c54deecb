import contextlib
import random
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

import crocgames
from tests.server.parties import HALLOWEEN, KROKO, LONG_KROKO, party, step
from tests.support.server import CROCGAMES, Server, bot, eventually, here, ok, refusal

KILLS = 50


def stored_moves(folder, table):
    """By version: the round, and the moves."""
    with contextlib.closing(sqlite3.connect(folder / "tables.sqlite")) as database:
        query = "SELECT version, round, moves FROM steps WHERE table_id = ? ORDER BY version"
        return {v: (r, m.splitlines()) for v, r, m in database.execute(query, [table["id"]])}


def test_a_restart_resumes_a_game_in_the_middle_of_an_answer(own_server):
    table, devices = party(own_server, options={"deck": {"candy2": 40, "pirate": 40}})
    while devices[0].look(table)["views"]["0"]["phase"] != "answer":
        if (now := step(table, devices))["status"] == "over":
            devices[0].do(table, "next", version=now["version"])
    before = [device.look(table) for device in devices]
    own_server.restart()
    assert [device.look(table) for device in devices] == before
    assert step(table, devices)["version"] == before[0]["version"] + 1


def test_bots_and_clocks_resume_with_nobody_asking(own_server, tmp_path):
    device = own_server.device()
    tables = [
        device.create(KROKO, [bot(), bot()], pace=0.2, options=LONG_KROKO),
        device.create(KROKO, [here(), here()], clock=1, options=LONG_KROKO),
    ]
    own_server.kill()
    before = [len(stored_moves(tmp_path, table)) for table in tables]
    own_server.start()
    for table, count in zip(tables, before, strict=True):
        eventually(lambda t=table, c=count: len(stored_moves(tmp_path, t)) > c)


def keep_playing(device, table, acknowledged, stop):
    rng = random.Random(table["id"])
    while not stop.is_set():
        try:
            now = device.look(table)
            if now["status"] == "over":
                device.ask(now, "next", version=now["version"])
            elif now["moves"]:
                move = rng.choice(now["moves"])
                answer = device.ask(now, "moves", version=now["version"], move=move)
                if answer.status_code != 409:  # The clock may have been first.
                    acknowledged.append((move, ok(answer)))
        except httpx.TransportError:
            time.sleep(0.05)


def test_fifty_kills_under_load_lose_no_acknowledged_move_and_change_no_roll(tmp_path):
    rng, stop = random.Random(1), threading.Event()
    with Server(tmp_path, "--no-limits") as server, ThreadPoolExecutor(4) as players:
        games = []
        for game, clock in [(KROKO, None), (HALLOWEEN, None), (KROKO, 1), (HALLOWEEN, 1)]:
            device = server.device()
            games.append((device, device.create(game, [here(), bot(), here()], clock=clock), []))
        playing = [players.submit(keep_playing, *game, stop) for game in games]
        try:
            for _ in range(KILLS):
                counts = [(told, len(told)) for _, _, told in games]
                eventually(lambda c=counts: all(len(told) > count for told, count in c))
                time.sleep(rng.random() * 0.1)
                server.restart()
        finally:
            stop.set()
        for player in playing:
            player.result()
    for _, table, acknowledged in games:
        stored = stored_moves(tmp_path, table)
        views, states = {}, {}
        for version, (number, moves) in stored.items():
            state = states.setdefault(number, crocgames.load(table["game"], 3).new_state())
            for move in moves:
                state.apply(move)
            views[version] = {"0": state.view(0), "2": state.view(2)}
        assert list(stored) == list(range(len(stored)))
        for move, told in acknowledged:
            assert stored[told["version"]][1][0] == move
            assert views[told["version"]] == told["views"]


def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    # A small disk that only the server's own mount namespace has.
    mount = f'mount -t tmpfs -o size=2m none {disk} && exec "$@"'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "-", *CROCGAMES]
    with Server(tmp_path, command=command, database=f"sqlite:///{disk}/tables.sqlite") as server:
        device = server.device()
        table = device.create(KROKO, [here(), here()])
        ballast = Path(f"/proc/{server.process.pid}/root{disk}/ballast")
        with pytest.raises(OSError, match="No space"):
            ballast.write_bytes(bytes(3_000_000))
        answer = device.ask(table, "moves", version=0, move="roll")
        assert refusal(answer) == (503, "unavailable")
        assert device.look(table)["version"] == 0
        assert "disk is full" in server.log.read_text()
        ballast.unlink()
        assert device.move(table, "roll")["version"] == 1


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
