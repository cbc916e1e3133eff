"""The options of the verbs, from `rules/options.json` and the registry. Light enough for MCP's handshake."""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.agents.registry import BOTH, PEERS
from bridge.jobs.verbs.table import VERBS
from bridge.system.rules import rule


class Option(NamedTuple):
    help: str
    type: str = "string"  # as JSON Schema names it
    verbs: Sequence[str] = tuple(VERBS)
    metavar: str | None = None
    choices: Sequence[str] | None = None
    hint: str | None = None  # for a model, which pays for every word
    mcp: bool = True
    amendable: bool = False  # a loop can be resumed with another value

    @property
    def schema(self) -> dict[str, object]:
        if self.choices:
            return {"enum": self.choices}
        return {"type": self.type, **({"items": {"type": "string"}} if self.type == "array" else {})}


def read_options(table: str) -> dict[str, Option]:
    return {name: Option(**row) for name, row in rule(table).items()}


def options_of(verb: str) -> dict[str, Option]:
    options = read_options("options")
    options["peer"] = options["peer"]._replace(choices=[*PEERS, BOTH])
    return {name: option for name, option in options.items() if verb in option.verbs}
