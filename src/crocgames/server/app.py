"""The web application, put together."""

from importlib.metadata import version

from fastapi import FastAPI

from crocgames.server import (
    coach_routes,
    errors,
    game_routes,
    invitation_routes,
    pages,
    seat_routes,
    table_routes,
)
from crocgames.server.context import Services
from crocgames.server.gate import Gate
from crocgames.tables.caretaker import Caretaker
from crocgames.tables.store import rows


def create_app(services: Services, caretaker: Caretaker) -> Gate:
    app = FastAPI(
        title="crocgames",
        version=version("crocgames"),
        lifespan=lambda _: caretaker.on_duty(),
        responses=errors.DOCUMENTED,
        # A redirect would lose the path that a proxy has put in front.
        redirect_slashes=False,
        # FastAPI's own documentation pages load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        await services.hall.store.run(rows.ping)
        return {"status": "ok"}

    for routes in (table_routes, seat_routes, invitation_routes, coach_routes, game_routes, pages):
        app.include_router(routes.router)
    app.mount("/web", pages.files())
    errors.install(app)
    return Gate(app, services)
