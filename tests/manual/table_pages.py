"""Writes the reference of settings, faults and MCP tools from the tables in `rules/`."""

import json
from string import Template

from bridge.mcp.tools import tools
from bridge.system.rules import rule, schema
from bridge.workspace.settings_table import settings_table
from tests.manual.markdown import codes, page, sentences, table

SETTINGS = """\
Your settings are in `config.toml` in the [config folder](installation.md#folders). A project's are in `.bridge.toml` at
its root. Both are read when a call is made, and `bridgectl config` shows what is in force.

```toml
checks = ["pytest -q"]
review.effort = "high"

[projects."~/work/shop"]    # only in your own file: settings for the project with this root
check_env = ["DATABASE_URL"]
```

Your own file may set every key. The column "For one project" says where else a key may stand: `yours` is a
`[projects."PATH"]` table of your file, and `both` is that table and `.bridge.toml`. In the latter, any other setting
is ignored with a warning. An unknown key is an error. A project's value replaces yours, except as noted."""
FAULTS = """\
A fault is the named reason why a job gave no answer. The job's status is then `blocked`, except that `timeout` has
the status `timeout` and `recursion-depth` has `refused`. Later releases may add faults.

These are the usual remedies. A result may have a more exact one."""
TOOLS = """\
[MCP](mcp.md) says how a client connects. An argument means what the [command's flag](commands.md) of that name does,
with `_` for `-`. Required arguments are bold. The descriptions are those that a model is given."""
# What a remedy fills in for the agent and the machine at hand.
PLACEHOLDERS = {
    "missing": "The result has the command that installs the agent.",
    "install": "the result has the command",
    "sandbox": "see [the remedies](setup.md#when-a-sandbox-does-not-start)",
    "title": "the agent",
    "login": "codex login` or `claude auth login",
    "job_id": "JOB",
}


def settings_page():
    rows = [
        [f"`{key}`", "" if one.default is None else f"`{json.dumps(one.default)}`", _scope(one), _about(key, one)]
        for key, one in settings_table().items()
    ]
    return page(
        "Settings", "rules/settings.json", SETTINGS, table(["Key", "Default", "For one project", "Meaning"], rows)
    )


def _scope(setting):
    return "both" if setting.project else "yours" if setting.per_project else ""


def _about(key, setting):
    ceiling = "your value" if setting.ceiling == key else f"`{setting.ceiling}`"
    notes = sentences(
        setting.choices and f"One of {codes(setting.choices)}",
        setting.adds and "The lists add up",
        setting.only_on and "`.bridge.toml` cannot turn it off",
        setting.ceiling and f"A project cannot exceed {ceiling}",
    )
    return f"{setting.about}. {notes}".strip()


def faults_page():
    causes = schema("envelope")["$defs"]["fault"]["x-meanings"]
    rows = [
        [f"`{fault}`", sentences(causes[fault]), Template(remedy).substitute(PLACEHOLDERS)]
        for fault, remedy in rule("remedies").items()
    ]
    source = "rules/remedies.json and schemas/envelope.json"
    return page("Faults", source, FAULTS, table(["Fault", "Cause", "Remedy"], rows))


def tools_page():
    rows = [
        [f"`{name}`", tool.listing["description"], _arguments(tool.listing["inputSchema"])]
        for name, tool in tools().items()
    ]
    return page("MCP tools", "rules/tools", TOOLS, table(["Tool", "Description", "Arguments"], rows))


def _arguments(form):
    def shown(name, argument):
        word = f"**`{name}`**" if name in form.get("required", ()) else f"`{name}`"
        return f"{word} ({'|'.join(argument['enum'])})" if "enum" in argument and name != "about" else word

    return ", ".join(shown(*entry) for entry in form["properties"].items())
