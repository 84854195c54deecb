"""One table's thinking cannot hold up another's, and what nobody waits for is dropped."""

import asyncio
import contextlib
import json
import signal
import socket
import threading

import psutil
import pytest

from crocgames.analysis import hints
from crocgames.server import reviewer
from crocgames.server.fair_queue import FairQueue
from tests.engine.script import kroko
from tests.server.parties import HALLOWEEN
from tests.support.clock import settle
from tests.support.processes import has_ended
from tests.support.server import eventually, here, ok


@pytest.mark.anyio
async def test_an_owner_with_one_job_goes_before_another_owners_backlog():
    queue, order, gate = FairQueue(1), [], threading.Event()
    jobs = [asyncio.create_task(queue.run("busy", gate.wait))]
    for owner in ["busy"] * 3 + ["gone", "quiet"]:
        jobs.append(asyncio.create_task(queue.run(owner, lambda o=owner: order.append(o))))
    await settle()
    jobs.pop(-2).cancel()
    await settle()
    gate.set()
    await asyncio.gather(*jobs)
    assert order == ["quiet", "busy", "busy", "busy"]


@contextlib.contextmanager
def asking(server, device, method, path, body=b""):
    """A request whose answer is never read."""
    cookies = "; ".join(f"{name}={value}" for name, value in device.cookies.items())
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\n"
        line.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        yield


def test_thirty_requests_for_one_hint_are_one_search(server, monkeypatch):
    device, searches, gate = server.device(), [], threading.Event()

    def advise(seen):
        searches.append(seen)
        gate.wait(30)
        return str(seen.moves[0]), "only"

    monkeypatch.setattr(hints, "advise", advise)
    greedy, other = (device.create(HALLOWEEN, [here(), here()]) for _ in range(2))
    with contextlib.ExitStack() as requests:
        for _ in range(30):
            requests.enter_context(
                asking(server, device, "GET", f"/api/tables/{greedy['id']}/hint")
            )
        eventually(lambda: searches)
        device.look(greedy)
        gate.set()
        ok(device.get(f"/api/tables/{other['id']}/hint"))
    assert len(searches) == 2


def reviewers_of(server):
    return [child for child in server.children() if reviewer.__name__ in child.cmdline()]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["callers leave", "SIGINT", "SIGHUP", "SIGKILL"])
def test_charts_that_nobody_will_get_are_dropped(own_server, ending):
    device, process = own_server.device(), psutil.Process(own_server.process.pid)
    with contextlib.ExitStack() as requests:
        for turns in range(1, 6):
            record = json.dumps(kroko("roll, die toothache," * turns).record()).encode()
            requests.enter_context(asking(own_server, device, "POST", "/api/review", record))
        (worker,) = eventually(lambda: reviewers_of(process))
        worker.suspend()  # So that it can only end by being killed.
        if ending != "callers leave":
            own_server.process.send_signal(getattr(signal, ending))
            own_server.process.wait(30)
    eventually(lambda: has_ended(worker))
    if ending == "callers leave":
        eventually(lambda: not process.children())
        assert ok(device.post("/api/review", json=kroko("", land=1, water=1, air=1).record()))
