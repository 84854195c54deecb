"""A table over a WebSocket."""

import asyncio
import contextlib
import re
from collections import deque
from collections.abc import Awaitable

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.types import Send

from crocgames.server import bodies, errors
from crocgames.server.context import Caller
from crocgames.tables import play, snapshots, stand_ins
from crocgames.tables.presence import Absence
from crocgames.tables.refusal import Refusal
from crocgames.tables.room import Room
from crocgames.tables.table import Setup

PATH = re.compile("/api/tables/([^/]+)/live")
# A reader that is this far behind gets one fresh snapshot in place of its backlog.
MAX_BACKLOG = 32
# Close codes from 4000 are the application's own: here 4000 plus the HTTP status.
CLOSE_BASE = 4000
# What uvicorn and Starlette raise for a socket that has closed meanwhile.
CLOSED = (OSError, RuntimeError, WebSocketDisconnect)


class Outbox:
    """Sending blocks on a slow reader, so each socket sends for itself and no table waits."""

    def __init__(self, send: Send, room: Room, device: str | None) -> None:
        self._send = send
        self.room = room
        self.device = device
        self.backlog: deque[snapshots.Telling] = deque()
        self.afresh = True
        self.loop = asyncio.get_running_loop()
        self.idle: asyncio.Future[None] | None = None
        # Most of a snapshot is the same from move to move, and is encoded once.
        self.encoded_for: tuple[Setup, Absence] | None = None
        self.encoded = b""
        self.yours: list[int] = []

    def add(self, telling: snapshots.Telling) -> None:
        if len(self.backlog) >= MAX_BACKLOG:
            self.afresh = True
        else:
            self.backlog.append(telling)
        if self.idle is not None and not self.idle.done():
            self.idle.set_result(None)

    async def keep_sending(self) -> None:
        with contextlib.suppress(*CLOSED):
            while True:
                if self.afresh:
                    self.afresh = False
                    self.backlog.clear()
                    await self.send(self.room.full_snapshot(self.device))
                elif self.backlog:
                    await self.send(self.encode(self.backlog.popleft()))
                else:
                    self.idle = self.loop.create_future()
                    await self.idle

    def encode(self, telling: snapshots.Telling) -> bytes:
        table, absence = telling.change.table, self.room.absence
        if self.encoded_for != (table.setup, absence):
            self.encoded_for = table.setup, absence
            self.encoded = snapshots.members(snapshots.setting(table, self.device, absence))
            self.yours = table.seats_of(self.device)
        return telling.snapshot(self.encoded, self.yours)

    def send(self, frame: bytes) -> Awaitable[None]:
        return self._send({"type": "websocket.send", "text": frame.decode()})


async def live(socket: WebSocket, send: Send, caller: Caller) -> None:
    """`send` is uvicorn's own. Every layer that a frame passes costs a busy server dearly."""
    with contextlib.suppress(*CLOSED):
        await socket.accept()
        try:
            with caller.services.limits.socket(caller.client):
                await _attend(socket, send, caller)
        except Refusal as refusal:
            await socket.send_json(refusal.as_json())
            await socket.close(CLOSE_BASE + errors.STATUS[refusal.code])


async def _attend(socket: WebSocket, send: Send, caller: Caller) -> None:
    route = PATH.fullmatch(socket.scope["path"])
    room = await caller.services.hall.room(route[1] if route else "")
    device = None if socket.query_params.get("onlooker") in ("1", "true") else caller.device
    with room.presence.connected(device):
        if device is not None:
            # If that cannot be stored just now, they can still watch and ask again.
            with contextlib.suppress(Refusal):
                await room.change(lambda table: stand_ins.come_back(table, device))
        room.take_roll()
        outbox = Outbox(send, room, device)
        room.watchers.add(outbox.add)
        sender = asyncio.create_task(outbox.keep_sending())
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                try:
                    await _answer(message.get("text") or message.get("bytes") or "", outbox, caller)
                except Refusal as refusal:
                    await outbox.send(to_json(refusal.as_json()))
        finally:
            room.watchers.discard(outbox.add)
            sender.cancel()


async def _answer(frame: str | bytes, outbox: Outbox, caller: Caller) -> None:
    room, device = outbox.room, outbox.device or ""
    caller.services.limits.requests.spend(caller.client)
    if frame == "ping":
        await outbox.send(to_json({"pong": room.table.version}))
        return
    try:
        body = bodies.NewMove.model_validate_json(frame)
    except ValidationError as error:
        raise errors.unreadable(error.errors()) from None
    change = await room.change(
        lambda table: play.move(table, device, body.version, body.move), body.key_for(device)
    )
    if not change.moves:
        # A repeat changes nothing, but is answered all the same.
        outbox.add(snapshots.Telling(change))
