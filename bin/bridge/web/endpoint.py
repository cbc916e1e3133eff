"""Turns a plain function into a route: checks its input, runs it off the event loop, and renders its result."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from bridge.jobs.intake.options import Option
from bridge.jobs.tracking import find_job
from bridge.store.jobs import Job
from bridge.system.errors import BridgeError, explain
from bridge.system.text import visible
from bridge.system.validation import problem_with
from bridge.team.board.actor import Actor
from bridge.web.diff import DiffWindow
from bridge.web.wording import error_for_page

TEXT, SWITCH = {"type": "string"}, {"type": "boolean"}
TEXTS = {"type": "array", "items": TEXT}


class ApiCall(NamedTuple):
    """One request to a route of the page's API."""

    actor: Actor
    values: dict[str, str]  # from the path and the query
    body: dict[str, Any]  # checked by the route's own schema

    @property
    def project(self) -> str:
        return self.actor.project

    @property
    def job(self) -> Job:
        return find_job(self.values["job"], self.project)

    @property
    def window(self) -> DiffWindow:
        return DiffWindow(self.number("skip"), self.values.get("path"), self.number("skip_lines"))

    def number(self, name: str, default: int = 0) -> int:
        text = self.values.get(name, str(default))
        if not text.isdecimal() or len(text) > 18:
            raise BridgeError(f"{name} cannot be {text[:40]!r}", "Give a whole number of 0 or more.")
        return int(text)


Handler = Callable[[ApiCall], Mapping[str, object] | Response]


def get(path: str, handler: Handler) -> Route:
    return _route("GET", path, handler, None)


def post(path: str, handler: Handler, /, *required: str, **fields: Mapping[str, object]) -> Route:
    """A POST route whose body may have these `fields`, each given as a JSON schema, and must have `required`."""
    schema: dict[str, object] = {
        "type": "object",
        "properties": fields,
        "required": [*required],
        "additionalProperties": False,
    }
    return _route("POST", path, handler, schema)


def fields_for(options: Mapping[str, Option]) -> dict[str, Mapping[str, object]]:
    return {name: option.schema for name, option in options.items()}


def refusal(error: BridgeError, status: int) -> Response:
    return JSONResponse(_escaped(error.data | {"error": error_for_page(error)}), status)


def _route(method: str, path: str, handler: Handler, schema: dict[str, object] | None) -> Route:
    def answer(request: Request, raw: bytes) -> Response:
        try:
            values = {**request.query_params, **request.path_params}
            result = handler(ApiCall(request.app.state.actor, values, _body(raw, schema) if schema else {}))
        except (BridgeError, OSError) as failure:
            error = explain(failure)
            return refusal(error, 400 if error.wrong_call else 409)
        return result if isinstance(result, Response) else JSONResponse(_escaped(result))

    async def endpoint(request: Request) -> Response:
        return await run_in_threadpool(answer, request, await request.body())

    return Route(path, endpoint, methods=[method])


def _body(raw: bytes, schema: dict[str, object]) -> dict[str, Any]:
    try:
        body: dict[str, Any] = json.loads(raw or b"{}")
    except (ValueError, RecursionError):
        raise BridgeError("The request's body is not JSON", "Send one JSON object.") from None
    if problem := problem_with(body, schema):
        raise BridgeError(f"The request does not fit: {problem}", "See docs/reference/page.md.")
    return body


def _escaped(value: Any) -> Any:
    """The JSON value with characters that reorder or hide text escaped, as in terminal output."""
    if isinstance(value, dict):
        return {visible(key): _escaped(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_escaped, value))
    return visible(value) if isinstance(value, str) else value
