"""Opening a table, finding it, and playing at it."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from crocgames.core.spec import Json
from crocgames.tables import requests
from crocgames.tables.api.route import Call, Route, Routes
from crocgames.tables.frames import (
    FinishedGame,
    FoundTable,
    Hint,
    MissedGame,
    MissedMove,
    OfferedSeat,
    Reaction,
    Snapshot,
)
from crocgames.tables.refusal import Refusal

TABLE = "/api/tables/{table_id}"
CODE = re.compile("[0-9]{1,12}")

routes = Routes()


class Viewer(Struct):
    onlooker: bool = False

    def device(self, call: Call) -> str | None:
        return None if self.onlooker else call.device


class Follower(Viewer):
    big_screen: bool = False
    reactions: bool = False


class Poll(Follower):
    after: requests.Version = 0
    reactions_after: Annotated[int, Meta(ge=0, lt=2**53)] = 0


@routes.add("POST", "/api/tables", body=requests.NewTable, status=201)
async def create_table(call: Call, body: requests.NewTable) -> Snapshot:
    call.limits.tables.spend(call.client)
    return await call.service.create(call.device, body)


@routes.add("GET", "/api/tables")
async def unfinished_tables(call: Call) -> list[Snapshot]:
    return await call.service.unfinished(call.device)


@routes.add("GET", "/api/damaged-tables")
async def damaged_tables(call: Call) -> list[str]:
    return await call.service.damaged(call.device)


@routes.add("GET", TABLE, query=Viewer)
async def look(call: Call, query: Viewer) -> Snapshot:
    return await call.service.look(query.device(call), call.table_id)


@routes.add("GET", f"{TABLE}/changes", query=Poll, is_lengthy=True)
async def poll(call: Call, query: Poll) -> Snapshot:
    return await call.service.poll(
        query.device(call),
        call.table_id,
        query.after,
        big_screen=query.big_screen,
        reactions_after=query.reactions_after if query.reactions else None,
    )


@routes.add("POST", f"{TABLE}/react", body=requests.React)
async def react(call: Call, body: requests.React) -> Reaction:
    return await call.service.react(call.device, call.table_id, body)


@routes.add("GET", f"{TABLE}/hint", is_lengthy=True)
async def hint(call: Call) -> Hint:
    call.limits.hints.spend(call.client)
    return await call.service.hint(call.device, call.table_id)


@routes.add("GET", f"{TABLE}/record")
async def record(call: Call) -> Json | list[Json]:
    return await call.service.record(call.device, call.table_id)


@routes.add("GET", f"{TABLE}/finished")
async def finished(call: Call) -> FinishedGame:
    return await call.service.finished(call.device, call.table_id)


@routes.add("GET", "/api/missed")
async def missed(call: Call) -> list[MissedGame]:
    return await call.service.missed(call.device)


@routes.add("POST", f"{TABLE}/collect", body=requests.Collect)
async def collect(call: Call, body: requests.Collect) -> Snapshot:
    return await call.service.collect(call.device, call.table_id, body)


@routes.add("POST", f"{TABLE}/catch-up", body=requests.CatchUp)
async def catch_up(call: Call, body: requests.CatchUp) -> MissedMove:
    return await call.service.catch_up(call.device, call.table_id, body)


@routes.add("POST", f"{TABLE}/offer", body=requests.Claim)
async def offered_seat(call: Call, body: requests.Claim) -> OfferedSeat:
    return await call.service.offered_seat(call.device, call.table_id, body.secret)


@routes.add("GET", "/api/codes/{code}")
async def find_table(call: Call) -> FoundTable:
    code = call.in_path["code"]
    if not CODE.fullmatch(code):
        raise Refusal("bad_request", "A code is up to 12 digits.")
    # Charged first and refunded, so that guesses sent all at once are counted too.
    call.limits.guesses.spend(call.client)
    found = await call.service.find(code)
    call.limits.guesses.refund(call.client)
    return found


async def act(call: Call, body: requests.Request) -> Snapshot:
    return await call.service.act(call.device, call.table_id, body)


routes += [Route("POST", f"{TABLE}/{name}", act, kind) for name, kind in requests.ACTIONS.items()]
