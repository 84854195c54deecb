"""What routes are handed."""

from typing import Annotated

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from crocgames.tables.hall import Hall
from crocgames.tables.room import Room


# These are async only so that FastAPI does not send each to a thread.
async def _device(request: HTTPConnection) -> str:
    device: str = request.state.device
    return device


async def _hall(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


Device = Annotated[str, Depends(_device)]
TheHall = Annotated[Hall, Depends(_hall)]


async def _room(table_id: Annotated[str, Path()], hall: TheHall) -> Room:
    return await hall.room(table_id)


TheRoom = Annotated[Room, Depends(_room)]
