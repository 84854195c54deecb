"""A table over a WebSocket."""

import asyncio
import contextlib
from collections import deque

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from crocgames.core.entry import Json
from crocgames.server import bodies, errors
from crocgames.server.context import Device, TheHall
from crocgames.server.table_routes import submit
from crocgames.tables import snapshots
from crocgames.tables.refusal import Refusal
from crocgames.tables.room import Room
from crocgames.tables.table import Change

# A reader that is this far behind gets one fresh snapshot in place of its backlog.
MAX_BACKLOG = 32
# Close codes from 4000 are the application's own: here 4000 plus the HTTP status.
CLOSE_BASE = 4000

router = APIRouter()


class Line:
    """One socket's outbox. Sending blocks on a slow reader, so the table never sends itself."""

    def __init__(self, socket: WebSocket, room: Room, device: str) -> None:
        self.socket = socket
        self.room = room
        self.device = device
        self.backlog: deque[Change] = deque()
        self.afresh = True
        self.wanted = asyncio.Event()

    def watch(self, change: Change) -> None:
        if len(self.backlog) >= MAX_BACKLOG:
            self.afresh = True
        else:
            self.backlog.append(change)
        self.wanted.set()

    async def keep_sending(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while True:
                if self.afresh:
                    self.afresh = False
                    self.backlog.clear()
                    table = self.room.table
                    told = snapshots.snapshot(table, self.device) | {"log": snapshots.log(table)}
                    await self.send(told)
                elif self.backlog:
                    change = self.backlog.popleft()
                    await self.send(snapshots.snapshot(change.table, self.device, change.mark))
                else:
                    self.wanted.clear()
                    await self.wanted.wait()

    async def keep_receiving(self) -> None:
        while (message := await self.socket.receive())["type"] == "websocket.receive":
            try:
                await self.handle(message.get("text") or message.get("bytes") or "")
            except Refusal as refusal:
                await self.send(refusal.as_json())

    async def handle(self, frame: str | bytes) -> None:
        if frame == "ping":
            await self.send({"pong": self.room.table.version})
            return
        try:
            body = bodies.NewMove.model_validate_json(frame)
        except ValidationError as error:
            raise errors.unreadable(error.errors()) from None
        change = await submit(self.room, self.device, body)
        if not change.moves:
            self.watch(change)  # A repeat changes nothing, but is answered all the same.

    async def send(self, frame: Json) -> None:
        await self.socket.send_text(to_json(frame).decode())


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, device: Device, hall: TheHall) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            room = await hall.room(table_id)
        except Refusal as refusal:
            await socket.send_json(refusal.as_json())
            await socket.close(CLOSE_BASE + errors.STATUS[refusal.code])
            return
        line = Line(socket, room, device)
        room.watchers.add(line.watch)
        sender = asyncio.create_task(line.keep_sending())
        try:
            await line.keep_receiving()
        finally:
            room.watchers.discard(line.watch)
            sender.cancel()
