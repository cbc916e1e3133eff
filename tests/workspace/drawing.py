"""Draws repositories as people keep them, and what a peer might do in one. It shares no code with bridge."""

import os
import shutil
import stat
import subprocess
from pathlib import Path

NAMES = ["a", "b c", "-d", "é\n", "*", ":x", "A", "x.nb", "y.rot", "z.big", "t.txt", "u.log", ".env"]
NAMES += [os.fsdecode(b"\xff"), "data", "src", "lib", "far"]
FOLDERS = ["", "", "src", "src/deep", "data", "far", "lib", "inner", "b c"]
CONTENTS = [b"", b"hello\n", b"one\ntwo\n", b"one\r\ntwo\r\n", b"one\r\ntwo\n", b"code\nOUT 1\n", b"\0\1\2", b"$Id$\n"]
FILE_MODES = [0o644, 0o644, 0o600, 0o755, 0o744, 0o444, 0o664]
PATTERNS = ["*.log", ".env", "/data/", "data", "src/*", "!src/a", "lib/", "*.txt", "!t.txt", "/src/deep/", "[aA]"]
ATTRIBUTES = ["* text=auto", "*.txt text eol=crlf", "*.nb filter=strip", "*.rot filter=rot", "* ident", "* -text"]
ATTRIBUTES += ["*.big filter=lfs -text"] if shutil.which("git-lfs") else []
SETTINGS = [
    ("core.autocrlf", "true"),
    ("core.autocrlf", "input"),
    ("core.fileMode", "false"),
    ("core.ignoreCase", "true"),
    ("core.symlinks", "false"),
    ("core.trustctime", "false"),
    ("core.checkStat", "minimal"),
    ("core.untrackedCache", "true"),
    ("status.showUntrackedFiles", "no"),
]
FILTERS = {
    "filter.strip.clean": "sed /^OUT/d",
    "filter.rot.clean": "tr a-z n-za-m",
    "filter.rot.smudge": "tr a-z n-za-m",
    "filter.lfs.process": "git-lfs filter-process",
}


def git(root, *arguments, check=True):
    options = ["-c", "protocol.file.allow=always", "-c", "core.hooksPath=/dev/null"]
    result = subprocess.run(["git", *options, *map(str, arguments)], cwd=root, capture_output=True)
    assert not (check and result.returncode), result
    return os.fsdecode(result.stdout)


def walk(root):
    """The oracle: each path with its kind, permissions and content. Of a `.git`, only that it is there."""
    found = {}
    for folder, folders, files in os.walk(root):
        for path in (Path(folder, name) for name in files + folders):
            name, mode = str(path.relative_to(root)), path.lstat().st_mode
            if path.name == ".git":
                found |= {} if name == ".git" else {name: ("repository", 0, b"")}
            elif stat.S_ISLNK(mode):
                found[name] = ("link", 0, os.fsencode(os.readlink(path)))
            else:
                kind = "file" if stat.S_ISREG(mode) else "folder" if stat.S_ISDIR(mode) else "pipe"
                found[name] = (kind, stat.S_IMODE(mode), path.read_bytes() if kind == "file" else b"")
        folders[:] = [name for name in folders if name != ".git"]
    return found


def differences(before, after):
    return {path for path in before | after if before.get(path) != after.get(path)}


def draw_repository(random, folder):
    """Makes a checkout inside the folder, with uncommitted work in it, and returns its root."""
    root = folder / "project"
    root.mkdir(parents=True)
    git(root, "init", "--quiet")
    _configure(random, root)
    for name, lines in ((".gitignore", PATTERNS), (".gitattributes", ATTRIBUTES)):
        (root / name).write_text("".join(f"{line}\n" for line in random.sample(lines, random.randint(0, 3))))
    _fill(random, root, 10)
    if random.random() < 0.25:
        _make_repository(random, folder / "library")
        _clear(root / "lib")
        git(root, "rm", "-rq", "--cached", "--ignore-unmatch", "lib")
        git(root, "submodule", "--quiet", "add", "--force", folder / "library", "lib")
    _commit(root, "--force" if random.random() < 0.15 else "--all")
    if random.random() < 0.25:
        git(root, "config", "uploadpack.allowFilter", "true")
        how = random.choice(["--depth=1", "--filter=blob:none"])
        git(folder, "clone", "--quiet", "--recurse-submodules", how, root.as_uri(), "clone")
        _configure(random, root := folder / "clone")
    if random.random() < 0.2:
        git(root, "sparse-checkout", "set", random.choice(["--sparse-index", "--no-sparse-index"]), "src", check=False)
    if random.random() < 0.25:
        _clear(root / "inner")
        git(root, "rm", "-rq", "--cached", "--sparse", "--ignore-unmatch", "inner")
        _make_repository(random, root / "inner", committed=random.random() < 0.6)
    if random.random() < 0.2:
        (root / ".git/info").mkdir(exist_ok=True)
        (root / ".git/info/exclude").write_text(random.choice(PATTERNS))
    _fill(random, root, random.randint(0, 4))
    return root


def draw_actions(random, root):
    """Does to the files what a peer might."""
    for _ in range(random.randint(1, 6)):
        present = sorted(path for path, (kind, *_) in walk(root).items() if kind != "repository")
        random.choice(ACTIONS)(random, root, root / random.choice(present) if present else _new_path(random, root))


def _write(random, root, _=None):
    path = _new_path(random, root)
    path.write_bytes(random.choice(CONTENTS) + random.choice([b"", b"%d\n" % random.randrange(1000)]))
    path.chmod(random.choice(FILE_MODES))


def _edit(random, root, path):
    if _is_file(path) and not path.name.startswith(".git"):
        _rewrite(path, path.read_bytes() + b"more %d\n" % random.randrange(1000))


def _edit_in_disguise(random, root, path):
    """The same size and the same time of writing."""
    if _is_file(path) and not path.name.startswith(".git"):
        old = path.stat()
        _rewrite(path, path.read_bytes().swapcase())
        os.utime(path, ns=(old.st_atime_ns, old.st_mtime_ns))


def _delete(random, root, path):
    _clear(path)


def _move(random, root, path):
    target = root / random.choice(["moved", "server", *NAMES])
    if os.path.lexists(path) and not os.path.lexists(target):
        path.rename(target)


def _chmod(random, root, path):
    if path.exists() and not path.is_symlink():
        path.chmod(random.choice([0o700, 0o755, 0o775] if path.is_dir() else FILE_MODES))


def _link(random, root, _):
    _new_path(random, root).symlink_to(random.choice(["..", "a", "src", "/nowhere"]))


def _make_other(random, root, _):
    random.choice([os.mkdir, os.mkdir, os.mkfifo])(_new_path(random, root))


def _change_rules(random, root, _):
    name, lines = random.choice([(".gitignore", PATTERNS), (".gitignore", ["*", ""]), (".gitattributes", ATTRIBUTES)])
    path = _new_path(random, root, name)
    path.write_text("".join(f"{line}\n" for line in random.sample(lines, random.randint(0, 2))))


def _start_repository(random, root, path):
    if path.is_dir() and not path.is_symlink() and not os.path.lexists(path / ".git"):
        git(path, "init", "--quiet")


def _drop_repository(random, root, _):
    for name in ("inner", "lib"):
        if not (root / name).is_symlink():
            _clear(root / name / ".git")


ACTIONS = [_write, _write, _edit, _edit, _edit_in_disguise, _delete, _move, _chmod, _link, _make_other]
ACTIONS += [_change_rules, _start_repository, _drop_repository]


def _configure(random, root):
    with open(root / ".git/config", "a") as config:
        for key, value in [*FILTERS.items(), *random.sample(SETTINGS, random.randint(0, 2))]:
            section, *middle, name = key.split(".")
            config.write(f"[{section}{''.join(f' {chr(34)}{word}{chr(34)}' for word in middle)}]\n{name} = {value}\n")


def _make_repository(random, root, committed=True):
    root.mkdir()
    git(root, "init", "--quiet")
    _fill(random, root, 3)
    if committed:
        _commit(root, "--all")


def _commit(root, how):
    git(root, "add", how, "--ignore-errors", ".", check=False)
    git(root, "commit", "--quiet", "--allow-empty", "--message", "Work")


def _fill(random, root, count):
    for _ in range(count):
        random.choice([_write] * 8 + [_link])(random, root, None)


def _new_path(random, root, name=None):
    """A free path with real folders above it."""
    folder = root
    for part in Path(random.choice(FOLDERS)).parts:
        folder /= part
        if folder.is_symlink() or not folder.is_dir():
            _clear(folder)
            folder.mkdir()
    _clear(path := folder / (name or random.choice(NAMES)))
    return path


def _is_file(path):
    return path.is_file() and not path.is_symlink()


def _rewrite(path, content):
    mode = stat.S_IMODE(path.stat().st_mode)
    path.chmod(0o600)
    path.write_bytes(content)
    path.chmod(mode)


def _clear(path):
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    elif os.path.lexists(path):
        path.unlink()
