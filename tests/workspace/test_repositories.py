"""Repositories as people really keep them. In each, a job is seen, reviewed, applied and undone."""

import shutil

import pytest

from tests.support.stand_in import stand_in

EDIT = """
    start()
    writes = "Verb: implement" in prompt
    if writes:
        open("app.py", "a").write("# more\\n")
    finish(files_touched=["app.py"] if writes else [])
"""
AWKWARD = {
    "sha256": "mv .git ../old.git; git init -q --object-format=sha256; git add -A; git commit -qm x",
    "split index": "git update-index --split-index",
    "sparse index": "mkdir far; touch far/x; git add -A; git commit -qm x; git sparse-checkout set --sparse-index near",
    "submodule": "git clone -q . ../lib; git -c protocol.file.allow=always submodule -q add ../lib; git commit -qm x",
    "nested repository with no commit": "git init -q inner; touch inner/x",
    "detached, with no branch": "git checkout -q --detach; git branch -qD main",
    "conflict": "echo a > c; git add c; git stash -q; echo b > c; git add c; git commit -qm b; git stash pop || true",
    "separate git folder": "git init -q --separate-git-dir ../elsewhere.git",
    "assume unchanged": "git update-index --assume-unchanged app.py",
    "skip worktree": "git update-index --skip-worktree app.py",
    "autocrlf": "git config core.autocrlf true; rm app.py; git checkout -q app.py",
    "named pipe": "mkfifo pipe",
}


@pytest.mark.parametrize("kind", AWKWARD)
def test_a_job_in_an_awkward_repository(world, kind):
    stand_in(world, EDIT)
    prepared = world.execute("sh", "-ec", AWKWARD[kind])
    assert prepared.returncode == 0, prepared
    original = (world.project / "app.py").read_bytes()
    job = world.run("implement", "Go")
    assert (job["status"], job["files_touched"]) == ("complete", ["app.py"]), job
    assert "app.py" in world.run("review")["coverage"]["reviewed"]
    world.run("undo", job["job_id"])
    assert (world.project / "app.py").read_bytes() == original
    aside = world.run("implement", "--worktree", "Go")
    assert world.run("apply", aside["job_id"])["files"] == ["app.py"], aside
    assert (world.project / "app.py").read_bytes() == original + b"# more\n"


def test_the_user_s_own_linked_worktree_is_a_workspace(world):
    stand_in(world, EDIT)
    world.git("worktree", "add", "--quiet", "../linked")
    job = world.run("implement", "Go", cwd=world.folder / "linked")
    assert (job["files_touched"], world.git("status", "--porcelain")) == (["app.py"], "")


def test_a_home_that_is_kept_in_git_is_not_the_project(world):
    stand_in(world, EDIT)
    world.git("init", "--quiet", cwd=world.home)
    notes = world.write(world.home / "notes" / "app.py", "").parent
    assert world.run("implement", "Go", cwd=notes)["files_touched"] == ["app.py"]


def test_outside_git_too_much_is_refused_before_any_model_call(world):
    shutil.rmtree(world.project / ".git")
    (world.folder / ".git").mkdir()
    with open(world.project / "large", "wb") as large:
        large.truncate(201 * 2**20)
    result = world.run("implement", "Go")
    assert (result["fault"], "200 MiB" in result["verdict"]) == ("workspace-unusable", True)
    assert world.model.requests["codex"] == []
