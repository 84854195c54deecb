"""Where routes find what the server was put together from."""

import asyncio

from aiohttp import web

from crocgames.server.network import Network
from crocgames.tables.api.limits import Limits
from crocgames.tables.service import TableService

SERVICE = web.AppKey("service", TableService)
NETWORK = web.AppKey("network", Network)
LIMITS = web.AppKey("limits", Limits)
STOPPING = web.AppKey("stopping", asyncio.Event)
