"""`crocgames serve --share`: how its tunnel starts, fails and ends."""

import io
import os
import signal
import socket
import subprocess
import sys

import pytest

from crocgames.server import cloudflared
from tests.cli.command import complaint
from tests.support.cloudflared_stand_in import BOX, CONNECTED, OFFLINE, REQUESTING, RETRYING, logged
from tests.support.processes import has_ended
from tests.support.server import CROCGAMES, Device, eventually, here, ok, refusal
from tests.support.shared_server import LINK, STAND_IN, SharedServer, only_on_path

LAUNCHER = f'#!/bin/sh\n{STAND_IN} "$@"\nexit\n'


def refused(folder, *flags, **path):
    database = f"sqlite:///{folder}/tables.sqlite"
    arguments = ["serve", "--share", "--no-browser", "--port", 0, "--database", database, *flags]
    told = complaint(*arguments, env=only_on_path(folder, **path))
    assert not (folder / "programs" / "started.json").exists()
    return told


def invitation(server):
    host = server.device()
    host.headers["Origin"] = server.url
    table = host.create("kroko-loko", [], start="host")
    return ok(host.get(f"/api/tables/{table['id']}/invitation"))


def read(text):
    output = cloudflared.Output()
    output.read(io.BytesIO(text.encode()))
    return output


def test_without_cloudflared_it_says_how_to_get_it(tmp_path):
    assert cloudflared.DOWNLOADS in refused(tmp_path, script=None)
    assert not (tmp_path / "tables.sqlite").exists()


@pytest.mark.parametrize(("system", "tool"), [("darwin", "brew"), ("win32", "winget")])
def test_the_advice_fits_the_system(system, tool, monkeypatch):
    monkeypatch.setattr(cloudflared.shutil, "which", lambda _: None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(cloudflared.NotInstalled, match=f"`{tool} install "):
        cloudflared.find_program()


@pytest.mark.parametrize("flags", [["--public-url", "https://games.example/"], ["--no-limits"]])
def test_a_setting_that_does_not_go_with_it_is_refused(tmp_path, flags):
    assert f"cannot be used with {flags[0]}" in refused(tmp_path, *flags)


@pytest.mark.slow
def test_a_server_that_cannot_start_starts_no_tunnel(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in refused(tmp_path, "--port", taken.getsockname()[1])
    assert "unable to open" in refused(tmp_path, "--database", f"sqlite:///{tmp_path}/no/file")


@pytest.mark.parametrize(
    ("lines", "link"),
    [
        ([*REQUESTING, *BOX, CONNECTED], LINK),
        ([*REQUESTING, *BOX, RETRYING], None),
        ([*BOX, "INF Unregistered tunnel connection"], None),
        ([OFFLINE, "ERR https://api.trycloudflare.com is busy", *BOX, CONNECTED], LINK),
        (["INF |  https://a.trycloudflare.com.other.example  |", CONNECTED], None),
        ([*BOX, CONNECTED, "ERR https://other.trycloudflare.com failed", CONNECTED], LINK),
    ],
)
def test_the_link_is_the_first_one_printed_once_the_tunnel_is_connected(lines, link):
    assert read(logged(*lines)).link == link


def test_only_a_little_of_its_output_is_kept_and_as_plain_text():
    lines = read(f"{RETRYING}\n" * 100 + "x" * 10_000 + "\n\x1b[2J\r\x7f\u202e!\n\n").last_lines()
    assert lines == ["x" * 500, "x" * 500, r"\x1b[2J\r\x7f\xe2\x80\xae!"]


@pytest.mark.parametrize(
    ("how", "told"),
    [
        ({"variables": {"STAND_IN": "offline"}}, f"cloudflared: {OFFLINE}"),
        pytest.param({"script": "no program"}, "Cannot start cloudflared", marks=pytest.mark.slow),
    ],
)
def test_a_tunnel_that_fails_is_explained_and_the_server_stays(tmp_path, how, told):
    with SharedServer(tmp_path, **how) as server:
        assert told in server.wait_for_log("there is no public link")
        assert invitation(server) == {"url": None, "can_open": True}


@pytest.mark.slow
def test_a_tunnel_that_hangs_is_reported_and_used_once_it_connects(tmp_path):
    with SharedServer(tmp_path, variables={"STAND_IN": "blocked"}, is_overdue=True) as server:
        server.wait_for_log("has not connected yet")
        tunnel = server.tunnel
        assert invitation(server)["url"] is None
        tunnel.process.send_signal(signal.SIGUSR1)
        assert LINK in server.wait_for_link()
        assert invitation(server)["address"] == LINK


@pytest.mark.slow
def test_a_tunnel_that_floods_and_then_dies_leaves_the_games_going(tmp_path):
    with SharedServer(tmp_path, variables={"STAND_IN": "floods"}) as server:
        server.wait_for_link()
        host = server.device()
        table = host.create("kroko-loko", [here(), here()])
        # The stand-in answers only once the whole flood has been read.
        server.guest().look(table)
        server.tunnel.process.kill()
        log = server.wait_for_log("cloudflared has stopped")
        assert r"cloudflared: 2026-01-01T12:00:00Z ERR \x1b]0;title\x07 \x1b[2J" in log
        assert len(log) < 2000
        host.move(table)
        assert invitation(server) == {"url": None, "can_open": True}
        # Not even now does its port count as this machine. No machine has the address asked for.
        as_at_home = {"Host": server.url.removeprefix("http://"), "Origin": server.url}
        with Device(server.tunnel.origin) as device:
            answer = device.post("/api/home-network?address=none", headers=as_at_home)
        assert refusal(answer) == (403, "forbidden")


def ctrl_c(server):
    """A terminal sends it to every process of the job."""
    os.killpg(server.process.pid, signal.SIGINT)


def interrupt(server):
    server.process.send_signal(signal.SIGINT)


def terminate(server):
    server.process.terminate()


@pytest.mark.parametrize(
    ("stop", "behaviour", "script"),
    [
        (terminate, "", LAUNCHER),
        pytest.param(terminate, "blocked", None, marks=pytest.mark.slow),
        pytest.param(interrupt, "", None, marks=pytest.mark.slow),
        pytest.param(interrupt, "blocked", None, marks=pytest.mark.slow),
        pytest.param(ctrl_c, "", None, marks=pytest.mark.slow),
    ],
    ids=["launcher", "term-early", "interrupt", "interrupt-early", "ctrl-c"],
)
def test_stopping_the_server_quietly_ends_the_tunnel(tmp_path, stop, behaviour, script):
    how = {"variables": {"STAND_IN": behaviour}, "script": script, "start_new_session": True}
    with SharedServer(tmp_path, **how) as server:
        tunnel = server.tunnel
        if not behaviour:
            server.wait_for_link()
        stop(server)
        assert server.process.wait(60) == 0
        eventually(lambda: has_ended(tunnel.process))
        assert "cloudflared" not in server.log.read_text()


@pytest.mark.slow
@pytest.mark.parametrize("sent", [signal.SIGHUP, signal.SIGKILL])
def test_so_does_killing_it(tmp_path, sent):
    with SharedServer(tmp_path, script=LAUNCHER) as server:
        tunnel = server.tunnel
        server.wait_for_link()
        server.process.send_signal(sent)
        eventually(lambda: has_ended(tunnel.process))


@pytest.mark.slow
def test_the_hosts_own_page_opens_once_there_is_a_link(tmp_path):
    """As a user starts it, with the real pause for DNS."""
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o755)
    settings = only_on_path(tmp_path) | {"BROWSER": str(browser)}
    command = [*CROCGAMES, "serve", "--share", "--port=0", f"--database=sqlite:///{tmp_path}/db"]
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE) as server:
        try:
            url = eventually(lambda: opened.exists() and opened.read_text().strip())
            assert url.startswith("http://127.0.0.1:")
            with Device(url) as host:
                table = host.create("kroko-loko", [], start="host")
                assert ok(host.get(f"/api/tables/{table['id']}/invitation"))["address"] == LINK
        finally:
            server.terminate()
