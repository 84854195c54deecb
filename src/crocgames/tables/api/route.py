"""A request as data: its address, what it takes, and the function that answers it."""

import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from crocgames.tables import requests
from crocgames.tables.api.limits import Limits
from crocgames.tables.refusal import Refusal
from crocgames.tables.service import TableService

MAX_BODY = 16_384

Function = TypeVar("Function", bound=Callable[..., Awaitable[Any]])
Query = TypeVar("Query", bound=msgspec.Struct)


@dataclass
class Call:
    """What a route's function is handed, besides its body and its query."""

    service: TableService
    limits: Limits
    device: str
    client: str
    """What limits are counted by."""
    in_path: Mapping[str, str]

    @property
    def table_id(self) -> str:
        return self.in_path["table_id"]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    function: Callable[..., Awaitable[Any]]
    """Takes a `Call`, then `body` and `query` if the route has them, and returns a frame."""
    body: type[requests.Request] | type[bytes] | None = None
    query: type[msgspec.Struct] | None = None
    status: int = 200
    most_bytes: int = MAX_BODY
    is_lengthy: bool = False
    """Whether it may take long and changes nothing. It is then dropped if its caller goes."""

    @property
    def reads_body(self) -> bool:
        return self.body is bytes or bool(getattr(self.body, "__struct_fields__", ()))

    def answer(self, call: Call, content: bytes, query: Mapping[str, str]) -> Awaitable[Any]:
        arguments: dict[str, object] = {}
        if self.body is not None:
            arguments["body"] = self._body(self.body, content)
        if self.query is not None:
            arguments["query"] = read_query(query, self.query)
        return self.function(call, **arguments)

    def too_large(self) -> Refusal:
        limit = f"This request can be at most {self.most_bytes:,} bytes."
        return Refusal("too_large", limit, reason="size", bytes=self.most_bytes)

    def _body(self, kind: type[requests.Request | bytes], content: bytes) -> object:
        if len(content) > self.most_bytes:
            raise self.too_large()
        if not issubclass(kind, requests.Request):
            return content
        if not self.reads_body:
            return kind()
        return requests.read(kind, content.decode(json.detect_encoding(content), "replace"))


class Routes(list[Route]):
    def add(self, method: str, path: str, **details: Any) -> Callable[[Function], Function]:
        def register(function: Function) -> Function:
            self.append(Route(method, path, function, **details))
            return function

        return register

    def find(self, method: str, path: str) -> tuple[Route, dict[str, str]]:
        """With the values that the path gives for the route's `{names}`."""
        for route in self:
            if route.method == method and (in_path := match(route.path, path)) is not None:
                return route, in_path
        raise Refusal("not_found", "There is no such request.")


def match(pattern: str, path: str) -> dict[str, str] | None:
    names, values = pattern.split("/"), path.split("/")
    if len(names) != len(values):
        return None
    pairs = list(zip(names, values, strict=True))
    if any(name != value for name, value in pairs if not name.startswith("{")):
        return None
    return {name[1:-1]: value for name, value in pairs if name.startswith("{")}


def read_query(query: Mapping[str, str], kind: type[Query]) -> Query:
    try:
        return msgspec.convert(dict(query), kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"{error}.") from None
