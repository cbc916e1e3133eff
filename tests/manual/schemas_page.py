"""Writes the reference of JSON formats from `schemas/`."""

from bridge.system.rules import schema
from tests.manual.markdown import codes, page, sentences

INTRODUCTION = """\
Later releases may add keys. An indented key belongs to the object above it, or to each item of that array.
A `?` after a type means that the value may be null. [Output](output.md) has the JSON of the other commands."""
DESCRIBED = {"envelope": "The envelope", "setup": "The result of setup", "artifact": "An artifact"}


def schemas_page():
    parts = [INTRODUCTION]
    for name, title in DESCRIBED.items():
        whole = schema(name)
        parts += [f"## {title}", f"{whole['title']}. The schema is [`{name}.json`](../../schemas/{name}.json)."]
        parts.append("\n".join(_items(whole, whole, {})))
    return page("JSON formats", "schemas", *parts, "## The peer's answer", _answer())


def _answer():
    """Models are sent these two schemas, so they hold no descriptions."""
    answer = schema("answer")["properties"]
    return (
        f"A peer must write the keys {codes(answer)}, as in [`answer.json`](../../schemas/answer.json). "
        f"Each finding has {codes(answer['findings']['items']['properties'])}. With `--prove` it also has "
        f"{codes(schema('proof')['properties'])}, as in [`proof.json`](../../schemas/proof.json)."
    )


def _items(form, whole, described, indent=""):
    """A key with no description is named in its parent's line. A definition is described where it is first used."""
    for name, part in form.get("properties", {}).items():
        if "description" not in part and indent:
            continue
        resolved = _resolved(part, whole)
        start = f"{indent}- `{name}` ({_type(resolved)}): "
        item = _resolved(resolved.get("items", {}), whole) or resolved
        if "$ref" in part and (first := described.setdefault(part["$ref"], name)) != name:
            yield start + sentences(part["description"], f"Its form is that of `{first}`")
            continue
        plain = [inner for inner, value in item.get("properties", {}).items() if "description" not in value]
        yield start + sentences(part["description"], _choices(item), plain and f"It has {codes(plain)}")
        yield from _items(item, whole, described, f"{indent}  ")


def _resolved(form, whole):
    if "anyOf" in form:
        first = _resolved(form["anyOf"][0], whole)
        return first | {"enum": [*first["enum"], None]}
    return whole["$defs"][form["$ref"].rpartition("/")[2]] if "$ref" in form else form


def _values(form):
    return form.get("enum", [form["const"]] if "const" in form else [])


def _choices(form):
    """The faults have a page of their own."""
    values = [] if "x-meanings" in form else [value for value in _values(form) if value is not None]
    return values and f"{'One of' if values[1:] else 'Always'} {codes(values)}"


def _type(form):
    names = {str: "string", int: "integer", type(None): "null"}
    kinds = form.get("type") or list(dict.fromkeys(names[type(value)] for value in _values(form)))
    kinds = [kinds] if isinstance(kinds, str) else kinds
    return kinds[0] + "?" * ("null" in kinds)
