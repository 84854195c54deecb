"""The loop for Windows, on real sockets, with a select() that has the limits of the one there."""

import asyncio
import resource
import select
import selectors

import pytest

from crocgames.server import windows_loop

CONNECTIONS = 1100


def windows_select(_, readers, writers, __, timeout):
    if max(len(readers), len(writers)) > 512:
        raise ValueError("too many file descriptors in select()")
    if not readers and not writers:
        raise OSError(10022, "An invalid argument was supplied")
    # Linux's own select() cannot take numbers as high as these.
    poll, reading, writing = select.poll(), {*readers}, {*writers}
    for each in reading | writing:
        poll.register(each, select.POLLIN * (each in reading) | select.POLLOUT * (each in writing))
    ready = poll.poll(None if timeout is None else timeout * 1000)
    return (
        [each for each, event in ready if each in reading and event & ~select.POLLOUT],
        [each for each, event in ready if each in writing and event & ~select.POLLIN],
        [],
    )


@pytest.fixture(autouse=True)
def as_on_windows(monkeypatch):
    monkeypatch.setattr(selectors.SelectSelector, "_select", windows_select)
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 3 * CONNECTIONS), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


class Echo(asyncio.Protocol):
    def connection_made(self, transport):
        self.data_received = transport.write


def test_a_thousand_connections_are_all_served():
    async def echoes():
        listening = asyncio.get_running_loop().create_server(Echo, "127.0.0.1", backlog=CONNECTIONS)
        async with await listening as server, asyncio.timeout(60):
            address = server.sockets[0].getsockname()
            opening = (asyncio.open_connection(*address) for _ in range(CONNECTIONS))
            lines = await asyncio.gather(*opening)
            for number, (_, writer) in enumerate(lines):
                writer.write(b"%d\n" % number)
            heard = [int(await reader.readline()) for reader, _ in lines]
            for _, writer in lines:
                writer.close()
            await asyncio.gather(*(writer.wait_closed() for _, writer in lines))
        return heard

    with asyncio.Runner(loop_factory=windows_loop.new_event_loop) as runner:
        assert runner.run(echoes()) == [*range(CONNECTIONS)]
