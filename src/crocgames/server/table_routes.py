"""Tables over HTTP."""

from fastapi import APIRouter

from crocgames.core.entry import Json
from crocgames.core.tournament import Tournament
from crocgames.server import bodies
from crocgames.server.context import Device, TheHall, TheRoom
from crocgames.tables import play, seating, snapshots
from crocgames.tables.room import Room
from crocgames.tables.table import Change

router = APIRouter(prefix="/api/tables")


async def submit(room: Room, device: str, body: bodies.NewMove) -> Change:
    return await room.change(
        lambda table: play.move(table, device, body.version, body.move),
        body.key_for(device, "move"),
    )


def answer(change: Change, device: str) -> Json:
    return snapshots.snapshot(change.table, device, change.mark)


@router.post("", status_code=201)
async def create_table(body: bodies.NewTable, device: Device, hall: TheHall) -> Json:
    tournament = Tournament(**body.tournament.model_dump()) if body.tournament else None
    change = seating.open_table(
        device, body.game, body.options, body.wishes(), body.start, tournament, body.pace
    )
    room = await hall.create(change, body.key_for(device, "create"))
    return answer(change if room.table is change.table else Change(room.table), device)


@router.get("")
async def unfinished_tables(device: Device, hall: TheHall) -> list[Json]:
    return [
        snapshots.summary((await hall.room(table_id)).table, device) | {"changed_at": changed_at}
        for table_id, changed_at in await hall.store.unfinished(device)
    ]


@router.get("/{table_id}")
async def get_table(room: TheRoom, device: Device) -> Json:
    await room.refresh()
    return snapshots.snapshot(room.table, device) | {"log": snapshots.log(room.table)}


@router.post("/{table_id}/join")
async def join(room: TheRoom, device: Device, body: bodies.Joining) -> Json:
    key = body.key_for(device, "join")
    return answer(await room.change(lambda t: seating.join(t, device, body.name), key), device)


@router.post("/{table_id}/start")
async def start(room: TheRoom, device: Device) -> Json:
    return answer(await room.change(lambda t: seating.start(t, device)), device)


@router.post("/{table_id}/moves")
async def move(room: TheRoom, device: Device, body: bodies.NewMove) -> Json:
    return answer(await submit(room, device, body), device)


@router.post("/{table_id}/next")
async def next_round_or_rematch(room: TheRoom, device: Device, body: bodies.AtVersion) -> Json:
    key = body.key_for(device, "next")
    return answer(await room.change(lambda t: play.play_on(t, device, body.version), key), device)


@router.post("/{table_id}/pace")
async def set_pace(room: TheRoom, device: Device, body: bodies.NewPace) -> Json:
    return answer(await room.change(lambda t: play.set_pace(t, device, body.pace)), device)


@router.get("/{table_id}/record")
async def get_record(room: TheRoom, hall: TheHall) -> Json | list[Json]:
    await room.refresh()
    return await hall.records(room.table)
