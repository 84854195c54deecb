"""Runs the server: takes the port, opens the database, and says where to play."""

import contextlib
import errno
import logging
import socket
import threading
import webbrowser

import uvicorn

from crocgames.server import bodies
from crocgames.server.app import create_app
from crocgames.server.settings import Settings
from crocgames.tables.hall import Hall
from crocgames.tables.store.database import UnusableDatabase, open_database
from crocgames.tables.store.store import Store


class CannotServe(Exception):
    pass


def run(settings: Settings, open_browser: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    listener = listen(settings.host, settings.port)
    try:
        hall = Hall(Store(open_database(settings.database)))
    except UnusableDatabase as error:
        raise CannotServe(str(error)) from None
    config = uvicorn.Config(
        create_app(hall),
        log_config=None,
        access_log=False,
        ws_max_size=bodies.MAX_BODY,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    url = _local_url(listener)
    print(f"crocgames is ready at {url}  (Ctrl-C stops it; games are kept)", flush=True)
    if open_browser:
        # The port is open already, so the page's request waits until the server takes it.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {port} is already in use. If crocgames is running there, open "
                f"http://localhost:{port}/; otherwise choose another port with --port."
            ) from None
        raise CannotServe(f"Cannot listen on {host}, port {port}: {error}") from None


def _local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
