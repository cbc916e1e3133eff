"""Applies a fix's edits to files' contents or to a git tree, or says why they do not apply."""

import posixpath
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bridge.system.text import encodable, one_line, size
from bridge.workspace.disk.manifest import folders_above
from bridge.workspace.objects import BLOB_BYTES, EXECUTABLE, FILE, LINK, Objects, Version
from bridge.workspace.proofs.result import Edit
from bridge.workspace.review.content import decode

MOST_EDITS = 50
FIX_BYTES = 256 * 2**10
_NAME_BYTES, _PATH_BYTES = 255, 1024
_CODECS = {"Shift-JIS": "cp932", "not UTF-8, read as Latin-1": "latin-1"}
_LINE_END = r"(?:\r\n|(?<!\r)\n)"
_GIT_FOLDER = r"(?i)(?:\.git|git~1)[. ]*(?::.*)?"  # with the spellings that Windows takes for it


class Refusal(NamedTuple):
    """Why a fix does not apply. Then none of its edits does."""

    reason: str


def apply_edits(edits: Sequence[Edit], read: Callable[[str], bytes | None]) -> dict[str, bytes] | Refusal:
    """The new contents by path. `read` is asked only for paths inside the project, and gives None for a missing file.

    Each edit sees the result of those before it. A file keeps its encoding, byte-order mark and line endings.
    """
    if refusal := malformed(edits):
        return refusal
    contents: dict[str, bytes] = {}
    for edit in edits:
        path = posixpath.normpath(edit.path)
        edited = _edited(contents[path] if path in contents else read(path), edit)
        if isinstance(edited, Refusal):
            return _about(path, edited.reason)
        contents[path] = edited
    if clash := next((path for path in contents if not contents.keys().isdisjoint(folders_above(path))), None):
        return _about(clash, "is below a file")
    return contents


def fixed_tree(objects: Objects, tree: str, edits: Sequence[Edit], barred: Mapping[str, str] = {}) -> str | Refusal:
    """`barred` has files and folders that no fix may touch, each with words such as "is among the dependencies"."""
    if refusal := malformed(edits):
        return refusal
    found: dict[str, Version | None] = {}
    for path in dict.fromkeys(posixpath.normpath(edit.path) for edit in edits):
        if name := next((name for name in (path, *folders_above(path)) if name in barred), None):
            return _about(path, barred[name])
        version = file_at(objects, tree, path)
        if isinstance(version, Refusal):
            return version
        found[path] = version
    before = {path: objects.git.output("cat-file", "blob", version.blob) for path, version in found.items() if version}
    contents = apply_edits(edits, before.get)
    if isinstance(contents, Refusal):
        return contents
    if contents == before:
        return Refusal("it changes nothing")
    modes = {path: version.mode if version else FILE for path, version in found.items()}
    return objects.tree({path: Version(modes[path], stored(objects, contents[path])) for path in contents}, onto=tree)


def stored(objects: Objects, content: bytes) -> str:
    """The name of a new blob."""
    return objects.git.text("hash-object", "-w", "--stdin", stdin=content)


def _about(path: str, words: str) -> Refusal:
    return Refusal(f"{one_line(path, 200)!r} {words}")


def malformed(edits: Sequence[Edit]) -> Refusal | None:
    text = "".join(edit.path + edit.old + edit.new for edit in edits)
    if encodable(text) != text:
        return Refusal("it is not valid UTF-8")
    if len(edits) > MOST_EDITS or len(text.encode()) > FIX_BYTES:
        return Refusal(f"it has more than {MOST_EDITS} edits, or is larger than {size(FIX_BYTES)}")
    return next((_about(edit.path, words) for edit in edits if (words := _wrong_with(edit.path))), None)


def _wrong_with(path: str) -> str | None:
    names = re.split(r"[/\\]", path)
    if re.match(r"[/\\]|~/|[A-Za-z]:", path) or ".." in names:
        return "leads outside the project"
    if any(re.fullmatch(_GIT_FOLDER, name) for name in names):
        return "is in .git"
    is_long = len(path.encode()) > _PATH_BYTES or any(len(name.encode()) > _NAME_BYTES for name in names)
    return "is no file's name" if is_long or "\0" in path or names[-1] in ("", ".") else None


def file_at(objects: Objects, tree: str, path: str) -> Version | Refusal | None:
    """None where a file could be created."""
    for name in reversed([path, *folders_above(path)]):
        entry = objects.git.text("ls-tree", "-z", "--long", tree, "--", name)
        if not entry:
            return None
        mode, kind, blob, length = entry.partition("\t")[0].split()
        if mode == LINK:
            return _about(path, "is a link, or leads through one")
        if name != path and kind != "tree":
            return _about(path, "is below a file, or in a submodule that is not checked out")
    if mode not in (FILE, EXECUTABLE):
        return _about(path, "is a folder")
    return _about(path, f"is larger than {size(BLOB_BYTES)}") if int(length) > BLOB_BYTES else Version(mode, blob)


def _edited(content: bytes | None, edit: Edit) -> bytes | Refusal:
    if not edit.old:
        return Refusal("exists, and an empty `old` only creates a file") if content else edit.new.encode()
    if content is None:
        return Refusal("does not exist")
    encoding = decode(content).encoding
    codec = _CODECS.get(encoding, encoding)
    text = content.decode(codec)
    is_literal = "\r" in edit.old and edit.old in text  # a fix of the line endings themselves
    pattern = re.escape(edit.old) if is_literal else _LINE_END.join(map(re.escape, re.split("\r?\n", edit.old)))
    finder = re.compile(pattern)
    found = finder.search(text)
    if found is None:
        return Refusal("does not hold the text in `old`")
    if finder.search(text, found.start() + 1):
        return Refusal("holds the text in `old` more than once")
    ending = re.compile(_LINE_END).search(text, found.start()) or re.search(_LINE_END, text)
    new = edit.new if is_literal or not ending else re.sub("\r?\n", ending[0], edit.new)
    start, end = (len(text[:index].encode(codec)) for index in found.span())
    try:
        return content[:start] + new.encode(codec) + content[end:]
    except UnicodeEncodeError:
        return Refusal(f"is in an encoding ({encoding}) that cannot hold the text in `new`")
