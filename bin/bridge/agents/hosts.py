"""The agents that bridge can be installed in."""

from bridge.agents.claude import account as claude_account
from bridge.agents.claude import plugin as claude_plugin
from bridge.agents.codex import account as codex_account
from bridge.agents.codex import plugin as codex_plugin
from bridge.agents.installation import Account, Installer

ACCOUNTS: dict[str, Account] = {"codex": codex_account, "claude": claude_account}
INSTALLERS: dict[str, Installer] = {"codex": codex_plugin, "claude": claude_plugin}
