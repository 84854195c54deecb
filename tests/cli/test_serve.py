import os
import signal
import socket
import sqlite3
import subprocess

import httpx
import psutil
import pytest

from crocgames.storage.database import UnusableDatabase, open_database
from tests.cli.command import complaint
from tests.support.server import CROCGAMES, Server, eventually, ok


def test_a_port_that_is_taken_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        told = complaint("serve", "--no-browser", "--port", port)
        assert f"Port {port} is already in use" in told
        assert f"http://127.0.0.1:{port}/" in told


def test_by_default_it_is_on_loopback_opens_a_page_and_keeps_games_in_the_data_folder(tmp_path):
    opened = tmp_path / "opened"
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}  # for macOS, and for Linux
    settings = {**home, "BROWSER": str(browser), "CROCGAMES_PORT": "0"}
    command = [*CROCGAMES, "serve"]
    with subprocess.Popen(command, env=os.environ | settings, stderr=subprocess.PIPE) as server:
        try:
            url = eventually(lambda: opened.exists() and opened.read_text().strip())
            assert "<title>crocgames</title>" in httpx.get(url, timeout=30).text
            sockets = psutil.Process(server.pid).net_connections()
            assert [s.laddr.ip for s in sockets if s.status == "LISTEN"] == ["127.0.0.1"]
            assert len([*tmp_path.glob("**/crocgames/tables.sqlite")]) == 1
        finally:
            server.send_signal(signal.SIGINT)
        assert b"Traceback" not in server.communicate()[1]


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    file = tmp_path / "newer.sqlite"
    connection = sqlite3.connect(file)
    connection.executescript(
        "CREATE TABLE alembic_version (version_num TEXT); INSERT INTO alembic_version VALUES ('99')"
    )
    connection.close()
    before = file.read_bytes()
    assert "newer release" in complaint("serve", "--port", 0, "--database", f"sqlite:///{file}")
    assert file.read_bytes() == before
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["--database", "tables.db"], "sqlite:///FILE"),
        (["--database", "mysql://localhost/crocs"], "sqlite:///FILE"),
        (["--database", "sqlite:///no/such/folder/tables.db"], "unable to open"),
        (["--public-url", "example.com"], "https://example.com/"),
    ],
)
def test_a_bad_setting_is_explained(flags, reason):
    assert reason in complaint("serve", "--no-browser", "--port", 0, *flags)


def test_a_password_is_not_repeated(tmp_path):
    told = complaint(
        "serve", "--port", 0, "--database", f"postgresql://me:hunter2@/x?host={tmp_path}"
    )
    assert "Cannot open the database" in told
    assert "hunter2" not in told


def test_a_second_server_on_one_file_is_refused_until_the_first_has_died(own_server, tmp_path):
    (tmp_path / "link.sqlite").symlink_to(tmp_path / "tables.sqlite")
    told = complaint("serve", "--port", 0, "--database", f"sqlite:///{tmp_path}/link.sqlite")
    assert "Another crocgames server is using" in told
    own_server.kill()
    open_database(own_server.database).dispose()


def test_an_old_sqlite_is_refused_and_a_new_one_syncs_fully(tmp_path, monkeypatch):
    engine = open_database(f"sqlite:///{tmp_path}/tables.sqlite")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(UnusableDatabase, match=r"needs 3\.35 or later"):
        open_database(f"sqlite:///{tmp_path}/tables.sqlite")


@pytest.mark.slow
def test_a_public_url_with_accents_is_matched_as_browsers_write_it(tmp_path):
    with Server(tmp_path, "--public-url", "https://Süßes.example:443/für uns") as server:
        device, host = server.device(), "xn--ses-5ka8l.example"
        device.headers.update({"Host": host, "Origin": f"https://{host}"})
        table = device.create("kroko-loko", [], start="host")
        invitation = ok(device.get(f"/api/tables/{table['id']}/invitation"))
        assert invitation["address"] == f"https://{host}/f%C3%BCr%20uns/"
