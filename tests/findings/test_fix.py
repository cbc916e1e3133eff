"""`fix`."""

import re

import pytest

from tests.findings.project import FAULT, MENDED, ids
from tests.support.model import answer, texts
from tests.support.plugin import install_plugin, mcp_call, tool_result
from tests.support.proofs import BROKEN, SCRIPT, claim
from tests.support.rpc import Rpc, codex_meta

TITLE = claim()["title"]
MENDS = f"open('app.py', 'w').write({MENDED!r})"


def prove(project, *claims):
    result = project.review(*(claims or [claim()]), flags=["--prove"])
    project.peer_says(does=MENDS, files_touched=["app.py"])
    return ids(result)


def test_a_proven_fix_needs_no_model_keeps_the_file_s_form_and_can_be_undone(project, world):
    (name,) = prove(project)
    before = ("\ufeff# since the review\n" + BROKEN).replace("\n", "\r\n").encode()
    (file := world.write("app.py", before)).chmod(0o740)

    result = world.run("fix", name)

    assert (result.returncode, result["status"], result["files_applied"], project.prompt) == (
        0,
        "complete",
        ["app.py"],
        "",
    )
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (before.replace(b"*", b"+"), 0o740)
    assert project.states() == {TITLE: "fixed by proof"}
    assert "+    return a + b" in world.run("diff", result["job_id"])["diff"]
    assert "is fixed" in world.run("fix", name)["error"]
    assert world.run("undo", result["change_id"])["status"] == "done"
    assert (file.read_bytes(), project.states()) == (before, {TITLE: "open"})


def test_the_rest_go_to_the_peer_as_one_job_with_their_scripts_as_checks(project, world, peer):
    world.write("other.py", "x = 1\ny = 2\n")
    spoiling = "python3 -c 'import other; assert other.x == 5'; code=$?; rm app.py; exit $code"
    unconfirmed = claim("x is not 5", spoiling, None, path="other.py", line=1, quote="x = 1")
    prove(project, claim(), unconfirmed, claim("y is unused", None, None, path="other.py", quote="y = 2"))
    (world.folder / "bin/codex").unlink()
    world.model.script(peer, {"shell": "echo 'x = 5' > other.py"}, answer(files_touched=["other.py"]))

    result = world.run("fix", "--peer", peer, "--check", "test -e app.py")

    assert (result["status"], result["files_applied"], result["files_touched"]) == (
        "complete",
        ["app.py"],
        ["other.py"],
    )
    assert [(check["command"], check["passed"]) for check in result["checks"]] == [
        ("test -e app.py", True),
        (spoiling, True),
    ]
    assert [title in world.model.saw(peer) for title in (TITLE, "x is not 5", "y is unused")] == [False, True, True]
    assert project.states() == {TITLE: "fixed by proof", "x is not 5": "fixed by proof", "y is unused": "open"}
    world.run("undo", result["job_id"])
    assert (world.read("app.py"), project.states()["x is not 5"]) == (MENDED, "open")


@pytest.mark.parametrize(
    ("now", "note"),
    [
        (BROKEN.replace("a * b", "b * a"), "no longer applies: 'app.py' does not hold the text"),
        (BROKEN.replace("a * b", "1 + a * b"), "was not applied, because its script now fails"),
    ],
)
def test_a_fix_that_no_longer_holds_is_not_written(project, world, now, note):
    prove(project)
    world.write("app.py", now)
    project.peer_says()
    result = world.run("fix", "--fix-rounds", "0")
    assert note in result["fixes"][0]["note"]
    assert (result.returncode, result["change_id"], world.read("app.py")) == (1, None, now)
    assert ([check["command"] for check in result["checks"]], project.states()) == ([SCRIPT], {TITLE: "open"})


def test_a_fix_is_not_applied_twice(project, world):
    prove(project, claim(fix=[{"path": "app.py", "old": "    return", "new": "    return a + b\n    return"}]))
    world.write("app.py", MENDED)
    assert [each["way"] for each in world.run("fix")["fixes"]] == ["already-fixed"]
    assert (world.read("app.py"), project.prompt) == (MENDED, "")


def test_a_refused_call_changes_nothing(project, world):
    outside = world.write(world.folder / "outside.py", "a * b")
    escaping = claim("It escapes", fix=[{"path": "../outside.py", "old": "a * b", "new": "x"}], line=1, quote="def add")
    good, bad = prove(project, claim(), escaping)
    for words, cause in (
        ([good, "ffffffff"], "There is no finding"),
        ([good, bad], "points outside the project"),
        ([good, "--check", "if"], "no valid command"),
    ):
        result = world.run("fix", *words)
        assert (result.returncode, cause in result["error"]) == (2, True), result
    assert "may not write" in Rpc(world).call("bridge_fix", codex_meta(world.project, writable=False))["error"]
    world.configure("read_only = true")
    assert "read-only" in world.run("fix")["error"]
    assert (world.read("app.py"), outside.read_text(), project.prompt) == (BROKEN, "a * b", "")
    world.configure("")
    result = world.run("fix")
    assert (result.returncode, [each["way"] for each in result["fixes"]]) == (1, ["applied", "left"])


def test_the_implementer_s_word_fixes_nothing(project, world):
    project.review(FAULT)
    project.peer_says(does=MENDS, files_touched=["app.py"])
    result = world.text("fix")
    assert (result.returncode, project.states()) == (0, {TITLE: "open"})
    assert "review --again" in result.stdout


def test_each_host_s_skill_applies_a_fix(project, world, peer):
    prove(project)
    (world.folder / "bin/codex").unlink()
    install_plugin(world, peer)
    if peer == "claude":
        world.model.script(peer, follow_command, {"text": "Reported."})
        world.execute("claude", "-p", "/bridge:fix")
        assert "1 of 1 finding fixed, with no model call" in world.model.saw(peer)
    else:
        world.model.script(peer, mcp_call("bridge_fix"), {"text": "Reported."})
        approved = 'plugins.bridge@bridge.mcp_servers.bridge.default_tools_approval_mode="approve"'
        world.execute("codex", "exec", "-s", "workspace-write", "-c", approved, "-", stdin="$bridge:fix")
        assert "Call the tool `bridge_fix`" in world.model.saw(peer, 0)
        assert tool_result(world.model.requests[peer][-1])["files_applied"] == ["app.py"]
    assert world.read("app.py") == MENDED


def follow_command(body):
    return {"shell": re.search(r'```\n(".*bridgectl" fix .*) IDS\n', texts(body))[1]}
