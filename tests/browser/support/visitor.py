"""A person at a browser, who plays only by what is on the screen."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import Error

from crocgames.server import languages
from tests.browser.support.watcher import Watcher
from tests.support.seeds import seeded
from tests.support.server import Device

KROKO, HALLOWEEN = GAMES = ("kroko-loko", "halloween-crocs")
LANGUAGES = tuple(languages.tags())
SIZES = {
    "phone": (360, 740),
    "sideways": (740, 360),
    "tablet": (1024, 768),
    "desktop": (1920, 1080),
}
QUICK_PACE = 0.01
LAYOUT = Path(__file__).with_name("layout.js").read_text("utf-8")

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chromium is told that this name means loopback. Unlike localhost, it is no secure context.
LOCAL_NAME = "crocs.lan"
# Each window would spend seconds on an address bar that nobody sees. The flag replaces Playwright's
# own list, so the part of that which keeps the browser off the network is repeated.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,AimEnabled,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PreconnectToSearch,LensOverlay,PaintHolding,DestroyProfileOnBrowserClose"
)

# The screen is there in its own typeface, and a table is connected. The first look never counts:
# each later one is in a frame, which gives the style sheets the sizes that the client measures.
DRAWN = """(looks) => looks.count++ > 0
    && document.querySelector("main h1")
    && document.fonts.status === "loaded"
    && !document.querySelector("table-screen:not([data-online=true])")"""

KROKO_MOVES = "kroko-board [data-move]:not([aria-disabled=true])"
RESULT = ".result"
# In the order in which a player would attend to them.
HALLOWEEN_STEPS = [
    "dialog[open] :is([data-answer=yes], .fan button)",
    "dialog.gain[open] .primary",
    ".aiming .target",
    ".prompt :is(.loot, .actions .button:not([data-key=cancel]))",
    "halloween-hand[data-asking=true] button:not(.discard-only)",
    "halloween-hand[data-asking=true] button",
]
STEPS = [RESULT, KROKO_MOVES, *HALLOWEEN_STEPS]


def chromium_path(playwright):
    """The Chromium or Chrome on PATH if there is one, and otherwise Playwright's own."""
    return next(filter(None, map(shutil.which, PROGRAMS)), playwright.chromium.executable_path)


def launch(playwright):
    """It finds no other host, so no tap can open a party: that takes an answer from a relay."""
    rules = f"MAP {LOCAL_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    flags = [f"--host-resolver-rules={rules}", f"--disable-features={UNWANTED}"]
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=flags)


def stored_preferences(pace, preferences=None):
    """A visitor has seen the tutorials, unless a test says otherwise."""
    return {"pace": pace, "tutorialsSeen": list(GAMES), **(preferences or {})}


def move_or_look(device, table, move):
    """An open page, or the turn clock, may be quicker to make the move."""
    try:
        return device.move(table, move)
    except (AssertionError, Error) as refusal:
        if "The table is at version" not in str(refusal):
            raise
        return device.look(table)


class Visitor:
    def __init__(self, browser, url, size="tablet", pace=QUICK_PACE, preferences=None, **context):
        width, height = SIZES[size]
        self.url, self.root = url, f"{url}/"
        self.pace = pace
        self.rng = seeded(1)
        self.context = browser.new_context(viewport={"width": width, "height": height}, **context)
        stored = json.dumps(json.dumps(stored_preferences(pace, preferences)))
        self.context.add_init_script(f"try {{ localStorage.crocgames ??= {stored} }} catch {{}}")
        self.errors = []
        self.new_page()

    def new_page(self):
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def __call__(self, selector):
        return self.page.locator(selector)

    def key(self, name):
        return self(f"[data-key='{name}']")

    def press(self, name):
        """By keyboard, which also passes the grown-ups' gate."""
        self(f"[data-key='{name}']:enabled").press("Enter")

    def open(self, path=""):
        self.page.goto(f"{self.url}/{path}")
        return self.drawn()

    def drawn(self):
        self.page.wait_for_function(DRAWN, arg={"count": 0})
        return self

    def reload(self):
        return self.open(self.page.url.removeprefix(f"{self.url}/"))

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})

    def post(self, path, **body):
        answer = self.context.request.post(f"{self.url}/api/{path}", data=body)
        assert answer.ok, answer.text()
        return answer.json()

    def sit_down(self, game, seats, when=None, **more):
        """Opens a table as set-up would. With `when`, it is first played on until that holds."""
        table = self.post("tables", **{"game": game, "seats": seats, "pace": self.pace, **more})
        if when:
            self.advance(when, table)
        return self.open(f"t/{table['id']}")

    def open_seat(self, seat):
        """In set-up or a list of players, by its place from 0 or by the name on its card."""
        if isinstance(seat, int):
            return self.press(f"seat-{seat}")
        name = self.page.get_by_text(seat, exact=True)
        return self("seating-table button").filter(has=name).last.press("Enter")

    def at_seat(self, seat, *keys, name=None):
        """Opens a seat, types a name, and presses keys. The last of them must close its dialog."""
        self.open_seat(seat)
        if name is not None:
            self(".seat-dialog input[type=text]").fill(name)
        for key in keys:
            self(f"dialog[open] [data-key='{key}']").press("Space")

    def name_seat(self, seat, name):
        self.at_seat(seat, "done", name=name)

    def add_person(self, name=""):
        """Someone new, in set-up."""
        self.press("seat-free")
        self.press("add-person")
        self(".seat-dialog input[type=text]").fill(name)
        self.press("done")

    def add_bot(self, level="medium"):
        self.press("seat-free")
        self.press(f"level-{level}")

    def agree_to_invite(self):
        """A server asks nothing before it opens a waiting room."""

    def table(self, table_id=None):
        table_id = table_id or self.page.url.split("/t/")[1].split("/")[0]
        return self.context.request.get(f"{self.url}/api/tables/{table_id}").json()

    def record(self):
        return self.context.request.get(f"{self.url}/api/tables/{self.table()['id']}/record").json()

    def unfinished(self):
        return self.context.request.get(f"{self.url}/api/tables").json()

    def move(self, table, move):
        return self.post(f"tables/{table['id']}/moves", version=table["version"], move=move)

    def advance(self, when, table=None, choose=None):
        """Plays behind the page's back, game after game, until chance brings a situation about."""
        table = table or self.table()
        with self.device() as device:
            for _ in range(20_000):
                if (table["moves"] or table["status"] == "over") and when(table):
                    return table
                if table["status"] == "over":
                    table = device.do(table, "next", version=table["version"])
                elif table["moves"]:
                    table = move_or_look(device, table, (choose or self.rng.choice)(table["moves"]))
                else:
                    table = device.look(table)
        raise AssertionError("the situation never came about")

    def device(self):
        """An HTTP client with this browser's cookie. It is far quicker than Playwright's own."""
        device = Device(self.url)
        device.cookies.update({each["name"]: each["value"] for each in self.context.cookies()})
        return device

    def next_step(self):
        """Waits for something to tap, and returns it; None once the result is shown."""
        found = self.page.wait_for_function(
            "steps => steps.find((step) => document.querySelector(step))", arg=STEPS
        ).json_value()
        if found == RESULT:
            return None
        choices = self(found)
        return choices.nth(self.rng.randrange(max(choices.count(), 1)))

    def play(self, until=lambda: False, tap=lambda step: step.click()):
        """Plays on to the result, or until the condition holds, and says if it held."""
        while (step := self.next_step()) is not None:
            if until():
                return True
            tap(step)
        return False

    def sees(self, selector):
        return self(selector).count() > 0

    def stop_clock(self):
        """An installed one, a second from now. On a busy machine that moment may have passed."""
        try:
            self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)
        except Error as error:
            if "to the past" not in error.message:
                raise
            self.stop_clock()

    def watch(self, selector):
        return Watcher(self.page, selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, name):
        return self(f"halloween-hand [data-key={name}]")

    def seat(self, number):
        return self(f".seat[data-seat='{number}']")

    def log(self):
        """The lines of Halloween Crocs' log, the latest first."""
        self.press("log")
        lines = self(".log-list li").all_text_contents()
        self.page.keyboard.press("Escape")
        return lines

    def take_device(self):
        """Lifts the screen that hides a hand, and returns the table as it then stands."""
        self.key("show-hand").click()
        return self.table()

    def forgive(self, *expected):
        """Browsers log each failed request, also one that a test brings about on purpose."""
        self.errors[:] = [e for e in self.errors if not any(part in e for part in expected)]
