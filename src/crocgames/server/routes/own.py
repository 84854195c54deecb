"""The routes that only a server has: its health, its cookie, and the addresses that lead to it."""

import segno
from msgspec import UNSET, Struct

from crocgames.server import network
from crocgames.server.routes.http import HttpCall
from crocgames.tables import requests
from crocgames.tables.api.route import Routes
from crocgames.tables.api.table_routes import TABLE
from crocgames.tables.frames import Invitation
from crocgames.tables.refusal import Refusal

routes = Routes()


class Device(Struct):
    has_cookie: bool


class WhichNetwork(Struct):
    address: str | None = None


class Opened(Struct):
    address: str | None


@routes.add("GET", "/healthz")
async def health(call: HttpCall) -> dict[str, str]:
    await call.service.check_health()
    return {"status": "ok"}


@routes.add("GET", "/api/device")
async def device(call: HttpCall) -> Device:
    return Device(has_cookie=not call.caller.is_new)


@routes.add("GET", f"{TABLE}/invitation")
async def invite(call: HttpCall) -> Invitation:
    await call.service.check_exists(call.table_id)
    return _invitation(call, f"t/{call.table_id}")


@routes.add("POST", f"{TABLE}/handover", body=requests.Handover)
async def hand_seat_over(call: HttpCall, body: requests.Handover) -> Invitation:
    secret = await call.service.offer_seat(call.device, call.table_id, body)
    # Browsers never send what follows the #, so no log holds it.
    invitation = _invitation(call, f"t/{call.table_id}#seat={secret}")
    invitation.secret = secret
    return invitation


@routes.add("POST", "/api/home-network", query=WhichNetwork)
async def open_to_home_network(call: HttpCall, query: WhichNetwork) -> Opened:
    if not call.network.may_open(call.request):
        raise Refusal("forbidden", "Only a browser on the server's own machine can do this.")
    await call.network.open_to_home_network(query.address)
    return Opened(call.network.shared_url)


def _invitation(call: HttpCall, path: str) -> Invitation:
    address = call.network.url_for_guests(call.request.host, call.caller.is_secure)
    if address is None:
        return Invitation(None, can_open=call.network.may_open(call.request))
    matrix = segno.make_qr(address + path, error="m").matrix
    return Invitation(
        address + path,
        address=address,
        same_network_only=network.is_same_network_only(address),
        qr=["".join(map(str, row)) for row in matrix],
        other_addresses=call.network.other_addresses(call.request) or UNSET,
    )
