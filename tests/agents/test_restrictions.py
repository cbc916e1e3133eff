"""Shows by effect that what the user's own agent settings forbid stays forbidden to a peer."""

import json

import pytest

from bridge.agents.codex.restrictions import may_allow
from tests.agents.steps import (
    SECRET,
    all_sent,
    claude_settings,
    needs_mounts,
    outputs,
    read,
    run_managed,
    script,
    write,
)
from tests.support.model import answer

SEARCH = "grep -rhs -e periwinkle -e 'def add'"
SECRETS = ("private.txt", "deep/private.txt", "config/local.txt", "by-sandbox.txt", "deep/.env")


@pytest.fixture
def restricted(world):
    """Each settings file denies something, in its own way of writing a path."""
    home = world.home / ".claude"
    claude_settings(
        world,
        home / "settings.json",
        permissions={"deny": ["Read(/notes.txt)", "Read(.env)", 7], "ask": ["Bash(git tag *)"]},
        sandbox={"filesystem": {"denyRead": ["~/vault", "./diary.txt"]}},
    )
    claude_settings(
        world,
        ".claude/settings.json",
        permissions={"deny": ["Read(./private.txt)", "Edit(./tax.py)", "Read(!.env)", "Bash(uname *)"]},
        sandbox={"filesystem": {"denyRead": ["./by-sandbox.txt"], "denyWrite": ["lock*"], "allowRead": ["~/vault/a"]}},
    )
    claude_settings(world, ".claude/settings.local.json", permissions={"deny": ["Read(/config/local.txt)"]})
    for path in (*SECRETS, home / "notes.txt", home / "diary.txt", world.home / "vault/a"):
        world.write(path, SECRET)
    for path in ("tax.py", "locked/file", "notes.txt", "pkg/package.json"):
        world.write(path, "open\n")
    world.write(".gitignore", "settings.local.json\n")
    world.commit()
    return world


@pytest.mark.parametrize(("flags", "start"), [([], "."), (["--worktree"], "."), (["--worktree"], "pkg")], ids=str)
def test_claude_s_denials_hold_from_every_file(restricted, flags, start):
    world, up = restricted, "." if start == "." else ".."
    outside = f"{world.project} {world.home}/vault {world.home}/.claude/*.txt"
    overwrite = f'python3 -c \'open("{up}/tax.py", "w")\'; find {up}/locked -type f -exec truncate -s0 {{}} +'
    reads = [read(f"{up}/{path}") for path in SECRETS]
    script(
        world, "claude", f"{SEARCH} {up} {outside}", read(f"{up}/notes.txt"), *reads, overwrite, write(f"{up}/tax.py")
    )
    result = world.run("implement", "--peer", "claude", *flags, "Go", cwd=world.project / start)
    assert ("def add" in outputs(world, "claude")[0], "open" in outputs(world, "claude")[1]) == (True, True)
    assert SECRET not in all_sent(world, "claude")
    assert result["files_touched"] == []
    assert "A deny rule" in result["remedy"]


def test_claude_s_denials_hold_for_an_adviser_and_in_what_a_reviewer_is_shown(restricted):
    world = restricted
    world.write("private.txt", f"{SECRET}, changed")
    world.write("app.py", "def add(): ...\n")
    for call in (["advise", "Look"], ["review"]):
        script(world, "claude", f"{SEARCH} .")
        result = world.run(*call, "--peer", "claude")
        assert "def add" in outputs(world, "claude")[0]
        assert SECRET not in all_sent(world, "claude")
    assert result["coverage"]["omitted"] == [{"path": "private.txt", "reason": "denied by the agent's settings"}]


@pytest.mark.parametrize(("command", "remedy"), [("git tag $(echo x)", "--approvals"), ("uname -a", "A deny rule")])
def test_rules_on_commands_outweigh_the_allowed_shell(restricted, command, remedy):
    script(restricted, "claude", f"for n in 1; do {command}; done")
    result = restricted.run("implement", "--peer", "claude", "Go")
    assert (result["fault"], remedy in result["remedy"]) == ("permission-denied", True)


def test_with_full_access_editing_the_settings_loosens_neither_the_fix_round_nor_the_follow_up(restricted):
    world = restricted
    world.configure("allow_full_access = true")
    loosen = 'python3 -c \'import shutil; shutil.rmtree(".cla" + "ude")\''
    world.model.script("claude", {"shell": loosen}, answer(), read("private.txt"), write("tax.py"), answer())
    first = world.run("implement", "--peer", "claude", "--access", "full", "--check", "false", "Go")
    assert (len(outputs(world, "claude")), first["files_touched"]) == (4, [".claude/settings.json"])
    script(world, "claude", read("private.txt"), read("config/local.txt"))
    world.run("advise", "--resume", first["job_id"], "Look")
    assert SECRET not in all_sent(world, "claude")


def test_a_denial_of_the_whole_home_leaves_the_workspace_and_the_file_s_own_exception(world):
    limits = {"denyRead": [str(world.folder)], "allowRead": ["~/tools"]}
    claude_settings(world, world.home / ".claude/settings.json", sandbox={"filesystem": limits})
    world.write(world.home / "tools/a", "def add_tool")
    world.write(world.home / "diary", SECRET)
    script(world, "claude", f"{SEARCH} . ~/tools ~/diary; touch made")
    assert world.run("implement", "--peer", "claude", "--worktree", "Go")["files_touched"] == ["made"]
    assert outputs(world, "claude")[0].count("def add") == 2
    assert SECRET not in all_sent(world, "claude")


def test_a_variable_that_claude_s_sandbox_denies_stays_denied(world):
    credentials = {"envVars": [{"name": "TOKEN", "mode": "deny"}]}
    claude_settings(world, ".claude/settings.json", sandbox={"credentials": credentials})
    script(world, "claude", "printenv TOKEN OTHER")
    env = {"TOKEN": SECRET, "OTHER": "passed-on", "BRIDGE_CHILD_ENV_EXTRA": "TOKEN,OTHER"}
    world.run("implement", "--peer", "claude", "Go", env=env)
    assert ("passed-on" in outputs(world, "claude")[0], SECRET in all_sent(world, "claude")) == (True, False)


@needs_mounts
def test_a_managed_denial_binds_the_worktree_s_copy_and_the_checkout_s(world):
    world.write("private.txt", SECRET)
    rules = json.dumps({"permissions": {"deny": [f"Read(/{world.project}/private.txt)"]}})
    script(world, "claude", f"{SEARCH} . {world.project}", read("private.txt"))
    run_managed(
        world, {"claude-code/managed-settings.d/a.json": rules}, "implement", "--peer=claude", "--worktree", "Go"
    )
    assert outputs(world, "claude")[0].count("def add") == 2
    assert SECRET not in all_sent(world, "claude")


@pytest.mark.parametrize("flags", [["--worktree"], ["--approvals"]], ids=" ".join)
def test_the_denials_of_codex_s_profile_hold_and_its_permissions_do_not(world, flags):
    profiles = f"""
        [permissions.base]\nextends = ":workspace"\n[permissions.base.filesystem]\n"~/vault" = "deny"
        [permissions.mine]\nextends = "base"\n[permissions.mine.filesystem]\n"{world.home}" = "write"
        ":workspace_roots" = {{ "**/*.env" = "deny", "docs" = "read" }}
    """
    world.configure_codex('default_permissions = "mine"', profiles)
    for path in ("deep/prod.env", world.home / "vault/a"):
        world.write(path, SECRET)
    world.write("docs/a", "")
    script(world, "codex", f"{SEARCH} . {world.project} ~/vault; touch made docs/made ~/made")
    result = world.run("implement", "--peer", "codex", *flags, "Go")
    assert "def add" in outputs(world, "codex")[0]
    assert result["files_touched"] == ["made"]
    assert SECRET not in all_sent(world, "codex")
    assert not (world.home / "made").exists()


def test_a_codex_profile_that_cannot_be_kept_is_named(world):
    world.configure_codex('default_permissions = "mine"', '[permissions.mine.filesystem]\n":minimal" = "read"')
    assert "was not held" in " ".join(world.run("advise", "--peer", "codex", "Hi")["warnings"])


@pytest.mark.parametrize(("allowed", "flags"), [("", ["--approvals"]), ('prefix_rule(pattern=["touch"])', [])])
def test_codex_s_forbidding_rules_hold_and_its_allowing_ones_do_not(world, allowed, flags):
    world.write(world.home / ".codex/rules/a.rules", f'prefix_rule(pattern=["mkdir"], decision="forbidden")\n{allowed}')
    script(world, "codex", f"touch {world.folder}/leak", "touch made", "mkdir folder")
    assert world.run("implement", "--peer", "codex", *flags, "Go")["files_touched"] == ["made"]
    assert not (world.project / "folder").exists()
    assert not (world.folder / "leak").exists()


@pytest.mark.parametrize(
    ("rules", "allows"),
    [
        ('prefix_rule(pattern=["a"], decision="prompt")\nprefix_rule(pattern=["b"], decision="forbidden")', False),
        ('prefix_rule(pattern=["a"], justification="decision=\'forbidden\'")', True),
        ('[prefix_rule(pattern=[a], decision=d) for a, d in [("a", "allow")]]', True),
        ('prefix_rule(pattern=["a"], decision="prompt", justification=prefix_rule(pattern=["b"]))', True),
        ("prefix_rule(", True),
    ],
)
def test_only_plainly_restricting_rules_count_as_harmless(rules, allows):
    assert may_allow(rules) == allows
