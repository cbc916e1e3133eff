"""Turns a table of options into flags, and the parsed flags into values."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from typing import Any

from bridge.jobs.intake.options import Option
from bridge.jobs.intake.request import flag

_KINDS: dict[str, dict[str, Any]] = {
    "boolean": {"action": "store_true", "default": None},
    "array": {"action": "append"},
    "integer": {"type": int},
    "number": {"type": float},
}


def add_options(parser: ArgumentParser, options: Mapping[str, Option]) -> None:
    for name, option in options.items():
        shown = {key: value for key in ("help", "metavar", "choices") if (value := getattr(option, key))}
        parser.add_argument(flag(name), **shown, **_KINDS.get(option.type, {}))


def given_options(args: Namespace, options: Mapping[str, Option]) -> dict[str, Any]:
    return {name: value for name in options if (value := getattr(args, name)) is not None}
