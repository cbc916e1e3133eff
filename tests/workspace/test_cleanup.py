"""Worktrees are made in any repository, and deleted only when that loses nothing."""

import os
import shutil
import time
from pathlib import Path

import pytest

from bridge.handoff.lanes import find_lane, lane_row
from bridge.handoff.lifecycle import new_lane, remove_lane
from bridge.jobs.changes import actions, prune
from bridge.jobs.changes.observation import observe
from bridge.store.handoff.lanes import MAIN
from bridge.system.errors import BridgeError
from bridge.workspace.disk.byproducts import checks_running
from bridge.workspace.root import find_workspace
from tests.workspace.direct import run_job, shell
from tests.workspace.drawing import walk

FILES = "git -c protocol.file.allow=always"
PROJECT = f"""
    printf '*.db\\nnode_modules\\n' > .gitignore; mkdir far; touch far/x; echo '*.nb filter=x' > .gitattributes
    git config filter.x.clean 'sed /^OUT/d'; echo code > n.nb; git add -A; git commit -qm x
    git clone -q . ../lib; {FILES} submodule -q add ../lib; git commit -qm y; git sparse-checkout set --skip-checks lib
"""
SET_UP = f"{FILES} submodule -q update --init; echo 1 > made.db; mkdir node_modules; touch node_modules/x"
WORK = {
    "echo 1 >> lib/app.py": "lib/app.py",
    "git -C lib commit -q --allow-empty -m x": "commits in lib/",
    "git init -q inner; echo 1 > inner/x": "inner/x",
    "mkdir far; echo 1 > far/new": "far/new",
    "echo OUT >> n.nb": "n.nb",
    "echo 2 >> made.db": "made.db",
    "git update-index --assume-unchanged app.py; echo 1 >> app.py": "app.py",
    "cp app.py ../was; echo 1 >> app.py; git add app.py; mv ../was app.py": "staged versions of app.py",
    "git checkout -q --detach; git commit -q --allow-empty -m x": "1 commit",
    "git checkout -q --detach; git commit -q --allow-empty -m x; git checkout -q -": "1 commit",
}


@pytest.mark.parametrize("work", [*WORK, "touch node_modules/y; git status -s"])
def test_jobs_and_lanes_keep_the_only_copy_of_anything(inside, work):
    shell(PROJECT)(inside.project)
    inside.configure(f'worktree_setup = "{SET_UP}"')
    job, _ = run_job(inside.project, shell(work), worktree=True)
    new_lane(find_workspace(), "side", worktree=True)
    shell(work)(folder := Path(lane_row(str(inside.project), "side").folder))
    kept = prune.prune_jobs(time.time(), None, dry_run=False).kept
    if work in WORK:
        assert WORK[work] in kept[job.id]
        with pytest.raises(BridgeError, match=WORK[work]):
            remove_lane(find_lane(find_workspace(), MAIN), "side")
    else:
        remove_lane(find_lane(find_workspace(), MAIN), "side")
        assert (kept, folder.exists(), os.listdir(inside.state / "worktrees")) == ({}, False, [])


def test_a_lane_whose_files_git_converted_is_removed(inside):
    shell("git config core.autocrlf true; echo '* ident' > .gitattributes; echo '$Id$' > a")(inside.project)
    inside.commit()
    inside.git("branch", "lane")
    new_lane(find_workspace(), "side", worktree=True)
    remove_lane(find_lane(find_workspace(), MAIN), "side")
    assert os.listdir(inside.state / "worktrees") == []


def test_one_worktree_that_cannot_be_removed_does_not_stop_the_rest(inside, monkeypatch):
    stuck, other = (run_job(inside.project, shell("true"), worktree=True)[0] for _ in range(2))
    rmtree = shutil.rmtree

    def refusing(path, **options):
        if stuck.id in str(path) and Path(path).name == "project":
            raise PermissionError("another user's")
        rmtree(path, **options)

    monkeypatch.setattr(shutil, "rmtree", refusing)
    pruned = prune.prune_jobs(time.time(), None, dry_run=False)
    assert (pruned.removed, "another user's" in pruned.kept[stuck.id]) == ([other.id], True)


KEYED = "cat $(git rev-parse --git-dir)/key >/dev/null && tr a-z n-za-m"
ORDINARY = {
    "a filter with its key in the git folder": f"""
        touch .git/key; git config filter.x.required true; echo 'app.py filter=x' > .gitattributes
        git config filter.x.clean '{KEYED}'; git config filter.x.smudge '{KEYED}'
        git add -A; git add --renormalize .; git commit -qm x""",
    "autocrlf with LF on the disk": "git config core.autocrlf true",
    "input with CRLF on the disk": "git config core.autocrlf input; sed -i 's/$/\\r/' app.py",
    "a git folder that names its work tree": "git config core.worktree $PWD",
    "a branch called bridge": "git branch bridge",
    "a folder called like bridge's own": "mkdir .snapshots; touch .snapshots/x",
}
if shutil.which("git-crypt"):
    ORDINARY["git-crypt"] = """
        git-crypt init; echo 'app.py filter=git-crypt' > .gitattributes
        git add -A; git add --renormalize .; git commit -qm x"""


@pytest.mark.parametrize("from_commit", [False, True])
@pytest.mark.parametrize("kind", ORDINARY)
def test_an_ordinary_repository_gets_a_worktree_and_its_work(inside, kind, from_commit):
    shell(ORDINARY[kind])(inside.project)
    expected = (inside.project / "app.py").read_bytes().replace(b"a - b", b"a + b")
    start = inside.git("rev-parse", "HEAD") if from_commit else None
    job, _ = run_job(inside.project, shell("sed -i 's/a - b/a + b/' app.py"), worktree=True, start_commit=start)
    assert (actions.apply(job).files, (inside.project / "app.py").read_bytes()) == (["app.py"], expected)
    assert actions.at_risk(job) is None


def test_a_worktree_that_could_not_be_made_leaves_nothing(inside):
    shell("echo '* filter=x' > .gitattributes")(inside.project)
    start = inside.commit()
    shell("git config filter.x.required true; git config filter.x.smudge false")(inside.project)
    with pytest.raises(BridgeError, match="smudge"):
        run_job(inside.project, shell("true"), worktree=True, start_commit=start)
    with pytest.raises(BridgeError, match="smudge"):
        new_lane(find_workspace(), "side", worktree=True)
    left = (os.listdir(inside.state / "worktrees"), inside.git("branch"), inside.git("worktree", "list").count("\n"))
    assert left == ([], "* main", 0)


def test_git_gc_takes_nothing_that_an_apply_needs(inside):
    lines = "".join(f"{n}\n" for n in range(20))
    inside.write("text", lines)
    inside.git("add", "text")
    job, _ = run_job(inside.project, shell("echo theirs >> text"), worktree=True)
    inside.write("text", "mine\n" + lines)
    inside.commit()
    inside.git("gc", "--quiet", "--prune=now")
    assert (actions.apply(job).files, inside.read("text")) == (["text"], f"mine\n{lines}theirs\n")


def test_a_submodule_s_files_are_in_the_worktree_and_their_changes_are_applied(inside):
    shell(PROJECT)(inside.project)
    job, _ = run_job(inside.project, shell('test -z "$(git status -s)"; echo 1 >> lib/app.py'), worktree=True)
    assert (actions.apply(job).files, walk(inside.project)["lib/app.py"][2][-4:]) == (["lib/app.py"], b"b\n1\n")


@pytest.mark.parametrize("name", ["notes.txt", ".env"])
def test_a_copy_is_kept_once_its_original_is_gone(inside, name):
    shell(f"echo .env | tee .gitignore > .worktreeinclude; git add -A; git commit -qm x; echo mine > {name}")(
        inside.project
    )
    job, _ = run_job(inside.project, shell("true"), worktree=True)
    assert actions.at_risk(job) is None
    (inside.project / name).rename(inside.project / "moved")
    assert actions.at_risk(job) == f"copies of files that your checkout no longer has: {name}"
    inside.commit()
    assert actions.at_risk(job) is None


@pytest.mark.parametrize(("name", "is_kept"), [("mine.py", True), ("TODO.md", True), ("coverage.xml", False)])
def test_source_that_was_saved_while_checks_ran_is_kept(inside, name, is_kept):
    def end(job, order, snapshots, outcome):
        with checks_running(snapshots):
            (snapshots.workspace.root / name).write_text("saved")
        return observe(job, order, snapshots, outcome)

    job, _ = run_job(inside.project, shell("true"), worktree=True, end=end)
    assert actions.at_risk(job) == (f"source files that changed while checks ran: {name}" if is_kept else None)
