"""Runs Cloudflare's `cloudflared` for a quick tunnel: a public link that needs no account."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections import deque
from typing import IO

from crocgames.child_process import ChildProcess

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
INSTALL = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
OPTIONS = (
    "--no-autoupdate",  # An update would restart it as another process, with another link.
    *("--config", os.devnull),  # The rules in a user's config.yml would take the place of --url.
    *("--protocol", "auto"),  # Otherwise some releases never try TCP where UDP is blocked.
)
# Its errors name the service that hands out links, https://api.trycloudflare.com.
LINK = re.compile(rb"\s(https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com)\s")
CONNECTED = b"Registered tunnel connection"
MAX_LINE = 500
LINES_KEPT = 3
LAST_LINES_SECONDS = 1


class NotInstalled(Exception):
    pass


def find_program() -> str:
    if program := shutil.which("cloudflared"):
        return program
    install = (
        f"Install it with `{INSTALL[sys.platform]}`, or get" if sys.platform in INSTALL else "Get"
    )
    raise NotInstalled(
        "--share needs Cloudflare's free program cloudflared, which is not on your PATH. "
        f"{install} it from {DOWNLOADS}"
    )


class Output:
    """What matters of all that it prints."""

    def __init__(self) -> None:
        self.link: str | None = None
        """Held back until the tunnel is connected, which may be long after it is printed."""
        self._last_lines: deque[bytes] = deque(maxlen=LINES_KEPT)

    def read(self, stream: IO[bytes]) -> None:
        """To the end, since a full pipe would stall the tunnel."""
        link = None
        with stream:
            while line := stream.readline(MAX_LINE):
                if not line.isspace():
                    self._last_lines.append(line.strip())
                if link is None and (found := LINK.search(line)):
                    link = f"{found[1].decode()}/"
                elif CONNECTED in line:
                    self.link = link

    def last_lines(self) -> list[str]:
        """Escaped, since they can quote a visitor's request, and a terminal must not obey that."""
        lines = self._last_lines.copy()
        return [line.decode("latin-1").encode("unicode_escape").decode() for line in lines]


class Cloudflared:
    """Read on a thread, since the server's event loop on Windows cannot run subprocesses."""

    def __init__(self, program: str, port: int) -> None:
        self.process = ChildProcess(
            [program, "tunnel", *OPTIONS, "--url", f"http://127.0.0.1:{port}"],
            # These variables are its settings too, and are meant for the user's own tunnels.
            env={name: text for name, text in os.environ.items() if not name.startswith("TUNNEL_")},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self.output = Output()
        self._reader = threading.Thread(
            target=self.output.read, args=[self.process.stdout], daemon=True
        )
        self._reader.start()

    @property
    def is_running(self) -> bool:
        return self.process.poll() is None

    def stop(self) -> None:
        """Kills it. It has nothing to save, and if asked would wait 30 seconds for open sockets."""
        self.process.stop()
        self._reader.join(LAST_LINES_SECONDS)
