"""Validates the flags that a user passes through to an agent."""

from collections.abc import Iterator, Sequence

from bridge.agents.registry import AGENTS, title
from bridge.system.errors import BridgeError
from bridge.system.names import name_matches


def require_linkable(agent: str, words: Sequence[str]) -> None:
    """Raises if the arguments would make the agent open any session but the linked one, or are not flags."""
    if words and (not words[0].startswith("-") or "--" in words):
        cause = f"Only flags can be passed to {title(agent)}, and no prompt or subcommand"
        raise BridgeError(cause, "Type your prompt once it is open.")
    for name, _ in _flags(words):
        if name in AGENTS[agent].sessions.FLAGS.breaking:
            cause = f"{name} would take {title(agent)} out of the linked session"
            raise BridgeError(cause, f"Leave it out. `bridgectl lane link {agent} ID` links another session.")


def loosening(agent: str, words: Sequence[str]) -> list[str]:
    """The flags among these that may let the agent do more without asking."""
    harmless = AGENTS[agent].sessions.FLAGS.loosening
    return [
        f"{name} {value}".strip()
        for name, value in _flags(words)
        if name in harmless and not name_matches(value, harmless[name])
    ]


def _flags(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each flag with its value, whether that is written `--name value`, `--name=value` or `-nvalue`."""
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word.startswith("-"):
            name, value = word.partition("=")[::2] if word.startswith("--") else (word[:2], word[2:].removeprefix("="))
            yield name, value or ("" if following.startswith("-") else following)
