"""Files and folders that are closed to their owner. Root gives up the right to pass over permissions for these."""

import os

import pytest

from tests.support.stand_in import stand_in
from tests.support.world import BRIDGECTL
from tests.workspace.direct import shell

POWERS = "-dac_override,-dac_read_search"
AS_A_USER = ["setpriv", f"--bounding-set={POWERS}", f"--inh-caps={POWERS}"] if os.geteuid() == 0 else []


@pytest.fixture
def run(world):
    stand_in(world, "start(); os.system(prompt.split('RUN ')[1].splitlines()[0]); finish()")
    return lambda *words: world.execute(*AS_A_USER, BRIDGECTL, "--json", *words)


def modes(world, *names):
    return [(world.project / name).stat().st_mode & 0o777 for name in names]


def test_what_cannot_be_read_is_listed_and_lowers_the_result(world, run):
    shell("echo volume > .gitignore; mkdir volume; touch volume/x idle; chmod 0 volume idle")(world.project)
    quiet = run("implement", "RUN touch a")
    assert (quiet["status"], [each["path"] for each in quiet["unobserved"]]) == ("complete", ["volume/"])
    result = run("implement", "RUN mkdir hidden; echo 1 | tee hidden/x secret >/dev/null; chmod 0 hidden secret")
    assert (result["status"], result["files_touched"]) == ("partial", ["secret"])
    assert [each["path"] for each in result["unobserved"]] == ["hidden/", "secret", "volume/"]
    assert (run("undo", result["job_id"], "--all")["left"], world.read("hidden/x")) == (["secret"], "1\n")


def test_undo_opens_what_the_peer_closed_and_writes_in_read_only_folders(world, run):
    shell("mkdir closed fixed; echo 1 | tee closed/x fixed/x; chmod 744 app.py; chmod 555 fixed")(world.project)
    result = run("implement", "RUN chmod 0 app.py closed; echo 2 > fixed/x")
    assert result["files_touched"] == ["app.py", "fixed/x"]
    assert run("undo", result["job_id"], "--all")["files"] == ["app.py", "fixed/x"]
    assert (modes(world, "app.py", "closed", "fixed"), world.read("fixed/x")) == ([0o744, 0o755, 0o555], "1\n")


def test_a_read_only_folder_does_not_keep_a_worktree_but_an_unreadable_one_does(world, run):
    world.write(".gitignore", ".cache\n")
    cached = run("implement", "--worktree", "RUN mkdir -p .cache/mod; touch .cache/mod/x; chmod -R a-w .cache")
    hidden = run("implement", "--worktree", "RUN mkdir hidden; touch hidden/x; chmod 0 hidden")
    pruned = run("prune", "--older-than-days", "0")
    assert (pruned["jobs"], "hidden/" in pruned["kept"][0]["reason"]) == ([cached["job_id"]], True)
    assert (run("discard", hidden["job_id"], "--yes").returncode, os.listdir(world.state / "worktrees")) == (0, [])


def test_work_in_a_folder_that_an_apply_could_not_read_is_applied_once_it_can(world, run):
    world.write("closed/x", "1\n")
    job = run("implement", "--worktree", "RUN echo 2 >> closed/x; touch a; chmod 300 closed")
    first = run("apply", job["job_id"])
    assert (first["files"], first["lost"]) == (["a"], ["closed/"])
    shell("chmod 755 closed")(job["worktree"]["path"])
    (world.project / "closed").chmod(0o755)
    assert (run("apply", job["job_id"])["files"], world.read("closed/x")) == (["closed/x"], "1\n2\n")
