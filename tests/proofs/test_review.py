"""`review --prove` with the real agents."""

import shutil
import tempfile
from pathlib import Path

import pytest

from tests.support.model import answer
from tests.support.proofs import BROKEN, FIX, SCRIPT, claim, proofs
from tests.support.world import PEERS


@pytest.fixture
def in_tmp(world):
    """Both agents let a writer write the temporary folder."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        world.project = Path(shutil.move(world.project, folder))
        yield world


@pytest.mark.parametrize("peer", PEERS)
def test_a_reviewer_works_in_a_copy_of_the_reviewed_version_and_bridge_in_fresh_ones(in_tmp, peer):
    world = in_tmp
    world.write(".gitignore", "node_modules\n")
    world.write("node_modules/lib/index.js", "dependency\n")
    world.commit()
    world.write("app.py", BROKEN)
    world.git("add", "app.py")
    world.write("app.py", "not what is staged\n")
    looking = "cat app.py node_modules/lib/index.js; git log --format=%s"
    writing = f"for f in marker app.py node_modules/lib/index.js {world.project}/app.py; do echo mine > $f; done"
    findings = [claim("Invented", "test ! -e marker", severity="critical"), claim()]
    steps = [{"shell": looking}, {"shell": f"{writing}; echo wrote $(cat marker)"}]
    if peer == "claude":
        steps += [
            {"tool": "Read", "input": {"file_path": "node_modules/lib/index.js"}},
            {"tool": "Write", "input": {"file_path": "node_modules/lib/index.js", "content": "mine"}},
            {"tool": "Write", "input": {"file_path": f"{world.project}/new.py", "content": "mine"}},
        ]
    world.model.script(peer, *steps, answer("Not fit.", findings=findings))

    result = world.run("review", "--peer", peer, "--staged", "--prove", "--fail-on", "high")

    assert (result.returncode, result["status"]) == (3, "complete"), result
    assert "return a * b\ndependency\nWork\nWork" in world.model.saw(peer)
    assert "wrote mine" in world.model.saw(peer)
    assert [(title, proof["state"]) for title, proof in proofs(result).items()] == [
        ("add() multiplies", "proven"),
        ("Invented", "not-reproduced"),
    ]
    proof = result["findings"][0]["proof"]
    assert (proof["script"], proof["fix"], proof["exit_code"]) == (SCRIPT, FIX, 1)
    assert "2 + 3 gave 6" in proof["output_tail"]
    assert (world.read("app.py"), world.read("node_modules/lib/index.js")) == ("not what is staged\n", "dependency\n")
    assert world.git("status", "--porcelain") == "MM app.py"
    assert not (world.state / "jobs" / result["job_id"] / "copies").exists()

    world.model.script(peer, {"shell": "cat app.py; ls marker"}, answer(findings=[claim()]))
    again = world.run("review", "--resume", result["job_id"], "--staged", "--prove")
    assert (again["session_id"], again["findings"][0]["proof"]["state"]) == (result["session_id"], "proven")
    assert "cannot access 'marker'" in world.model.saw(peer)

    world.model.script(peer, answer("It stands."))
    assert world.run("advise", "--resume", again["job_id"], "Sure?")["verdict"] == "It stands."
