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

from crocgames.server import languages, typeface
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
STYLE_SHEETS = re.compile(r'(?:<link rel="stylesheet" href="[^"]+">\s*)+')
# In place of the page's own style sheets. Every screen needs them all.
BUNDLES = """<link rel="stylesheet" href="web/page.css">
    <link rel="modulepreload" href="web/client.js">
    <link rel="preload" href="web/art/icons.svg" as="fetch" crossorigin>
    <link rel="preload" href="games.json" as="fetch" crossorigin>
    """
PREVIEW = "icons/preview.jpg"
MORE_TYPES = {".wasm": "application/wasm", ".zip": "application/zip", ".txt": "text/plain"}


def build(
    target: Path,
    server: str | None = None,
    hosts: party.Hosts = party.PUBLIC,
    address: str | None = None,
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        release = Path(scratch, "release")
        _add_client(release)
        _add_python(release / "python")
        party.add_to(release)
        publish(release, target, server, hosts, address)


def publish(
    release: Path,
    target: Path,
    server: str | None = None,
    hosts: party.Hosts = party.PUBLIC,
    address: str | None = None,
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
    (target / "index.html").write_text(_page(name, server, hosts, address), "utf-8")
    script = (SOURCE / "offline/service-worker.js").read_text("utf-8")
    # Only chat apps fetch the picture for links.
    listing = json.dumps({path: file for path, file in _listing(target).items() if path != PREVIEW})
    facts = f'const NAME = "{name}";\nconst RELEASE = {listing};\n\n'
    (target / "service-worker.js").write_text(facts + script, "utf-8")


def _add_client(release: Path) -> None:
    web = release / "web"
    unwanted = shutil.ignore_patterns(
        "*.d.ts", "*.js", "*.css", "index.html", "*.webmanifest", "*.png", "*.jpg", "languages"
    )
    shutil.copytree(SOURCE / "web", web, ignore=unwanted)
    for path, content in languages.files().items():
        (web / path).parent.mkdir(parents=True, exist_ok=True)
        (web / path).write_bytes(content)
    for file in web.rglob("*.json"):
        file.write_bytes(msgspec.json.format(file.read_bytes(), indent=-1))
    _run("bundle-client.mjs", SOURCE / "web", web)
    (web / FONT).parent.mkdir()
    (web / FONT).write_bytes(typeface.fredoka())
    (release / "games.json").write_bytes(msgspec.json.encode(game_facts(Thinker(), {})))


def _add_python(folder: Path) -> None:
    folder.mkdir()
    msgspec_folder = _unpacked_msgspec()
    _run("library.mjs", folder / "library.zip", SOURCE.parent, msgspec_folder)
    # Under endings whose types every host knows.
    copies = {
        "pyodide.js": PYODIDE / "pyodide.mjs",
        "pyodide.asm.js": PYODIDE / "pyodide.asm.mjs",
        "pyodide.asm.wasm": PYODIDE / "pyodide.asm.wasm",
        "msgspec.wasm": next(msgspec_folder.glob("msgspec/_core.*.so")),
    }
    for name, original in copies.items():
        shutil.copyfile(original, folder / name)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    fetched = sum(file.stat().st_size for file in folder.iterdir() if file.suffix != ".js")
    wasm = (folder / "pyodide.asm.wasm").stat().st_size
    runtime = json.dumps({"bytes": fetched, "wasmBytes": wasm, "lock": json.dumps(lock)})
    _run("bundle-worker.mjs", SOURCE / "offline/worker.js", folder / "worker.js", runtime)


def _run(script: str, *arguments: Path | str) -> None:
    subprocess.run(["node", Path(__file__).with_name(script), *arguments], check=True)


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


def _page(release: str, server: str | None, hosts: party.Hosts, address: str | None) -> str:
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
    page = languages.fill_in((SOURCE / "web/index.html").read_text("utf-8"))
    for pattern, replacement in [
        ('<base href="{root}">', "\n    ".join(tags)),
        ("{site}web/art/", f"{html.escape(address or '')}icons/"),
        ("web/manifest", "../manifest"),
        ("web/not-loaded", "../not-loaded"),
        ("web/art/icon-", "../icons/icon-"),
        (STYLE_SHEETS.findall(page)[0], BUNDLES),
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


def _address(text: str) -> str | None:
    url = urlsplit(text)
    if text and (
        url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment
    ):
        raise argparse.ArgumentTypeError("give an address like https://games.example/crocs/")
    return f"{text.rstrip('/')}/" if text else None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Writes the app to dist/app/.")
    parser.add_argument("--server", type=_address, help='where "Invite others" leads')
    parser.add_argument("--address", type=_address, help="the app's own, for previews of links")
    for name in ("relays", "stun", "turn"):
        parser.add_argument(f"--{name}", default="", help="addresses with commas between, or none")
    given = parser.parse_args()
    try:
        party_hosts = party.read_hosts(given.relays, given.stun, given.turn)
    except ValueError as error:
        parser.error(str(error))
    build(ROOT / "dist/app", given.server, party_hosts, given.address)
    print("The app is in dist/app/.")
