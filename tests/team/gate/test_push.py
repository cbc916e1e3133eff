"""The push gate, with real git, real ssh-keygen and a remote in a folder."""

import json
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from bridge import __version__
from tests.support.database import alter
from tests.support.stand_in import stand_in
from tests.support.team import QUOTA, appends, approves, objects
from tests.support.terminal import Terminal
from tests.support.world import BRIDGECTL, ROOT

BY_CLAUDE = "\n\nCo-Authored-By: Claude <noreply@anthropic.com>"
BY_CODEX = "\n\nCo-authored-by: Codex <noreply@openai.com>"


@pytest.fixture
def gated(world):
    world.git("init", "--quiet", "--bare", world.folder / "remote")
    world.git("remote", "add", "origin", world.folder / "remote")
    world.git("push", "--quiet", "origin", "main")
    assert world.run("gate", "on", "push")["push"] == {"threshold": "high"}
    return world


def push(world, refspec="HEAD:refs/heads/topic", *flags, remote="origin", **options):
    return world.execute("git", "push", *flags, remote, refspec, **options)


def may_push(world, refspec="HEAD:refs/heads/topic", **options):
    result = push(world, refspec, "--dry-run", **options)
    assert (result.returncode != 0) == ("no passing review" in result.stderr), result
    return result.returncode == 0


def commit(world, path, content, message="Work"):
    world.write(path, content)
    return world.commit(message)


def test_a_push_waits_for_a_passing_review_and_a_fix_cannot_be_left_behind(gated):
    faulty = commit(gated, "app.py", "def add(a, b):\n    return a - b  # fast\n", "Speed \x1b[31mup" + BY_CLAUDE)
    refused = push(gated)
    assert f"{faulty[:12]}  Speed \\x1b[31mup" in refused.stderr
    assert gated.git("ls-remote", "origin", "topic") == ""

    gated.model.script("codex", QUOTA, objects(), approves())
    outcomes = [gated.run("gate", "review") for _ in range(3)]
    assert [(each.returncode, each["outcome"]) for each in outcomes] == [(1, "inconclusive"), *[(3, "failed")] * 2]
    assert len(gated.model.requests["codex"]) == 2
    assert not may_push(gated)

    commit(gated, "app.py", "def add(a, b):\n    return a + b\n", "Mend it" + BY_CLAUDE)
    assert "may be pushed" in gated.text("gate", "review").stdout
    assert not may_push(gated, f"{faulty}:refs/heads/topic")
    assert push(gated).returncode == 0
    assert push(gated, ":topic").returncode == 0
    log = [(each["outcome"], each["actor"], each["verified"]) for each in gated.run("gate", "log")["records"]]
    assert log == [("passed", "codex", True), ("failed", "codex", True)]


def test_a_clean_rebase_a_squash_and_a_merge_pass_and_changed_content_does_not(gated):
    stand_in(gated)
    lines = [f"line {n}\n" for n in range(12)]
    commit(gated, "code.py", "".join(lines))
    push(gated, "main", "--no-verify")
    gated.git("switch", "--quiet", "--create", "topic")
    commit(gated, "code.py", "".join([*lines[:6], "    guard()\n", *lines[6:]]))
    reviewed = commit(gated, "logo.png", b"\0one")
    assert gated.run("gate", "review")["outcome"] == "passed"
    gated.git("switch", "--quiet", "main")
    commit(gated, "code.py", "".join(["new\n", *lines[:4], "changed nearby\n", *lines[5:]]))
    push(gated, "main", "--no-verify")

    gated.git("merge", "--quiet", "--no-edit", "topic")
    assert may_push(gated)
    gated.write("smuggled.py", "x = 1\n")
    gated.git("add", "--all")
    gated.git("commit", "--quiet", "--amend", "--no-edit")
    assert not may_push(gated)

    gated.git("rebase", "--quiet", "origin/main", "topic")
    assert gated.git("rev-parse", "HEAD") != reviewed
    assert may_push(gated)
    code = gated.read("code.py")
    moved = code.replace("    guard()\nline 6\n", "line 6\n    guard()\n")
    for text, logo, passes in (
        (code, b"\0one", True),
        (code.replace("    guard", "guard"), b"\0one", False),
        (moved, b"\0one", False),
        (code, b"\0two", False),
    ):
        gated.git("reset", "--quiet", "--soft", "origin/main")
        gated.write("code.py", text)
        commit(gated, "logo.png", logo, "Squashed")
        assert may_push(gated) is passes, (text, logo)


def test_no_agent_passes_what_it_wrote(gated):
    gated.model.script("codex", *appends("# by codex"), approves())
    gated.run("implement", "--peer", "codex", "comment")
    gated.commit("Observed, with no trailer")
    assert "cannot review commits that it wrote" in gated.run("gate", "review", "--reviewer", "codex")["error"]
    commit(gated, "other.py", "x = 1\n", "Unmarked, and Claude Code is calling")
    result = gated.run("gate", "review", env={"CLAUDECODE": "1"})
    assert ([each["peer"] for each in result["reviews"]], result["unreviewed"]) == (["claude", "codex"], [])
    assert may_push(gated)
    push(gated)
    commit(gated, "third.py", "x = 1\n", "Claude's" + BY_CLAUDE)
    assert [each["peer"] for each in gated.run("gate", "review")["reviews"]] == ["codex"]
    assert may_push(gated)
    for trailers in (BY_CODEX, BY_CODEX + BY_CLAUDE[1:]):
        gated.git("commit", "--quiet", "--amend", "--message", "Codex had a hand in it after all" + trailers)
        assert not may_push(gated)


def test_a_commit_that_both_agents_wrote_passes_once_both_have_reviewed_it(gated):
    gated.model.script("codex", *appends("# by codex"), objects())
    gated.run("implement", "--peer", "codex", "comment")
    gated.commit("Committed by the host" + BY_CLAUDE)
    result = gated.run("gate", "review", "--reviewer", "claude")
    assert ([each["peer"] for each in result["reviews"]], result["outcome"]) == (["claude", "codex"], "failed")
    assert not may_push(gated)
    gated.run("findings", "dismiss", result["reviews"][1]["findings"][0]["finding_id"], "--reason", "Meant")
    assert (gated.run("gate", "review")["outcome"], may_push(gated)) == ("passed", True)


def test_an_agent_stays_an_author_when_the_other_edits_the_same_file_after_it(gated):
    for peer in ("codex", "claude"):
        gated.model.script(peer, *appends(f"# by {peer}"), approves())
        gated.run("implement", "--peer", peer, "comment")
    gated.commit("With no trailer")
    assert [each["peer"] for each in gated.run("gate", "review")["reviews"]] == ["claude", "codex"]
    push(gated)
    gated.model.script("codex", *appends("# only by codex"))
    gated.run("implement", "--peer", "codex", "comment")
    gated.commit("What was written before is not this commit's")
    assert [each["peer"] for each in gated.run("gate", "review")["reviews"]] == ["claude"]


def test_a_review_that_outlasts_the_wait_is_taken_up_and_its_record_cannot_be_altered(gated):
    commit(gated, "other.py", "x = 1\n")
    release = threading.Event()
    gated.model.script("codex", approves() | {"until": release})
    assert gated.run("gate", "review", "--wait-seconds", "0").returncode == 4
    release.set()
    assert gated.run("gate", "review")["outcome"] == "passed"
    assert len(gated.model.requests["codex"]) == 1
    shutil.rmtree(gated.state / "keys")
    assert may_push(gated)
    gated.run("gate", "on", "push", "--threshold", "low")
    assert not may_push(gated)
    with closing(sqlite3.connect(gated.state / "bridge.db")) as database, database:
        database.execute("UPDATE signed_reviews SET statement = replace(statement, 'high', 'low')")
    assert not may_push(gated)
    assert "bad signature" in gated.text("gate", "log").stdout


def test_only_a_person_overrides_and_it_is_recorded(gated):
    commit(gated, "other.py", "x = 1\n")
    assert "A person must confirm" in gated.run("gate", "override", "--reason", "Outage", stdin="y\n")["error"]
    assert not may_push(gated)
    terminal = Terminal(gated, BRIDGECTL, "gate", "override", "--reason", "Outage")
    terminal.expect("[y/N]")
    terminal.press("y", "Enter")
    terminal.expect("[exit 0]")
    assert may_push(gated)
    (record,) = gated.run("gate", "log")["records"]
    assert (record["outcome"], record["actor"], record["reason"]) == ("override", "user", "Outage")
    commit(gated, "other.py", "x = 2\n")
    assert not may_push(gated)


def test_a_first_push_a_push_by_address_a_tag_and_a_linked_worktree_are_gated(world):
    remote, linked = world.folder / "remote", world.folder / "linked"
    world.git("init", "--quiet", "--bare", remote)
    world.run("gate", "on", "push")
    assert not may_push(world, remote=remote)
    world.run("gate", "review")
    assert "+def add" in world.model.saw("codex")
    assert push(world, remote=remote).returncode == 0
    commit(world, "other.py", "x = 1\n")
    world.git("tag", "--annotate", "--message", "One", "v1")
    world.git("worktree", "add", "--quiet", linked)
    assert not may_push(world, "v1", remote=remote, cwd=linked)
    advice = push(world, remote=remote, cwd=linked).stderr.split("To have it reviewed: ")[1].splitlines()[0]
    assert world.execute("sh", "-c", advice, cwd=linked).returncode == 0
    assert push(world, remote=remote).returncode == 0


@pytest.mark.parametrize(("shebang", "name"), [("/bin/sh", "pre-push"), ("/bin/sh -e", "pre-push.before-bridge")])
def test_an_existing_hook_still_runs_and_is_put_back(gated, shebang, name):
    gated.run("gate", "off", "push")
    source = f'#!{shebang}\necho "$(basename "$0") $1 $(cat)" >&2\nexit 1\n'
    hook = gated.write(".git/hooks/pre-push", source)
    hook.chmod(0o755)
    for _ in range(2):
        assert gated.run("gate", "on", "push")["warnings"] == []
    result = push(gated)
    assert result.returncode == 1
    assert f"{name} origin HEAD {gated.git('rev-parse', 'HEAD')} refs/heads/topic" in result.stderr
    gated.run("gate", "off", "push")
    assert (hook.read_text(), list(hook.parent.glob("*bridge*"))) == (source, [])


def test_a_hook_that_git_would_not_run_is_reported(gated):
    gated.write(".git/hooks/pre-push", "#!/bin/sh\n")
    assert "not bridge's hook any more" in gated.run("gate")["warnings"][0]
    (gated.project / ".git/hooks").rename(gated.project / "scripts")
    (gated.project / ".git/hooks").symlink_to("../scripts")
    assert "leaves alone" in gated.run("gate", "on", "push")["warnings"][0]
    assert gated.read("scripts/pre-push") == "#!/bin/sh\n"
    gated.git("config", "core.hooksPath", ".githooks")
    line = gated.run("gate", "on", "push")["warnings"][0].splitlines()[-1]
    gated.write(".githooks/pre-push", f"#!/bin/sh\n{line}\necho mine\n").chmod(0o755)
    gated.commit()
    assert not may_push(gated)
    gated.run("gate", "off", "push")
    assert may_push(gated)


def test_a_gate_that_husky_has_turned_off_says_so_everywhere_until_its_line_is_there(gated):
    def told():
        event = json.dumps({"source": "startup", "session_id": "s", "cwd": str(gated.project)})
        said = [
            gated.text(*words, stdin=event).stdout
            for words in (["gate"], ["status"], ["hook", "session-start", "claude"])
        ]
        return ["does not hold" in text for text in said]

    gated.write(".husky/_/pre-push", '#!/bin/sh\nsh -e .husky/pre-push "$@"\n').chmod(0o755)
    gated.git("config", "core.hooksPath", ".husky/_")
    gated.commit()
    assert (told(), "does not hold" in gated.text("doctor").stdout) == ([True] * 3, True)
    line = gated.run("gate")["warnings"][0].splitlines()[-1]
    gated.write(".husky/pre-push", f"runs: {line}\n")
    assert told() == [True] * 3
    gated.write(".husky/pre-push", f"cat >/dev/null\n{line}\n")
    assert (told(), "earlier command" in push(gated).stderr) == ([True] * 3, True)
    gated.write(".husky/pre-push", f"{BRIDGECTL} hook pre-push git\necho mine\n")
    assert "cannot stop a push" in gated.run("gate")["warnings"][0]
    gated.write(".husky/pre-push", f"# mine\n{line}\ncat > ../seen\n")
    assert (told(), may_push(gated), gated.git("ls-remote", "origin", "topic")) == ([False] * 3, False, "")
    gated.git("worktree", "add", "--quiet", "--no-checkout", gated.folder / "linked")
    assert f"no pre-push hook in {gated.folder / 'linked'}" in gated.run("gate")["warnings"][0]
    gated.run("gate", "review")
    assert (may_push(gated), "refs/heads/topic" in gated.read("../seen")) == (True, True)
    shutil.rmtree(gated.state)
    assert "did not check this push" in push(gated).stderr


def test_a_gate_that_cannot_tell_refuses(gated):
    commit(gated, "other.py", "x = 1\n")
    assert not may_push(gated, env={"BRIDGE_HOME": "elsewhere", "CC_CODEX_BRIDGE_DEPTH": "1"})
    history = "commit refs/heads/long\ncommitter T <t@example.com> 1 +0000\ndata 0\n\n" * 501
    gated.execute("git", "fast-import", stdin=history)
    assert "at most 500 commits" in push(gated, "long").stderr
    moved = gated.project.rename(gated.folder / "moved")
    result = push(gated, cwd=moved)
    assert (result.returncode, "has been moved" in result.stderr) == (1, True)


def test_the_hook_outlives_an_upgrade_that_moves_the_plugin(gated):
    old = gated.folder / "cache" / __version__
    for part in ("bin", "rules", "schemas"):
        shutil.copytree(ROOT / part, old / part)
    gated.execute(old / "bin" / "bridgectl", "gate", "on", "push")
    commit(gated, "other.py", "x = 1\n")
    new = old.rename(old.with_name("99.0.0"))
    assert f"{new}/bin/bridgectl gate review" in push(gated).stderr
    shutil.rmtree(new)
    unchecked = push(gated)
    assert (unchecked.returncode, "bridge has moved or is gone" in unchecked.stderr) == (0, True)


def test_the_hook_follows_bridge_to_any_folder_once_gate_is_run_there(gated):
    old = gated.folder / "elsewhere"
    for part in ("bin", "rules", "schemas"):
        shutil.copytree(ROOT / part, old / part)
    gated.execute(old / "bin" / "bridgectl", "gate", "on", "push")
    shutil.rmtree(old)
    commit(gated, "other.py", "x = 1\n")
    gated.run("gate")
    assert f"{BRIDGECTL} gate review" in push(gated).stderr


def test_an_earlier_review_that_cannot_be_read_is_made_again(gated):
    stand_in(gated, "start(); finish('Half read.', status='partial')")
    commit(gated, "other.py", "x = 1\n", "Work" + BY_CLAUDE)
    assert gated.run("gate", "review")["outcome"] == "inconclusive"
    alter(gated, "UPDATE job_documents SET body = '{' WHERE name = 'envelope'")
    stand_in(gated)
    assert gated.run("gate", "review")["outcome"] == "passed"
