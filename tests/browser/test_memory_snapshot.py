"""The app's later starts, from a snapshot of Python's memory."""

import pytest

from tests.browser.support.situations import people
from tests.browser.support.static_host import StaticHost
from tests.browser.support.visitor import HALLOWEEN
from tests.support.server import eventually

pytestmark = pytest.mark.built_app

WATCH = """window.Worker = class extends Worker {
    constructor(...values) {
        super(...values);
        this.addEventListener("message", ({ data }) => {
            if (JSON.parse(data).ready) window.restored = JSON.parse(data).restored;
        });
    }
}"""
SCRIPT = {"Content-Type": "text/javascript"}
IS_STORED = "caches.match('/memory').then(Boolean)"
# With a checksum that fits, so that only Pyodide can find the fault, which is in its own header.
SPOIL = """async () => {
    const name = (await caches.keys()).find((each) => each.includes("memory"));
    const stored = await caches.match("/memory");
    const image = new Int32Array(await stored.arrayBuffer());
    image[4] = 0;
    image[0] = image.subarray(1).reduce(
        (sum, word) => Math.imul(sum ^ (sum >>> 15) ^ word, 0x21f0aaad), image.length);
    await (await caches.open(name)).put("/memory", new Response(image, stored));
}"""
FILL_STORAGE = """() => {
    IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError") };
}"""


@pytest.fixture
def visitor(visit):
    """Her first start is over. Her chance is not seeded, since that is what is in question."""
    with StaticHost() as host:
        # Downloading the whole release would only take time.
        host.answers = lambda path: path.endswith("service-worker.js") and (200, SCRIPT, b"")
        visitor = visit(host, fresh=True)
        visitor.context.add_init_script(WATCH)
        assert not starts_from_snapshot(visitor)
        eventually(lambda: visitor.page.evaluate(IS_STORED))
        yield visitor


def starts_from_snapshot(visitor):
    visitor.open().unfinished()
    return visitor.page.evaluate("window.restored")


def test_no_two_starts_share_a_table_id_or_a_deal_and_full_storage_takes_its_room_back(visitor):
    ids, deals = set(), set()
    for _ in range(2):
        assert starts_from_snapshot(visitor)
        # Eight hands are alike by chance less often than once in 10**30.
        table = visitor.post("tables", game=HALLOWEEN, seats=people(8))
        ids.add(table["id"])
        deals.add(str([view["hand"] for view in table["views"].values()]))
    assert (len(ids), len(deals)) == (2, 2)
    visitor.python().evaluate(FILL_STORAGE)
    visitor.post("tables", game=HALLOWEEN, seats=people(2))
    eventually(lambda: not visitor.page.evaluate(IS_STORED))


def test_a_snapshot_that_pyodide_refuses_is_replaced(visitor):
    visitor.page.evaluate(SPOIL)
    assert not starts_from_snapshot(visitor)
    eventually(lambda: visitor.page.evaluate(IS_STORED))
    assert starts_from_snapshot(visitor)
