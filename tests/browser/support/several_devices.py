"""Several visitors at one table."""

import contextlib
import itertools

from tests.browser.support.visitor import RESULT, STEPS, move_or_look
from tests.support.local_server import PATIENCE
from tests.support.server import OPEN, eventually, here


def path_of(visitor):
    return visitor.page.url.removeprefix(f"{visitor.url}/")


def join(visitor, name):
    visitor.key("name").fill(name)
    visitor(".name-form button").click()
    visitor("player-list").get_by_text(name, exact=True).wait_for()


def pair(host, guest, game, **more):
    """Ann and Ben at a table that is in play, each on their own device."""
    table = host.post("tables", game=game, seats=[here("Ann"), OPEN], pace=host.pace, **more)
    guest.post(f"tables/{table['id']}/join", name="Ben")
    if more.get("start") == "host":
        host.post(f"tables/{table['id']}/start")
    return host.open(f"t/{table['id']}"), guest.open(f"t/{table['id']}")


def close_tab(visitor, server, *, seen_by):
    """And lets time pass until the others see that its player is away, and may be replaced."""
    visitor.page.goto("about:blank")

    def is_seen_to_be_away():
        server.skip(PATIENCE + 1)
        return seen_by.sees(".mark[data-status=away]")

    eventually(is_seen_to_be_away)


def finish_game(*visitors, absent=None):
    """Plays to the end behind the pages' backs, for a test that is about what comes after."""
    table, rng = visitors[0].table(), visitors[0].rng
    with contextlib.ExitStack() as stack:
        devices = [
            stack.enter_context(visitor.device()) for visitor in (*visitors, absent) if visitor
        ]
        for device in itertools.cycle(devices):
            table = device.look(table)
            while table["moves"]:
                table = move_or_look(device, table, rng.choice(table["moves"]))
            if table["status"] == "over":
                break
    for visitor in visitors:
        visitor(RESULT).wait_for()


def play_together(*visitors):
    """Each taps when there is something to tap, until all see the result."""
    anything = ", ".join(step for step in STEPS if step != RESULT)

    def next_player():
        if all(visitor.sees(RESULT) for visitor in visitors):
            return RESULT
        return next((visitor for visitor in visitors if visitor.sees(anything)), None)

    while (player := eventually(next_player)) != RESULT:
        player.next_step().click()
