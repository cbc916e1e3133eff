"""Seeded properties of snapshots, merges and review material, on real git."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.workspace.material import gather_change
from bridge.workspace.merge import plan_merge, write_edits
from bridge.workspace.objects import FileChange
from bridge.workspace.root import find_workspace
from bridge.workspace.snapshots import Snapshots

NAMES = st.sampled_from(["a", "b c", "-d", "é\n", "*", ":x", "uv.lock", os.fsdecode(b"\xff")])
CONTENTS = st.one_of(st.binary(max_size=20), st.lists(st.sampled_from([b"x\n", b"y\r\n", b"\f"])).map(b"".join))
KINDS = st.sampled_from(["file", "file", "executable", "link", "gone"])
EDITS = st.lists(st.tuples(st.lists(NAMES, min_size=1, max_size=2), KINDS, CONTENTS), max_size=6)


def make(root, edits):
    for parts, kind, content in edits:
        path = root.joinpath(*parts)
        if path.parent.is_symlink() or path.parent.is_file():
            path.parent.unlink()
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        path.unlink(missing_ok=True)
        if kind != "gone":
            path.parent.mkdir(exist_ok=True)
        if kind == "link":
            path.symlink_to(".." if content else "a")
        elif kind != "gone":
            path.write_bytes(content)
            path.chmod(0o755 if kind == "executable" else 0o644)


def tree(root):
    found = {}
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name != ".git"]
        for path in (Path(folder, name) for name in files + folders):
            if path.is_symlink():
                found[path] = os.readlink(path)
            elif path.is_file():
                found[path] = (path.read_bytes(), path.stat().st_mode)
    return found


def repository(world, committed, exact=True):
    root = Path(tempfile.mkdtemp(dir=world.folder))
    world.git("init", "--quiet", cwd=root)
    make(root, committed)
    world.git("add", "--all", cwd=root)
    snapshots = Snapshots(find_workspace(root), Path(tempfile.mkdtemp(dir=world.folder)))
    snapshots.begin(exact=exact)
    return root, snapshots


def take_back(root, snapshots, before):
    changes = snapshots.changes(before, snapshots.take())
    merge = plan_merge(root, [FileChange(c.path, c.after, c.before) for c in changes], snapshots.objects)
    assert merge.conflicts == []
    write_edits(root, merge.edits)


@settings(max_examples=60)
@given(EDITS, EDITS, EDITS)
def test_for_any_edits_undo_restores_the_tree_byte_for_byte(inside, committed, dirty, edits):
    root, snapshots = repository(inside, committed)
    make(root, dirty)
    original, before = tree(root), snapshots.take()
    make(root, edits)
    take_back(root, snapshots, before)
    assert tree(root) == original


@given(EDITS, EDITS)
def test_for_any_diff_reviewed_plus_omitted_is_the_changed_set(inside, committed, edits):
    root, snapshots = repository(inside, committed, exact=False)
    original, before = tree(root), snapshots.take()
    make(root, edits)
    now = tree(root)
    material = gather_change(snapshots, before, snapshots.take(), 2)
    accounted = [*material.omitted, *(path for part in material.parts for path in part.paths)]
    changed = [str(path.relative_to(root)) for path in original | now if original.get(path) != now.get(path)]
    assert sorted(accounted) == sorted(changed)


@pytest.mark.parametrize("attributes", ["* text=auto", "* text eol=crlf"])
@pytest.mark.parametrize("content", [b"one\r\ntwo\r\n", b"one\ntwo\n"])
def test_line_endings_that_git_converts_come_back_as_they_were_on_disk(inside, attributes, content):
    inside.write(".gitattributes", attributes)
    files = [inside.write(name, content) for name in ("edited", "touched")]
    for file in files:
        os.utime(file, (1, 1))  # old enough for git to trust its index
    inside.commit()
    snapshots = Snapshots(find_workspace(), inside.folder / "snapshots")
    snapshots.begin()
    before = snapshots.take()
    files[0].write_bytes(b"other")
    files[1].touch()
    assert [change.path for change in snapshots.changes(before, snapshots.take())] == ["edited"]
    take_back(inside.project, snapshots, before)
    assert [file.read_bytes() for file in files] == [content, content]


def test_a_merge_never_writes_through_a_link(inside):
    snapshots = Snapshots(find_workspace(), inside.folder / "snapshots")
    snapshots.begin()
    before = snapshots.take()
    inside.write("folder/file", "x")
    changes = snapshots.changes(before, snapshots.take())
    shutil.rmtree(inside.project / "folder")
    (inside.project / "folder").symlink_to(inside.home)
    assert plan_merge(inside.project, changes, snapshots.objects).conflicts == ["folder/file"]
