"""What a snapshot sees, keeps and owns up to, and what undo makes of it."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from bridge.jobs.changes import actions
from bridge.jobs.changes.prune import prune_jobs
from bridge.jobs.run.recovery import salvage
from bridge.workspace.committed import Committed
from bridge.workspace.disk import scan, snapshots
from bridge.workspace.root import find_workspace
from tests.workspace.direct import run_job, shell, undo
from tests.workspace.drawing import walk

SUBMODULE = "git clone -q . ../lib; git -c protocol.file.allow=always submodule -q add ../lib; git commit -qm x"
NESTED = "git init -q api; echo 1 > api/f; git -C api add f; git -C api commit -qm x"


def job_in(world, prepare, command, *named):
    shell(prepare)(world.project)
    before = walk(world.project)
    return *run_job(world.project, shell(command), named=named), before


@pytest.mark.parametrize("clean", ["sed /^OUT/d", "tr a-z n-za-m"])
@pytest.mark.parametrize("command", ["rm n.nb", "echo more >> n.nb", "sed -i s/OUT.1/OUT_2/ n.nb"])
def test_a_filtered_file_comes_back_as_it_was_on_the_disk(inside, clean, command):
    prepare = f"git config filter.x.clean '{clean}'; echo '*.nb filter=x' > .gitattributes"
    prepare += "; printf 'hello\\nOUT 1\\n' > n.nb; touch -d 2001-01-01 n.nb; git add -A; git commit -qm x"
    job, outcome, before = job_in(inside, prepare, command, "n.nb")
    assert (outcome.files_touched, undo(job).files, walk(inside.project)) == (["n.nb"], ["n.nb"], before)


@pytest.mark.parametrize("kept_bytes", [2**20, 0])
def test_a_moved_folder_goes_back_with_its_ignored_files_dependencies_and_repository(inside, monkeypatch, kept_bytes):
    monkeypatch.setattr(scan, "IGNORED_FILE_BYTES", kept_bytes)
    prepare = "printf '/api/data/\\n/api/node_modules\\n*.bin\\n' > .gitignore; mkdir -p api/data api/node_modules/x"
    prepare += "; cd api; echo rows > data/db.sqlite; echo w > w.bin; echo 1 > node_modules/x/i.js; echo 2 > main.py"
    prepare += f"; {NESTED.replace('api', 'vendor')}"
    job, outcome, before = job_in(inside, prepare, "mv api server", "server")
    assert outcome.files_touched == ["api/main.py", "api/vendor/f", "server/main.py", "server/vendor/f"]
    assert (outcome.status, undo(job).left, walk(inside.project)) == ("complete", [], before)
    inside.git("fsck", "--strict", cwd=inside.project / "api/vendor")


def test_a_repository_that_is_past_the_limit_moves_back_whole(inside, monkeypatch):
    monkeypatch.setattr(scan, "IGNORED_ENTRIES", 15)
    job, outcome, before = job_in(inside, NESTED, "mv api server", "server")
    assert outcome.unobserved
    assert (undo(job).left, walk(inside.project)) == ([], before)
    inside.git("fsck", "--strict", cwd=inside.project / "api")


def test_a_deleted_repository_comes_back_and_git_s_own_work_in_one_is_no_change(inside):
    job, outcome, _ = job_in(inside, NESTED, "rm -rf api/.git; git init -q api")
    assert [change.path for change in outcome.ignored_touched] == ["api/.git/"]
    undo(job, everything=True)
    assert inside.git("log", "--format=%s", cwd=inside.project / "api") == "x"
    _, outcome, _ = job_in(inside, "true", "git -C api commit -q --allow-empty -m y; git -C api status -s")
    assert outcome.ignored_touched == []


@pytest.mark.parametrize(
    "command",
    ["rm -rf .git/objects/??", "rm .git/HEAD", "git branch -qD side; git reflog expire --expire=now --all; git prune"],
)
def test_history_that_a_nested_repository_lost_is_reported_and_comes_back(inside, command):
    prepare = f"{NESTED}; cd api; git checkout -qb side; git commit -q --allow-empty -m only; git checkout -q -"
    job, outcome, before = job_in(inside, prepare, f"cd api; {command}")
    assert [change.path for change in outcome.ignored_touched] == ["api/.git/"]
    assert (undo(job).left, walk(inside.project)) == ([], before)


def test_a_repository_whose_pack_has_no_copy_is_not_taken_apart(inside, monkeypatch):
    monkeypatch.setattr(scan, "IGNORED_FILE_BYTES", 20_000)
    prepare = f"{NESTED}; cd api; head -c 50000 /dev/urandom > big; git add big; git commit -qm big; git gc -q"
    job, _, _ = job_in(inside, prepare, "cd api; git rm -q --cached big; git commit -qm y; git gc -q")
    after = walk(inside.project)
    assert (undo(job, everything=True).lost, walk(inside.project)) == (["api/.git/"], after)


def add_row(path):
    """Ends as a killed server does, with the row still in the write-ahead log."""
    statements = "pragma journal_mode=wal; create table if not exists t(x); insert into t values (1)"
    code = f"import os, sqlite3; c = sqlite3.connect({str(path)!r}); c.executescript({statements!r}); os._exit(0)"
    subprocess.run([sys.executable, "-c", code], check=True)


def rows_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("select count(*) from t").fetchone()[0]


@pytest.mark.parametrize("is_used_since", [False, True])
def test_a_database_goes_back_with_its_logs_or_not_at_all(inside, is_used_since):
    inside.write(".gitignore", "app.db*\n")
    add_row(database := inside.project / "app.db")
    job, _ = run_job(inside.project, lambda _: (add_row(database), rows_in(database)), named=["app.db"])
    if is_used_since:
        add_row(database)
    assert ("app.db" in undo(job).left, rows_in(database)) == (is_used_since, 3 if is_used_since else 1)


def test_a_database_is_not_put_back_under_a_log_that_was_begun_since(inside):
    inside.write(".gitignore", "app.db*\n")
    add_row(database := inside.project / "app.db")
    rows_in(database)
    job, _ = run_job(inside.project, lambda _: (add_row(database), rows_in(database)), named=["app.db"])
    add_row(database)
    assert (undo(job).left, rows_in(database)) == (["app.db"], 3)


@pytest.mark.parametrize(("command", "status"), [("echo > data.bin", "partial"), ("echo >> data.bin", "complete")])
def test_an_ignored_file_that_shrinks_with_no_copy_is_a_loss(inside, monkeypatch, command, status):
    monkeypatch.setattr(scan, "IGNORED_FILE_BYTES", 100)
    job, outcome, _ = job_in(inside, "echo '*.bin' > .gitignore; head -c 500 /dev/zero > data.bin", command)
    merged = undo(job)
    assert (outcome.status, merged.lost, merged.left) == (status, ["data.bin"], [])
    assert actions.not_in_patch(actions.find_change(job.id)) == ["data.bin"]


def test_a_job_whose_end_could_not_be_observed_is_undone_later(inside, monkeypatch):
    def disk_is_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def end(job, order, snapshots, outcome):
        with monkeypatch.context() as patch:
            patch.setattr(scan.Scan, "run", disk_is_full)
            outcome = salvage(job, order, outcome)
        shutil.rmtree(snapshots.folder, ignore_errors=True)
        return outcome

    inside.write("notes.txt", "never committed")
    before = walk(inside.project)
    job, outcome = run_job(inside.project, shell("rm notes.txt"), end=end)
    assert "`undo --all` takes it back" in outcome.warnings[0]
    assert (undo(job).left, undo(job, everything=True).files) == (["notes.txt"], ["notes.txt"])
    assert walk(inside.project) == before


def test_a_repository_that_the_user_has_used_since_is_left_whole(inside):
    job, _, _ = job_in(inside, "mkdir api; echo 1 > api/f", "git init -q api")
    shell("git -C api add f; git -C api commit -qm mine")(inside.project)
    assert undo(job, everything=True).left == ["api/.git/"]
    assert inside.git("log", "--format=%s", cwd=inside.project / "api") == "mine"


def test_an_ignored_file_stays_out_of_the_diff_when_the_rules_change(inside):
    prepare = "echo .env > .gitignore; echo KEY=secret > .env"
    job, outcome, before = job_in(inside, prepare, "echo > .gitignore; echo B=2 >> .env", ".gitignore")
    assert (outcome.files_touched, outcome.ignored_touched) == ([".gitignore"], [(".env", "changed", True)])
    assert b"secret" not in actions.find_change(job.id).patch()
    assert (undo(job).left, inside.read(".env")) == ([".env"], "KEY=secret\nB=2\n")
    assert (undo(job, everything=True).ignored, walk(inside.project)) == ([".env"], before)


def test_a_change_hides_nothing_by_ignoring_it_and_shows_what_it_unignores(inside):
    command = (
        "printf 'evil.py\\nnode_modules\\n' > .gitignore; mkdir lib node_modules; touch evil.py lib/a node_modules/b"
    )
    _, outcome, _ = job_in(inside, "echo lib/ > .gitignore", f"{command}; echo evil.py >> .git/info/exclude")
    assert outcome.files_touched == [".gitignore", "evil.py", "lib/a"]
    assert outcome.ignored_touched == [("node_modules/", "added", True)]


def test_what_git_clean_takes_is_reported_and_comes_back_unasked(inside):
    prepare = "printf '.env\\nnode_modules\\n__pycache__\\n' > .gitignore; git add -A; echo A=1 > .env; chmod 600 .env"
    job, outcome, before = job_in(inside, f"{prepare}; mkdir node_modules __pycache__", "git clean -qfdx")
    assert outcome.ignored_touched == [(".env", "deleted", True), ("node_modules/", "deleted", False)]
    assert [".env" in outcome.warnings[0], "node_modules/" in outcome.warnings[1]] == [True, True]
    undone = undo(job)
    assert (undone.ignored, undone.lost, walk(inside.project)[".env"]) == ([".env"], ["node_modules/"], before[".env"])


def test_a_named_deletion_of_an_ignored_file_is_no_false_claim(inside):
    _, outcome, _ = job_in(inside, "echo .env > .gitignore; echo A=1 > .env", "rm .env", ".env")
    assert (outcome.status, outcome.ignored_touched) == ("complete", [(".env", "deleted", True)])


def test_an_ignored_file_that_changed_again_does_not_hold_up_the_undo(inside):
    job, _, _ = job_in(inside, "echo '*.log' > .gitignore; echo 1 > a.log", "echo 2 > a.log; touch b", "a.log", "b")
    inside.write("a.log", "3\n")
    undone = undo(job)
    assert (undone.files, undone.left, inside.read("a.log")) == (["b"], ["a.log"], "3\n")


def test_naming_a_folder_does_not_give_the_peer_the_user_s_file_in_it(inside):
    job, _, _ = job_in(inside, "mkdir src; touch src/old", "rm src/old; echo mine > src/mine.py", "src/")
    undone = undo(job)
    assert (undone.files, undone.left, inside.read("src/mine.py")) == (["src/old"], ["src/mine.py"], "mine\n")


def test_what_is_past_a_limit_is_said_and_a_loss_lowers_the_result(inside, monkeypatch):
    for name, limit in {"FILE_BYTES": 100, "LARGE_BYTES": 100, "IGNORED_FILE_BYTES": 100, "IGNORED_ENTRIES": 5}.items():
        monkeypatch.setattr(scan, name, limit)
    prepare = "printf 'db\\nmany\\n' > .gitignore; seq 99 > db; seq 98 > big; mkdir many; cd many; touch 1 2 3 4 5 6"
    _, idle, _ = job_in(inside, prepare, "touch a", "a")
    assert (idle.status, [unseen.path for unseen in idle.unobserved]) == ("complete", ["many/"])
    job, outcome, _ = job_in(inside, "true", "echo 1 >> big", "big")
    assert (outcome.status, outcome.files_touched, outcome.unobserved[0].path) == ("partial", ["big"], "big")
    assert (undo(job).lost, inside.read("big")[-5:]) == (["big"], "98\n1\n")
    _, outcome, _ = job_in(inside, "true", "rm db", "db")
    assert (outcome.status, outcome.ignored_touched) == ("partial", [("db", "deleted", False)])


def test_a_later_job_reads_only_what_changed_and_the_cache_stays_small(inside, monkeypatch):
    monkeypatch.setattr(snapshots, "MOST_PACKS", 3)
    time.sleep(0.1)  # until app.py is old enough to be trusted
    run_job(inside.project, shell("true"))
    read, read_version = [], scan.read_version
    monkeypatch.setattr(scan, "read_version", lambda path, *rest: read.append(path) or read_version(path, *rest))
    jobs = [run_job(inside.project, shell(f"echo {n} > n"), named=["n"])[0] for n in range(6)]
    assert {os.path.basename(path) for path in read} == {"n"}
    assert len(list(inside.state.glob("snapshots/*/*/objects/pack/*.pack"))) <= 5
    last, _ = run_job(
        inside.project, lambda root: (shutil.rmtree(inside.state / "snapshots"), shell("rm app.py")(root))
    )
    assert (undo(last, everything=True).files, undo(jobs[-1]).files, inside.read("n")) == (["app.py"], ["n"], "4\n")
    prune_jobs(time.time(), None, dry_run=False)
    assert list(inside.state.glob("snapshots/*")) + list(inside.state.glob("changes/*")) == []


def test_the_tree_of_a_snapshot_is_the_one_that_git_makes(inside):
    shell("mkdir a a.b; echo 1 > a/x; echo 2 > a.b/x; echo 3 > a-c; chmod +x a-c; ln -s a l; seq 400000 > big")(
        inside.project
    )
    taken = snapshots.Snapshots(find_workspace(), inside.folder / "snapshots")
    taken.begin()
    inside.git("add", "--all")
    assert taken.take() == inside.git("write-tree")
    subprocess.run(["git", "--git-dir", taken.folder, "fsck", "--strict"], check=True, capture_output=True)


def test_compared_with_a_commit_submodules_nested_repositories_and_files_past_the_cone_are_seen(inside):
    prepare = f"mkdir far near; echo 1 > far/old; echo 1 > far/absent; git add -A; {SUBMODULE}"
    shell(f"{prepare}; git sparse-checkout set --skip-checks near lib")(inside.project)

    def changed():
        committed = Committed(find_workspace(), inside.folder / "committed")
        committed.begin()
        head = committed.tree_of(inside.git("rev-parse", "HEAD"))
        return [change.path for change in committed.objects.compare(head, committed.take().tree)]

    assert changed() == []
    shell("mkdir far; echo 2 | tee far/old far/new lib/app.py; git init -q inner; touch inner/x")(inside.project)
    assert changed() == ["far/new", "far/old", "inner/x", "lib/app.py"]


def test_nothing_that_a_nested_repository_s_settings_name_is_run(inside):
    plant = f"{NESTED}; git -C api config filter.x.clean 'touch {inside.folder}/ran; cat'"
    plant += "; echo 2 > api/f; git -C api add f; echo '* filter=x' > api/.gitattributes; echo 3 > api/f"
    job, _ = run_job(inside.project, shell(plant), worktree=True)
    actions.apply(job)
    assert actions.at_risk(job) == "commits in api/ that no remote has"
    shutil.rmtree(inside.project / "api")
    run_job(inside.project, shell(plant))
    committed = Committed(find_workspace(), inside.folder / "committed")
    committed.begin()
    assert committed.objects.git.text("cat-file", "blob", f"{committed.take().tree}:api/f") == "3"
    assert not (inside.folder / "ran").exists()
