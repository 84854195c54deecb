"""`/openapi.json`, from the routes and the types of their requests and frames."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, get_type_hints

import msgspec

from crocgames.core.spec import Json
from crocgames.tables.api.route import Route
from crocgames.tables.refusal import Error

REFERENCE = "#/components/schemas/{name}"


def document(routes: Sequence[Route]) -> Json:
    answers = list(map(answer_of, routes))
    bodies = [Any if route.body in (None, bytes) else route.body for route in routes]
    types = [Error, *answers, *bodies]
    found, components = msgspec.json.schema_components(types, ref_template=REFERENCE)
    schemas = dict(zip(types, found, strict=True))
    paths: dict[str, Json] = {}
    for route, answer, body in zip(routes, answers, bodies, strict=True):
        operation: Json = {
            "parameters": _parameters(route),
            "responses": {
                str(route.status): {"description": "Success", **_json(schemas[answer])},
                "default": {"description": "A refusal", **_json(schemas[Error])},
            },
        }
        if route.body is not None:
            operation["requestBody"] = _json(schemas[body])
        paths.setdefault(route.path, {})[route.method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "crocgames", "version": version("crocgames")},
        "paths": paths,
        "components": {"schemas": components},
    }


def answer_of(route: Route) -> Any:
    return get_type_hints(route.function)["return"]


def _parameters(route: Route) -> list[Json]:
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"\{(\w+)\}", route.path)
    ]
    in_query = [
        {"name": field.name, "in": "query", "schema": msgspec.json.schema(field.type)}
        for field in (msgspec.structs.fields(route.query) if route.query else ())
    ]
    return [*in_path, *in_query]


def _json(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}
