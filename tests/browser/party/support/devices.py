"""A phone: a browser in a network namespace of its own, with the app on that one's loopback."""

import contextlib
import shlex
import subprocess
import sys

import psutil

from scripts.app import party
from scripts.app.build import SOURCE, publish
from tests.browser.party.support.network import RELAYS, STUN, Namespace
from tests.browser.support.app_visitor import AppDevice, AppVisitor
from tests.browser.support.reused_page import GO
from tests.browser.support.static_host import APP, module_at
from tests.browser.support.visitor import UNWANTED, chromium_path
from tests.support.server import eventually

PORT = 8000
URL = f"http://127.0.0.1:{PORT}"
OPEN_PARTY = """async (body) => {
    const host = await import(new URL("web/transports/party/host.js", document.baseURI));
    return host.openParty(body);
}"""
# Notes each WebRTC connection and each word to or from a relay, for a test to look at.
WATCH = """
    window.connections = [];
    window.relayed = [];
    window.RTCPeerConnection &&= class extends RTCPeerConnection {
        constructor(...values) { super(...values); connections.push(this); }
    };
    window.WebSocket = class extends WebSocket {
        constructor(...values) {
            super(...values);
            this.addEventListener("message", ({ data }) => relayed.push(data));
        }
        send(data) { relayed.push(data); super.send(data); }
    };"""
DIRECT_PATHS = "connections.filter((each) => each.connectionState === 'connected').length"


def release_of(app=APP):
    assert (app / "index.html").exists(), "Run `make app` first."
    return next(app.glob("*/games.json")).parent


def publish_for_tests(target, release=None, **hosts):
    """The built app, with the test's own relays and STUN server in place of the public ones."""
    chosen = party.read_hosts(**{"relays": RELAYS, "stun": STUN} | hosts)
    publish(release or release_of(), target, hosts=chosen)
    web = release_of(target) / "web"
    for source in (SOURCE / "web").glob("*/**/*.js"):
        path = source.relative_to(SOURCE / "web")
        if not (web / path).exists():
            (web / path).parent.mkdir(parents=True, exist_ok=True)
            (web / path).write_text(module_at(path.as_posix()))
    return target


class Phone(Namespace):
    def __init__(self, network, app):
        super().__init__(network)
        self.folder = app.parent
        network.plug_in(self)
        serve = ["-m", "http.server", "--bind=127.0.0.1", f"--directory={app}", PORT]
        self.start(sys.executable, *serve, stderr=subprocess.DEVNULL)
        self.wait_for_port(PORT)

    def wrapped(self, program):
        """A script that runs the program in this namespace."""
        script = self.folder / f"browser-{self.pid}"
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self.enter, program])} "$@"\n')
        script.chmod(0o755)
        return script

    def launch(self, playwright):
        path, flags = self.wrapped(chromium_path(playwright)), [f"--disable-features={UNWANTED}"]
        return self.enter_context(playwright.chromium.launch(executable_path=path, args=flags))


class PartyVisitor(AppVisitor):
    """Each table that she opens is a party's."""

    def __init__(self, browser, **details):
        super().__init__(browser, URL, **details)
        self.browser = browser
        self.context.add_init_script(WATCH)
        self.is_hosting = False
        self.before_hosting = lambda: None

    def open(self, path=""):
        """A host goes by her page's own links, since a load starts Python again."""
        is_elsewhere = self.page.url.startswith(self.root) and self.page.url != f"{self.url}/{path}"
        if not (self.is_hosting and is_elsewhere and "#" not in path):
            return super().open(path)
        self.page.evaluate(GO, path)
        return self.drawn()

    def post(self, path, **body):
        if path != "tables":
            return super().post(path, **body)
        if not self.page.url.startswith(self.root):
            self.open()
        self.is_hosting = True
        self.before_hosting()
        return self.page.evaluate(OPEN_PARTY, body)

    def ask(self, method, *values):
        """From a page with no screen of a game on it, where a guest does not start Python."""
        if not self.page.url.startswith(self.root) and values:
            self.page.goto(f"{self.url}/t/{values[0]}/no/screen")
            self.drawn()
        return super().ask(method, *values)

    def agree_to_invite(self):
        self.press("open-party")

    def device(self):
        return contextlib.nullcontext(PartyDevice(self))

    def wait_for_version(self, version):
        """Until the screen shows it, which it can only have from its line."""
        shows = "(version) => document.querySelector('table-screen')?.shown().version >= version"
        self.page.wait_for_function(shows, arg=version)

    def direct_paths(self):
        return self.page.evaluate(DIRECT_PATHS)

    def wait_for_direct_paths(self, count=1):
        eventually(lambda: self.page.wait_for_timeout(50) or self.direct_paths() >= count)

    def processes(self, kind=None):
        session = self.browser.new_browser_cdp_session()
        listed = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return [psutil.Process(each["id"]) for each in listed if kind in (None, each["type"])]

    def kill_tab(self):
        """As a phone that is short of memory does: the page gets no word of it."""
        address = self.page.url
        with self.page.expect_event("crash"):
            for process in self.processes("renderer"):
                process.kill()
        self.page.close()
        self.new_page()
        return address

    @contextlib.contextmanager
    def locked(self):
        """As a locked phone's browser: stopped, with its connections left hanging."""
        processes = self.processes()
        for process in processes:
            process.suspend()
        try:
            yield
        finally:
            for process in processes:
                process.resume()


class PartyDevice(AppDevice):
    def __init__(self, visitor):
        super().__init__(visitor)
        self.create = lambda game, seats, **more: visitor.post(
            "tables", **{"game": game, "seats": seats, "pace": 0, **more}
        )
