"""What is about no one table: the games that there are, records, and the server's health."""

from typing import Annotated

from msgspec import Meta, Struct

from crocgames.analysis.mistakes import Verdict
from crocgames.analysis.replays import MAX_BYTES
from crocgames.analysis.review import Review
from crocgames.analysis.stalling import Forecast
from crocgames.server.routes.api import Call, Routes
from crocgames.tables.frames import GameFacts, ReplayPage
from crocgames.tables.requests import ProposedRules

Index = Annotated[int, Meta(ge=0, le=10**6)]

routes = Routes()


class Device(Struct):
    has_cookie: bool


class WhichRound(Struct):
    round: Index = 0


class WhichPage(WhichRound):
    start: Index = 0


class WhichSeat(WhichRound):
    seat: Index = 0


@routes.add("GET", "/healthz")
async def health(call: Call) -> dict[str, str]:
    await call.service.check_health()
    return {"status": "ok"}


@routes.add("GET", "/api/device")
async def device(call: Call) -> Device:
    return Device(has_cookie=not call.caller.is_new)


@routes.add("GET", "/api/games")
async def games(call: Call) -> dict[str, GameFacts]:
    return call.service.games()


@routes.add("POST", "/api/forecast", body=ProposedRules)
async def forecast(call: Call, body: ProposedRules) -> Forecast:
    call.limits.forecasts.spend(call.client)
    return await call.while_wanted(call.service.forecast(call.device, body))


@routes.add("POST", "/api/replay", body=bytes, query=WhichPage, most_bytes=MAX_BYTES)
async def replay(call: Call, body: bytes, query: WhichPage) -> ReplayPage:
    call.limits.replayed.spend(call.client, len(body))
    return await call.while_wanted(call.service.replay(call.device, body, query.round, query.start))


@routes.add("POST", "/api/review", body=bytes, query=WhichRound, most_bytes=MAX_BYTES)
async def review(call: Call, body: bytes, query: WhichRound) -> Review:
    call.limits.replayed.spend(call.client, len(body))
    call.limits.reviews.spend(call.client)
    return await call.while_wanted(call.service.review(call.device, body, query.round))


@routes.add("POST", "/api/costliest-move", body=bytes, query=WhichSeat, most_bytes=MAX_BYTES)
async def costliest_move(call: Call, body: bytes, query: WhichSeat) -> Verdict:
    call.limits.replayed.spend(call.client, len(body))
    call.limits.reviews.spend(call.client)
    judging = call.service.costliest_move(call.device, body, query.round, query.seat)
    return await call.while_wanted(judging)
