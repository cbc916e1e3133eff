"""Reads and writes agents' lines of JSON, in which any part may be missing or odd."""

import json
from typing import Any

Message = dict[str, Any]


def encode(message: Message) -> bytes:
    return json.dumps(message).encode() + b"\n"


def decode(line: bytes) -> Message | None:
    """None for anything that is not a JSON object: agents print other lines too."""
    try:
        message = json.loads(line.decode(errors="replace"))
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) else None


def as_object(value: object) -> Message:
    """For a part of a message that may be missing or odd, and must not cost the rest."""
    return value if isinstance(value, dict) else {}


def as_objects(value: object) -> list[Message]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def as_texts(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def value_at(value: object, *keys: str) -> object:
    """None where a key is missing, or the way to it leads through something that is no object."""
    for key in keys:
        value = as_object(value).get(key)
    return value
