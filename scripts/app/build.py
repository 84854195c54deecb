"""Writes the app: static files that play with no server. `make app` runs it.

All of a release lies in a folder that is named after its content. So whatever a host or a browser
has cached, a page can never load a file of another release.
"""

import argparse
import hashlib
import html
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from crocgames.server import typeface
from crocgames.server.middleware import POLICY
from crocgames.server.routes.pages import FONT, TYPES
from crocgames.tables.game_facts import game_facts
from crocgames.tables.interfaces.thinker import Thinker
from scripts.app import party

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src/crocgames"
PYODIDE = ROOT / "node_modules/pyodide"
# The wheel must be built for the Python and the Emscripten of the Pyodide in package.json.
MSGSPEC = "msgspec==0.23.0"
WHEEL_TAGS = [
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--only-binary=:all:",
]
BROWSERS = "Safari 16.4+, Chrome 112+, Firefox 114+"
STYLE = "web/app/style.css"
WORKER = ["worker.js", "database.js", "no-wasm-gc.js"]
MORE_TYPES = {".wasm": "application/wasm", ".zip": "application/zip", ".txt": "text/plain"}


def build(target: Path, server: str | None = None, hosts: party.Hosts = party.PUBLIC) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        release = Path(scratch, "release")
        _add_client(release)
        _add_python(release / "python")
        party.add_to(release)
        publish(release, target, server, hosts)


def publish(
    release: Path, target: Path, server: str | None = None, hosts: party.Hosts = party.PUBLIC
) -> None:
    """Puts a release in place, with the few files whose addresses never change."""
    # Devices with other relays may not meet, so those make another release too.
    name = _digest(json.dumps([_listing(release), hosts.as_json()]).encode())[:12]
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(release, target / name)
    shutil.copytree(
        SOURCE / "web/art", target / "icons", ignore=shutil.ignore_patterns("icons.svg")
    )
    manifest = (SOURCE / "web/manifest.webmanifest").read_text("utf-8")
    manifest = manifest.replace('"../"', '"./"').replace('"art/', '"icons/')
    (target / "manifest.webmanifest").write_text(manifest, "utf-8")
    # Outside the release's folder, since it is needed when that folder has gone.
    shutil.copyfile(SOURCE / "web/not-loaded.js", target / "not-loaded.js")
    (target / "index.html").write_text(_page(name, server, hosts), "utf-8")
    script = (SOURCE / "offline/service-worker.js").read_text("utf-8")
    listing = json.dumps(_listing(target))
    facts = f'const NAME = "{name}";\nconst RELEASE = {listing};\n\n'
    (target / "service-worker.js").write_text(facts + script, "utf-8")


def _add_client(release: Path) -> None:
    web = release / "web"
    unwanted = shutil.ignore_patterns(
        "*.d.ts", "http", "index.html", "not-loaded.js", "*.webmanifest", "*.png"
    )
    shutil.copytree(SOURCE / "web", web, ignore=unwanted)
    subprocess.run(["node", Path(__file__).with_name("minify.mjs"), web], check=True)
    (web / FONT).parent.mkdir()
    (web / FONT).write_bytes(typeface.fredoka())
    (release / "games.json").write_bytes(msgspec.json.encode(game_facts(Thinker(), {})))


def _add_python(folder: Path) -> None:
    folder.mkdir()
    msgspec_folder = _unpacked_msgspec()
    library = ["node", Path(__file__).with_name("library.mjs"), folder / "library.zip"]
    subprocess.run([*library, SOURCE.parent, msgspec_folder], check=True)
    # Under endings whose types every host knows.
    copies = {
        "pyodide.js": PYODIDE / "pyodide.mjs",
        "pyodide.asm.js": PYODIDE / "pyodide.asm.mjs",
        "pyodide.asm.wasm": PYODIDE / "pyodide.asm.wasm",
        "msgspec.wasm": next(msgspec_folder.glob("msgspec/_core.*.so")),
        **{name: SOURCE / "offline" / name for name in WORKER},
    }
    for name, original in copies.items():
        shutil.copyfile(original, folder / name)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    fetched = sum(file.stat().st_size for file in folder.iterdir() if file.suffix != ".js")
    wasm = (folder / "pyodide.asm.wasm").stat().st_size
    runtime = json.dumps({"bytes": fetched, "wasmBytes": wasm, "lock": json.dumps(lock)})
    (folder / "runtime.js").write_text(f"export default {runtime};\n", "utf-8")


def _unpacked_msgspec() -> Path:
    folder = ROOT / "build" / MSGSPEC.replace("==", "-")
    if not (folder / "msgspec").exists():
        download = [
            sys.executable,
            "-m",
            "pip",
            "download",
            "--quiet",
            "--disable-pip-version-check",
        ]
        subprocess.run([*download, "--no-deps", *WHEEL_TAGS, "--dest", folder, MSGSPEC], check=True)
        with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
            wheel.extractall(folder)
    return folder


def _page(release: str, server: str | None, hosts: party.Hosts) -> str:
    # A static host sends no headers of ours, and a page cannot set this rule for itself.
    policy = POLICY.replace("frame-ancestors 'none'; ", "") + "; worker-src 'self'"
    policy = policy.replace("connect-src 'self'", " ".join(["connect-src 'self'", *hosts.origins]))
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="crocgames-app">',
        *([f'<meta name="crocgames-server" content="{html.escape(server)}">'] if server else []),
        f'<meta name="crocgames-party" content="{html.escape(hosts.as_json())}">',
        f'<base href="{release}/">',
    ]
    page = (SOURCE / "web/index.html").read_text("utf-8")
    for pattern, replacement in [
        ('<base href="{root}">', "\n    ".join(tags)),
        ("web/manifest", "../manifest"),
        ("web/not-loaded", "../not-loaded"),
        ("web/art/icon-", "../icons/icon-"),
        ("<script type=", f'<link rel="stylesheet" href="{STYLE}">\n    <script type='),
        (re.findall(r"Safari [^<]*", page)[0], BROWSERS),
    ]:
        assert pattern in page
        page = page.replace(pattern, replacement)
    return page


def _listing(folder: Path) -> dict[str, dict[str, object]]:
    return {
        file.relative_to(folder).as_posix(): {
            "hash": _digest(file.read_bytes()),
            "bytes": file.stat().st_size,
            "type": (TYPES | MORE_TYPES)[file.suffix],
        }
        for file in sorted(folder.rglob("*"))
        if file.is_file()
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _server_address(text: str) -> str | None:
    url = urlsplit(text)
    if text and (
        url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment
    ):
        raise argparse.ArgumentTypeError("give an address like https://games.example/crocs/")
    return f"{text.rstrip('/')}/" if text else None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Writes the app to dist/app/.")
    parser.add_argument("--server", type=_server_address, help='where "Invite others" leads')
    for name in ("relays", "stun", "turn"):
        parser.add_argument(f"--{name}", default="", help="addresses with commas between, or none")
    given = parser.parse_args()
    try:
        party_hosts = party.read_hosts(given.relays, given.stun, given.turn)
    except ValueError as error:
        parser.error(str(error))
    build(ROOT / "dist/app", given.server, party_hosts)
    print("The app is in dist/app/.")
