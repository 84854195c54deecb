"""A party beside the server, in network namespaces: joining, a move's delay, and the host's return.

Run it from the repository's root, after `make app`: python -m benchmarks.party
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from tests.browser.party.support.devices import PartyVisitor, Phone, publish_for_tests
from tests.browser.party.support.network import SERVERS, Internet
from tests.browser.support.visitor import HALLOWEEN, Visitor

MOVES = 30
# A quick table's pace. Faster than this, moves wait for the relays' allowances and share events.
SECONDS_A_MOVE = 1.0
# Follows a table with no screen, since sixteen boards would only measure this machine's drawing.
FOLLOW = """async (id) => {
    const load = (name) => import(new URL(`web/${name}.js`, document.baseURI));
    await (await load("widgets/router")).go("no/screen/here");
    const { Connection } = await load("transports/connection");
    window.now = () => performance.timeOrigin + performance.now();
    window.arrivals = {};
    const snapshot = (table) => {
        window.table = table;
        arrivals[table.version] ??= now();
    };
    window.connection = new Connection(id, false, { snapshot, status() {}, refused() {} });
}"""
MOVE = """() => {
    const sentAt = now();
    connection.send(table.version, table.moves[table.version % table.moves.length]);
    return [table.version + 1, sentAt];
}"""


def join(guest: Visitor, link: str, name: str) -> float:
    """From following the link, with nothing cached, to being listed at the table."""
    started = time.perf_counter()
    guest.page.goto(link)
    guest.key("name").fill(name)
    guest.key("join").press("Enter")
    guest("player-list").get_by_text(name, exact=True).wait_for()
    return time.perf_counter() - started


def delays(pages: list[Page]) -> list[float]:
    """From sending each move until the last device has it, in milliseconds."""
    sent = []
    while len(sent) < MOVES:
        actor = pages[0].evaluate("table.actor")
        if actor is None:
            break
        sent.append(pages[actor].evaluate(MOVE))
        time.sleep(SECONDS_A_MOVE)
        for page in pages:
            page.wait_for_function("(version) => version in arrivals", arg=sent[-1][0])
    arrivals = [page.evaluate("arrivals") for page in pages]
    return [max(each[str(version)] for each in arrivals) - at for version, at in sent]


def seconds_to_return(host: PartyVisitor, guest: Visitor) -> float:
    """From loading the killed tab again until a guest has a snapshot from it."""
    address = host.kill_tab()
    time.sleep(15)
    guest.page.evaluate("window.table = undefined")
    started = time.perf_counter()
    host.page.goto(address)
    guest.page.wait_for_function("() => window.table")
    return time.perf_counter() - started


def measure(way: str, hosts: Browser, guests: Browser, devices: int) -> None:
    def visitor(browser: Browser) -> Visitor:
        if way == "server":
            return Visitor(browser, f"http://{SERVERS}:8765", size="phone")
        return PartyVisitor(browser, size="phone", service_workers="block")

    everyone = [host := visitor(hosts), *(visitor(guests) for _ in range(devices - 1))]
    body = {"game": HALLOWEEN, "seats": [{"kind": "here"}], "start": "host", "pace": 0}
    ask = """async ([method, ...values]) =>
        (await import(new URL("web/transports/api.js", document.baseURI))).api[method](...values)"""
    host.open()
    table = (
        host.page.evaluate(ask, ["create", body])
        if way == "server"
        else host.post("tables", **body)
    )
    link = f"{host.url}/t/{table['id']}"
    host.page.evaluate(FOLLOW, table["id"])
    joins = []
    for number, guest in enumerate(everyone[1:]):
        joins.append(join(guest, link, f"Guest {number}"))
        guest.page.evaluate(FOLLOW, table["id"])
    host.page.evaluate(ask, ["act", table["id"], "start", {}])
    time.sleep(5)
    if isinstance(host, PartyVisitor):
        assert host.direct_paths() == (devices - 1 if way == "direct" else 0)
    waits = delays([each.page for each in everyone])
    line = f"{way:<8}{devices:>3} devices  join {statistics.median(joins):4.1f} s"
    line += f"  move: median {statistics.median(waits):4.0f} ms, slowest {max(waits):4.0f} ms"
    if isinstance(host, PartyVisitor):
        host.page.evaluate("(link) => history.replaceState(null, '', link)", link)
        line += f"  host's return {seconds_to_return(host, everyone[1]):4.1f} s"
    print(line, flush=True)
    for each in everyone:
        each.context.close()


def run(playwright: Playwright, internet: Internet, folder: Path) -> None:
    internet.start_relays()
    internet.start_coturn(folder)
    serve = f"serve --host {SERVERS} --no-browser --database sqlite:///{folder}/tables.db"
    internet.start(sys.executable, "-m", "crocgames", *serve.split())
    internet.wait_for_port(8765)
    app = publish_for_tests(folder / "app")
    networks = [internet.home(), internet.home(), internet.home(mobile=True)]
    hosts, nearby, mobile = (Phone(network, app).launch(playwright) for network in networks)
    for devices in (6, 16):
        for way, guests in [("server", nearby), ("direct", nearby), ("relayed", mobile)]:
            measure(way, hosts, guests, devices)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as started, Internet() as net:
        run(started, net, Path(scratch))
