"""A static host at the far end of a slow line. DevTools' own throttle leaves workers alone."""

import contextlib
import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BYTES_A_SECOND = 10e6 / 8
DELAY_SECONDS = 0.1
PIECE = 8192


class Line:
    """All connections share it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._free_at = 0.0

    def carry(self, size: int) -> None:
        with self._lock:
            # A sleep that ran a little late has not left a real line idle.
            self._free_at = max(self._free_at, time.monotonic() - 0.005) + size / BYTES_A_SECOND
            until = self._free_at
        time.sleep(max(until - time.monotonic(), 0))


@contextlib.contextmanager
def slow_host(folder: Path) -> Iterator[str]:
    """Each new connection and each request costs one round trip. Files are compressed."""
    files = {
        f"/{file.relative_to(folder).as_posix()}": gzip.compress(file.read_bytes(), 6)
        for file in folder.rglob("*")
        if file.is_file()
    }
    line = Line()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            time.sleep(DELAY_SECONDS)
            with contextlib.suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            time.sleep(DELAY_SECONDS)
            path = "/index.html" if self.path == "/" else self.path
            if (content := files.get(path)) is None:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for start in range(0, len(content), PIECE):
                piece = content[start : start + PIECE]
                line.carry(len(piece))
                self.wfile.write(piece)
            return None

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
