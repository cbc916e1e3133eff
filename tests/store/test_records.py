"""The types of stored JSON name the same keys as the schema and the records that they stand for."""

from typing import get_args, get_type_hints, is_typeddict

from bridge.store.records import Envelope
from bridge.store.team.loops import StoredTerms
from bridge.system.rules import schema
from bridge.team.loop.shapes import LoopJson
from bridge.team.loop.terms import CAPS, Terms

ENVELOPE = schema("envelope")


def keys_of_type(kind, path=""):
    """Every key at any depth, with whether it is required."""
    if is_typeddict(kind):
        for name, part in get_type_hints(kind).items():
            yield f"{path}/{name}", name in kind.__required_keys__
            yield from keys_of_type(part, f"{path}/{name}")
    for part in get_args(kind):
        yield from keys_of_type(part, path)


def keys_of_schema(form, path=""):
    form = form.get("items", form)
    if "$ref" in form:
        yield from keys_of_schema(ENVELOPE["$defs"][form["$ref"].rpartition("/")[2]], path)
    for name, part in form.get("properties", {}).items():
        yield f"{path}/{name}", name in form["required"]
        yield from keys_of_schema(part, f"{path}/{name}")


def test_the_envelopes_type_has_the_schemas_keys_at_every_depth():
    typed = dict(keys_of_type(Envelope))
    assert typed == dict(keys_of_schema(ENVELOPE))
    assert (typed["/attempts/checks/command"], typed["/unobserved"]) == (True, False)


def test_a_loops_stored_terms_are_its_terms():
    assert get_type_hints(StoredTerms) == get_type_hints(Terms)


def test_a_loops_description_has_every_cap():
    assert set(CAPS) <= LoopJson.__required_keys__
