"""A page that stays loaded from one test to the next, since a load takes as long as most tests.

Only a test's first `open` is spared, by going through the client's router. Each later one, and
each reload, is a real load. A test that watches the first load, or that leaves a script, a route,
a listener or a clock behind in its page, asks for `visit(fresh=True)`.
"""

from tests.browser.support.visitor import QUICK_PACE, Visitor, stored_preferences
from tests.support.seeds import seeded

GO = """async (path) => {
    await (await import(new URL("web/widgets/router.js", document.baseURI))).go(path);
}"""
SETTLE = """async () => {
    await (await import(new URL("web/play/keep-game.js", document.baseURI))).whenKept();
}"""
RESET = """async (changes) => {
    const load = (name) => import(new URL(`web/${name}.js`, document.baseURI));
    const [{ DEFAULTS, preferences, preferenceChanges }, text] = await Promise.all(
        ["storage/preferences", "text/text"].map(load),
    );
    Object.assign(preferences, DEFAULTS, changes);
    preferenceChanges.dispatchEvent(new Event("change"));
    const wished = preferences.language || navigator.language.split("-")[0];
    if (text.language() !== wished) await text.switchLanguage(preferences.language);
    await (await load("device/history-store")).deleteGames();
    // The last test's final tap must not hold a control of this one.
    const spots = (await load("input/tap-guard")).Spot.prototype;
    const [look, resetAt] = [(window.lookAtSpot ??= spots.look), performance.now()];
    spots.look = function (now) { return this.at < resetAt ? [] : look.call(this, now); };
    for (const watcher of window.watchers?.splice(0) ?? []) watcher.disconnect();
    localStorage.clear();
    localStorage.crocgames = JSON.stringify(changes);
    for (const id of ["toasts", "announcer"]) document.getElementById(id).replaceChildren();
    document.body.className = "";
    document.body.style.fontFamily = "";
}"""


class ReusedVisitor(Visitor):
    is_waiting = False

    def begin(self, size="tablet", pace=QUICK_PACE, preferences=None):
        """Becomes a device that the server has never seen."""
        self.pace, self.rng = pace, seeded(1)
        self.resize(size)
        self.context.clear_cookies()
        self.context.request.get(f"{self.url}/healthz")
        self.page.evaluate(RESET, stored_preferences(pace, preferences))
        self.is_waiting = True
        return self

    def open(self, path=""):
        was_waiting, self.is_waiting = self.is_waiting, False
        if not was_waiting or "#" in path:
            return super().open(path)
        self.page.evaluate(GO, path)
        return self.drawn()

    def end(self):
        """Leaves the table, and says if another test can have the page."""
        if self.page.is_closed() or not self.page.url.startswith(self.root):
            return False
        self.page.evaluate(GO, "nowhere")
        self.page.evaluate(SETTLE)
        # The client also holds in memory what it stores for a tab, where no reset reaches it.
        return self.page.evaluate("sessionStorage.length === 0") and not self.errors
