"""What is about no one table: the games that there are, sets of rules, and records."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from crocgames.analysis.mistakes import Verdict
from crocgames.analysis.replays import MAX_BYTES
from crocgames.analysis.review import Review
from crocgames.analysis.stalling import Forecast
from crocgames.tables.api.route import Call, Routes
from crocgames.tables.frames import GameFacts, ReplayPage
from crocgames.tables.requests import ProposedRules

Index = Annotated[int, Meta(ge=0, le=10**6)]

routes = Routes()
of_a_record = partial(routes.add, "POST", body=bytes, most_bytes=MAX_BYTES, is_lengthy=True)


class WhichRound(Struct):
    round: Index = 0


class WhichPage(WhichRound):
    start: Index = 0


class WhichSeat(WhichRound):
    seat: Index = 0


@routes.add("GET", "/api/games")
async def games(call: Call) -> dict[str, GameFacts]:
    return call.service.games()


@routes.add("POST", "/api/forecast", body=ProposedRules, is_lengthy=True)
async def forecast(call: Call, body: ProposedRules) -> Forecast:
    call.limits.forecasts.spend(call.client)
    return await call.service.forecast(call.device, body)


@of_a_record("/api/replay", query=WhichPage)
async def replay(call: Call, body: bytes, query: WhichPage) -> ReplayPage:
    call.limits.replayed.spend(call.client, len(body))
    return await call.service.replay(call.device, body, query.round, query.start)


@of_a_record("/api/review", query=WhichRound)
async def review(call: Call, body: bytes, query: WhichRound) -> Review:
    call.limits.replayed.spend(call.client, len(body))
    call.limits.reviews.spend(call.client)
    return await call.service.review(call.device, body, query.round)


@of_a_record("/api/costliest-move", query=WhichSeat)
async def costliest_move(call: Call, body: bytes, query: WhichSeat) -> Verdict:
    call.limits.replayed.spend(call.client, len(body))
    call.limits.reviews.spend(call.client)
    return await call.service.costliest_move(call.device, body, query.round, query.seat)
