"""The browser client: one page for every screen, and its files."""

import mimetypes
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

WEB = Path(__file__).parents[1] / "web"
SCREENS = (
    "/",
    "/new/{game}",
    "/t/{table}",
    "/t/{table}/tv",
    "/t/{table}/replay",
    "/t/{table}/tv/replay",
    "/replay",
)

# Some Windows machines call scripts plain text, which browsers refuse to run as modules.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("application/manifest+json", ".webmanifest")

router = APIRouter(include_in_schema=False)


class Files(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        """Always revalidated, so that an upgrade never mixes old files with new."""
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response


def files() -> ASGIApp:
    return GZipMiddleware(Files(directory=WEB), minimum_size=300)


def page(request: Request) -> HTMLResponse:
    """Its addresses are relative to the root, so it works under any path that a proxy gives it."""
    root = "../" * (request.scope["route"].path.count("/") - 1) or "./"
    return HTMLResponse((WEB / "index.html").read_text("utf-8").replace("{root}", root))


for screen in SCREENS:
    router.add_api_route(screen, page, methods=["GET", "HEAD"])
