"""What a release offers, as a list of plain facts. All but the settings' choices are read from its fronts."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

from tests.compat.questions import QUESTIONS
from tests.support.rpc import Rpc
from tests.support.world import PEERS, ROOT

_SAMPLES = {
    "text": "high",
    "switch": True,
    "count": 1,
    "positive count": 1,
    "amount": 1.5,
    "texts": ["true"],
    "variables": ["CI"],
    "paths": ["/var/tmp/cache"],
    "texts by name": {},
}


def pinned_surface(world):
    assert not _unasked_routes(), f"questions.py must ask every route: {_unasked_routes()}"
    return [*command_facts(world), *tool_facts(world), *envelope_facts(), *_setting_facts()]


def command_facts(world):
    with ThreadPoolExecutor(2) as pool:
        commands = pool.map(lambda name: list(_help_facts(world, name)), world.run("--help")["commands"])
        return [fact for facts in commands for fact in facts]


def _help_facts(world, command):
    shown = world.text(*command.split(), "--help", env={"COLUMNS": "500"})
    assert shown.returncode == 0, shown
    yield f"command {command}"
    for flag, value in re.findall(r"(?m)^  (--[\w-]+)(?: (\S+))?", shown.stdout):
        yield f"command {command} {flag}{' VALUE' * bool(value)}"
        yield from (f"command {command} {flag} {choice}" for choice in _choices(value))
    for value in re.findall(r"(?m)^  (\{\S+\})", shown.stdout):
        yield from (f"command {command} {choice}" for choice in _choices(value))
    for action in re.findall(r"(?m)^    ([a-z][\w-]*)", shown.stdout):
        yield from _help_facts(world, f"{command} {action}")


def _choices(value):
    return value.strip("{}").split(",") if value.startswith("{") else []


def tool_facts(world):
    for tool in Rpc(world).request("tools/list")["result"]["tools"]:
        schema = tool["inputSchema"]
        yield f"tool {tool['name']} requires {sorted(schema.get('required', []))}"
        yield from _schema_facts(f"tool {tool['name']}", schema, schema)


def envelope_facts():
    schema = json.loads((ROOT / "schemas" / "envelope.json").read_text())
    return list(_schema_facts("envelope", schema, schema))


def _schema_facts(place, form, whole):
    if "$ref" in form:
        form = whole["$defs"][form["$ref"].rpartition("/")[2]]
    kinds = form.get("type", [])
    yield from (f"{place}: {kind}" for kind in ([kinds] if isinstance(kinds, str) else kinds))
    yield from (f"{place} = {json.dumps(choice)}" for choice in form.get("enum", []))
    for name, part in form.get("properties", {}).items():
        yield from _schema_facts(f"{place}.{name}", part, whole)
    if "items" in form:
        yield from _schema_facts(f"{place}[]", form["items"], whole)


def _setting_facts():
    """Each is a line that the user's or a project's file may hold."""
    for key, setting in json.loads((ROOT / "rules" / "settings.json").read_text()).items():
        for owner in ("user", "project") if setting.get("project") else ("user",):
            for value in PEERS if key == "peer" else setting.get("choices", [_SAMPLES[setting["kind"]]]):
                yield f"setting {owner} {key} = {json.dumps(value)}"


def _unasked_routes():
    source = "".join(path.read_text() for path in ROOT.glob("bin/bridge/web/routes/*.py"))
    routes = re.findall(r'\b(get|post)\(\s*"/([^"]+)"', source)
    assert routes
    patterns = [f"{method.upper()} " + re.sub(r"\{\w+\}", "[^/]+", path) + "([ ?]|$)" for method, path in routes]
    asked = [question for questions in QUESTIONS.values() for question in questions]
    return [pattern for pattern in patterns if not any(re.match(pattern, question) for question in asked)]
