"""Undo and apply are all or nothing, whatever stops them."""

import os
import signal
import subprocess
import sys

import pytest

from bridge.jobs.changes import actions
from bridge.system.errors import BridgeError
from tests.stress.stress_machine import needs_mounts, small_disk
from tests.support.prepare import ROOT
from tests.support.world import BRIDGECTL
from tests.workspace.direct import run_job, shell, undo
from tests.workspace.drawing import walk

PREPARE = "mkdir old; for f in old/a b c d; do echo $f > $f; done"
WORK = "rm -r old c; echo more >> b; mkdir -p c new/deep; echo 1 | tee c/x new/deep/y; chmod 700 d; ln -s b link"
# Runs bridgectl, which gets the signal just before its Nth write in the project.
INTERRUPTED = """
import os, sys
count, number, project = int(sys.argv.pop(1)), int(sys.argv.pop(1)), os.getcwd()
def watch(event, arguments):
    global count
    is_write = event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.chmod")
    if is_write and str(arguments[0]).startswith(project):
        count -= 1
        if count == 0:
            os.kill(os.getpid(), number)
sys.addaudithook(watch)
from bridge.cli.main import main
sys.exit(main())
"""


def interrupted(world, count, number, *words):
    return world.execute(
        sys.executable, "-c", INTERRUPTED, count, int(number), *words, env={"PYTHONPATH": f"{ROOT}/bin"}
    )


@pytest.mark.parametrize(
    ("number", "step"), [(signal.SIGKILL, 1), (signal.SIGHUP, 7), (signal.SIGINT, 5), (signal.SIGTERM, 8)]
)
def test_an_apply_that_is_stopped_at_any_write_is_taken_back(inside, number, step):
    shell(PREPARE)(inside.project)
    before = walk(inside.project)
    job, _ = run_job(inside.project, shell(WORK), worktree=True)
    count = step
    while interrupted(inside, count, number, "apply", job.id).returncode:
        if number in (signal.SIGKILL, signal.SIGHUP):
            assert "was taken back" in inside.text("status").stderr
        assert (walk(inside.project), os.listdir(inside.state / "changes")) == (before, [job.id])
        count += step
    expected = inside.folder / "expected"
    expected.mkdir()
    shell(f"cp ../project/app.py .; {PREPARE}; {WORK}")(expected)
    assert (count > 15, walk(inside.project)) == (True, walk(expected))


def test_a_file_that_the_user_saves_after_a_killed_undo_is_left(inside):
    job, _ = run_job(inside.project, shell("echo 1 | tee a b"), named=["a", "b"])
    assert interrupted(inside, 2, signal.SIGKILL, "undo", job.id).returncode == -signal.SIGKILL
    inside.write("a", "mine\n")
    assert "were left: a" in inside.text("status").stderr
    assert (inside.read("a"), inside.read("b")) == ("mine\n", "1\n")


@needs_mounts
def test_a_full_disk_changes_nothing(inside):
    root = inside.folder / "small"
    with small_disk(root, "size=2m"):
        shell("seq 200000 > large; echo 1 > small")(root)
        job, _ = run_job(root, shell("rm large; echo 2 > small; touch new"), named=["large", "small", "new"])
        (root / "ballast").write_bytes(bytes(2**20))
        before = walk(root)
        assert ("No space left" in inside.run("undo", job.id)["error"], walk(root)) == (True, before)
        (root / "ballast").unlink()
        assert inside.run("undo", job.id)["files"] == ["large", "new", "small"]


def test_a_large_file_is_streamed(inside):
    subprocess.run("head -c 200000000 /dev/zero > large", shell=True, check=True)
    job, _ = run_job(inside.project, shell("rm large"), named=["large"])
    result = inside.execute("sh", "-c", f"ulimit -v 200000; exec {BRIDGECTL} undo {job.id}")
    assert (result.returncode, (inside.project / "large").stat().st_size) == (0, 200_000_000), result


def test_nothing_is_written_through_a_link(inside):
    job, _ = run_job(inside.project, shell("mkdir folder; touch folder/file"), worktree=True)
    (inside.project / "folder").symlink_to(inside.home)
    assert (actions.apply(job).conflicts, (inside.home / "file").exists()) == (["folder/file"], False)


def test_a_file_that_is_saved_while_the_new_ones_are_made_stops_the_undo(inside, monkeypatch):
    job, _ = run_job(inside.project, shell("echo 1 >> app.py; touch a"), named=["app.py", "a"])
    plan_merge = actions.plan_merge
    monkeypatch.setattr(actions, "plan_merge", lambda *all: (plan_merge(*all), inside.write("app.py", "mine"))[0])
    with pytest.raises(BridgeError, match="was changed just now"):
        undo(job)
    assert (inside.read("app.py"), sorted(walk(inside.project))) == ("mine", ["a", "app.py"])


def test_a_dry_run_and_diff_show_what_apply_would_write_and_the_job_says_where_it_stands(inside):
    inside.write("text", "".join(f"{n}\n" for n in range(20)))
    job, _ = run_job(inside.project, shell("sed -i s/^2$/theirs/ text; echo 1 > a"), worktree=True)
    inside.write("text", inside.read("text").replace("\n5\n", "\nmine\n"))
    before, preview = walk(inside.project), actions.apply(job, dry_run=True)
    patch = inside.text("diff", "--unapplied", job.id).stdout
    assert ("+theirs\n 3\n 4\n mine\n" in preview.diff, walk(inside.project)) == (True, before)

    def standing():
        return inside.run("status")["jobs"][0]["change"]

    assert standing() is None
    actions.apply(job)
    applied = walk(inside.project)
    assert (standing(), inside.execute("git", "apply", "--reverse", "--check", stdin=patch).returncode) == (
        "applied",
        0,
    )
    undone = undo(job)
    assert (standing(), walk(inside.project), undo(job).status) == ("undone", before, "nothing")
    assert actions.at_risk(job) == "unapplied changes to a, text"
    actions.undo(actions.find_change(undone.change_id))
    assert (standing(), walk(inside.project), actions.at_risk(job)) == ("applied", applied, None)
