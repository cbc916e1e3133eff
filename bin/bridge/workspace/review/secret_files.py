"""Recognises files that exist to hold secrets, and whether leaving one out of a review could also hide code."""

import json
import re

from bridge.system.credentials import holds_credential
from bridge.workspace.objects import FILE, LINK, FileChange
from bridge.workspace.review.content import Contents, decode, is_named
from bridge.workspace.review.omissions import SECRET, SECRET_WITH_CODE

_JUDGED_BYTES = 256 * 2**10  # a larger file is a secret only by its name
_PRIVATE_KEY = r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,9}-----(?:\s|\\n)+(?:[\w+/]{20}|Proc-Type|Version|Comment)"
_ARMOUR = r"-----BEGIN [A-Z ]+-----(?:\s+(?:[\w+/=]+|(?:Proc-Type|DEK-Info): [\w,-]+)(?=\s))*\s+-----END [A-Z ]+-----"
_VALUE = r"""(?:"(?:[^"`$]|\$(?!\())*"|'[^']*'|(?:[^\s"'`;|&()<>]|&(?=\w+=))*)"""
_SETTING = rf"(?:export +)?(?P<name>[\w./:@-]+)(?:=| = |: |:$){_VALUE}(?: +#.*)?"
_WORD = r"[^\s\"'`;|&()<>]+"
# A heading, an entry of a .netrc, a bare token, or fields with colons between them, as in an address with a password.
_OTHER_DATA = (
    rf"\[[\w. -]+\]|---|(?:(?:machine|login|password|account) +{_WORD}(?: +|$))+|[\w+=.-]{{16,}}|[\w.*-]+:{_WORD}"
)
_SOME_SETTING = r"(?m)^ *(?:export +)?\w+ ?=|^machine |^PuTTY"
_BACKUP_ENDING = (
    r"(?:~|\d| ?\(\d+\)|[-_. ]|[-_. ](?:bak|bkp?|back|backup|old|orig|original|saved?|copy|prev|tmp|temp|sw[a-p]))$"
)
_DOCKER = r'\s*\{\s*"auths"'  # its config.json
# Settings by which a program loads or runs other code.
_RUNS_CODE = (
    r"(?i)(?:^|[_:-])(?:preload|node[_-]options|java_tool_options|java_opts|bash_env|pythonstartup|pythonpath|rubyopt"
    r"|perl5opt|insert_libraries|command|cmd|shell|run|scripts?|exec|process|registry)$|^path$"
)


def secret_reason(change: FileChange, contents: Contents) -> str | None:
    """Either version may be the secret, since a diff shows removed lines too."""
    sides = [(change.renamed_from or change.path, change.before), (change.path, change.after)]
    files = [(name, version) for name, version in sides if version and version.has_blob]
    # A committed .env often holds plain settings, so there the name alone is not enough.
    is_new = not change.before or change.renamed_from is not None
    if not any(v.mode != LINK and _is_secret(name, contents[v.blob], is_new) for name, v in files):
        return None
    is_data = all(v.mode == FILE and not is_named(name, "source") and _is_data(contents[v.blob]) for name, v in files)
    return SECRET if is_data or not change.after else SECRET_WITH_CODE


def _is_secret(path: str, content: bytes, is_new: bool) -> bool:
    if is_named(path, "source") or content.startswith(b"#!"):
        return False
    is_sample = is_named(path, "sample")
    names = (path, _original_name(path))
    has_secret_name = any(is_named(name, "secret") for name in names) and not is_sample
    if len(content) > _JUDGED_BYTES:
        return has_secret_name
    text = _text(content)
    if re.search(_PRIVATE_KEY, text):
        return True
    if has_secret_name and is_new and (_is_data(content) or re.search(_SOME_SETTING, text)):
        return True  # it may hold a secret that no pattern knows
    if has_secret_name or any(is_named(name, "secret_with_credential") for name in names) or re.match(_DOCKER, text):
        return not is_sample and holds_credential(text)
    lines = _lines(text)
    return bool(lines) and not is_sample and _is_data(content) and 2 * sum(map(holds_credential, lines)) >= len(lines)


def _original_name(path: str) -> str:
    """The name of the file that this one is a backup of, or else its own."""
    name = path.rpartition("/")[2].lower()
    name = re.sub(r"^\.([^.].*)\.sw[a-p]$", r"\1", name.removeprefix("copy of ").strip("#"))
    while (shorter := re.sub(_BACKUP_ENDING, "", name)) not in (name, ""):
        name = shorter
    return name


def _text(content: bytes) -> str:
    return decode(content).text.removeprefix("\ufeff")


def _is_data(content: bytes) -> bool:
    """Whether it holds only keys and settings, with nothing that a shell or a loader would run."""
    if len(content) > _JUDGED_BYTES:
        return False
    text = _text(content)
    if text.lstrip().startswith("{"):
        return _is_plain_json(text)
    for line in _lines(re.sub(_ARMOUR + r'(?:\s+(?="))?', "a-key-of-many-lines", text)):
        setting = re.fullmatch(_SETTING, line)
        if re.search(_RUNS_CODE, setting["name"]) if setting else not re.fullmatch(_OTHER_DATA, line):
            return False
    return True


def _is_plain_json(text: str) -> bool:
    names: list[str] = []
    try:
        json.loads(text, object_hook=names.extend)
    except (ValueError, RecursionError):
        return False
    return not any(re.search(_RUNS_CODE, name) for name in names)


def _lines(text: str) -> list[str]:
    return [line for line in map(str.strip, text.split("\n")) if line and not line.startswith("#")]
