"""A game between the host's own page and a guest at the stand-in tunnel, over TLS."""

import shutil
import subprocess

import pytest

from tests.browser.support.several_devices import join, play_together
from tests.browser.support.visitor import HALLOWEEN, PROGRAMS, UNWANTED, Visitor
from tests.support.cloudflared_stand_in import NAME
from tests.support.server import OPEN, here
from tests.support.shared_server import LINK, ORIGIN, SharedServer


@pytest.fixture
def shared(tmp_path):
    (tmp_path / "programs").mkdir()
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={NAME}"]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True)
    (tmp_path / "programs" / "tls.pem").write_text(key.read_text() + certificate.read_text())
    with SharedServer(tmp_path) as server:
        server.wait_for_link()
        yield server


@pytest.fixture
def far_browser(browser, shared):
    """To it the link's name means the stand-in, and no other name means anything."""
    names = f"MAP {NAME} 127.0.0.1:{shared.tunnel.port}, MAP * ~NOTFOUND"
    flags = [
        f"--host-resolver-rules={names}",
        "--no-proxy-server",
        f"--disable-features={UNWANTED}",
    ]
    found = next(filter(None, map(shutil.which, PROGRAMS)), None)
    chromium = browser.browser_type.launch(executable_path=found, args=flags)
    yield chromium
    chromium.close()


def test_a_guest_follows_the_waiting_rooms_link_and_plays(shared, far_browser, visit):
    host = visit(shared, fresh=True)
    host.sit_down(HALLOWEEN, [here("Ann"), OPEN], start="host")
    link = host("table-invitation input").input_value()
    assert link == f"{LINK}t/{host.table()['id']}"

    guest = Visitor(far_browser, ORIGIN, size="phone", locale="en-GB", ignore_https_errors=True)
    frames = []
    guest.page.on("websocket", lambda line: line.on("framereceived", lambda f: frames.append(f)))
    guest.page.goto(link)
    join(guest, "Ben")
    host.key("start").click()
    guest("halloween-board").wait_for()
    play_together(host, guest)
    assert frames
    assert [cookie["secure"] for cookie in guest.context.cookies()] == [True]
    assert guest.errors == []
