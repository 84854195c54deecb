"""A person at a browser, who plays only by what is on the screen."""

import json
import random
import shutil

SIZES = {
    "phone": (360, 740),
    "sideways": (740, 360),
    "tablet": (1024, 768),
    "desktop": (1920, 1080),
}

KROKO_MOVES = "kroko-board [data-move]:not([aria-disabled=true])"
RESULT = ".result"
# In the order in which a player would attend to them.
HALLOWEEN_STEPS = [
    "dialog[open] :is([data-answer=yes], .fan button)",
    "dialog.gain[open] .primary",
    "halloween-seats .target",
    ".prompt :is(.loot, .actions .button:not([data-key=cancel]))",
    "halloween-hand[data-asking=true] button:not(.idle)",
    "halloween-hand[data-asking=true] button",
]


def launch(playwright):
    """The Chromium on PATH if there is one, and otherwise Playwright's own."""
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    return playwright.chromium.launch(executable_path=found)


class Visitor:
    def __init__(self, browser, url, size="tablet", pace=0.01, preferences=None, **context):
        width, height = SIZES[size]
        self.url = url
        self.rng = random.Random(1)
        self.context = browser.new_context(viewport={"width": width, "height": height}, **context)
        stored = json.dumps(json.dumps({"pace": pace, **(preferences or {})}))
        self.context.add_init_script(f"try {{ localStorage.crocgames ??= {stored} }} catch {{}}")
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        self.errors = []
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def __call__(self, selector):
        return self.page.locator(selector)

    def key(self, name):
        return self(f"[data-key='{name}']")

    def open(self, path=""):
        self.page.goto(f"{self.url}/{path}")
        self("main h1").wait_for(state="attached")
        return self

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})

    def sit_down(self, game, seats, **more):
        """Opens a table as set-up would, with bots that do not wait."""
        body = {"game": game, "seats": seats, "pace": 0, **more}
        answer = self.context.request.post(f"{self.url}/api/tables", data=body)
        assert answer.status == 201, answer.text()
        return self.open(f"t/{answer.json()['id']}")

    def table(self):
        table_id = self.page.url.split("/t/")[1].split("/")[0]
        return self.context.request.get(f"{self.url}/api/tables/{table_id}").json()

    def next_step(self):
        """Waits for something to tap, and returns it; None once the result is shown."""
        steps = [RESULT, KROKO_MOVES, *HALLOWEEN_STEPS]
        found = self.page.wait_for_function(
            "steps => steps.find((step) => document.querySelector(step))", arg=steps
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
