"""Checks JSON against a schema."""

from functools import cache
from typing import TYPE_CHECKING, Any

from bridge.system import packages
from bridge.system.rules import schema
from bridge.system.text import one_line

if TYPE_CHECKING:
    from jsonschema.protocols import Validator


@cache
def validator() -> "type[Validator]":
    """Importing jsonschema takes a third as long as an agent takes to start, so a job does it meanwhile."""
    packages.require("core")
    from jsonschema import Draft202012Validator

    return Draft202012Validator


def problem_with(value: Any, form: str | dict[str, Any]) -> str | None:
    """The first way in which the value breaks the schema, which is given itself or by its name in `schemas/`."""
    for error in validator()(schema(form) if isinstance(form, str) else form).iter_errors(value):
        return one_line(f"{error.json_path.removeprefix('$.')}: {error.message}".removeprefix("$: "), 300)
    return None
