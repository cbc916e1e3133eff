"""A fix applies exactly, or not at all."""

import pytest

from bridge.workspace.objects import EXECUTABLE, FILE, LINK, Objects, Version
from bridge.workspace.proofs.edits import Refusal, apply_edits, fixed_tree, stored
from bridge.workspace.proofs.result import Edit

pytestmark = pytest.mark.quick


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "latin-1"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_file_keeps_its_encoding_and_line_endings(codec, ending):
    def saved(text):
        return text.replace("\n", ending).encode(codec)

    before = {"a.py": saved("import os\n# café\nx = 1\ny = 2\n")}
    edits = [Edit("./a.py", "\n# café\nx = 1", "\n# thé\nx = 3"), Edit("a.py", "y = 2", "y = 4\nz = 5")]
    assert apply_edits(edits, before.get) == {"a.py": saved("import os\n# thé\nx = 3\ny = 4\nz = 5\n")}


def test_only_the_edited_bytes_change():
    japanese = "# こんにちは\n".encode("cp932") + b"# \x87\x90\n"  # Python would write that sign with other bytes
    before = {"a": japanese + b"x = 1\r\ny = 1\n"}
    assert apply_edits([Edit("a", "y = 1", "y = 2\nz")], before.get) == {"a": japanese + b"x = 1\r\ny = 2\nz\n"}


def test_a_fix_that_spells_out_a_carriage_return_can_change_the_line_ending():
    assert apply_edits([Edit("a", "sh\r\n", "sh\n")], {"a": b"#!/bin/sh\r\n"}.get) == {"a": b"#!/bin/sh\n"}


@pytest.fixture
def objects(tmp_path):
    (objects := Objects(tmp_path)).create("sha1")
    return objects


@pytest.fixture
def tree(objects):
    files = {
        "src/a.py": (EXECUTABLE, b"aaa = 1\n"),
        "old.txt": (FILE, b"caf\xe9"),
        "link": (LINK, b"src"),
        "link.py": (LINK, b"src/a.py"),
    }
    return objects.tree({path: Version(mode, stored(objects, content)) for path, (mode, content) in files.items()})


def test_a_fix_keeps_a_files_mode_and_an_empty_old_creates_a_file(objects, tree):
    fixed = fixed_tree(objects, tree, [Edit("src/a.py", "1", "2"), Edit("src/new/b.py", "", "b\n")])
    changes = [
        (change.path, change.after.mode, objects.git.output("cat-file", "blob", change.after.blob))
        for change in objects.compare(tree, fixed)
    ]
    assert changes == [("src/a.py", EXECUTABLE, b"aaa = 2\n"), ("src/new/b.py", FILE, b"b\n")]


@pytest.mark.parametrize(
    ("path", "old", "new", "words"),
    [
        ("src/a.py", "aa", "b", "more than once"),
        ("src/a.py", "2", "3", "does not hold"),
        ("src/a.py", "", "3", "exists"),
        ("src/b.py", "1", "2", "does not exist"),
        ("old.txt", "caf", "日本", "cannot hold"),
        ("../a.py", "", "x", "outside the project"),
        ("src/../../a.py", "", "x", "outside the project"),
        ("/etc/a", "", "x", "outside the project"),
        ("C:\\a", "", "x", "outside the project"),
        (".git/config", "", "x", "in .git"),
        ("src/.GIT/hooks/x", "", "x", "in .git"),
        ("link/a.py", "1", "2", "leads through one"),
        ("link.py", "src", "x", "is a link"),
        ("src", "", "x", "is a folder"),
        ("src/a.py/b", "", "x", "below a file"),
        ("first/b", "", "x", "below a file"),
        ("node_modules/x/index.js", "", "x", "is borrowed"),
        ("", "", "x", "no file's name"),
        ("a\0b", "", "x", "no file's name"),
        ("a" * 300, "", "x", "no file's name"),
        ("a", "", "\ud800", "not valid UTF-8"),
        pytest.param("a", "", "x" * 2**19, "larger than", id="large"),
    ],
)
def test_one_edit_that_does_not_apply_refuses_the_whole_fix(objects, tree, path, old, new, words):
    edits = [Edit("first", "", "x"), Edit(path, old, new)]
    refusal = fixed_tree(objects, tree, edits, {"node_modules": "is borrowed"})
    assert isinstance(refusal, Refusal)
    assert words in refusal.reason


def test_a_fix_that_changes_nothing_is_refused(objects, tree):
    assert fixed_tree(objects, tree, [Edit("src/a.py", "1", "1")]) == Refusal("it changes nothing")
