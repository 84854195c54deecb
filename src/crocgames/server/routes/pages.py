"""The browser client: one page for every screen, and its files."""

import asyncio
import gzip
import hashlib
import html
import re
from functools import cache
from pathlib import Path

from aiohttp import web

from crocgames.server import languages, typeface
from crocgames.server.app_keys import NETWORK
from crocgames.server.caller import CALLER

WEB = Path(__file__).parents[2] / "web"
FONT = "fonts/fredoka.woff2"
FONT_SECONDS = 7 * 24 * 3600
SCREENS = (
    r"(new|rules|print)/[\w-]+(/[\w-]+)?|t/[\w-]+(/tv)?(/replay)?|replay|players|history(/[\w-]+/replay)?"
    r"|(ladder|puzzle|scores|die|album)/[\w-]+"
)
SCREEN = re.compile(f"/({SCREENS})?", re.ASCII)
INVITATION = re.compile(r"/t/[\w-]+", re.ASCII)
PREVIEW_TITLE = 'property="og:title" content="'
# A link as chat apps pass it on: with a slash, a full stop or a bracket after it, or its # encoded.
PASTED = re.compile(
    rf"/+(?P<screen>{SCREENS})(?P<anchor>/?#(seat=)?[\w-]+)?([^\w-].*)?",
    re.ASCII | re.DOTALL,
)
# Given here, since a system's own list can be wrong, and browsers then refuse the file.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


def routes() -> list[web.RouteDef]:
    return [web.get("/web/{name:.+}", _file), web.get(r"/{path:(?!api/)[\s\S]*}", _page)]


async def _page(request: web.Request) -> web.Response:
    """Its addresses are relative to the root, so it works under any path that a proxy gives it."""
    root = "../" * (request.rel_url.raw_path.count("/") - 1) or "./"
    is_screen = SCREEN.fullmatch(request.path)
    if not is_screen and (pasted := PASTED.fullmatch(request.path)):
        anchor = (pasted["anchor"] or "").removeprefix("/")
        return web.Response(status=302, headers={"Location": f"{root}{pasted['screen']}{anchor}"})
    if not is_screen and "text/html" not in request.headers.get("Accept", ""):
        raise web.HTTPNotFound
    page = _index(_files()["index.html"].stat().st_mtime_ns).replace("{root}", root)
    for_guests = request.app[NETWORK].url_for_guests(request.host, request[CALLER].is_secure)
    # A chat app wants a link's picture at a whole address. It is told nothing of any table.
    page = page.replace("{site}", html.escape(for_guests or ""))
    if INVITATION.fullmatch(request.path):
        page = page.replace(PREVIEW_TITLE, f"{PREVIEW_TITLE}Come and play! ")
    if for_guests:
        meta = f'<meta name="crocgames-guests" content="{html.escape(for_guests)}">'
        page = page.replace("<title>", f"{meta}<title>")
    return web.Response(text=page, content_type="text/html", status=200 if is_screen else 404)


async def _file(request: web.Request) -> web.Response:
    """Not a `FileResponse`, which, if compressed, sends a body after "304 Not Modified"."""
    name = request.match_info["name"]
    if name == FONT:
        content, compressed, tag = _packed(await asyncio.to_thread(typeface.fredoka))
    elif made := _texts().get(name):
        content, compressed, tag = _packed(made)
    elif path := _files().get(name):
        content, compressed, tag = _read(path, path.stat().st_mtime_ns)
    else:
        raise web.HTTPNotFound
    headers = {
        # The client is always revalidated, so that an upgrade never mixes old files with new.
        # The typeface suits any version, and each check would show the fallback for a moment.
        "Cache-Control": f"max-age={FONT_SECONDS}" if name == FONT else "no-cache",
        "ETag": f'W/"{tag}"',
        "Vary": "Accept-Encoding",
    }
    if any(known.value == tag for known in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = TYPES.get(Path(name).suffix, "text/plain; charset=utf-8")
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        content, headers["Content-Encoding"] = compressed, "gzip"
    return web.Response(body=content, headers=headers)


@cache
def _index(changed_at: int) -> str:
    return languages.fill_in((WEB / "index.html").read_text("utf-8"))


_texts = cache(languages.files)


@cache
def _read(path: Path, changed_at: int) -> tuple[bytes, bytes, str]:
    return _packed(path.read_bytes())


@cache
def _packed(content: bytes) -> tuple[bytes, bytes, str]:
    return content, gzip.compress(content), hashlib.sha256(content).hexdigest()[:16]


@cache
def _files() -> dict[str, Path]:
    """All that can be fetched, so that no address can lead out of the folder."""
    return {path.relative_to(WEB).as_posix(): path for path in WEB.rglob("*") if path.is_file()}
