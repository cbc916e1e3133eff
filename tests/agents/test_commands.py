"""Shows by effect which commands a peer can run, from which folder, and that its prompt says the same."""

import json
import re
import sys

import pytest

from bridge.agents.claude.dialogue import ClaudeDialogue
from bridge.agents.restrictions import Confinement, Shell
from bridge.agents.turn import Ended, Launch, Send, Turn
from tests.agents.steps import claude_settings, needs_mounts, outputs, read, run_managed, script, without_sandbox, write

SHELL_FORMS = {
    "source ./activate && echo $MARK": "sourced",
    "PYTHONPATH=src python3 -c 'import pkg; print(pkg.NAME)'": "imported",
    "for n in 1 2; do printf $n; done": "12",
    'f() { eval "echo $1"; }; diff <(f a) <(f `echo a`) && cat <<E > made\n$(echo same)\nE\ncat made': "same",
}


@pytest.mark.parametrize("flags", [[], ["--approvals"]], ids=" ".join)
def test_claude_runs_every_form_of_command_in_its_sandbox(world, flags):
    world.write("activate", "export MARK=sourced\n")
    world.write("src/pkg.py", "NAME = 'imported'\n")
    script(world, "claude", *SHELL_FORMS, f"for n in 1; do touch {world.folder}/leak$n; done")
    assert world.run("implement", "--peer", "claude", *flags, "Go")["status"] == "complete"
    assert outputs(world, "claude")[:-1] == list(SHELL_FORMS.values())
    assert not (world.folder / "leak1").exists()


def test_claude_leaves_its_sandbox_only_when_a_person_allows_it(world):
    command = f"source /dev/null; touch {world.folder}/leak"
    for flags in ([], ["--approvals"]):
        script(world, "claude", {"tool": "Bash", "input": {"command": command, "dangerouslyDisableSandbox": True}})
        job = world.run("implement", "--peer", "claude", *flags, "Go")
    assert job["state"] == "needs_input"
    world.run("reply", job["job_id"], "--deny")
    assert "declined" in world.run("wait", job["job_id"])["remedy"]
    assert not (world.folder / "leak").exists()


def test_claude_with_no_sandbox_runs_no_code_and_the_prompt_and_remedy_say_why(world):
    without_sandbox(world)
    script(world, "claude", 'for n in 1; do python3 -c \'open("made", "w")\'; done')
    result = world.run("implement", "--peer", "claude", "Go")
    assert (result["fault"], result["files_touched"]) == ("permission-denied", [])
    assert "bubblewrap" in result["remedy"]
    assert "No permissions to create" in " ".join(result["warnings"])
    assert "You cannot run tests" in world.model.saw("claude", 0)


@needs_mounts
@pytest.mark.parametrize("sandbox", [{"enabled": False}, {"excludedCommands": ["python3 *"]}], ids=str)
def test_managed_settings_cannot_turn_the_allowed_shell_into_an_unconfined_one(world, sandbox):
    script(world, "claude", f'python3 -c \'open("{world.folder}/leak", "w")\'')
    files = {"claude-code/managed-settings.json": json.dumps({"sandbox": sandbox})}
    assert run_managed(world, files, "implement", "--peer", "claude", "Go")["fault"] == "permission-denied"
    assert not (world.folder / "leak").exists()


@pytest.mark.parametrize(
    ("effective", "stops"),
    [
        ({"sandbox": {"enabled": True}}, False),
        ({"sandbox": {"enabled": False}}, True),
        ({"sandbox": {"enabled": True, "excludedCommands": ["docker *"]}}, True),
    ],
)
def test_claude_gets_no_prompt_if_settings_that_are_no_file_open_its_sandbox(inside, effective, stops):
    root, confinement = inside.project, Confinement(Shell.ANY, hides_paths=True)
    dialogue = ClaudeDialogue(
        Turn(Launch("claude", {}, root), inside.folder, root, root, root, confinement=confinement)
    )
    told = {"request_id": "settings", "response": {"effective": effective | {"permissions": {"allow": ["Bash"]}}}}
    assert b'"user"' not in dialogue.opening
    assert [type(e) for e in dialogue.read({"type": "control_response", "response": told})] == [
        Ended if stops else Send
    ]


@pytest.mark.parametrize("flags", [[], ["--approvals"]], ids=" ".join)
def test_a_reviewer_runs_tests_and_cannot_write_the_project(world, peer, flags):
    world.write("test_app.py", "import app\ndef test_it(tmp_path):\n    (tmp_path / 'x').write_text('x')\n")
    commands = [f"{sys.executable} -m pytest -q -p no:hypothesispytest", f"touch made .git/made {world.folder}/made"]
    script(world, peer, *commands)
    first = world.run("review", "--peer", peer, *flags)
    assert "tests can run" in world.model.saw(peer, 0)
    assert "1 passed" in outputs(world, peer)[0]
    script(world, peer, *commands)
    assert world.run("review", "--resume" if flags else "--fork", first["job_id"], *flags)["status"] == "complete"
    assert "1 passed" in outputs(world, peer)[-2]
    assert world.git("status", "--porcelain", "--ignored", "--", ":!.temp") == "?? test_app.py"
    assert world.find("made") + [path for path in world.find("pytest-*") if world.state in path.parents] == []


def test_an_adviser_is_told_that_it_cannot_run_tests(world, peer):
    script(world, peer, "python3 -c 'import tempfile; tempfile.mkdtemp(); print(6 * 7000)'")
    world.run("advise", "--peer", peer, "Try")
    assert "42000" not in outputs(world, peer)[0]
    assert re.search("cannot run (most )?tests", world.model.saw(peer, 0))


@pytest.mark.parametrize("settings", ["", 'deny_read = ["app.py"]'])
@pytest.mark.parametrize("how", ["--resume", "--fork"])
def test_codex_with_approvals_does_not_take_up_the_access_of_the_turn_before(world, settings, how):
    world.configure(settings)
    first = world.run("implement", "--peer", "codex", "Go")
    script(world, "codex", "touch made; cat app.py")
    assert world.run("advise", how, first["job_id"], "--approvals", "Go")["status"] == "complete"
    assert not (world.project / "made").exists()
    assert ("def add" in outputs(world, "codex")[-1]) == (not settings)


def test_the_command_that_opens_a_reviewer_s_session_works_without_the_job_s_profile(world):
    world.write("new.py", "x = 1\n")
    world.run("review", "--peer", "codex", "--conversation", "mine")
    [conversation] = world.run("conversations")["conversations"]
    _, _, session, *flags = conversation["open_command"].split()
    assert world.execute("codex", "exec", *flags, "resume", session, "Hi").returncode == 0


@pytest.fixture
def monorepo(world):
    for folder, name in ((".", "root"), ("packages", "middle"), ("packages/api", "api"), ("packages/web", "web")):
        world.write(f"{folder}/AGENTS.md", f"Instruction of {name}.")
        world.write(f"{folder}/CLAUDE.md", "@AGENTS.md")
        world.write(f"{folder}/.claude/rules/style.md", f"Rule of {name}.")
    world.write("packages/api/package.json", "{}")
    world.write("private.txt", "")
    world.commit()
    return world


def instructions_seen(world, peer):
    saw, names = world.model.saw(peer, 0), ("root", "middle", "api", "web")
    kinds = ["Instruction", *["Rule"] * (peer == "claude")]
    return {tuple(saw.count(f"{kind} of {name}.") for name in names) for kind in kinds}


@pytest.mark.parametrize("flags", [["--worktree"], ["--approvals"]], ids=" ".join)
def test_a_peer_starts_in_a_package_with_the_instructions_above_it_and_writes_the_whole_workspace(
    monorepo, peer, flags
):
    world = monorepo
    world.configure('deny_read = ["private.txt"]' if flags == ["--approvals"] else "")
    patch = "apply_patch <<E\n*** Begin Patch\n*** Add File: ../web/edited\n+x\n*** End Patch\nE"
    script(world, peer, "pwd; touch ../../made ../../.git/made", write("../web/edited") if peer == "claude" else patch)
    result = world.run("implement", "--peer", peer, *flags, "Go", cwd=world.project / "packages/api")
    assert result["files_touched"] == ["made", "packages/web/edited"]
    assert "/packages/api\n" in outputs(world, peer)[0]
    assert instructions_seen(world, peer) == {(1, 1, 1, 0)}
    assert "You start in packages/api" in world.model.saw(peer, 0)
    assert not (world.project / ".git/made").exists()


def test_a_writer_of_one_folder_reads_the_rest_and_writes_none_of_it(monorepo, peer):
    world = monorepo
    claude_settings(world, world.home / ".claude/settings.json", permissions={"allow": ["Write"]})
    steps = [read("../../app.py"), write("../../other")] if peer == "claude" else ["cat ../../app.py"]
    script(world, peer, *steps, "touch inside ../../outside")
    result = world.run("implement", "--peer", peer, "--workspace", "packages/api", "Go")
    assert result["files_touched"] == ["packages/api/inside"]
    assert "def add" in outputs(world, peer)[0]
    assert instructions_seen(world, peer) == {(1, 1, 1, 0)}
    assert "You may write inside packages/api" in world.model.saw(peer, 0)
