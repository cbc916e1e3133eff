"""Claude Code as a host."""

from bridge.agents.claude import allow_rules, plugin
from bridge.agents.installation import Host

HOST = Host(plugin, has_project_plugins=True, allow_rules=allow_rules)
