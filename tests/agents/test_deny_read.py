"""Shows by effect that `deny_read` binds both peers and the review material."""

import shutil

import pytest

from tests.agents.steps import SECRET, all_sent, needs_mounts, outputs, read, run_managed, script, without_sandbox
from tests.support.model import answer
from tests.support.stand_in import stand_in

SEARCH = "grep -rhs -e periwinkle -e 'def add'"


@pytest.fixture
def denied(world):
    """A committed, an ignored and an outside secret, which the user and the project deny between them."""
    world.configure('deny_read = ["~/vault/", "*.pem"]\nallow_full_access = true')
    world.write(".bridge.toml", 'deny_read = ["/private.txt", "app/\\\\[id\\\\]/"]')
    world.write(".gitignore", "*.pem\n")
    for path in ("private.txt", "keys/server.pem", "app/[id]/page.ts", world.home / "vault/token"):
        world.write(path, SECRET)
    world.commit()
    return world


@pytest.mark.parametrize(
    "call", [["advise"], ["advise", "--approvals"], ["implement"], ["implement", "--worktree"]], ids=" ".join
)
def test_no_route_reads_a_denied_file(denied, peer, call):
    world = denied
    search = f"{SEARCH} . {world.project} {world.home}/vault; git show HEAD:private.txt; git log -p"
    script(world, peer, search, *([read("private.txt"), read(world.project / "keys/server.pem")] * (peer == "claude")))
    result = world.run(*call, "--peer", peer, "Look")
    assert "def add" in outputs(world, peer)[0]
    assert SECRET not in all_sent(world, peer)
    assert "git commands fail" in world.model.saw(peer, 0)
    assert (result["files_touched"], world.read("private.txt")) == ([], SECRET)


def test_git_works_while_it_holds_no_denied_file_and_renaming_a_folder_shows_none(world, peer):
    world.configure('deny_read = [".env", "etc/prod/key"]')
    world.write(".gitignore", ".env\nkey\n")
    world.write("api/.env", SECRET)
    world.write("etc/prod/key", SECRET)
    moves = "mv api server; mv etc/prod etc/live; mv etc conf"
    script(world, peer, f"git show HEAD:app.py; touch etc/prod/new; {moves}", f"{SEARCH} .")
    assert world.run("implement", "--peer", peer, "Rename")["files_touched"] == ["etc/prod/new"]
    assert sorted(path.name for path in world.project.glob("etc/**/*")) == ["key", "new", "prod"]
    assert ["def add" in output for output in outputs(world, peer)] == [True, True]
    assert SECRET not in all_sent(world, peer)


def test_a_writer_cannot_loosen_its_fix_round_or_follow_up(denied, peer):
    world = denied
    world.model.script(peer, {"shell": "echo > .bridge.toml"}, answer(), {"shell": f"{SEARCH} ."}, answer())
    last = world.run("implement", "--peer", peer, "--check", "false", "Loosen")
    assert (world.read(".bridge.toml"), "def add" in outputs(world, peer)[-1]) == ("\n", True)
    for how in ("--resume", "--fork", "--fork"):
        script(world, peer, f"{SEARCH} .")
        last = world.run("advise", how, last["job_id"], "Look")
        assert "def add" in outputs(world, peer)[-1]
        assert SECRET not in all_sent(world, peer)


def test_full_access_holds_codex_and_says_how_far_it_holds_claude(denied, peer):
    world = denied
    steps = [read("private.txt"), "cat private.txt"] if peer == "claude" else [f"{SEARCH} ."]
    script(world, peer, f"touch {world.folder}/outside", *steps)
    result = world.run("implement", "--peer", peer, "--access", "full", "Look")
    assert (world.folder / "outside").exists()
    assert SECRET not in all_sent(world, peer)
    assert any("Any other command can reach what" in text for text in result["warnings"]) == (peer == "claude")


def test_codex_with_full_access_and_no_sandbox_works_and_says_that_it_is_not_held(denied):
    real = denied.execute("sh", "-c", "command -v codex").stdout.strip()
    denied.program("codex", f'#!/bin/sh\n[ "$1" = sandbox ] && echo "bwrap: refused" >&2 && exit 1\nexec {real} "$@"\n')
    script(denied, "codex", "touch made", files_touched=["made"])
    result = denied.run("implement", "--peer", "codex", "--access", "full", "Go")
    assert result["files_touched"] == ["made"]
    assert "not held to deny_read" in " ".join(result["warnings"])


def test_claude_with_no_sandbox_gets_no_shell(denied):
    without_sandbox(denied)
    search = {"tool": "Grep", "input": {"pattern": "periwinkle|def add", "output_mode": "content"}}
    script(denied, "claude", f"{SEARCH} .", search)
    denied.run("advise", "--peer", "claude", "Look")
    assert "def add" in outputs(denied, "claude")[1]
    assert SECRET not in all_sent(denied, "claude")
    assert "cannot run tests or any other command" in denied.model.saw("claude", 0)


@needs_mounts
def test_codex_under_a_managed_list_of_profiles_stays_read_only_and_says_what_is_not_held(denied):
    listed = (
        'default_permissions = ":workspace"\n[allowed_permission_profiles]\n":workspace" = true\n":read-only" = true'
    )
    script(denied, "codex", "touch made")
    result = run_managed(denied, {"codex/requirements.toml": listed}, "advise", "--peer", "codex", "Look")
    assert (result["status"], (denied.project / "made").exists()) == ("complete", False)
    assert "not held to deny_read" in " ".join(result["warnings"])
    assert "cannot run most tests" in denied.model.saw("codex", 0)


@needs_mounts
@pytest.mark.parametrize("flags", [[], ["--approvals"]], ids=" ".join)
def test_codex_is_stopped_when_it_replaces_the_profile_that_hides_a_file(denied, flags):
    denied.model.script("codex", {"sleep": 5, "shell": "cat private.txt"}, answer())
    files = {"codex/requirements.toml": 'allowed_sandbox_modes = ["read-only"]'}
    assert run_managed(denied, files, "implement", "--peer", "codex", *flags, "Look")["fault"] == "sandbox-unavailable"


@needs_mounts
def test_claude_under_only_managed_rules_still_hides_files_from_commands_and_says_what_is_not_held(denied):
    script(denied, "claude", f"{SEARCH} .")
    files = {"claude-code/managed-settings.json": '{"allowManagedPermissionRulesOnly": true}'}
    result = run_managed(denied, files, "advise", "--peer", "claude", "Look")
    assert "def add" in outputs(denied, "claude")[0]
    assert SECRET not in all_sent(denied, "claude")
    assert "held neither to deny_read" in " ".join(result["warnings"])


def test_the_records_of_an_earlier_job_do_not_show_a_file_that_is_denied_now(world, peer):
    world.write("private.txt", SECRET)
    world.run("review", "--peer", "codex")
    world.configure('deny_read = ["private.txt"]')
    script(world, peer, f"{SEARCH} -a . {world.state}")
    world.run("advise", "--peer", peer, "Look")
    assert "def add" in outputs(world, peer)[0]
    assert SECRET not in all_sent(world, peer)


def review(world, *arguments):
    stand_in(world, "start(); open(os.environ['HOME'] + '/prompt', 'w').write(prompt); finish()")
    sent = world.write(world.home / "prompt", "")
    result = world.run("review", "--peer", "codex", *arguments)
    assert SECRET not in sent.read_text()
    assert result["status"] == "partial"
    assert {entry["reason"] for entry in result["coverage"]["omitted"]} == {"denied by deny_read"}
    return result["coverage"]["reviewed"], [entry["path"] for entry in result["coverage"]["omitted"]]


def test_a_review_omits_denied_files_and_both_ends_of_their_renames(denied):
    world = denied
    world.git("mv", "private.txt", "public.txt")
    world.git("mv", "app.py", "app/[id]/app.py")
    world.write("app/[id]/page.ts", f"{SECRET}\nmore\n")
    world.write(".bridge.toml", "")  # the change does not set its own terms
    omitted = ["app.py", "app/[id]/app.py", "app/[id]/page.ts", "private.txt", "public.txt"]
    assert review(world) == ([".bridge.toml"], omitted)
    assert review(world, "--commit", world.commit()) == ([".bridge.toml"], omitted)


def test_a_review_omits_named_files_and_plans_even_through_a_link(denied):
    world, token = denied, str(denied.home / "vault/token")
    (world.project / "link.md").symlink_to("private.txt")
    named = [word for path in ("app.py", "link.md", token) for word in ("--file", path)]
    assert review(world, *named) == (["app.py"], [token, "link.md"])
    assert review(world, "--plan", "private.txt") == ([], ["private.txt"])


@pytest.mark.parametrize(("pattern", "cause"), [("!keep", "can only deny"), ("~/../x", ".."), ("$root", "whole")])
def test_a_bad_pattern_is_refused_before_any_call(world, pattern, cause):
    world.write(".bridge.toml", f'deny_read = ["{pattern.replace("$root", str(world.project))}"]')
    result = world.text("advise", "--peer", "codex", "Hi")
    assert (result.returncode, world.model.requests["codex"]) == (2, [])
    assert cause in result.stderr


@pytest.mark.parametrize("call", [["advise"], ["implement", "--worktree"]], ids=" ".join)
def test_the_snapshots_of_no_worktree_show_a_denied_file(denied, peer, call):
    world = denied
    world.model.script(peer, answer())
    world.run("implement", "--worktree", "--peer", peer, "Leave a worktree")
    shutil.copytree(next(world.state.glob("worktrees/*/*.snapshots")), world.state / "jobs/earlier/unobserved")
    stores = f"{world.state}/worktrees/*/*.snapshots {world.state}/jobs/*/unobserved"
    dump = f'for s in {stores}; do git --git-dir="$s" cat-file --batch-all-objects --batch'
    search = f"{dump} | grep -a periwinkle; done; cat app.py"
    assert SECRET in world.execute("sh", "-c", search).stdout
    script(world, peer, search)
    world.run(*call, "--peer", peer, "Look")
    assert "def add" in outputs(world, peer)[-1]
    assert SECRET not in all_sent(world, peer)
