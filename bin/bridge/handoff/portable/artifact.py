"""A lane's context as one portable file. schemas/artifact.json describes it."""

import hashlib
import json
import re
import time
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, TypedDict, cast

from bridge.agents.entries import SessionEntry
from bridge.agents.registry import title
from bridge.handoff import receipts
from bridge.handoff.checkpoint import build_checkpoint
from bridge.handoff.lanes import Lane
from bridge.handoff.notes import EntryJson, entry_from_json, entry_to_json, keep_entries
from bridge.system import packages
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.text import one_line, read_file, redact
from bridge.system.validation import problem_with

HEADER = {"format": "bridge-context", "version": 1}
FILE_LIMIT = 16 * 2**20
_CONTEXT_LIMIT = 8 * 2**20  # sealing adds a third
_MOST_ENTRIES = 30_000
_LABEL = b"bridge-context 1\n"  # covered by both the signature and the encryption
_IMPORTED = " (imported)"
_ANY_HOME = r"(?<![\w.~/-])(?:/home|/Users|[A-Za-z]:[\\/]+Users)[\\/]+[^\s\\/'\"]+"


class _ContextSummary(TypedDict):
    lane: str
    branch: str | None
    head: str | None
    left_out: int
    created_at: float


class Context(_ContextSummary):
    entries: list[EntryJson]


class _Document(TypedDict, total=False):
    """The file's content after its header: `sealed` alone, or `sha256`, `context` and perhaps `signature`."""

    sealed: str
    sha256: str
    context: Context
    signature: str


class ArtifactJson(_ContextSummary):
    sha256: str
    signed: bool
    sealed: bool
    entries: int
    agents: list[str]


class Artifact(NamedTuple):
    sha256: str
    context: Context
    signed: bool
    sealed: bool

    def to_json(self) -> ArtifactJson:
        context = self.context
        return {
            "sha256": self.sha256,
            "signed": self.signed,
            "sealed": self.sealed,
            "lane": context["lane"],
            "branch": context["branch"],
            "head": context["head"],
            "left_out": context["left_out"],
            "created_at": context["created_at"],
            "entries": len(context["entries"]),
            "agents": sorted({entry["agent"] for entry in context["entries"]}),
        }


def export_context(
    lane: Lane, file: Path, signing_key: Path | None, sealing_key: Path | None
) -> tuple[Artifact, list[str]]:
    """Writes the lane's context to `file`. Also returns warnings about sessions that could not be read whole."""
    if file.exists() or (sealing_key and sealing_key.resolve() == file.resolve()):
        raise BridgeError(f"{file} exists, or is the key's own name", "Name a new file.")
    receipts.mark_delivered(lane)
    checkpoint, _ = build_checkpoint(lane, told={})
    if not checkpoint.entries:
        remedy = "Make a handoff first, or link a session with `bridgectl lane link`."
        raise BridgeError(f"The lane {lane.name} has nothing to export", remedy, wrong_call=False)
    entries: list[EntryJson] = []
    room = _CONTEXT_LIMIT
    for entry in reversed(checkpoint.entries):
        fields = entry_to_json(_portable(entry, lane))
        if (room := room - len(_canonical(fields))) < 0 or len(entries) == _MOST_ENTRIES:
            break
        entries.append(fields)
    repository = checkpoint.repository
    context: Context = {
        "lane": lane.name,
        "branch": repository.branch if repository else None,
        "head": repository.head if repository else None,
        "created_at": time.time(),
        "left_out": checkpoint.left_out + len(checkpoint.entries) - len(entries),
        "entries": entries[::-1],
    }
    digest = hashlib.sha256(_canonical(context)).hexdigest()
    document = {**HEADER, "sha256": digest, "context": context}
    if signing_key:
        document["signature"] = _seals().sign(_LABEL + digest.encode(), signing_key)
    if sealing_key:
        document = {**HEADER, "sealed": _seals().seal(_canonical(document), _LABEL, sealing_key)}
    write_file(file, _canonical(document) + b"\n")
    return Artifact(digest, context, bool(signing_key), bool(sealing_key)), list(checkpoint.remarks)


def verify(file: Path, signer: Path | None, sealing_key: Path | None) -> Artifact:
    """Reads the file and checks its hash. If `signer` is given, the file must be signed with that key."""
    document = _parse(read_file(file, FILE_LIMIT), file)
    if sealed := "sealed" in document:
        if sealing_key is None:
            raise BridgeError(f"{file} is sealed", "Name its key with --key FILE.")
        content = _seals().unseal(document["sealed"], _LABEL, sealing_key)
        if content is None:
            raise _refused(file, f"it was changed, or sealed with another key than {sealing_key}")
        document = _parse(content.decode(errors="replace"), file)
    elif sealing_key:
        raise _refused(file, "it is not sealed, though a key was named")
    if hashlib.sha256(_canonical(document.get("context"))).hexdigest() != document.get("sha256"):
        raise _refused(file, "its content does not match its hash")
    if signer and "signature" not in document:
        raise _refused(file, "it is not signed")
    if signer and not _seals().is_signed_by(_LABEL + document["sha256"].encode(), document["signature"], signer):
        raise _refused(file, f"it was changed, or signed with another key than {signer}")
    return Artifact(document["sha256"], document["context"], "signature" in document, sealed)


def apply(lane: Lane, artifact: Artifact) -> int:
    """Adds the artifact's new entries to the lane, for the next handoff to include. Returns their number."""
    entries = map(entry_from_json, artifact.context["entries"])
    return keep_entries(lane, (e._replace(agent=title(e.agent.removesuffix(_IMPORTED)) + _IMPORTED) for e in entries))


def _portable(entry: SessionEntry, lane: Lane) -> SessionEntry:
    """The entry without secrets, and with this machine's folders replaced by `.` and `~`."""
    folders = {str(lane.workspace.root): ".", lane.project: ".", str(Path.home()): "~"}

    def scrubbed(text: str) -> str:
        for folder, short in folders.items():
            text = re.sub(rf"(?<![\w.-]){re.escape(folder)}(?![\w-])", short, text) if folder in text else text
        return redact(re.sub(_ANY_HOME, "~", text))

    return entry._replace(text=scrubbed(entry.text), output=scrubbed(entry.output))


def _parse(text: str, file: Path) -> _Document:
    try:
        document = json.loads(text, parse_constant=int)  # which refuses NaN and Infinity
    except (ValueError, RecursionError):
        raise _refused(file, "it is not JSON, or is cut short") from None
    if not isinstance(document, dict) or document.get("format") != HEADER["format"]:
        raise _refused(file, "it is not a context that bridge exported")
    if document.get("version") != HEADER["version"]:
        cause = f"{file} has version {one_line(str(document.get('version')), 20)}, and this bridge reads version 1"
        raise BridgeError(cause, "Upgrade bridge.", wrong_call=False)
    if problem := problem_with(document, "artifact"):
        raise _refused(file, f"it breaks the format at {problem}")
    return cast(_Document, document)


def _canonical(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()


def _refused(file: Path, reason: str) -> BridgeError:
    return BridgeError(f"{file} was refused: {reason}", "Ask its sender to export it again.", wrong_call=False)


def _seals() -> ModuleType:
    packages.require("crypto")
    from bridge.handoff.portable import seals

    return seals
