"""Runs the server: takes the port, opens the database, and says where to play."""

import asyncio
import contextlib
import functools
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator

from aiohttp import web
from aiohttp.http import HttpProcessingError

from crocgames.server import cloudflared
from crocgames.server.app import create_app
from crocgames.server.greeting import greet
from crocgames.server.network import BACKLOG, CannotListen, Network
from crocgames.server.settings import Settings
from crocgames.server.sharing import sharing
from crocgames.server.system_random import BatchedSystemRandom
from crocgames.storage.database import UnusableDatabase, open_database
from crocgames.storage.sql_store import SqlStore
from crocgames.tables.api.limits import Limits
from crocgames.tables.interfaces.chance import Chance
from crocgames.tables.interfaces.clock import SystemClock
from crocgames.tables.interfaces.thinker import Thinker
from crocgames.tables.runtime.dependencies import Dependencies
from crocgames.tables.service import TableService

if sys.platform == "win32":
    from crocgames.server.windows_loop import new_event_loop
else:
    from uvloop import new_event_loop

# Other programs on this machine may have left large cookies, which all ports share.
MAX_HEADER = 32_768
MAX_HEADERS = 64
KEEP_ALIVE_SECONDS = 75
SHUTDOWN_SECONDS = 3
# The default of 700 makes the collector stop a busy server for hundreds of milliseconds.
GC_THRESHOLD = 50_000
# What keeps a server from starting, each with a message for its user.
CANNOT_SERVE = cloudflared.NotInstalled, CannotListen, UnusableDatabase


def run(settings: Settings, thinker: Thinker, open_browser: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("crocgames").setLevel(logging.INFO)
    program = cloudflared.find_program() if settings.share else None
    network = Network(settings)
    store = SqlStore(open_database(settings.database))
    dependencies = Dependencies(store, SystemClock(), Chance(BatchedSystemRandom()), thinker)

    @functools.cache  # Once only.
    def open_page() -> None:
        if open_browser:
            # The port is open already, so the page's request waits until the server takes it.
            threading.Thread(target=webbrowser.open, args=[network.local_url], daemon=True).start()

    greet(network)
    # A shared server's page waits for the link, so that its first invitation carries that.
    if not settings.share:
        open_page()
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)

    async def serve_until_stopped() -> None:
        stop = asyncio.Event()
        with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl-C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        tunnel = sharing(program, network, open_page) if program else contextlib.nullcontext()
        async with serving(settings, network, dependencies), tunnel:
            await stop.wait()

    with (
        contextlib.suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=new_event_loop) as loop,
    ):
        loop.run(serve_until_stopped())


@contextlib.asynccontextmanager
async def serving(
    settings: Settings, network: Network, dependencies: Dependencies
) -> AsyncIterator[None]:
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    service = TableService(
        dependencies,
        patience=settings.patience,
        keep_days=settings.keep_days,
        defaults=settings.defaults,
    )
    runner = web.AppRunner(
        create_app(service, network, Limits(settings.limits)),
        access_log=None,
        auto_decompress=False,
        keepalive_timeout=KEEP_ALIVE_SECONDS,
        max_field_size=MAX_HEADER,
        max_headers=MAX_HEADERS,
        shutdown_timeout=SHUTDOWN_SECONDS,
    )

    async def serve_on(listener: socket.socket) -> None:
        await web.SockSite(runner, listener, backlog=BACKLOG).start()

    network.serve_also = serve_on
    async with service.running():
        await runner.setup()
        try:
            await serve_on(network.listener)
            if network.tunnel_listener:
                await serve_on(network.tunnel_listener)
            yield
        finally:
            await runner.cleanup()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A request that is not HTTP gets its 400, and need not put a traceback in the log."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
