"""Carries a route over HTTP."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import msgspec
from aiohttp import web

from crocgames.server.app_keys import LIMITS, NETWORK, SERVICE, STOPPING
from crocgames.server.caller import CALLER
from crocgames.tables.api.route import Call, Route
from crocgames.tables.refusal import Refusal

CHECK_SECONDS = 0.1


class HttpCall(Call):
    """With what the server's own routes need besides."""

    def __init__(self, request: web.Request) -> None:
        app, caller = request.app, request[CALLER]
        super().__init__(
            app[SERVICE], app[LIMITS], caller.device, caller.client, request.match_info
        )
        self.request, self.caller, self.network = request, caller, app[NETWORK]


def carrying(route: Route) -> web.RouteDef:
    async def handle(request: web.Request) -> web.Response:
        content = await _content(request, route) if route.reads_body else b""
        work = route.answer(HttpCall(request), content, request.query)
        frame = await (_while_wanted(request, work) if route.is_lengthy else work)
        return web.json_response(body=msgspec.json.encode(frame), status=route.status)

    return web.route(route.method, route.path, handle)


async def _content(request: web.Request, route: Route) -> bytes:
    try:
        content = await request.clone(client_max_size=route.most_bytes).read()
    except web.HTTPRequestEntityTooLarge:
        raise route.too_large() from None
    except (ConnectionError, web.RequestPayloadError):
        raise Refusal("bad_request", "The body was cut short.") from None
    if route.body is not bytes and not request.content_type.endswith("json"):
        raise Refusal("bad_request", "Send the body with Content-Type: application/json.")
    return content


async def _while_wanted(request: web.Request, work: Awaitable[Any]) -> Any:
    """It is dropped if the caller goes or the server stops."""
    task = asyncio.ensure_future(work)
    try:
        while not (await asyncio.wait([task], timeout=CHECK_SECONDS))[0]:
            if request.transport is None or request.app[STOPPING].is_set():
                raise Refusal("unavailable", "The server is stopping.")
        return task.result()
    finally:
        task.cancel()
