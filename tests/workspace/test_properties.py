"""Seeded properties of snapshots, merges and review material, on real git."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.workspace.committed import Committed
from bridge.workspace.review.material import gather_change
from bridge.workspace.root import find_workspace
from tests.workspace.promises import check_draw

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


@pytest.mark.parametrize("seed", range(25))
def test_in_any_repository_all_is_reported_undone_applied_and_kept(inside, seed):
    check_draw(inside, seed)


@given(EDITS, EDITS)
def test_for_any_diff_reviewed_plus_omitted_is_the_changed_set(inside, committed, edits):
    root = Path(tempfile.mkdtemp(dir=inside.folder))
    inside.git("init", "--quiet", cwd=root)
    make(root, committed)
    inside.git("add", "--all", cwd=root)
    trees = Committed(find_workspace(root), Path(tempfile.mkdtemp(dir=inside.folder)))
    trees.begin()
    original, before = tree(root), trees.take().tree
    make(root, edits)
    now = tree(root)
    material = gather_change(trees, before, trees.take().tree, 2)
    accounted = [*material.omitted, *(path for part in material.parts for path in part.paths)]
    changed = [str(path.relative_to(root)) for path in original | now if original.get(path) != now.get(path)]
    assert sorted(accounted) == sorted(changed)
