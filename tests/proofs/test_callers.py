"""Proofs in parts, from both agents, over MCP, in the loop and in the gates."""

import json

from tests.support.model import answer
from tests.support.proofs import BROKEN, claim, proofs, reviewer
from tests.support.rpc import Rpc, codex_meta
from tests.support.stand_in import stand_in
from tests.support.world import ROOT

REFUTED = claim("Imagined", "true", severity="critical", line=1, quote="def add")


def test_each_part_has_a_copy_of_its_own_whose_paths_do_not_reach_the_result(world):
    world.write("app.py", BROKEN)
    for name in "ab":
        world.write(f"{name}.py", f"{name} = '{'x' * 100}'\n" * 1700)
    body = f"""
        start()
        open("mine", "x")
        found = {claim()!r}
        found["path"] = found["fix"][0]["path"] = os.path.abspath("app.py")
        found["repro"] = f"cd {{os.getcwd()}} && " + found["repro"]
        finish(findings=[found])
    """
    stand_in(world, body)
    result = world.run("review", "--peer", "codex", "--prove")
    assert (result["status"], "Part 2" in result["verdict"]) == ("complete", True), result
    assert [(each["path"], each["proof"]["state"]) for each in result["findings"]] == [("app.py", "proven")]
    assert "/copies/" not in json.dumps(result["findings"])


def test_both_agents_prove_over_mcp_and_sarif_shows_the_output(world):
    world.write("app.py", BROKEN)
    reviewer(world, REFUTED, claim(repro="exit 1"))
    world.model.script("claude", answer(findings=[claim()]))
    asked = {"peer": "both", "only_proven": True, "fail_on": "critical", "sarif": "out.sarif"}
    result = Rpc(world).call("bridge_review", codex_meta(world.project), **asked)
    assert [proof["state"] for proof in proofs(result).values()] == ["proven", "not-reproduced"]
    assert (result["findings"][0]["found_by"], result["fail_on_met"]) == (["claude", "codex"], False)
    first, second = json.loads(world.read("out.sarif"))["runs"][0]["results"]
    assert "│ AssertionError: 2 + 3 gave 6" in first["message"]["text"]
    assert (first["level"], second["level"]) == ("error", "note")


def test_a_loop_in_a_worktree_sends_back_what_is_proven_with_its_output(world):
    body = f"""
        emit(type="thread.started", thread_id=sys.argv[-2]) if "resume" in sys.argv else start()
        if "Verb: review" in prompt:
            finish(findings=[{REFUTED!r}] + [{claim()!r}] * ("a * b" in open("app.py").read()))
        else:
            open(os.environ["HOME"] + "/prompt", "w").write(prompt)
            open("app.py", "w").write({BROKEN!r}.replace("*", "+" if "gave 6" in prompt else "*"))
            finish(files_touched=["app.py"])
        folder = os.environ["HOME"] + "/.codex/sessions/2026/01/01"
        os.makedirs(folder, exist_ok=True)
        open(folder + "/rollout-2026-01-01T00-00-00-00000000-0000-0000-0000-%012d.jsonl" % os.getpid(), "w")
    """
    stand_in(world, body)
    roles = ("--implementer", "codex", "--reviewer", "codex")
    result = world.run("loop", *roles, "--worktree", "--only-proven", "--check", "python3 app.py", "Mend add")
    assert (result["reason"], len(result["rounds"])) == ("passed", 2), result
    assert "not proven and so not counted: [critical] Imagined" in result["detail"]
    told = (world.home / "prompt").read_text()
    assert "proven. The script fails without the fix and passes with it, and the checks pass no worse." in told
    assert "Imagined" not in told


def test_the_gates_hold_back_what_is_proven_and_name_what_is_not(world):
    def turn_ends():
        event = json.dumps({"cwd": str(world.project), "session_id": "one", "last_assistant_message": ""})
        return world.execute("python3", "-S", ROOT / "bin/bridge_hook.py", "turn-end", "claude", stdin=event).json

    base = world.git("rev-parse", "HEAD")
    world.run("gate", "on", "turn", "--only-proven")
    assert world.run("gate", "on", "push", "--only-proven")["proofs"] == {"turn": "only-proven", "push": "only-proven"}
    world.write("app.py", BROKEN)
    reviewer(world, REFUTED, claim())
    assert "2 + 3 gave 6" in turn_ends()["reason"]
    world.write("notes.txt", "more")
    reviewer(world, REFUTED)
    assert "2 + 3 gave 6" in turn_ends()["reason"]
    (proven,) = (each["finding_id"] for each in world.run("findings")["findings"] if each["title"] != "Imagined")
    world.run("findings", "dismiss", proven, "--reason", "Meant")
    world.write("notes.txt", "yet more")
    assert "not proven and so not counted: [critical] Imagined" in turn_ends()["systemMessage"]

    world.commit()
    pushing = ("gate", "review", "--base", base, "--reviewer", "codex")
    world.run("gate", "on", "push", "--no-prove")
    stand_in(
        world, f"start(); finish(findings=[{{k: v for k, v in {REFUTED!r}.items() if k not in ('repro', 'fix')}}])"
    )
    assert world.run(*pushing)["outcome"] == "failed"
    world.run("gate", "on", "push", "--only-proven")
    reviewer(world, REFUTED)
    assert world.run(*pushing)["outcome"] == "passed"
