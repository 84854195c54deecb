"""What stands in for a server when the tests of several devices run at a party.

Each visitor has a browser context of her own, and whoever opens a table hosts it.
"""

import contextlib
import shutil

from tests.browser.party.support.devices import (
    URL,
    PartyDevice,
    PartyVisitor,
    Phone,
    publish_for_tests,
    release_of,
)
from tests.browser.party.support.network import Internet
from tests.browser.support.static_host import SEEDED
from tests.support.seeds import announced

# Lets a test move the host's clock on, and decide its chance.
HOOKS = """
    pyodide.globals.set("host", host);
    self.python = (code) => pyodide.runPython(code);
    host.run();"""
SKIP = "host._service._clock._awake += %s"
SCRIPT = """
script = [move.strip() for move in %r.split(",") if move.strip()]
chance = host._service._chance
chance.outcome = lambda state: script.pop(0) if script else state.random_move(chance._rng)"""


class PartyHome(contextlib.ExitStack):
    url = URL

    def __init__(self, playwright, folder):
        super().__init__()
        release = shutil.copytree(release_of(), folder / "release")
        worker = release / "python/worker.js"
        source = worker.read_text("utf-8")
        assert "host.run();" in source
        worker.write_text(SEEDED % announced(1) + source.replace("host.run();", HOOKS), "utf-8")
        internet = self.enter_context(Internet())
        internet.start_relays()
        app = publish_for_tests(folder / "app", release, stun="none")
        self._browser = Phone(internet, app).launch(playwright)
        self._visitors, self._script = [], ""

    def visitor(self, **details):
        visitor = PartyVisitor(self._browser, **{"service_workers": "block", **details})
        visitor.before_hosting = lambda: self._script and self._run(visitor, SCRIPT % self._script)
        self._visitors.append(visitor)
        return visitor

    def device(self):
        return PartyDevice(self.visitor())

    def skip(self, seconds):
        for visitor in self._visitors:
            if visitor.is_hosting:
                self._run(visitor, SKIP % seconds)

    def script(self, moves):
        """For the tables that are opened from now on."""
        self._script += f",{moves}"

    def _run(self, host, code):
        host.unfinished()  # It is answered once Python has started.
        host.page.workers[-1].evaluate("(code) => void python(code)", code)

    @contextlib.contextmanager
    def lent(self):
        try:
            yield self
        finally:
            self._script = ""
            while self._visitors:
                self._visitors.pop().context.close()
