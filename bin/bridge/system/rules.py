"""The text and data in `rules/` and `schemas/`."""

import json
from functools import cache
from string import Template
from typing import Any

from bridge.system.folders import DATA
from bridge.system.own_files import own_text


@cache
def shipped(path: str) -> str:
    return own_text(DATA / path)


def rule(name: str) -> Any:
    return json.loads(shipped(f"rules/{name}.json"))


def schema(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads(shipped(f"schemas/{name}.json"))
    return loaded


def answer_schema(*, proves: bool, is_strict: bool = True) -> dict[str, Any]:
    """A provider wants every key required, but a peer that it does not bind may leave a proof's keys out."""
    form = schema("answer")
    if proves:
        finding, more = form["properties"]["findings"]["items"], schema("proof")["properties"]
        finding["properties"] |= more
        finding["required"] += more if is_strict else ()
    return form


def answer_form(proves: bool) -> str:
    """The answer's schema as a peer is given it. Claude refuses a `$schema` that is newer than draft 7."""
    return json.dumps({key: value for key, value in answer_schema(proves=proves).items() if key != "$schema"})


def prompt(name: str, /, **values: object) -> str:
    """Fills in `rules/prompts/NAME.md`. The values are put in once and never read as a template themselves."""
    return Template(shipped(f"rules/prompts/{name}.md")).substitute(values).strip()
