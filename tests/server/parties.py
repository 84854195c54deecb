"""Tables with a device for each player."""

from tests.support.server import OPEN, here

HALLOWEEN = "halloween-crocs"
KROKO = "kroko-loko"
# Sixty cards keep a game going for longer than any test that needs it to.
LONG_KROKO = {"land": 20, "water": 20, "air": 20}


def party(server, players=2, game=HALLOWEEN, **more):
    """The table, already in play, and its devices in seat order. The first is the host."""
    devices = [server.device() for _ in range(players)]
    table = devices[0].create(game, [here("Host"), *[OPEN] * (players - 1)], **more)
    for number, device in enumerate(devices[1:], 1):
        device.do(table, "join", name=f"Guest {number}")
    if more.get("start") == "host":
        devices[0].do(table, "start")
    return devices[0].look(table), devices


def step(table, devices):
    """Whoever must act makes a move."""
    now = devices[0].look(table)
    mover = devices[now["actor"]]
    return mover.move(mover.look(table))


def finish(table, devices):
    while (table := step(table, devices))["status"] != "over":
        pass
    return table


def names(table):
    return [seat["name"] for seat in table["seats"]]
