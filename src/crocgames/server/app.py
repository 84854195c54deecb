"""The web application, put together."""

from importlib.metadata import version

from fastapi import FastAPI

from crocgames.server import errors, game_routes, live, pages, table_routes
from crocgames.server.gate import Gate
from crocgames.tables.hall import Hall


def create_app(hall: Hall) -> FastAPI:
    app = FastAPI(
        title="crocgames",
        version=version("crocgames"),
        lifespan=lambda _: hall.opened(),
        responses=errors.DOCUMENTED,
        # FastAPI's own documentation pages load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.hall = hall

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        await hall.store.ping()
        return {"status": "ok"}

    for routes in (table_routes, live, game_routes, pages):
        app.include_router(routes.router)
    app.mount("/web", pages.files())
    app.add_middleware(Gate)
    errors.install(app)
    return app
