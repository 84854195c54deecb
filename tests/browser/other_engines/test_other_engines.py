"""A whole game of each in Firefox and in WebKit, on the served page and in the app.

Screenshots are left in pytest's temporary folder, or under `--basetemp`.
"""

import contextlib
import json
import time
from functools import partial
from pathlib import Path

import pytest

from tests.browser.other_engines.engines import Firefox, WebKit
from tests.browser.support.static_host import StaticHost
from tests.browser.support.visitor import (
    GAMES,
    HALLOWEEN,
    KROKO,
    RESULT,
    SIZES,
    STEPS,
    stored_preferences,
)
from tests.support.seeds import seeded
from tests.support.server import eventually

# WebKit takes its language from the machine, and one that we lack brings up the choice.
PREFERENCES = stored_preferences(0.01, {"language": "en"})
SET_PREFERENCES = f"localStorage.crocgames = {json.dumps(json.dumps(PREFERENCES))}"

LAYOUT = (Path(__file__).parents[1] / "support/layout.js").read_text().rstrip("; \n")
# With what shows that each is drawn.
PAGES = {
    KROKO: {
        "history": ".past-game",
        f"album/{KROKO}": ".album-page",
        f"die/{KROKO}": "kroko-die-page",
        f"print/{KROKO}": ".paper",
    },
    HALLOWEEN: {
        f"rules/{HALLOWEEN}": ".how-to-play",
        f"ladder/{HALLOWEEN}": ".rung",
        f"puzzle/{HALLOWEEN}": ".puzzle-strip",
        f"scores/{HALLOWEEN}": ".pad",
    },
}
WATCH_FOR_ERRORS = """(() => {
    window.errors = [];
    console.error = (...words) => errors.push(words.join(" "));
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(type, (e) => errors.push(`${type}: ${e.message ?? e.reason ?? ""}`), true);
    }
})()"""
# The first selector that matches anything, and the middle of each thing that it matches.
FIND = """((selectors) => {
    if (document.querySelector(".just-arrived, .just-moved")) return null;
    const found = selectors.find((selector) => document.querySelector(selector));
    return found && [found, [...document.querySelectorAll(found)]
        .map((element) => element.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])];
})"""


@pytest.fixture(scope="module", params=[Firefox, WebKit], ids=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield request.param(tmp_path_factory.mktemp("profile"), stack)


def found_in(engine, *selectors):
    return eventually(lambda: engine.evaluate(f"{FIND}({json.dumps(selectors)})"), 120)


def click_in(engine, selector):
    engine.click(*found_in(engine, selector)[1][0])


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_by_clicks_from_the_home_page(engine, server, game, tmp_path):
    print(type(engine).__name__, engine.version)
    rng = seeded(1)
    faults = []

    find, click = partial(found_in, engine), partial(click_in, engine)

    def inspect(name):
        for size in ("phone", "sideways", "tablet"):
            engine.resize(*SIZES[size])
            time.sleep(0.3)  # WebKit paints a while after it has laid out.
            (tmp_path / f"{name}-{size}.png").write_bytes(engine.screenshot())
            faults.extend(f"{name}, {size}: {fault}" for fault in engine.evaluate(LAYOUT))

    engine.go(server.url)
    engine.evaluate(SET_PREFERENCES)
    engine.go(server.url)
    engine.evaluate(WATCH_FOR_ERRORS)
    find(".cover")
    inspect("home")
    click(f"[data-game={game}] [data-key=set-up]")
    find("setup-screen")
    inspect("set-up")
    for key in ["preset-0"] if game == KROKO else ["seat-free", "add-person", "done"]:
        click(f"[data-key={key}]")
    click("[data-key=start]")
    for step in range(2000):
        if step in (0, 5, 10) and find(*STEPS)[0] != RESULT:
            inspect(f"step-{step}")
        selector, places = find(*STEPS)
        if selector == RESULT:
            break
        engine.click(*rng.choice(places))
    eventually(lambda: "win" in engine.evaluate("document.querySelector('.result h2').textContent"))
    inspect("result")
    for path, drawn in PAGES[game].items():
        engine.evaluate(f"void import('/web/widgets/router.js').then(({{ go }}) => go('{path}'))")
        find(drawn)
        inspect(path.partition("/")[0])
    assert engine.evaluate("errors") == []
    assert not faults, "\n".join(faults)


def test_the_app_plays_a_game_of_each_through_a_reload_with_its_host_stopped(engine, tmp_path):
    rng = seeded(1)

    def reload():
        engine.evaluate("(window.isOld = true) && void setTimeout(() => location.reload())")
        eventually(lambda: is_new(engine))

    engine.resize(*SIZES["tablet"])
    with StaticHost() as host:
        engine.go(f"{host.url}/")
        found_in(engine, "about-the-app[data-state=ready]")
        (tmp_path / "ready.png").write_bytes(engine.screenshot())
        engine.evaluate(SET_PREFERENCES)
    for game in GAMES:
        reload()
        click_in(engine, f"[data-game={game}] [data-key=play-bot]")
        for step in range(2000):
            selector, places = found_in(engine, *STEPS)
            if selector == RESULT:
                break
            if step == 4:
                reload()
                found_in(engine, *STEPS)
                (tmp_path / f"{game}.png").write_bytes(engine.screenshot())
            else:
                engine.click(*rng.choice(places))
        assert step > 4
        eventually(
            lambda: "win" in engine.evaluate("document.querySelector('.result h2').innerText")
        )
        engine.evaluate("location.hash = ''")
        found_in(engine, ".game-list")
    engine.evaluate("location.hash = '#/history'")
    assert len(found_in(engine, ".past-game")[1]) == len(GAMES)


def is_new(engine):
    """A browser that is in the middle of loading a page refuses to be asked."""
    with contextlib.suppress(AssertionError):
        return engine.evaluate("!window.isOld && document.readyState === 'complete'")
