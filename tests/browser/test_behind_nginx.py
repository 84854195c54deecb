"""The manual's own nginx example, under a sub-path, on an origin that is not a secure context."""

import os
import shutil
import subprocess
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.support.several_devices import join, play_together
from tests.browser.support.visitor import HALLOWEEN, LOCAL_NAME
from tests.support.docs import examples
from tests.support.server import Server, eventually, free_port


def answers(url):
    try:
        return httpx.get(url).status_code == 200
    except httpx.ConnectError:
        return False


@pytest.fixture
def site(tmp_path):
    port = free_port()
    url = f"http://{LOCAL_NAME}:{port}/crocs"
    with Server(tmp_path, "--public-url", url) as server:
        (location,) = examples("nginx")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (tmp_path / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log access.log;
                {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{ listen 127.0.0.1:{port}; {location.replace("8765", str(server.port))} }}
            }}""")
        program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
        with subprocess.Popen(
            [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        ) as nginx:
            try:
                eventually(lambda: answers(f"http://127.0.0.1:{port}/crocs/healthz"))
                yield SimpleNamespace(url=url, log=tmp_path / "access.log")
            finally:
                nginx.terminate()


def test_a_whole_game_with_its_invitation(site, visit):
    host, guest, phone = (visit(site, fresh=True) for _ in range(3))
    host.open()(f"[data-game={HALLOWEEN}] [data-key=set-up]").click()
    assert host.page.evaluate("isSecureContext") is False
    host.key("invite-others").click()
    link = host("table-invitation input").input_value()
    assert link == host.page.url
    host.button("Copy").click()
    expect(host.button("Copied")).to_be_visible()
    guest.page.goto(link)
    join(guest, "Ben")
    host.add_bot()
    expect(host("player-list .seated")).to_have_count(3)
    host.key("start").click()

    guest("halloween-board").wait_for()
    guest.press("person")
    guest.at_seat("Ben", "hand_over")
    handover = guest("dialog").last.locator("input").input_value()
    phone.page.goto(handover)
    play_together(host, phone)
    phone.press("replay")
    expect(phone(".open-hand")).to_have_count(3)

    log = site.log.read_text()
    assert "/claim" in log
    assert handover.partition("#seat=")[2] not in log
    assert all(line.split()[6].startswith("/crocs/") for line in log.splitlines())
