"""Carries a table's line over a WebSocket."""

import asyncio
import contextlib
import sys
import weakref
from functools import partial

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from crocgames.server import errors
from crocgames.server.routes.http import HttpCall
from crocgames.tables.api import live
from crocgames.tables.api.route import MAX_BODY, read_query
from crocgames.tables.api.table_routes import Follower
from crocgames.tables.refusal import Refusal

# Close codes from 4000 are the application's own: here 4000 plus the HTTP status.
CLOSE_BASE = 4000
# A socket that is silent for this long is pinged, and has half as long again to answer.
HEARTBEAT_SECONDS = 14
CLOSING_SECONDS = 1


class Sender:
    """One task sends for all of a server's sockets, which is far cheaper than one for each."""

    def __init__(self) -> None:
        self._waiting: list[tuple[web.WebSocketResponse, bytes]] = []

    def send(self, socket: web.WebSocketResponse, frame: object) -> None:
        """The socket must have no `writer_limit`, or all would wait for its reader."""
        if not self._waiting:
            self._task = asyncio.create_task(self._send_all())
        self._waiting.append((socket, msgspec.json.encode(frame)))

    async def _send_all(self) -> None:
        frames, self._waiting = self._waiting, []
        for socket, frame in frames:
            try:  # noqa: SIM105 (`suppress` costs 2% of a move)
                await socket.send_frame(frame, WSMsgType.TEXT)
            except ConnectionError:
                pass


SENDER = web.AppKey("sender", Sender)
SOCKETS = web.AppKey("sockets", weakref.WeakSet[web.WebSocketResponse])


class SocketLine:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._socket = socket
        self.send = partial(request.app[SENDER].send, socket)
        self._transport, self._writer = request.transport, request.writer

    async def drain(self) -> None:
        await self._writer.drain()

    def backlog(self) -> int:
        transport = self._transport
        return transport.get_write_buffer_size() if transport and not transport.is_closing() else 0

    async def receive(self) -> str | bytes | None:
        message = await self._socket.receive()
        return message.data if message.type in (WSMsgType.TEXT, WSMsgType.BINARY) else None


async def carry(request: web.Request) -> web.StreamResponse:
    follower = read_query(request.query, Follower)
    socket = web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS,
        max_msg_size=MAX_BODY + 1,
        compress=False,
        writer_limit=sys.maxsize,  # The outbox holds the limit.
    )
    with contextlib.suppress(ConnectionError):
        await socket.prepare(request)
        request.app[SOCKETS].add(socket)
        try:
            line = SocketLine(request, socket)
            # In a task of its own, or each message would wake all of aiohttp's handlers above it.
            conversation = live.converse(HttpCall(request), follower, line, line.receive)
            await asyncio.create_task(conversation)
        except Refusal as refusal:
            await socket.send_frame(msgspec.json.encode(refusal.as_frame()), WSMsgType.TEXT)
            await socket.close(code=CLOSE_BASE + errors.STATUS[refusal.code])
    # A browser may be gone before the handshake is answered, and such a socket cannot be closed.
    return socket if socket in request.app[SOCKETS] else web.Response(status=400)


async def close_all(app: web.Application) -> None:
    """As the server stops. Browsers then reconnect by themselves."""
    closing = [socket.close(code=WSCloseCode.SERVICE_RESTART) for socket in app[SOCKETS]]
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*closing), CLOSING_SECONDS)
