"""Says bridge's messages in the page's words: fields in place of flags, and no command that it has a button for."""

import re

from bridge.system.errors import BridgeError
from bridge.system.rules import rule

_FLAG = re.compile(r"`[^`]*`|(?<![^\s(])--([a-z][a-z-]*)(?: (?:[A-Z][A-Z.]+\b|N\b))?")  # a command is passed over
_SENTENCE = re.compile(r"(?:`[^`]*`|.)+?(?:\.(?:\s+|$)|$)", re.DOTALL)


def with_labels(text: str) -> str:
    labels = rule("page")["labels"]

    def label(found: re.Match[str]) -> str:
        name = (found[1] or "").replace("-", "_")
        return f"“{labels[name]}”" if name in labels else found[0]

    return _FLAG.sub(label, text)


def needs_a_terminal(text: str) -> bool:
    """Whether it names a flag, or a command that the page stands in for."""
    return any(_FLAG.findall(text)) or _names_command(text)


def without_commands(text: str) -> str:
    return "".join(
        sentence for sentence in _SENTENCE.findall(with_labels(text)) if not _names_command(sentence)
    ).strip()


def _names_command(text: str) -> bool:
    commands = "|".join(rule("page")["commands"])
    return bool(re.search(rf"`(bridgectl )?({commands}) |`bridgectl ({commands})`", text))


def remedy_for_page(remedy: str | None) -> str:
    """Without the sentences that are of no use here."""
    sentences = _SENTENCE.findall(with_labels(remedy or ""))
    return "".join(sentence for sentence in sentences if not needs_a_terminal(sentence)).strip()


def error_for_page(error: BridgeError) -> str:
    return f"{with_labels(error.cause).rstrip().rstrip('.')}. {remedy_for_page(error.remedy)}".strip()
