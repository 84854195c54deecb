"""A visitor to the app. With no server to ask, what goes on behind the page goes through it."""

import contextlib

from tests.browser.support.reused_page import RESET, ReusedVisitor
from tests.browser.support.visitor import QUICK_PACE, Visitor, stored_preferences
from tests.support.seeds import seeded
from tests.support.server import eventually

ASK = """async ([method, ...values]) => {
    const { load } = await import(new URL("web/client.js", document.baseURI));
    const { api } = await load("transports/api.js");
    return api[method](...values);
}"""


class AppVisitor(Visitor):
    def __init__(self, browser, url, **details):
        super().__init__(browser, f"{url}/#", **details)
        self.root = f"{url}/"

    def open(self, path=""):
        address = f"{self.url}/{path}" if path else self.root
        # Only the part after the # would change, and that loads nothing.
        if self.page.url.startswith(self.root):
            self.page.evaluate("(address) => history.pushState(null, '', address)", address)
            self.page.reload()
        else:
            self.page.goto(address)
        return self.drawn()

    def reload(self):
        self.page.reload()
        return self.drawn()

    def python(self):
        """Its worker. Playwright hears of one only while it is asked something."""
        return eventually(lambda: self.page.evaluate("1") and self.page.workers)[-1]

    def ask(self, method, *values):
        if not self.page.url.startswith(self.root):
            self.open()
        return self.page.evaluate(ASK, [method, *values])

    def post(self, path, **body):
        if path == "tables":
            return self.ask("create", body)
        _, table_id, action = path.split("/")
        return self.ask("act", table_id, action, body)

    def table(self, table_id=None):
        return self.ask("look", table_id or self.page.url.split("/t/")[1].split("/")[0])

    def record(self):
        return self.ask("record", self.table()["id"])

    def unfinished(self):
        return self.ask("unfinished")

    def device(self):
        return contextlib.nullcontext(AppDevice(self))


class AppDevice:
    def __init__(self, visitor):
        self.move = visitor.move
        self.look = lambda table: visitor.table(table["id"])
        self.do = lambda table, action, **body: visitor.ask("act", table["id"], action, body)


class ReusedAppVisitor(ReusedVisitor, AppVisitor):
    def begin(self, size="tablet", pace=QUICK_PACE, preferences=None):
        self.pace, self.rng = pace, seeded(1)
        self.resize(size)
        for table in self.unfinished():
            self.post(f"tables/{table['id']}/leave")
        self.page.evaluate(RESET, stored_preferences(pace, preferences))
        self.is_waiting = True
        return self
