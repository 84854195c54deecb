"""A plain file server with the app under two sub-paths, which a test can stop or make fail."""

import contextlib
import gzip
import itertools
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.seeds import announced

APP = Path(__file__).parents[3] / "dist/app"
PREFIX = "/some/where"
OTHER_PREFIX = "/else/where"
# A worker's chance is the browser's random numbers. These follow from a seed.
SEEDED = """let seed = %d;
crypto.getRandomValues = (values) => {
    for (let at = 0; at < values.length; at++) {
        seed = (seed + 0x9e3779b9) | 0;
        const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
        values[at] = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 15;
    }
    return values;
};
// A start from a snapshot draws fewer of them, and whether one is stored in time is a race.
Object.defineProperty(self, "caches", { value: undefined });
"""


def module_at(path: str) -> str:
    """Stands in for a module of the client, which the app has bundled, so that tests can import
    it by its path. An import that yields a `then` waits for it, and so gives the module itself."""
    return f"""import {{ load }} from "./{"../" * path.count("/")}client.js";
        export const then = (...callbacks) => load("{path}").then(...callbacks);"""


def download_megabytes() -> float:
    """A device keeps one language. This counts the largest."""

    def size(folder):
        files = [file for file in folder.rglob("*") if file.is_file()]
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)

    unused = sorted(map(size, APP.glob("*/web/languages/*")))[:-1]
    return (size(APP) - sum(unused)) / 1e6


class StaticHost:
    def __init__(self, folder=APP, *, seeded=False):
        """A seeded one alters the worker, so a service worker refuses to keep what it serves."""
        assert (folder / "index.html").exists(), "Run `make app` first."
        self.folder, self.port = folder, 0
        self.seeds = itertools.count(1) if seeded else None
        self.requests = []
        self.refuses = lambda path: False
        # A status, headers and a body, in place of a file.
        self.answers = lambda path: None
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{PREFIX}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(Handler, self))
        self._server.is_stopped = False
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.is_stopped = True
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        if not self.path.startswith((f"{PREFIX}/", f"{OTHER_PREFIX}/")):
            return self.send_error(404)
        self.path = self.path.removeprefix(PREFIX).removeprefix(OTHER_PREFIX)
        # A browser opens connections before it needs them, and those outlast the listening socket.
        if self.server.is_stopped or self.host.refuses(self.path):
            return None
        self.host.requests.append(self.path)
        if answer := self.host.answers(self.path):
            status, headers, body = answer
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            return self.wfile.write(body)
        self.directory = str(self.host.folder)
        file, module = Path(self.translate_path(self.path)), self.path.partition("/web/")[2]
        if self.host.seeds and self.path.endswith("/worker.js"):
            script = SEEDED % announced(next(self.host.seeds)) + file.read_text("utf-8")
        elif module.endswith(".js") and "/" in module and not file.exists():
            script = module_at(module)
        else:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        return self.wfile.write(script.encode())

    def handle(self):
        with contextlib.suppress(ConnectionError):  # A page was closed in mid-download.
            super().handle()

    def log_message(self, *_):
        pass
