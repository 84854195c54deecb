"""Every error as `{"code", "message"}`, with its HTTP status."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from crocgames.core.errors import InvalidOptions, quote
from crocgames.tables.refusal import Code, Refusal

STATUS: dict[Code, int] = {
    "forbidden": 403,
    "not_found": 404,
    "old_version": 409,
    "not_now": 409,
    "table_full": 409,
    "too_large": 413,
    "bad_request": 422,
    "invalid_options": 422,
    "invalid_record": 422,
    "illegal_move": 422,
    "too_many": 429,
    "unavailable": 503,
}


class Error(BaseModel):
    code: Code
    message: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Error} for status in sorted({400, *STATUS.values()})
}


def response(refusal: Refusal) -> JSONResponse:
    return JSONResponse(refusal.as_json(), STATUS[refusal.code])


def unreadable(problems: Sequence[Mapping[str, Any]]) -> Refusal:
    """Pydantic's first complaint, as one line."""
    where = ".".join(str(part) for part in problems[0]["loc"] if part != "body")
    if problems[0]["type"] == "json_invalid":
        return Refusal("bad_request", "The body is not valid JSON.")
    return Refusal("bad_request", f"{quote(where) if where else 'The body'}: {problems[0]['msg']}.")


def install(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> JSONResponse:
        return response(refusal)

    @app.exception_handler(InvalidOptions)
    async def invalid(_: Request, error: InvalidOptions) -> JSONResponse:
        return response(Refusal("invalid_options", str(error)))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        return response(unreadable(error.errors()))

    @app.exception_handler(HTTPException)
    async def other(_: Request, error: HTTPException) -> JSONResponse:
        code = {404: "not_found", 413: "too_large"}.get(error.status_code, "bad_request")
        body = {"code": code, "message": error.detail.rstrip(".") + "."}
        return JSONResponse(body, error.status_code, error.headers)
