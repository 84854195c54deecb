"""The web application, put together."""

import asyncio
import weakref

from aiohttp import web

from crocgames.server import middleware, openapi
from crocgames.server.app_keys import LIMITS, NETWORK, SERVICE, STOPPING
from crocgames.server.network import Network
from crocgames.server.routes import http, own, pages, websocket
from crocgames.tables.api import live
from crocgames.tables.api.limits import Limits
from crocgames.tables.api.messages import ROUTES
from crocgames.tables.service import TableService

API = [*ROUTES, *own.routes]


def create_app(service: TableService, network: Network, limits: Limits) -> web.Application:
    app = web.Application(middlewares=[middleware.check_request])
    app[SERVICE], app[NETWORK], app[LIMITS] = service, network, limits
    app[STOPPING] = asyncio.Event()
    app[websocket.SOCKETS], app[websocket.SENDER] = weakref.WeakSet(), websocket.Sender()
    app.add_routes(map(http.carrying, API))
    app.add_routes([web.get(live.PATH, websocket.carry), web.get("/openapi.json", _openapi)])
    app.add_routes(pages.routes())
    app.on_response_prepare.append(middleware.add_headers)
    app.on_shutdown.extend([_note_stopping, websocket.close_all])
    return app


async def _note_stopping(app: web.Application) -> None:
    app[STOPPING].set()


async def _openapi(request: web.Request) -> web.Response:
    return web.json_response(openapi.document(API))
