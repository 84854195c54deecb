"""The requests that only a party has, and which of all requests its guests may make."""

from typing import Annotated

from msgspec import Meta, Struct

from crocgames.tables import requests
from crocgames.tables.api import game_routes
from crocgames.tables.api.messages import ROUTES
from crocgames.tables.api.route import Call, Routes
from crocgames.tables.api.table_routes import TABLE
from crocgames.tables.frames import Invitation, Snapshot

routes = Routes()


class PartyHost(Struct):
    host_key: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]


@routes.add("POST", "/api/parties", body=requests.NewTable, query=PartyHost)
async def open_party(call: Call, body: requests.NewTable, query: PartyHost) -> Snapshot:
    return await call.service.create(call.device, body, query.host_key)


@routes.add("POST", f"{TABLE}/handover", body=requests.Handover)
async def hand_seat_over(call: Call, body: requests.Handover) -> Invitation:
    """The page makes the link, since a guest takes no address from a host."""
    return Invitation(None, secret=await call.service.offer_seat(call.device, call.table_id, body))


FOR_HOST = Routes([*ROUTES, *routes])
# A guest opens no table, and finds no other.
FOR_GUESTS = Routes(
    route
    for route in FOR_HOST
    if route.path.startswith((TABLE, "/api/missed")) or route in game_routes.routes
)
